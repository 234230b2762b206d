// The tables of RpcSection.java.

import { ranked } from "../numbers.js";
import { classCell, contentsOf, numberCell, textCell } from "../tables/cells.js";
import { peakWithActor } from "../tables/peaks.js";
import { spellDelay, spellNumber, spellShare } from "../units.js";

/** @import { Slice } from "../data/series.js" */
/** @import { ComputedTable } from "../tables/follow.js" */

/**
 * @param {Slice} counts
 * @param {string[]} reasons
 */
function reasonsOf(counts, reasons) {
  const noticeable = counts.byDetail("noticeableRpcsMissed");
  const lines = ranked(
    [...counts.byDetail("MISSES")],
    ([, count]) => count,
    ([reason]) => -reason,
  ).map(([reason, count]) => {
    const noticed = noticeable.get(reason) ?? 0;
    return `${reasons[reason]} ${spellNumber(count)}${noticed === count ? "" : ` (${spellNumber(noticed)} noticeable)`}`;
  });
  return lines.join("\n") || "none";
}

/** @type {ComputedTable} */
const ledger = (view) => {
  const called = view.members("rpc").filter(({ counts }) => counts.total("CALLS") > 0);
  /** @type {(counts: Slice, seconds: number) => number} */
  const ifDelivered = (counts, seconds) => (counts.total("rpcsDelivered") > 0 ? seconds : Number.NaN);
  return contentsOf(
    ranked(
      called,
      ({ counts }) => counts.total("noticeableRpcsMissed"),
      ({ counts }) => counts.total("CALLS"),
    ),
    {
      "Class and function": (row) => ({ spans: [...classCell(row).spans, { text: `\n${row.topic.name}` }] }),
      Kind: ({ topic }) => textCell(topic.remark),
      Calls: ({ counts }) => numberCell(counts.total("CALLS")),
      Delivered: ({ counts }) => numberCell(counts.total("rpcsDelivered")),
      "Mean delay": ({ counts }) =>
        numberCell(counts.total("DELAY_MICROS") / 1e6 / counts.total("rpcsDelivered"), spellDelay),
      "Max delay": ({ counts }) =>
        numberCell(ifDelivered(counts, counts.total("LONGEST_DELAY_MILLIS") / 1000), spellDelay),
      "Noticeable misses": ({ counts }) => numberCell(counts.total("noticeableRpcsMissed")),
      "All misses, by reason": ({ counts }) => textCell(reasonsOf(counts, view.match.outline.misses)),
    },
    view.player ? "Calls are the server's, to whomever they went." : "",
  );
};

/** @type {ComputedTable} */
const buffer = (view) => {
  const peaks = view.classes().flatMap(({ type, counts }) => {
    const peak = peakWithActor(view.match, counts, "RELIABLE_BUFFER_USE");
    return peak?.amount ? [{ type, ...peak }] : [];
  });
  return contentsOf(
    ranked(peaks, ({ amount }) => amount),
    {
      Class: classCell,
      "Peak use": ({ amount }) => numberCell(amount),
      Headroom: ({ amount }) => numberCell(Math.max(0, 1 - amount / view.match.outline.reliableSlots), spellShare),
      Actor: ({ actor }) => actor,
      Connection: ({ player }) => player,
      At: ({ time }) => time,
    },
  );
};

export const RPC_TABLES = { ledger, buffer };
