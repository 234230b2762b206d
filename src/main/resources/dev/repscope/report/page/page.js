// What the other parts share: the theme, the chosen connection and the copy buttons.
// Text from a capture only ever reaches the document through textContent.

const root = document.documentElement;
root.classList.add("scripted");

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const spell = (number, decimals = 0) => number.toLocaleString("en-US", { maximumFractionDigits: decimals });
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

function element(tag, properties = {}) {
  return Object.assign(document.createElement(tag), properties);
}

/** The parts tell each other of "theme", "connection" (its key) and "focus" ({from, to} in seconds). */
const news = new EventTarget();
const announce = (name, detail) => news.dispatchEvent(new CustomEvent(name, { detail }));
const hear = (name, listener) => news.addEventListener(name, (event) => listener(event.detail));

const colours = new Map();

/** One of the style's colours as a canvas takes it, in the current theme. */
function colour(name, opacity = 1) {
  if (!colours.has(name)) {
    const probe = document.body.appendChild(element("span"));
    probe.style.color = `var(--${name})`;
    colours.set(name, getComputedStyle(probe).color.match(/[\d.]+/g).slice(0, 3).join(" "));
    probe.remove();
  }
  return `rgb(${colours.get(name)} / ${opacity})`;
}

const canvasFont = (pixels) => `${pixels}px ${getComputedStyle(document.body).fontFamily}`;

function setUpTheme(button) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : system.matches);
  const changed = () => {
    button.textContent = isDark() ? "Light" : "Dark";
    colours.clear();
    announce("theme");
  };
  button.addEventListener("click", () => {
    root.dataset.theme = isDark() ? "light" : "dark";
    changed();
  });
  system.addEventListener("change", changed);
  changed();
}

/** Keeps a menu of connections in step with the others, and calls back when its choice changes. */
function followConnection(select, changed) {
  select.addEventListener("change", () => announce("connection", select.value));
  hear("connection", (key) => {
    if ([...select.options].some((option) => option.value === key)) {
      select.value = key;
      changed();
    }
  });
}

/** Gives the buttons in `part` and the keys on `surface` the same actions, which are named by their keys. */
function bindKeys(part, surface, actions) {
  all("[data-zoom]", part).forEach((button) => button.addEventListener("click", actions[button.dataset.zoom]));
  surface.addEventListener("keydown", (event) => {
    const action = actions[event.key === "=" ? "+" : event.key] ?? actions[event.key.toLowerCase()];
    if (action && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      action();
    }
  });
}

async function copy(code, button) {
  try {
    await navigator.clipboard.writeText(code.textContent);
    button.textContent = "Copied";
  } catch {
    // A page served over plain HTTP, or shown in a frame, has no clipboard.
    getSelection().selectAllChildren(code);
    button.textContent = "Press Ctrl+C";
  }
  setTimeout(() => (button.textContent = "Copy"), 2000);
}

setUpTheme(document.getElementById("theme"));
for (const button of all(".command button")) {
  button.addEventListener("click", () => copy(button.previousElementSibling, button));
}
for (const link of all("a[data-focus]")) {
  link.title = "Show on the timeline and the map";
  link.addEventListener("click", () => {
    const [connection, from, to] = link.dataset.focus.split(" ");
    announce("connection", connection);
    announce("focus", { from: Number(from), to: Number(to) });
  });
}
