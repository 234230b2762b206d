// The cells that say where a peak was. A series knows its time only to the step.

import { around } from "../links.js";
import { UNKNOWN } from "../units.js";
import { actorCell, linkCell, playerCell, textCell } from "./cells.js";

/** @import { Match } from "../data/match.js" */
/** @import { Slice } from "../data/series.js" */
/** @import { Cell } from "./cells.js" */

/** Gauge.withActor puts the actor's index, plus 1, in this many low values. */
const ACTORS = 2 ** 17;

/**
 * @param {Match} match
 * @param {ReturnType<Slice["peak"]>} peak
 * @returns {Cell}
 */
export function stepCell(match, peak) {
  if (!peak) {
    return textCell(UNKNOWN);
  }
  const { from, to } = peak;
  const range = around((from + to) / 2);
  const connection = match.players[peak.connection - 1].id;
  return { ...linkCell(`${from} to ${to} s`, { connection, ...(to - from > 4 ? { from, to } : range) }), value: from };
}

/**
 * Of a quantity that carries its actor; null if it has no value in the slice.
 * @param {Match} match
 * @param {Slice} counts
 * @param {string} id
 */
export function peakWithActor(match, counts, id) {
  const peak = counts.peak(id);
  if (!peak) {
    return null;
  }
  const connection = match.players[peak.connection - 1].id;
  const actor = match.actors.byIndex[(peak.value % ACTORS) - 1];
  const seconds = Math.max(peak.from, actor?.spawned ?? 0);
  return {
    amount: Math.floor(peak.value / ACTORS),
    actor: actorCell(match, { actor: actor?.id ?? null, type: actor?.type.index ?? null, connection, seconds }),
    player: playerCell(match, connection),
    time: stepCell(match, peak),
  };
}
