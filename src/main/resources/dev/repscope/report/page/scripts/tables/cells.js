// Rows and cells, as PageTable.java has them.

import { around } from "../links.js";
import { highest } from "../numbers.js";
import { queryOf } from "../selection.js";
import { spellMoment, spellNumber, UNKNOWN } from "../units.js";

/** @import { ActorClass, Match } from "../data/match.js" */
/** @import { Change } from "../selection.js" */
/** @import { Unit } from "../units.js" */

/** @typedef {{text: string, link?: string | null}} Span */

/**
 * @typedef {object} Cell
 * @property {Span[]} spans
 * @property {number | string | null} [value] what it sorts by, in a column of numbers
 * @property {number | null} [barPercent]
 * @property {() => Node} [more] makes what follows the text
 */

/** @typedef {(heading: string, column: number) => Cell} Row */

/**
 * @typedef {object} Contents
 * @property {Row[]} rows the most important first
 * @property {number} count of all the rows, with those that were cut
 * @property {string} [remark] what a reader must know about these rows
 * @property {string[]} [headings] the columns that it has, if it may lack some
 */

/** More would make sorting and filtering slow. */
const MOST_ROWS = 5000;

/**
 * @template T
 * @param {T[]} items
 * @param {Record<string, (item: T) => Cell>} columns by heading. A cell is made only when it is needed.
 * @returns {Contents}
 */
export function contentsOf(items, columns, remark = "") {
  /** @type {Row[]} */
  const rows = items.slice(0, MOST_ROWS).map((item) => (heading) => columns[heading](item));
  return { rows, count: items.length, remark, headings: Object.keys(columns) };
}

/** @type {(text: string) => Cell} */
export const textCell = (text) => ({ spans: [{ text }] });

/** @type {(text: string, change: Change) => Cell} */
export const linkCell = (text, change) => ({ spans: [{ text, link: queryOf(change) }] });

/** @type {(value: number, unit?: Unit) => Cell} */
export const numberCell = (value, unit = spellNumber) =>
  Number.isFinite(value) ? { ...textCell(unit(value)), value } : textCell(UNKNOWN);

/**
 * A column of numbers with bars, in proportion to the largest.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} measure
 * @param {Unit} [unit]
 * @returns {(item: T) => Cell}
 */
export function barColumn(items, measure, unit) {
  const largest = highest(items.map(measure));
  return (item) => {
    const value = measure(item);
    const barPercent = value > 0 ? Math.round((100 * value) / largest) : 0;
    return Number.isFinite(value) ? { ...numberCell(value, unit), barPercent } : numberCell(value);
  };
}

/** @type {(row: {type: ActorClass}) => Cell} */
export const classCell = ({ type }) => linkCell(type.name, { class: type.name });

/** @type {(match: Match, id: number) => Cell} */
export const playerCell = (match, id) => linkCell(match.playersById.get(id)?.name ?? "", { connection: id });

/**
 * Its link picks it on the map, on that connection and at that time.
 * @param {Match} match
 * @param {{actor: number | null, type: number | null, connection: number, seconds: number}} sighting
 */
export function actorCell(match, { actor, type, connection, seconds }) {
  if (actor === null || type === null) {
    return textCell(UNKNOWN);
  }
  const { name } = match.classesByIndex[type];
  const label = match.actors.withId(actor, seconds - 0.01)?.label ?? `${name} ${actor}`;
  return linkCell(label, { connection, at: seconds, class: name, actor });
}

/** @type {(sighting: {connection: number, seconds: number}) => Cell} */
export const momentCell = ({ connection, seconds }) => ({
  ...linkCell(spellMoment(seconds), { connection, ...around(seconds) }),
  value: seconds,
});
