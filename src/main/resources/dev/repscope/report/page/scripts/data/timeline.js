// Each connection's own series, which have finer steps than the counts where the match is long.

/** @import { SeriesSet } from "./series.js" */

/** A connection has a limit in every step in which it is open. */
const PRESENCE = "LIMIT_BYTES_PER_SECOND";

export class Timeline {
  /** @param {SeriesSet} set */
  constructor(set) {
    this.stepSeconds = set.stepSeconds;
    /** By the connection's number: its first step, and the values from there to its last, by quantity. */
    this.lanes = Array.from({ length: set.width }, () => ({
      first: 0,
      length: 0,
      values: /** @type {Record<string, number[]>} */ ({}),
    }));
    const everything = set.slice(null, 0, Number.POSITIVE_INFINITY);
    for (const series of everything.seriesOf([PRESENCE])) {
      everything.visit(series, (cell) => {
        const lane = this.lanes[set.connections[cell]];
        lane.first = lane.length === 0 ? set.steps[cell] : lane.first;
        lane.length = set.steps[cell] - lane.first + 1;
      });
    }
    for (const [id, [series]] of set.topics[0]?.series ?? []) {
      everything.visit(series, (cell) => {
        const { first, length, values } = this.lanes[set.connections[cell]];
        values[id] ??= new Array(length).fill(0);
        values[id][set.steps[cell] - first] = set.values[cell];
      });
    }
  }

  /**
   * Null if the connection was not open then.
   * @param {string} id
   * @param {number} connection its number
   * @param {number} step
   */
  at(id, connection, step) {
    const { first, length, values } = this.lanes[connection];
    return step >= first && step < first + length ? (values[id]?.[step - first] ?? 0) : null;
  }

  /**
   * The values of the steps in which it was open.
   * @param {string} id
   * @param {number} connection its number
   * @param {{from: number, to: number}} range
   */
  within(id, connection, { from, to }) {
    const { first, values } = this.lanes[connection];
    const placeOf = (/** @type {number} */ step) => Math.max(0, step - first);
    const [start, end] = [Math.floor(from / this.stepSeconds), Math.ceil(to / this.stepSeconds)].map(placeOf);
    return values[id]?.slice(start, end) ?? [];
  }
}
