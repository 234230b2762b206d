/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/**
 * 0 for none. Gaps are passed over.
 * @param {(number | null)[]} values
 */
export function highest(values) {
  return values.reduce((/** @type {number} */ most, value) => (value !== null && value > most ? value : most), 0);
}

/**
 * By nearest rank, as PerSecond.java has it; 0 for no values.
 * @param {number[]} values
 * @param {number} percent
 */
export function percentile(values, percent) {
  return Float64Array.from(values).sort()[Math.max(1, Math.ceil((percent * values.length) / 100)) - 1] ?? 0;
}

/**
 * The same of a histogram; NaN if it is empty.
 * @param {Map<number, number>} counts by value
 * @param {number} percent
 */
export function percentileOfBins(counts, percent) {
  let rank = Math.max(1, Math.ceil((percent * sum([...counts.values()])) / 100));
  for (const [value, count] of [...counts].sort(([a], [b]) => a - b)) {
    rank -= count;
    if (rank <= 0) {
      return value;
    }
  }
  return Number.NaN;
}

/**
 * The highest first, by the first measure and then by the next.
 * @template T
 * @param {T[]} items
 * @param {((item: T) => number)[]} measures
 */
export function ranked(items, ...measures) {
  return items
    .map((item) => ({ item, keys: measures.map((measure) => measure(item)) }))
    .sort((a, b) => a.keys.map((key, i) => b.keys[i] - key).find((gap) => gap !== 0) ?? 0)
    .map(({ item }) => item);
}

/** Whether a time has come, within the tolerance of Time.java. */
export const reaches = (/** @type {number} */ seconds, /** @type {number} */ due) => seconds + 1e-6 >= due;
