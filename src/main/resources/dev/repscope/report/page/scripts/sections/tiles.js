// The headline figures, as Overview.java writes them.

import { all } from "../dom.js";
import { highest, sum } from "../numbers.js";
import { spellCount, spellNumber, spellPercent, spellRate } from "../units.js";

/** @import { View } from "../view.js" */

/**
 * Each tile's value and detail, by the section that it leads to.
 * @param {View} view
 * @returns {Record<string, [string, string]>}
 */
function figuresOf(view) {
  const { traffic, counts, match } = view;
  const peaks = view.players.map(({ number }) => highest(match.timeline.within("PEAK_BYTES_PER_SECOND", number, view)));
  const episodes = match.outline.episodes.filter(
    ([id, start, end]) => view.hasConnection(id) && view.overlaps(start, end),
  );
  const ofAll = view.type ? ", all classes" : "";
  return {
    timeline: [
      spellRate(traffic.total("bytes") / sum(view.connectedSeconds()) || 0),
      `peak ${spellRate(highest(peaks))}${ofAll}`,
    ],
    saturation: [
      spellPercent(traffic.total("saturatedTicks") / traffic.total("readyTicks") || 0),
      spellCount(episodes.length, "episode") + ofAll,
    ],
    churn: [spellNumber(counts.total("reopens")), `${spellNumber(counts.total("quickReopens"))} of them quick`],
    rpcs: [
      spellNumber(counts.total("noticeableRpcsMissed")),
      `${spellNumber(counts.total("rpcsDelivered"))} delivered`,
    ],
  };
}

const tiles = all(".tiles a").map((tile) => {
  const [, value, detail] = tile.children;
  const section = tile.getAttribute("href")?.slice(1) ?? "";
  return { section, value, detail, written: [value.textContent, detail.textContent] };
});

/** @param {View} view */
export function showTiles(view) {
  const figures = view.isEverything ? null : figuresOf(view);
  for (const { section, value, detail, written } of tiles) {
    [value.textContent, detail.textContent] = figures
      ? (figures[section] ?? [written[0], `${written[1]}, whole report`])
      : written;
  }
}
