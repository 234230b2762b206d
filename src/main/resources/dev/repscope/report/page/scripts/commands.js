// Commands to paste. Java has spelled their starts for the shells, so the words added here must need no more quoting.

import { all, element, find } from "./dom.js";

/**
 * @param {"analyze" | "why"} name
 * @param {(string | number)[]} words
 */
export function command(name, words) {
  const block = element("div", {}, find(`[data-command=${name}]`, HTMLTemplateElement).content.cloneNode(true));
  find("code", HTMLElement, block).append(["", ...words].join(" "));
  return block;
}

/** @param {HTMLButtonElement} pressed */
async function copy(pressed) {
  const [code] = all("code", pressed.parentElement ?? pressed);
  try {
    await navigator.clipboard.writeText(code.textContent);
    pressed.textContent = "Copied";
  } catch {
    // A page served over plain HTTP, or shown in a frame, has no clipboard.
    getSelection()?.selectAllChildren(code);
    pressed.textContent = "Press Ctrl+C";
  }
  setTimeout(() => pressed.replaceChildren("Copy"), 2000);
}

export function startCopyButtons() {
  document.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement && target.matches(".command button")) {
      copy(target);
    }
  });
}
