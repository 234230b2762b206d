// Links that change the selection. Each keeps its change in data-select.

import { all, element } from "./dom.js";
import { addressAfter, changeOf, select } from "./selection.js";

/** The time on each side of a moment that its link selects, as in SelectionLink.java. */
const MARGIN_SECONDS = 5;

/** @param {number} at */
export const around = (at) => ({ from: Math.max(0, at - MARGIN_SECONDS), to: at + MARGIN_SECONDS, at });

/**
 * @param {string} text
 * @param {string} query
 */
export function link(text, query) {
  const made = element("a", { href: `#${query}` }, text);
  made.dataset.select = query;
  return made;
}

/**
 * Gives a link the whole selection that it leads to, before it can be copied or opened in a new tab.
 * @param {Event} event
 */
function completeAddress({ target }) {
  if (target instanceof HTMLAnchorElement && target.dataset.select !== undefined) {
    target.setAttribute("href", addressAfter(changeOf(target.dataset.select)));
  }
}

/** @param {string} selector */
const scrollTo = (selector) => document.querySelector(selector)?.scrollIntoView();

/** @param {MouseEvent} event */
function follow(event) {
  const clicked = event.target instanceof Element ? event.target.closest("a[href^='#']") : null;
  if (!(clicked instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) {
    return;
  }
  event.preventDefault();
  if (clicked.dataset.select === undefined) {
    // Going to a section must leave the selection in the address.
    const section = document.getElementById(clicked.hash.slice(1));
    section?.setAttribute("tabindex", "-1");
    section?.focus({ preventScroll: true });
    section?.scrollIntoView();
    return;
  }
  const change = changeOf(clicked.dataset.select);
  select(change);
  if ("actor" in change) {
    scrollTo("#map");
  } else if ("from" in change) {
    scrollTo("[data-live=selection]");
  }
}

/** @param {boolean} selects false on a page with no players and classes to select, where such links become text */
export function startLinks(selects) {
  for (const each of all("a[href^='#'][href*='=']")) {
    if (selects) {
      each.dataset.select = each.getAttribute("href")?.slice(1);
    } else {
      each.replaceWith(each.textContent);
    }
  }
  document.addEventListener("pointerover", completeAddress);
  document.addEventListener("focusin", completeAddress);
  document.addEventListener("click", follow);
}
