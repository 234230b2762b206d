// The table of TimelineSection.java.

import { highest, percentile, ranked, reaches } from "../numbers.js";
import { barColumn, contentsOf, numberCell, playerCell } from "../tables/cells.js";
import { spellRate, spellSeconds, spellShare } from "../units.js";

/** @import { ComputedTable } from "../tables/follow.js" */

/** @type {ComputedTable} */
export const connectionsTable = (view) => {
  const { match, traffic, counts } = view;
  const seconds = view.connectedSeconds();
  const [bytes, saturated, ready, ticks, channelTicks] = [
    "bytes",
    "saturatedTicks",
    "readyTicks",
    "OPEN_TICKS",
    "CHANNEL_TICKS",
  ].map((id) => traffic.byConnection(id));
  const [reopens, misses] = ["reopens", "noticeableRpcsMissed"].map((id) => counts.byConnection(id));
  const open = view.players
    .filter(({ number }) => seconds[number] > 0)
    .map(({ id, number }) => ({ id, number, rates: match.timeline.within("PEAK_BYTES_PER_SECOND", number, view) }));
  const rows = ranked(
    open,
    ({ number }) => saturated[number],
    ({ rates }) => highest(rates),
  );
  const bySecond = match.timeline.stepSeconds === 1;
  /** @type {(values: number[], percent: number) => number} */
  const ofSeconds = (values, percent) => (bySecond ? percentile(values, percent) : Number.NaN);
  const remarks = [
    view.type ? "Only reopens and misses follow the class." : "",
    bySecond ? "" : "A percentile needs every second, which bytes.csv has.",
  ];
  return contentsOf(
    rows,
    {
      Connection: ({ id }) => playerCell(match, id),
      Id: ({ id }) => numberCell(id, String),
      Connected: ({ number }) => numberCell(seconds[number], spellSeconds),
      Mean: barColumn(
        rows,
        ({ number }) => (reaches(seconds[number], 1) ? bytes[number] / seconds[number] : Number.NaN),
        spellRate,
      ),
      p95: ({ rates }) => numberCell(ofSeconds(rates, 95), spellRate),
      Peak: ({ rates }) => numberCell(highest(rates), spellRate),
      "Median limit": ({ number }) =>
        numberCell(ofSeconds(match.timeline.within("LIMIT_BYTES_PER_SECOND", number, view), 50), spellRate),
      "Saturated ticks": ({ number }) => numberCell(saturated[number] / ready[number], spellShare),
      "Mean channels": ({ number }) => numberCell(channelTicks[number] / ticks[number]),
      "Mean objects": ({ number }) => numberCell(channelTicks[number] / ticks[number]),
      Reopens: ({ number }) => numberCell(reopens[number]),
      "Noticeable misses": ({ number }) => numberCell(misses[number]),
    },
    remarks.join(" "),
  );
};
