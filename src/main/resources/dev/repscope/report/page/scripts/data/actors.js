// The match's actors, from ActorDirectory.java.

/** @import { ActorClass } from "./match.js" */

/**
 * @typedef {object} Actor
 * @property {number} id which a later actor may have again
 * @property {ActorClass} type
 * @property {string} label as sentences name it
 * @property {string} fullName its name or class, and its id
 * @property {number} spawned in seconds
 * @property {number} destroyed infinite if it never was
 */

/** @typedef {{idGaps: number[], classes: number[], names: (string | null)[], spawnGaps: number[], lifetimes: number[], leftOut: number}} Columns */

export class Actors {
  /**
   * @param {Columns} columns
   * @param {ActorClass[]} classesByIndex
   */
  constructor({ idGaps, classes, names, spawnGaps, lifetimes, leftOut }, classesByIndex) {
    let [id, hundredths] = [0, 0];
    /** How many of the latest the page had no room for. */
    this.leftOut = leftOut;
    /** @type {Actor[]} */
    this.byIndex = idGaps.map((gap, i) => {
      id += gap;
      hundredths += spawnGaps[i];
      const type = classesByIndex[classes[i]];
      const fullName = `${names[i] ?? type.name} ${id}`;
      const destroyed = lifetimes[i] < 0 ? Number.POSITIVE_INFINITY : (hundredths + lifetimes[i]) / 100;
      return { id, type, label: names[i] ?? fullName, fullName, spawned: hundredths / 100, destroyed };
    });
    this.byId = Map.groupBy(this.byIndex, (actor) => actor.id);
  }

  /**
   * The one that had the id at that time, or else the next to have it, or else the last.
   * @param {number | null} id
   * @param {number} seconds
   */
  withId(id, seconds) {
    const holders = id === null ? undefined : this.byId.get(id);
    return holders?.find(({ destroyed }) => destroyed > seconds) ?? holders?.at(-1);
  }

  /**
   * Those whose id or name is the text, and then those that contain it.
   * @param {string} text
   * @param {boolean} strict leaves out the latter if there are any of the former, or if the text is an id
   */
  search(text, strict = false) {
    const wanted = text.toLowerCase();
    const isExact = (/** @type {Actor} */ { id, label, fullName }) =>
      [String(id), label.toLowerCase(), fullName.toLowerCase()].includes(wanted);
    const found = this.byIndex.filter(({ fullName }) => fullName.toLowerCase().includes(wanted));
    const exact = found.filter(isExact);
    return strict && (exact.length > 0 || /^\d+$/.test(text))
      ? exact
      : [...exact, ...found.filter((actor) => !isExact(actor))];
  }
}
