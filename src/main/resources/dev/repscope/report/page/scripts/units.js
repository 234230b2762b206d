// Spells quantities as Units.java does, so that a table reads the same whichever of the two filled it.

export const UNKNOWN = "-";

/** @param {Intl.NumberFormatOptions} options */
const formatter = (options) => new Intl.NumberFormat("en-US", options).format;
const whole = formatter({ maximumFractionDigits: 0 });
const threeDigits = formatter({ maximumSignificantDigits: 3 });
const oneDecimal = formatter({ minimumFractionDigits: 1, maximumFractionDigits: 1 });
const twoDecimals = formatter({ minimumFractionDigits: 2, maximumFractionDigits: 2, useGrouping: false });

/** Java's Math.rint, which takes a half to the even side. */
const rint = (/** @type {number} */ value) => (value % 1 === 0.5 ? 2 * Math.round(value / 2) : Math.round(value));

/** @typedef {(value: number) => string} Unit */

/** @type {(value: number, unit: string) => string} */
const withUnit = (value, unit) => (Number.isFinite(value) ? spellNumber(value) + unit : UNKNOWN);

/** @type {Unit} */
export const spellNumber = (value) => (Math.abs(value) >= 100 ? whole(value) : threeDigits(value));

/** @type {(count: number, noun: string) => string} */
export const spellCount = (count, noun) => `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @type {Unit} */
export const spellBytes = (bytes) => {
  if (bytes >= 999_500_000) {
    return withUnit(bytes / 1e9, " GB");
  }
  if (bytes >= 999_500) {
    return withUnit(bytes / 1e6, " MB");
  }
  return bytes >= 999.5 ? withUnit(bytes / 1e3, " kB") : withUnit(rint(bytes), " B");
};

/** @type {Unit} */
export const spellBits = (bits) => spellBytes(bits / 8);

/** @type {Unit} */
export const spellRate = (bytesPerSecond) => withUnit(rint(bytesPerSecond), " B/s");

/** @type {Unit} */
export const spellSeconds = (seconds) => withUnit(seconds, " s");

/**
 * A mean of whole ticks often lies on a half. The microsecond rounds it up, whatever the order of its sum.
 * @type {Unit}
 */
export const spellDelay = (exactSeconds) => {
  const seconds = exactSeconds + 1e-6;
  return seconds < 0.9995 ? `${whole(seconds * 1000)} ms` : spellSeconds(seconds);
};

/** @type {Unit} */
export const spellMoment = (seconds) => `${twoDecimals(seconds)} s`;

/** @type {Unit} */
export const spellMetres = (centimetres) => withUnit(centimetres / 100, " m");

/** @type {Unit} */
export const spellPercent = (share) => withUnit(100 * share, "%");

/**
 * To one decimal, so that a column lines up, and never rounded to none or to all.
 * @type {Unit}
 */
export const spellShare = (share) => {
  if (share > 0 && share < 0.001) {
    return "<0.1%";
  }
  return share > 0.999 && share < 1 ? ">99.9%" : `${oneDecimal(100 * share)}%`;
};

/**
 * As a player tells it: 1:12, or 1:12.5.
 * @type {Unit}
 */
export const spellClock = (seconds) => {
  const hundredths = Math.round(100 * seconds);
  const rest = (hundredths % 6000) / 100;
  return `${Math.floor(hundredths / 6000)}:${rest < 10 ? "0" : ""}${rest}`;
};

/** @type {(from: number, to: number) => string} */
export const spellStretch = (from, to) => `${spellClock(from)} to ${spellClock(to)}`;

/**
 * Reads 72, 72s, 1:12, 1:12.5 or 1:01:12; NaN for anything else.
 * @param {string} text
 */
export function readTime(text) {
  const time = /^(\d+(?::[0-5]\d){0,2}(?:\.\d+)?) ?s?$/.exec(text.trim());
  return time ? time[1].split(":").reduce((total, part) => 60 * total + Number(part), 0) : Number.NaN;
}
