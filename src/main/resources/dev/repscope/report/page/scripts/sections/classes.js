// The tables of ClassSections.java, and who starved, of SaturationSection.java.

import { percentileOfBins, ranked, sum } from "../numbers.js";
import { barColumn, classCell, contentsOf, numberCell, textCell } from "../tables/cells.js";
import { peakWithActor, stepCell } from "../tables/peaks.js";
import { spellBits, spellDelay, spellShare, UNKNOWN } from "../units.js";

/** @import { ComputedTable } from "../tables/follow.js" */
/** @import { ClassCounts } from "../view.js" */

/** @param {ClassCounts} row */
const emptyShare = ({ counts }) => counts.total("emptyEvaluations") / counts.total("evaluations");

/** @type {ComputedTable} */
const starved = (view) => {
  const peaks = view.classes().flatMap(({ type, counts }) => {
    const peak = peakWithActor(view.match, counts, "LONGEST_STARVATION");
    return peak?.amount ? [{ type, ...peak }] : [];
  });
  const rows = ranked(peaks, ({ amount }) => amount);
  return contentsOf(rows, {
    Class: classCell,
    "Longest wait": barColumn(rows, ({ amount }) => amount / 1000, spellDelay),
    Actor: ({ actor }) => actor,
    Connection: ({ player }) => player,
    Until: ({ time }) => time,
  });
};

/** @type {ComputedTable} */
const staleness = (view) => {
  const classes = view.classes().map(({ type, counts }) => {
    const millis = counts.byDetail("STALENESS");
    const longest = counts.total("LONGEST_WAIT_MILLIS") / 1000;
    const at = (/** @type {number} */ percent) => Math.min(longest, percentileOfBins(millis, percent) / 1000);
    const slowest = () =>
      ranked(
        counts.members("property").filter((each) => each.counts.total("SENDS") > 0),
        (each) => each.counts.total("LONGEST_WAIT_MILLIS"),
      ).at(0);
    return { type, changes: counts.total("STALENESS"), longest, p50: at(50), p95: at(95), slowest };
  });
  const rows = ranked(
    classes.filter(({ changes }) => changes > 0),
    ({ p95 }) => p95,
    ({ longest }) => longest,
  );
  return contentsOf(rows, {
    Class: classCell,
    "Changes sent": ({ changes }) => numberCell(changes),
    p50: ({ p50 }) => numberCell(p50, spellDelay),
    p95: barColumn(rows, ({ p95 }) => p95, spellDelay),
    Max: ({ longest }) => numberCell(longest, spellDelay),
    "Slowest property": ({ slowest, longest }) => textCell((longest > 0 && slowest()?.topic.name) || UNKNOWN),
    "Sent at": ({ slowest }) => stepCell(view.match, slowest()?.counts.peak("LONGEST_WAIT_MILLIS") ?? null),
  });
};

/** @type {ComputedTable} */
const work = (view) => {
  const workOf = (/** @type {ClassCounts} */ { counts }) => counts.total("PRE_REPLICATIONS", "evaluations");
  const rows = ranked(view.classes().filter(workOf), workOf);
  return contentsOf(
    rows,
    {
      Class: classCell,
      Actors: ({ type }) => numberCell(type.actors),
      "PreReplication calls": barColumn(rows, ({ counts }) => counts.total("PRE_REPLICATIONS")),
      Evaluations: barColumn(rows, ({ counts }) => counts.total("evaluations")),
      Empty: ({ counts }) => numberCell(counts.total("emptyEvaluations")),
      "Empty share": (row) => numberCell(emptyShare(row), spellShare),
    },
    view.player ? "PreReplication runs once for all connections." : "",
  );
};

/** @type {ComputedTable} */
const dormancy = (view) => {
  const minutes = sum(view.connectedSeconds()) / 60;
  const audited = view
    .classes()
    .filter((row) => row.counts.total("DORMANCY_CLOSES") > 0 || row.type.sleeps || emptyShare(row) > 0.5);
  return contentsOf(
    ranked(
      audited,
      ({ counts }) => counts.total("wakes"),
      ({ counts }) => counts.total("emptyEvaluations"),
    ),
    {
      Class: classCell,
      "Class default": ({ type }) => textCell(type.dormancy),
      Actors: ({ type }) => numberCell(type.actors),
      "Dormancy closes": ({ counts }) => numberCell(counts.total("DORMANCY_CLOSES")),
      Wakes: ({ counts }) => numberCell(counts.total("wakes")),
      "Per connection-minute": ({ counts }) => numberCell(counts.total("wakes") / minutes),
      "Spent on wakes": ({ counts }) => numberCell(counts.total("wakeBits"), spellBits),
      "Empty evaluations": (row) => numberCell(emptyShare(row), spellShare),
    },
  );
};

export const CLASS_TABLES = { starved, staleness, work, dormancy };
