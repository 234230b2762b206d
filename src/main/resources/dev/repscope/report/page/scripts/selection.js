// The one selection of a page. It lives in the address, so that a link, a reload and Back all restore it.

import { clamp } from "./numbers.js";
import { readTime } from "./units.js";

/**
 * Null is "all". Times are in seconds.
 * @typedef {object} Selection
 * @property {number | null} connection
 * @property {number | null} from
 * @property {number | null} to left out of the range
 * @property {number | null} at the moment that the map shows
 * @property {string | null} class
 * @property {number | null} actor
 */

/** @typedef {Partial<Selection>} Change */

/** @type {Selection} */
export const NOTHING = { connection: null, from: null, to: null, at: null, class: null, actor: null };

/** The time that the page has data for. A range starts and ends on a multiple of the step, or on these ends. */
export const extent = { first: 0, end: 1, step: 1 };

let selection = NOTHING;
/** @type {((selection: Selection) => void)[]} */
const listeners = [];

export const selected = () => selection;

/** @param {(selection: Selection) => void} listener */
export const onSelection = (listener) => listeners.push(listener);

export const selectedRange = () => ({ from: selection.from ?? extent.first, to: selection.to ?? extent.end });

/**
 * Reads a query as SelectionLink.java spells it. What makes no sense is left out.
 * @param {string} query
 */
export function changeOf(query) {
  /** @type {Change} */
  const change = {};
  for (const [key, text] of new URLSearchParams(query)) {
    if (key === "class") {
      change.class = text;
    } else if ((key === "connection" || key === "actor") && /^\d+$/.test(text)) {
      change[key] = Number(text);
    } else if ((key === "from" || key === "to" || key === "at") && readTime(text) >= 0) {
      change[key] = readTime(text);
    }
  }
  return change;
}

/**
 * A class and an actor replace each other. A range grows to whole steps, and brings the map's moment into it.
 * @param {Selection} base
 * @param {Change} change
 * @returns {Selection}
 */
function changed(base, change) {
  const subject = "class" in change || "actor" in change ? { class: null, actor: null } : {};
  const next = { ...base, ...subject, ...change };
  const { first, end, step } = extent;
  const from = Math.max(first, step * Math.floor(clamp(next.from ?? first, first, end - 1) / step));
  const to = Math.min(end, step * Math.ceil(Math.max(next.to ?? end, from + 1) / step));
  const leftBehind = !("at" in change) && ("from" in change || "to" in change);
  const at = leftBehind && next.at !== null && (next.at < from || next.at >= to) ? null : next.at;
  return { ...next, from: from > first ? from : null, to: to < end ? to : null, at };
}

/** @param {Change} change */
export function queryOf(change) {
  const entries = Object.entries(change).filter(([, value]) => value !== null);
  return new URLSearchParams(entries.map(([key, value]) => [key, String(value)])).toString();
}

/**
 * An empty fragment would scroll to the top, so the whole match has a word.
 * @param {Change} change
 */
export const addressAfter = (change) => `#${queryOf(changed(selection, change)) || "all"}`;

/** @param {Selection} next */
function adopt(next) {
  selection = next;
  for (const listener of listeners) {
    listener(selection);
  }
}

/**
 * @param {Change} change
 * @param {{passing?: boolean}} how a passing change, such as one step of a slider, is not a stop for Back
 */
export function select(change, { passing = false } = {}) {
  const next = changed(selection, change);
  if (queryOf(next) !== queryOf(selection)) {
    location[passing ? "replace" : "assign"](addressAfter(change));
    adopt(next);
  }
}

/** Call it when all who listen are ready. */
export function startSelection() {
  const inAddress = () => changed(NOTHING, changeOf(location.hash.slice(1)));
  addEventListener("hashchange", () => {
    if (queryOf(inAddress()) !== queryOf(selection)) {
      adopt(inAddress());
    }
  });
  adopt(inAddress());
}
