// The zoomable charts. All of a page's share one cursor and one range of time.

const SERIES_STYLES = {
  first: { hue: "blue" },
  second: { hue: "vermilion" },
  third: { hue: "green" },
  faint: { hue: "faint" },
  limit: { hue: "ink", dashed: true },
  area: { hue: "vermilion", filled: true },
};
const OFF_SCALE = 4;
const SHORTEST_RANGE_SECONDS = 2;

const timeline = {
  groups: [],
  whole: { min: Infinity, max: -Infinity },
  range: null,

  /** Moves the range inside the match rather than cutting it. */
  show(from, to) {
    const { min, max } = this.whole;
    const span = Math.min(max - min, Math.max(SHORTEST_RANGE_SECONDS, to - from));
    const start = clamp((from + to - span) / 2, min, max - span);
    this.range = { min: start, max: start + span };
    this.groups.forEach((group) => group.showRange());
  },

  /** `shift` is in spans of the current range. */
  move(scale, shift) {
    const span = this.range.max - this.range.min;
    const middle = this.range.min + span * (0.5 + shift);
    this.show(middle - (span * scale) / 2, middle + (span * scale) / 2);
  },

  reset() {
    this.show(this.whole.min, this.whole.max);
  },
};

class ChartGroup {
  constructor(part) {
    this.part = part;
    this.data = JSON.parse(part.dataset.charts);
    this.surface = part.querySelector(".plots");
    this.select = part.querySelector("select");
    this.plots = [];
    const { firstSecond, widthSeconds, count } = this.data;
    // One more than there are bins, so that the last step has a width too.
    this.times = Array.from({ length: count + 1 }, (_, bin) => firstSecond + bin * widthSeconds);
    timeline.whole.min = Math.min(timeline.whole.min, firstSecond);
    timeline.whole.max = Math.max(timeline.whole.max, this.times.at(-1));
  }

  start() {
    this.build();
    if (this.select) {
      followConnection(this.select, () => this.build());
    }
    hear("theme", () => this.build());
    new ResizeObserver(() => {
      this.plots.forEach((plot) => plot.setSize({ width: this.surface.clientWidth, height: plot.height }));
    }).observe(this.surface);
    this.surface.addEventListener("dblclick", () => timeline.reset());
    bindKeys(this.part, this.surface, {
      "+": () => timeline.move(0.5, 0),
      "-": () => timeline.move(2, 0),
      0: () => timeline.reset(),
      ArrowLeft: () => timeline.move(1, -0.25),
      ArrowRight: () => timeline.move(1, 0.25),
    });
  }

  build() {
    this.plots.forEach((plot) => plot.destroy());
    this.plots = this.data.views[this.select?.selectedIndex ?? 0].map((plot) => {
      const columns = plot.series.map(({ values }) => [...values, null]);
      return new uPlot(this.optionsOf(plot), [this.times, ...columns], this.surface);
    });
    this.showRange();
  }

  showRange() {
    this.plots.forEach((plot) => plot.setScale("x", timeline.range));
    this.part.dataset.range = `${timeline.range.min} ${timeline.range.max}`;
  }

  optionsOf(plot) {
    const axis = { stroke: colour("muted"), font: canvasFont(12), ticks: { show: false } };
    const peak = Math.max(...plot.series.filter((each) => each.style !== "limit").map(highestOf));
    return {
      title: plot.title,
      width: this.surface.clientWidth,
      height: plot.tall ? 240 : 92,
      padding: [plot.tall ? 20 : 8, 24, 0, 0],
      scales: {
        x: { time: false },
        y: { range: (_, least, most) => [Math.min(0, 1.1 * least), Math.max(1, 1.1 * most)] },
      },
      axes: [
        { ...axis, size: 26, space: 80, grid: { show: false }, values: (_, ticks) => ticks.map(spellSeconds) },
        {
          ...axis,
          size: 72,
          space: plot.tall ? 36 : 20,
          incrs: Array.from({ length: 36 }, (_, i) => [1, 2, 5][i % 3] * 10 ** Math.floor(i / 3)),
          grid: { stroke: colour("rule"), width: 1 },
          values: (_, ticks) => ticks.map((tick) => spell(tick)),
        },
      ],
      series: [
        { label: " ", value: (_, second) => (second == null ? "" : `at ${spellSeconds(second)}`) },
        ...plot.series.map((series) => seriesOptions(series, peak)),
      ],
      legend: { markers: { dash: (self, index) => (self.series[index].dash ? "dashed" : "solid") } },
      cursor: {
        y: false,
        points: { show: false },
        sync: { key: "time" },
        drag: { setScale: false },
        bind: { dblclick: () => null },
        // A value holds from the start of its bin, so the nearest start is not the one to read.
        dataIdx: (self) => this.binAt(self.posToVal(self.cursor.left, "x")),
      },
      hooks: { setSelect: [zoomToSelection], draw: [(self) => drawMarks(self, this.data.marks, plot.tall)] },
    };
  }

  binAt(seconds) {
    return clamp(Math.floor((seconds - this.data.firstSecond) / this.data.widthSeconds), 0, this.data.count - 1);
  }
}

const spellSeconds = (seconds) => `${spell(seconds, 2)} s`;
const highestOf = (series) => series.values.reduce((most, value) => Math.max(most, value), 0);

function seriesOptions(series, peak) {
  const { hue, dashed, filled } = SERIES_STYLES[series.style];
  const offScale = dashed && highestOf(series) > OFF_SCALE * peak;
  return {
    label: offScale ? `${series.name} (up to ${spell(highestOf(series))}, above the chart)` : series.name,
    auto: !offScale,
    stroke: colour(hue),
    fill: filled ? colour(hue, 0.3) : undefined,
    dash: dashed ? [6 * devicePixelRatio, 4 * devicePixelRatio] : undefined,
    width: filled || dashed ? 1 : 1.5,
    paths: steps,
    points: { show: false },
    value: (_, value) => (value == null ? "" : spell(value, 1)),
  };
}

/** A level for each bin. uPlot's own steps leave out a bin that has a gap after it, and so a lone reading. */
function steps(plot, index) {
  const [times, values] = [plot.data[0], plot.data[index]];
  const [stroke, fill] = [new Path2D(), new Path2D()];
  const xOf = (bin) => Math.round(plot.valToPos(times[bin], "x", true));
  const yOf = (value) => Math.round(plot.valToPos(value, "y", true));
  values.forEach((value, bin) => {
    if (value != null && times[bin + 1] > plot.scales.x.min && times[bin] < plot.scales.x.max) {
      const [left, y] = [xOf(bin), yOf(value)];
      const right = Math.max(xOf(bin + 1), left + 1);
      values[bin - 1] == null ? stroke.moveTo(left, y) : stroke.lineTo(left, y);
      stroke.lineTo(right, y);
      fill.rect(left, y, right - left, yOf(0) - y);
    }
  });
  return { stroke, fill };
}

function zoomToSelection(plot) {
  const { left, width } = plot.select;
  if (width > 2) {
    timeline.show(plot.posToVal(left, "x"), plot.posToVal(left + width, "x"));
  }
  for (const each of timeline.groups.flatMap((group) => group.plots)) {
    each.setSelect({ left: 0, top: 0, width: 0, height: 0 }, false);
  }
}

/** A label is left out where it would run into the one before. */
function drawMarks(plot, marks, labelled) {
  const { ctx, bbox } = plot;
  const gap = 4 * devicePixelRatio;
  let freeFrom = 0;
  ctx.save();
  Object.assign(ctx, { font: canvasFont(12 * devicePixelRatio), textAlign: "left", textBaseline: "bottom" });
  for (const [seconds, label] of marks.filter(([at]) => at >= plot.scales.x.min && at <= plot.scales.x.max)) {
    const x = Math.round(plot.valToPos(seconds, "x", true));
    ctx.fillStyle = colour("muted", 0.45);
    ctx.fillRect(x, bbox.top, devicePixelRatio, bbox.height);
    const width = ctx.measureText(label).width;
    const left = Math.min(x, ctx.canvas.width - width);
    if (labelled && left >= freeFrom) {
      ctx.fillStyle = colour("muted");
      ctx.fillText(label, left, bbox.top);
      freeFrom = left + width + gap;
    }
  }
  ctx.restore();
}

timeline.groups = all(".time-charts").map((part) => new ChartGroup(part));
timeline.range = timeline.whole;
timeline.groups.forEach((group) => group.start());
hear("focus", ({ from, to }) => {
  const margin = Math.max(5, (to - from) / 2);
  timeline.show(from - margin, to + margin);
});
