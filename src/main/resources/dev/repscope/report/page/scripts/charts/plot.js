// One chart over time, drawn by uPlot.

import { clamp, highest } from "../numbers.js";
import { canvasFont, colour } from "../theme.js";
import { spellClock, spellNumber } from "../units.js";

/** @typedef {{name: string, style: string, values: (number | null)[]}} Series a value for each bin; null leaves a gap */

/**
 * @typedef {object} Plot
 * @property {string} title
 * @property {number} firstSecond
 * @property {number} widthSeconds of a bin
 * @property {Series[]} series
 * @property {boolean} [tall]
 * @property {boolean} [stacked] the first series lies lowest, and each style is the name of a colour
 */

/** @typedef {[seconds: number, label: string]} Mark */

/** @type {Record<string, {hue: string, dashed?: boolean, filled?: boolean}>} by TimeCharts.Style */
const STYLES = {
  first: { hue: "blue" },
  second: { hue: "vermilion" },
  third: { hue: "green" },
  faint: { hue: "faint" },
  limit: { hue: "ink", dashed: true },
  area: { hue: "vermilion", filled: true },
};

/** A limit this many times the peak is left off the scale. */
const OFF_SCALE = 4;
const TIME_TICKS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21_600, 86_400, 864_000];

/** @type {(plot: Plot, seconds: number) => number} */
export const binAt = ({ firstSecond, widthSeconds, series }, seconds) =>
  clamp(Math.floor((seconds - firstSecond) / widthSeconds), 0, series[0].values.length - 1);

/**
 * @param {Plot} plot
 * @param {HTMLElement} surface
 * @param {number} widthPixels
 * @param {Mark[]} marks
 * @param {(from: number, to: number) => void} dragged
 */
export function drawPlot(plot, surface, widthPixels, marks, dragged) {
  const axis = { stroke: colour("muted"), font: canvasFont(12), ticks: { show: false } };
  // One more time than there are bins, so that the last has a width too.
  const times = Array.from(
    { length: plot.series[0].values.length + 1 },
    (_, bin) => plot.firstSecond + bin * plot.widthSeconds,
  );
  const layers = plot.stacked ? stackOf(plot.series) : linesOf(plot.series);
  /** @type {uPlot.Options} */
  const options = {
    title: plot.title,
    width: widthPixels,
    height: plot.tall ? 220 : 92,
    padding: [plot.tall ? 20 : 8, 24, 0, 0],
    scales: {
      x: { time: false },
      y: { range: (_, least, most) => [Math.min(0, 1.1 * least), Math.max(1, 1.1 * most)] },
    },
    axes: [
      {
        ...axis,
        size: 26,
        space: 80,
        incrs: TIME_TICKS,
        grid: { show: false },
        values: (_, ticks) => ticks.map(spellClock),
      },
      {
        ...axis,
        size: 76,
        space: plot.tall ? 36 : 20,
        incrs: Array.from({ length: 36 }, (_, i) => [1, 2, 5][i % 3] * 10 ** Math.floor(i / 3)),
        grid: { stroke: colour("rule"), width: 1 },
        values: (_, ticks) => ticks.map(spellNumber),
      },
    ],
    series: [
      { label: " ", value: (_, second) => (second == null ? "" : `at ${spellClock(second)} (${second} s)`) },
      ...layers.map(({ series, options: own }) => ({
        paths: steps,
        points: { show: false },
        /** @type {uPlot.Series.Value} */
        value: (_self, _drawn, _series, bin) => {
          const value = bin == null ? null : series.values[bin];
          return value == null ? "" : spellNumber(value);
        },
        ...own,
      })),
    ],
    legend: { markers: { dash: (self, index) => (self.series[index].dash ? "dashed" : "solid") } },
    cursor: {
      y: false,
      points: { show: false },
      sync: { key: "time", setSeries: false, filters: { pub: (type) => type === "mousemove" } },
      drag: { setScale: false },
      bind: { dblclick: () => null },
      // A value holds from the start of its bin, so the nearest start is not the one to read.
      dataIdx: (self) => binAt(plot, self.posToVal(self.cursor.left ?? 0, "x")),
    },
    hooks: {
      setSelect: [
        (self) => {
          const { left, width } = self.select;
          const [from, to] = [self.posToVal(left, "x"), self.posToVal(left + width, "x")];
          self.setSelect({ left: 0, top: 0, width: 0, height: 0 }, false);
          if (width > 2) {
            // The selection may replace this chart, which must first finish with the event.
            queueMicrotask(() => dragged(from, to));
          }
        },
      ],
      draw: [(self) => drawMarks(self, marks, Boolean(plot.tall))],
    },
  };
  return new uPlot(options, [times, ...layers.map(({ drawn }) => [...drawn, null])], surface);
}

/** @param {Series[]} all */
function linesOf(all) {
  const peak = highest(all.filter(({ style }) => style !== "limit").map(({ values }) => highest(values)));
  return all.map((series) => {
    const { hue, dashed, filled } = STYLES[series.style];
    const offScale = dashed && highest(series.values) > OFF_SCALE * peak;
    const options = {
      label: offScale ? `${series.name} (up to ${spellNumber(highest(series.values))}, above the chart)` : series.name,
      auto: !offScale,
      stroke: colour(hue),
      fill: filled ? colour(hue, 0.3) : undefined,
      dash: dashed ? [6 * devicePixelRatio, 4 * devicePixelRatio] : undefined,
      width: filled || dashed ? 1 : 1.5,
    };
    return { series, drawn: series.values, options };
  });
}

/**
 * Each is filled down to 0, so the highest is drawn first.
 * @param {Series[]} all
 */
function stackOf(all) {
  /** @type {(number | null)[]} */
  let below = [];
  const layers = all.map((series) => {
    below = series.values.map((value, bin) => (value === null ? null : value + (below[bin] ?? 0)));
    const hue = colour(series.style);
    return { series, drawn: below, options: { label: series.name, stroke: hue, fill: hue, width: 0.5 } };
  });
  return layers.reverse();
}

/**
 * A level for each bin. uPlot's own steps leave out a bin that has a gap after it, and so a lone reading.
 * @type {uPlot.Series.PathBuilder}
 */
const steps = (self, index) => {
  const [times, values] = [self.data[0], self.data[index]];
  const { min = 0, max = 0 } = self.scales.x;
  const [stroke, fill] = [new Path2D(), new Path2D()];
  const xOf = (/** @type {number} */ bin) => Math.round(self.valToPos(times[bin], "x", true));
  const yOf = (/** @type {number} */ value) => Math.round(self.valToPos(value, "y", true));
  for (let bin = 0; bin < values.length; bin++) {
    const value = values[bin];
    if (value != null && times[bin + 1] > min && times[bin] < max) {
      const [left, y] = [xOf(bin), yOf(value)];
      const right = Math.max(xOf(bin + 1), left + 1);
      stroke[values[bin - 1] == null ? "moveTo" : "lineTo"](left, y);
      stroke.lineTo(right, y);
      fill.rect(left, y, right - left, yOf(0) - y);
    }
  }
  return { stroke, fill };
};

/**
 * A label is left out where it would run into the one before.
 * @param {uPlot} self
 * @param {Mark[]} marks
 * @param {boolean} labelled
 */
function drawMarks(self, marks, labelled) {
  const { ctx, bbox } = self;
  const { min = 0, max = 0 } = self.scales.x;
  const gap = 4 * devicePixelRatio;
  let freeFrom = 0;
  ctx.save();
  Object.assign(ctx, { font: canvasFont(12 * devicePixelRatio), textAlign: "left", textBaseline: "bottom" });
  for (const [seconds, label] of marks.filter(([at]) => at >= min && at <= max)) {
    const x = Math.round(self.valToPos(seconds, "x", true));
    ctx.fillStyle = colour("muted", 0.45);
    ctx.fillRect(x, bbox.top, devicePixelRatio, bbox.height);
    const { width } = ctx.measureText(label);
    const left = Math.min(x, ctx.canvas.width - width);
    if (labelled && left >= freeFrom) {
      ctx.fillStyle = colour("muted");
      ctx.fillText(label, left, bbox.top);
      freeFrom = left + width + gap;
    }
  }
  ctx.restore();
}
