// Text from a capture only ever reaches the document as a text node, never as markup.

/**
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {HTMLElement[]}
 */
export function all(selector, within = document) {
  return [...within.querySelectorAll(selector)].filter((found) => found instanceof HTMLElement);
}

/**
 * An element that the page's templates always write.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {ParentNode} within
 */
export function find(selector, kind, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof kind)) {
    throw new Error(`The page has no ${selector}`);
  }
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {string} text */
export const note = (text) => element("p", { className: "note" }, text);

/**
 * @param {string} text
 * @param {() => void} action
 */
export function button(text, action) {
  return element("button", { type: "button", onclick: action }, text);
}

/**
 * @param {HTMLElement} surface
 * @param {Record<string, () => void>} actions by key, with "Shift+" before an arrow that needs it
 */
export function bindKeys(surface, actions) {
  surface.addEventListener("keydown", (event) => {
    const key = event.key === "=" ? "+" : event.key;
    const action = (event.shiftKey && actions[`Shift+${key}`]) || actions[key] || actions[key.toLowerCase()];
    if (action && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      action();
    }
  });
}
