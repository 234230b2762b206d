// Light or dark, and the style's colours as a canvas takes them.

import { element, find } from "./dom.js";

const STORED = "repscope-theme";
/** @type {Map<string, string>} */
const channelsByName = new Map();
/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener */
export const onTheme = (listener) => listeners.push(listener);

/** @param {string} name one of the style's colours */
export function colour(name, opacity = 1) {
  if (!channelsByName.has(name)) {
    const probe = document.body.appendChild(element("span"));
    probe.style.color = `var(--${name})`;
    channelsByName.set(name, (getComputedStyle(probe).color.match(/[\d.]+/g) ?? []).slice(0, 3).join(" "));
    probe.remove();
  }
  return `rgb(${channelsByName.get(name)} / ${opacity})`;
}

const fontFamily = getComputedStyle(document.body).fontFamily;

/** @param {number} pixels */
export const canvasFont = (pixels) => `${pixels}px ${fontFamily}`;

/**
 * A sandboxed frame refuses storage, and the theme then lasts until the page is left.
 * @param {(storage: Storage) => string | null | void} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

export function startTheme() {
  const root = document.documentElement;
  const toggle = find("#theme", HTMLButtonElement);
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : system.matches);
  const changed = () => {
    toggle.textContent = isDark() ? "Light" : "Dark";
    channelsByName.clear();
    for (const listener of listeners) {
      listener();
    }
  };
  toggle.addEventListener("click", () => {
    const theme = isDark() ? "light" : "dark";
    root.dataset.theme = theme;
    withStorage((storage) => storage.setItem(STORED, theme));
    changed();
  });
  system.addEventListener("change", changed);
  const stored = withStorage((storage) => storage.getItem(STORED));
  if (stored) {
    root.dataset.theme = stored;
  }
  changed();
}
