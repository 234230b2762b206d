// Charts that share their controls. They show the selected range, and zooming them changes it.

import { bindKeys, button, element } from "../dom.js";
import { Drawing } from "../drawing.js";
import { clamp } from "../numbers.js";
import { extent, select, selectedRange } from "../selection.js";
import { onTheme } from "../theme.js";
import { spellClock, spellNumber } from "../units.js";
import { binAt, drawPlot } from "./plot.js";

/** @import { Mark, Plot } from "./plot.js" */

const KEYS = "The arrows read the values, Shift and an arrow pans, + and − zoom, and 0 resets.";

/** @param {number} seconds */
const nearestEdge = (seconds) => extent.step * Math.round(seconds / extent.step);

/**
 * Keeps the range inside the match rather than cutting it.
 * @param {number} scale
 * @param {number} shift in lengths of the range
 */
function move(scale, shift) {
  const { first, end, step } = extent;
  const { from, to } = selectedRange();
  const length = clamp(nearestEdge((to - from) * scale), step, end - first);
  const shifted = Math.sign(shift) * Math.max(step, nearestEdge(Math.abs(shift) * (to - from)));
  const start = clamp(nearestEdge((from + to - length) / 2) + shifted, first, end - length);
  select({ from: start, to: start + length }, { passing: shift !== 0 });
}

const reset = () => select({ from: null, to: null });

export class ChartGroup {
  /**
   * @param {HTMLElement} part
   * @param {Mark[]} marks
   */
  constructor(part, marks) {
    this.part = part;
    this.marks = marks;
    /** @type {Plot[]} */
    this.plots = [];
    /** @type {uPlot[]} */
    this.drawn = [];
    /** @type {string | null} */
    this.key = null;
    /** The start of the bin that the keyboard reads. */
    this.second = Number.NaN;
    this.surface = element("div", {
      className: "plots",
      tabIndex: 0,
      role: "group",
      ariaLabel: `Charts over time. ${KEYS}`,
    });
    this.drawing = new Drawing(this.surface);
    this.spoken = element("output", { className: "spoken" });
    const hint = element("span", { className: "note" }, `Drag to select a range. ${KEYS}`);
    const buttons = [
      button("Zoom in", () => move(0.5, 0)),
      button("Zoom out", () => move(2, 0)),
      button("Reset", reset),
    ];
    part.classList.add("time-charts");
    part.append(element("div", { className: "controls" }, ...buttons, hint), this.surface, this.spoken);
    this.listen();
  }

  listen() {
    onTheme(() => this.draw());
    new ResizeObserver(() => {
      for (const plot of this.drawn.filter(({ width }) => width !== this.surface.clientWidth)) {
        plot.setSize({ width: this.surface.clientWidth, height: plot.height });
      }
    }).observe(this.surface);
    this.surface.addEventListener("dblclick", reset);
    bindKeys(this.surface, {
      "+": () => move(0.5, 0),
      "-": () => move(2, 0),
      0: reset,
      "Shift+ArrowLeft": () => move(1, -0.25),
      "Shift+ArrowRight": () => move(1, 0.25),
      ArrowLeft: () => this.read(-1),
      ArrowRight: () => this.read(1),
      Home: () => this.read(Number.NEGATIVE_INFINITY),
      End: () => this.read(Number.POSITIVE_INFINITY),
    });
  }

  /**
   * @param {string} key the plots are made anew only when it changes
   * @param {() => Plot[]} plots
   */
  show(key, plots) {
    const { from, to } = selectedRange();
    this.part.dataset.range = `${from} ${to}`;
    this.drawing.request(() => {
      if (key === this.key) {
        this.showRange();
      } else {
        this.key = key;
        this.plots = plots();
        this.draw();
      }
    });
  }

  draw() {
    const width = this.surface.clientWidth;
    for (const plot of this.drawn) {
      plot.destroy();
    }
    this.drawn = this.plots.map((plot) =>
      drawPlot(plot, this.surface, width, this.marks, (from, to) =>
        select({ from: nearestEdge(from), to: nearestEdge(to) }),
      ),
    );
    this.showRange();
  }

  showRange() {
    const { from, to } = selectedRange();
    for (const plot of this.drawn) {
      plot.setScale("x", { min: from, max: to });
    }
  }

  /**
   * Moves the cursor, and says the values for a screen reader. The first press reads an end of the range.
   * @param {number} bins
   */
  read(bins) {
    this.drawing.finish();
    const { from, to } = selectedRange();
    const width = Math.min(...this.plots.map(({ widthSeconds }) => widthSeconds));
    const outside = bins > 0 ? from - width : to;
    const start = this.second >= from && this.second < to ? this.second : outside;
    this.second = clamp(start + bins * width, from, Math.max(from, to - width));
    for (const plot of this.drawn) {
      plot.setCursor({ left: plot.valToPos(Math.min(to, this.second + width / 2), "x"), top: 0 });
    }
    const readings = this.plots.map((plot) => {
      const values = plot.series.map(({ name, values: byBin }) => {
        const value = byBin[binAt(plot, this.second)];
        return `${name} ${value === null ? "none" : spellNumber(value)}`;
      });
      return `${plot.title}: ${values.join(", ")}.`;
    });
    this.spoken.value = [`At ${spellClock(this.second)}.`, ...readings].join(" ");
  }
}
