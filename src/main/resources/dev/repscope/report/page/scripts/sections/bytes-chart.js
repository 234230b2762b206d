// Bytes over time, stacked by class, or by member once a class is selected.

import { ChartGroup } from "../charts/group.js";
import { ranked, sum } from "../numbers.js";
import { BUNCH_BITS } from "./bytes.js";
import { overTime } from "./timeline.js";

/** @import { Plot } from "../charts/plot.js" */
/** @import { Slice } from "../data/series.js" */
/** @import { View } from "../view.js" */
/** @import { LivePart } from "./index.js" */

const HUES = ["blue", "orange", "green", "vermilion", "purple", "sky"];
const MEMBER_BITS = ["SENT_BITS", "DELIVERED_BITS"];

/**
 * The classes or members that cost the most in the range.
 * @param {View} view
 * @param {Slice} always the selected players' counts over the whole report
 */
function layersOf(view, always) {
  const { type } = view;
  if (!type) {
    return ranked(view.classes(), ({ counts }) => counts.total(...BUNCH_BITS))
      .slice(0, HUES.length)
      .map((each) => ({ name: each.type.name, bits: () => always.ofClass(each.type.index).byStep(...BUNCH_BITS) }));
  }
  const { firstSecond, endSecond } = view.match.outline;
  return ranked([...view.members("property"), ...view.members("rpc")], ({ counts }) => counts.total(...MEMBER_BITS))
    .slice(0, HUES.length)
    .map(({ topic, counts }) => ({
      name: topic.name,
      bits: () => counts.during(firstSecond, endSecond).byStep(...MEMBER_BITS),
    }));
}

/** @type {LivePart} */
export const bytesChart = (part, match) => {
  const group = new ChartGroup(part, match.outline.marks);
  return (view) => {
    const { steps, bins, counts } = overTime(view);
    const layers = layersOf(view, counts);
    group.show(JSON.stringify([view.player?.id, view.type?.index, layers.map(({ name }) => name)]), () => {
      const named = layers
        .map(({ name, bits }, place) => ({ name, style: HUES[place], values: bits() }))
        .filter(({ values }) => values.some(Boolean));
      const whole = view.type
        ? counts.ofClass(view.type.index).byStep(...BUNCH_BITS)
        : counts.byStep("bytes").map((bytes) => 8 * bytes);
      const rest = whole.map((bits, i) => Math.max(0, bits - sum(named.map(({ values }) => values[i]))));
      const { fromSeconds, toSeconds } = match.outline;
      // A step at either end may be cut short. A sliver of one would make a wild rate.
      const seconds = steps.map(
        (step) => Math.min(toSeconds, (step + 1) * bins.widthSeconds) - Math.max(fromSeconds, step * bins.widthSeconds),
      );
      const series = [...named, { name: "others and headers", style: "faint", values: rest }].map((layer) => ({
        ...layer,
        values: layer.values.map((bits, i) => (seconds[i] < 0.5 ? null : Math.round(bits / 8 / seconds[i]))),
      }));
      const title = `Bytes a second by ${view.type ? "member" : "class"}${view.players.length > 1 ? ", all players together" : ""}`;
      return /** @type {Plot[]} */ ([{ ...bins, title, tall: true, stacked: true, series }]);
    });
  };
};
