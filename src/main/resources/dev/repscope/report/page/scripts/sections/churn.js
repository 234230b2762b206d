// The tables of ChurnSection.java, and each absence.

import { element } from "../dom.js";
import { clamp, highest, percentileOfBins, ranked, reaches, sum } from "../numbers.js";
import {
  actorCell,
  barColumn,
  classCell,
  contentsOf,
  momentCell,
  numberCell,
  playerCell,
  textCell,
} from "../tables/cells.js";
import { Table } from "../tables/table.js";
import { spellBits, spellMetres, spellNumber, spellSeconds } from "../units.js";

/** @import { Absence } from "../data/match.js" */
/** @import { ComputedTable } from "../tables/follow.js" */
/** @import { ClassCounts, View } from "../view.js" */
/** @import { LivePart } from "./index.js" */

/** In the order of Absences.Outcome. */
const OUTCOMES = ["kept", "reopened", "kept, but stale"];
const REOPENED = 1;

/** A gauge is this many grace periods long. */
const GAUGE_GRACES = 3;

/** @param {View} view */
function absencesIn(view) {
  return view.match.absences.filter(
    ({ connection, seconds, actor, type }) =>
      view.hasConnection(connection) && view.overlaps(seconds) && view.hasSubject(actor, type),
  );
}

/**
 * Empty if the page lists every absence of the selected players, time and class.
 * @param {View} view
 * @param {number[]} outcomes
 */
function cutRemark(view, outcomes) {
  const counted = view.counts.byDetail("ABSENCES");
  const all = sum(outcomes.map((outcome) => counted.get(outcome) ?? 0));
  const listed = view.match.absences.filter(
    ({ connection, seconds, type, outcome }) =>
      view.hasConnection(connection) &&
      view.overlaps(seconds) &&
      type === (view.type?.index ?? type) &&
      outcomes.includes(outcome),
  ).length;
  return listed < all
    ? `The page has room for ${spellNumber(listed)} of these ${spellNumber(all)} absences, the shortest reopens first; absences.csv has them all.`
    : "";
}

/** @param {Absence} absence */
function gaugeOf({ lengthSeconds, graceSeconds, outcome }) {
  const gauge = element("span", { className: outcome === REOPENED ? "gauge over" : "gauge" });
  gauge.style.setProperty("--length", `${clamp((100 * lengthSeconds) / graceSeconds / GAUGE_GRACES, 0, 100)}%`);
  return gauge;
}

/** @type {LivePart} */
export const absenceList = (part, match) => {
  const table = Table.blank(
    "Each absence",
    "An actor that was not relevant and came back, reopens first. The tick on each bar is the grace period.",
    {
      Back: "number",
      Connection: "name",
      Actor: "name",
      Class: "name",
      Outcome: "name",
      Absent: "number",
      Grace: "number",
      "Against the grace period": "number",
    },
  );
  part.append(table.part);
  return (view) => {
    const absences = absencesIn(view);
    const isReopen = (/** @type {Absence} */ { outcome }) => outcome === REOPENED;
    const contents = contentsOf(
      [...absences.filter(isReopen), ...absences.filter((absence) => !isReopen(absence))],
      {
        Back: momentCell,
        Connection: ({ connection }) => playerCell(match, connection),
        Actor: (absence) => actorCell(match, absence),
        Class: ({ type }) => classCell({ type: match.classesByIndex[type] }),
        Outcome: ({ outcome }) => textCell(OUTCOMES[outcome]),
        Absent: ({ lengthSeconds }) => numberCell(lengthSeconds, spellSeconds),
        Grace: ({ graceSeconds }) => numberCell(graceSeconds, spellSeconds),
        "Against the grace period": (absence) => ({
          ...numberCell(
            absence.lengthSeconds - absence.graceSeconds,
            (over) => `${over > 0 ? "+" : ""}${spellSeconds(over)}`,
          ),
          more: () => gaugeOf(absence),
        }),
      },
      cutRemark(view, [...OUTCOMES.keys()]),
    );
    table.show(contents);
  };
};

/** @type {ComputedTable} */
const churn = (view) => {
  /** @type {(id: string) => (row: ClassCounts) => number} */
  const total =
    (id) =>
    ({ counts }) =>
      counts.total(id);
  const churned = view.classes().filter(({ counts }) => counts.total("RELEVANCY_CLOSES", "reopens", "nearMisses") > 0);
  const rows = ranked(churned, total("reopens"), total("nearMisses"));
  return contentsOf(rows, {
    Class: classCell,
    Opens: ({ counts }) => numberCell(counts.total("opens")),
    "Relevancy closes": ({ counts }) => numberCell(counts.total("RELEVANCY_CLOSES")),
    Reopens: barColumn(rows, total("reopens")),
    Quick: ({ counts }) => numberCell(counts.total("quickReopens")),
    "Spent on respawning": ({ counts }) => numberCell(counts.total("respawnBits"), spellBits),
    "Near misses": ({ counts }) => numberCell(counts.total("nearMisses")),
  });
};

/** @type {ComputedTable} */
const pairs = (view) => {
  const { match } = view;
  const reopens = absencesIn(view).filter(({ outcome }) => outcome === REOPENED);
  const churned = [...Map.groupBy(reopens, ({ connection, actor }) => `${connection} ${actor}`).values()].map(
    (own) => ({
      first: own[0],
      count: own.length,
      quick: own
        .map(({ lengthSeconds }) => lengthSeconds)
        .filter((length) => !reaches(length, match.outline.quickSeconds)),
    }),
  );
  const rows = churned.sort((a, b) => b.quick.length - a.quick.length || b.count - a.count);
  return contentsOf(
    rows,
    {
      Actor: ({ first }) => actorCell(match, first),
      Connection: ({ first }) => playerCell(match, first.connection),
      Reopens: ({ count }) => numberCell(count),
      Quick: barColumn(rows, ({ quick }) => quick.length),
      "Longest absence": ({ quick }) => numberCell(highest(quick) || Number.NaN, spellSeconds),
      "First reopen": ({ first }) => momentCell(first),
    },
    cutRemark(view, [REOPENED]),
  );
};

/** @type {ComputedTable} */
const popIn = (view) => {
  const classes = view.classes().map(({ type, counts }) => {
    const decimetres = counts.byDetail("POP_IN");
    const [nearestCm, farthestCm] = [counts.total("NEAREST_POP_IN_CM"), counts.total("FARTHEST_POP_IN_CM")];
    const cmAt = (/** @type {number} */ percent) =>
      clamp(10 * percentileOfBins(decimetres, percent), nearestCm, farthestCm);
    return { type, arrivals: counts.total("POP_IN"), nearestCm, cmAt };
  });
  return contentsOf(
    ranked(
      classes.filter(({ arrivals }) => arrivals > 0),
      ({ cmAt }) => -cmAt(5),
    ),
    {
      Class: classCell,
      Arrivals: ({ arrivals }) => numberCell(arrivals),
      Nearest: ({ nearestCm }) => numberCell(nearestCm, spellMetres),
      p5: ({ cmAt }) => numberCell(cmAt(5), spellMetres),
      Median: ({ cmAt }) => numberCell(cmAt(50), spellMetres),
    },
  );
};

export const CHURN_TABLES = { churn, pairs, popIn };
