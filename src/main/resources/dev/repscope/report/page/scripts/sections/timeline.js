// Bytes, saturation, channels, lost packets, reopens and misses on one time axis.

import { ChartGroup } from "../charts/group.js";
import { highest, percentile } from "../numbers.js";

/** @import { Plot } from "../charts/plot.js" */
/** @import { Match } from "../data/match.js" */
/** @import { View } from "../view.js" */
/** @import { LivePart } from "./index.js" */

/**
 * The steps of the whole report. A chart has them all, and shows those of the range.
 * @param {Match} match
 * @param {number} widthSeconds
 */
function stepsOf({ outline }, widthSeconds) {
  const first = Math.floor(outline.firstSecond / widthSeconds);
  const steps = Array.from({ length: Math.ceil(outline.endSecond / widthSeconds) - first }, (_, i) => first + i);
  return { steps, bins: { firstSecond: first * widthSeconds, widthSeconds } };
}

/**
 * The selected players' counts over the whole report, and the bins that their steps make.
 * @param {View} view
 */
export function overTime({ match, traffic }) {
  const { firstSecond, endSecond } = match.outline;
  const { steps, bins } = stepsOf(match, match.counts.stepSeconds);
  return { steps, bins, counts: traffic.during(firstSecond, endSecond) };
}

/**
 * @param {View} view
 * @returns {Plot[]}
 */
function linkPlots({ match, players }) {
  const { timeline, outline } = match;
  const { steps, bins } = stepsOf(match, timeline.stepSeconds);
  /** For each step, the values of the connections that were open. */
  const valuesOf = (/** @type {string} */ id) =>
    steps.map((step) => players.map(({ number }) => timeline.at(id, number, step)).filter((value) => value !== null));
  /** @type {(byStep: number[][], pick: (values: number[]) => number) => (number | null)[]} */
  const picked = (byStep, pick) => byStep.map((values) => (values.length === 0 ? null : pick(values)));
  const several = new Set(players.map(({ id }) => id)).size > 1;
  /** @type {(byStep: number[][], name: string) => Plot["series"]} */
  const spread = (byStep, name) => [
    { name: several ? "highest" : name, style: "first", values: picked(byStep, highest) },
    ...(several
      ? [{ name: "median", style: "third", values: picked(byStep, (values) => percentile(values, 50)) }]
      : []),
  ];

  const bytes = valuesOf("PEAK_BYTES_PER_SECOND");
  // A last second that the match's end cuts short would look like a fall in the rate.
  const isCutShort =
    outline.endSecond - outline.toSeconds > outline.tickSeconds / 2 && outline.toSeconds !== outline.windowToSeconds;
  if (isCutShort && timeline.stepSeconds === 1 && highest(bytes.at(-1) ?? []) < highest(bytes.at(-2) ?? [])) {
    bytes[bytes.length - 1] = [];
  }
  const limits = picked(valuesOf("LIMIT_BYTES_PER_SECOND"), (values) => percentile(values, 0));
  const saturated = picked(
    valuesOf("PEAK_SATURATED_TICKS"),
    several ? (ticks) => ticks.filter(Boolean).length : highest,
  );
  const peakNote = timeline.stepSeconds === 1 ? "" : ` (the highest second of each ${timeline.stepSeconds} s)`;
  return [
    {
      ...bins,
      title: `Bytes a second${peakNote}`,
      tall: true,
      series: [...spread(bytes, "sent"), { name: several ? "lowest limit" : "limit", style: "limit", values: limits }],
    },
    {
      ...bins,
      title: "Saturated",
      series: [{ name: several ? "connections" : "ticks a second", style: "area", values: saturated }],
    },
    { ...bins, title: outline.openActors, series: spread(valuesOf("PEAK_CHANNELS"), "open") },
  ];
}

/** @param {{ widthSeconds: number }} bins */
const perBin = ({ widthSeconds }) => (widthSeconds === 1 ? "a second" : `per ${widthSeconds} s`);

/**
 * @param {View} view
 * @returns {Plot[]}
 */
function eventPlots(view) {
  const { bins, counts } = overTime(view);
  const chosen = view.type ? counts.ofClass(view.type.index) : counts;
  const scope = `${perBin(bins)}${view.type ? `, ${view.type.name}` : ""}`;
  return [
    ["Reopens", "reopens", "reopens"],
    ["Noticeable RPC misses", "misses", "noticeableRpcsMissed"],
  ].map(([title, name, id]) => ({
    ...bins,
    title: `${title} ${scope}`,
    series: [{ name, style: "area", values: chosen.byStep(id) }],
  }));
}

/**
 * None for players that lost no packet. Packets belong to no class.
 * @param {View} view
 * @returns {Plot[]}
 */
function lossPlots(view) {
  const { bins, counts } = overTime(view);
  if (counts.total("packetsLost") === 0) {
    return [];
  }
  const series = [{ name: "lost", style: "area", values: counts.byStep("packetsLost") }];
  return [{ ...bins, title: `Packets lost ${perBin(bins)}`, series }];
}

/** @type {LivePart} */
export const timelineCharts = (part, match) => {
  const group = new ChartGroup(part, match.outline.marks);
  /** @type {Map<number | undefined, Plot[]>} */
  const linkPlotsByPlayer = new Map();
  return (view) =>
    group.show(`${view.player?.id} ${view.type?.index}`, () => {
      const plots = linkPlotsByPlayer.get(view.player?.id) ?? linkPlots(view);
      linkPlotsByPlayer.set(view.player?.id, plots);
      const scope = view.type ? ", all classes" : "";
      return [
        ...plots.map((plot) => ({ ...plot, title: plot.title + scope })),
        ...lossPlots(view),
        ...eventPlots(view),
      ];
    });
};
