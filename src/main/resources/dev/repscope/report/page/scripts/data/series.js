// Counts by step, connection, class and member, as SeriesPack.java writes them. A quantity's id is that of a Counter or a Gauge.

/** @typedef {{id: string, merge: "SUM" | "MAX" | "MIN", ofTheServer: boolean}} Quantity */
/** @typedef {{quantity: Quantity, detail: number, start: number, end: number}} Series its cells are from start to end */
/** @typedef {{type: number, kind: string, name: string, order: number, remark: string, unmeasured: boolean}} TopicName */
/** @typedef {TopicName & {series: Map<string, Series[]>}} Topic */
/** @typedef {{stepSeconds: number, width: number, topics: TopicName[], quantities: Quantity[], series: number[][]}} Index */

/** @type {Record<Quantity["merge"], (one: number, other: number) => number>} */
const MERGES = { SUM: (one, other) => one + other, MAX: Math.max, MIN: Math.min };

export class SeriesSet {
  /**
   * @param {Index} index
   * @param {ArrayBuffer} buffer
   */
  constructor(index, buffer) {
    const size = index.series.reduce((total, entry) => total + entry[3], 0);
    this.stepSeconds = index.stepSeconds;
    this.width = index.width;
    /** @type {Topic[]} */
    this.topics = index.topics.map((topic) => ({ ...topic, series: new Map() }));
    this.topicsByClass = Map.groupBy(this.topics, ({ type }) => type);
    this.steps = new Int32Array(size);
    this.connections = new Int32Array(size);
    this.values = new Float64Array(size);

    const next = numbersIn(new Uint8Array(buffer));
    let cell = 0;
    for (const [topic, place, detail, cells] of index.series) {
      const quantity = index.quantities[place];
      const { series } = this.topics[topic];
      const siblings = series.get(quantity.id) ?? [];
      const end = cell + cells;
      siblings.push({ quantity, detail, start: cell, end });
      series.set(quantity.id, siblings);
      for (let at = 0; cell < end; cell++) {
        at += next();
        this.steps[cell] = Math.floor(at / this.width);
        this.connections[cell] = at - this.steps[cell] * this.width;
      }
    }
    for (cell = 0; cell < size; cell++) {
      this.values[cell] = next();
    }
  }

  /**
   * @param {number[] | null} connections their numbers; null for all, with what happened on none
   * @param {number} from in seconds, on the edge of a step
   * @param {number} to
   */
  slice(connections, from, to) {
    const chosen = new Uint8Array(this.width).map((_, number) => Number(connections?.includes(number) ?? true));
    return new Slice({ set: this, chosen, fromStep: 0, toStep: 0, totals: new Map() }, this.topics).during(from, to);
  }

  /**
   * The first cell at or after a step.
   * @param {Series} series
   * @param {number} step
   */
  firstCell({ start, end }, step) {
    let [low, high] = [start, end];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.steps[middle] < step) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}

/** @param {Uint8Array} bytes unsigned LEB128, whose numbers may be too large for the bit operators */
function numbersIn(bytes) {
  let at = 0;
  return () => {
    let [number, scale] = [0, 1];
    for (; bytes[at] >= 0x80; scale *= 0x80) {
      number += (bytes[at++] - 0x80) * scale;
    }
    return number + bytes[at++] * scale;
  };
}

/** @typedef {{set: SeriesSet, chosen: Uint8Array, fromStep: number, toStep: number, totals: Map<Series, number>}} Bounds */

/** Some topics, on some connections, in some steps. What has no cell there reads as 0. */
export class Slice {
  /**
   * @param {Bounds} bounds
   * @param {Topic[]} topics
   */
  constructor(bounds, topics) {
    this.bounds = bounds;
    this.topics = topics;
  }

  /**
   * The same topics and connections at another time.
   * @param {number} from in seconds, on the edge of a step
   * @param {number} to
   */
  during(from, to) {
    const { stepSeconds } = this.bounds.set;
    const [fromStep, toStep] = [Math.floor(from / stepSeconds), Math.ceil(to / stepSeconds)];
    return new Slice({ ...this.bounds, fromStep, toStep, totals: new Map() }, this.topics);
  }

  /** @param {number} index */
  ofClass(index) {
    return new Slice(this.bounds, this.bounds.set.topicsByClass.get(index) ?? []);
  }

  /** @param {string} kind */
  members(kind) {
    return this.topics
      .filter((topic) => topic.kind === kind)
      .sort((a, b) => a.order - b.order)
      .map((topic) => ({ topic, counts: new Slice(this.bounds, [topic]) }));
  }

  /**
   * Sums are added up, and of peaks the highest or the lowest is taken.
   * @param {string[]} ids
   */
  total(...ids) {
    let total = Number.NaN;
    for (const series of this.seriesOf(ids)) {
      total = merged(series, total, this.totalOf(series));
    }
    return total || 0;
  }

  /**
   * The totals that are above 0, by detail.
   * @param {string} id
   */
  byDetail(id) {
    /** @type {Map<number, number>} */
    const totals = new Map();
    for (const series of this.seriesOf([id]).filter((each) => this.totalOf(each) > 0)) {
      totals.set(series.detail, (totals.get(series.detail) ?? 0) + this.totalOf(series));
    }
    return totals;
  }

  /**
   * By the connection's number.
   * @param {string[]} ids
   */
  byConnection(...ids) {
    const { connections, width } = this.bounds.set;
    return this.grouped(ids, connections, 0, width);
  }

  /**
   * From the slice's first step.
   * @param {string[]} ids
   */
  byStep(...ids) {
    const { set, fromStep, toStep } = this.bounds;
    return this.grouped(ids, set.steps, fromStep, toStep - fromStep);
  }

  /**
   * The first of the highest cells, or null if there is none.
   * @param {string} id
   */
  peak(id) {
    const { values, steps, connections, stepSeconds } = this.bounds.set;
    let best = -1;
    for (const series of this.seriesOf([id])) {
      this.visit(series, (cell) => {
        best = best < 0 || values[cell] > values[best] ? cell : best;
      });
    }
    const from = steps[best] * stepSeconds;
    return best < 0 ? null : { value: values[best], connection: connections[best], from, to: from + stepSeconds };
  }

  /** @param {string[]} ids */
  seriesOf(ids) {
    return this.topics.flatMap(({ series }) => ids.flatMap((id) => series.get(id) ?? []));
  }

  /**
   * @param {Series} series
   * @param {(cell: number) => void} visitor
   */
  visit(series, visitor) {
    const { set, chosen, fromStep, toStep } = this.bounds;
    const end = set.firstCell(series, toStep);
    for (let cell = set.firstCell(series, fromStep); cell < end; cell++) {
      if (chosen[set.connections[cell]] || series.quantity.ofTheServer) {
        visitor(cell);
      }
    }
  }

  /**
   * NaN if it has no cell here.
   * @param {Series} series
   */
  totalOf(series) {
    const { set, totals } = this.bounds;
    let total = totals.get(series) ?? Number.NaN;
    if (!totals.has(series)) {
      const merge = MERGES[series.quantity.merge];
      this.visit(series, (cell) => {
        total = Number.isNaN(total) ? set.values[cell] : merge(total, set.values[cell]);
      });
      totals.set(series, total);
    }
    return total;
  }

  /**
   * @param {string[]} ids
   * @param {Int32Array} keys of each cell
   * @param {number} firstKey
   * @param {number} length
   */
  grouped(ids, keys, firstKey, length) {
    const groups = new Float64Array(length).fill(Number.NaN);
    const { values } = this.bounds.set;
    for (const series of this.seriesOf(ids)) {
      this.visit(series, (cell) => {
        groups[keys[cell] - firstKey] = merged(series, groups[keys[cell] - firstKey], values[cell]);
      });
    }
    return Array.from(groups, (value) => value || 0);
  }
}

/** @type {(series: Series, one: number, other: number) => number} NaN stands for no value */
const merged = ({ quantity }, one, other) => {
  if (Number.isNaN(one) || Number.isNaN(other)) {
    return Number.isNaN(one) ? other : one;
  }
  return MERGES[quantity.merge](one, other);
};
