// The words beside the map: its legend, and what an actor is to the connection.

import { element } from "../dom.js";
import { link } from "../links.js";
import { queryOf } from "../selection.js";
import { spellMoment, spellNumber } from "../units.js";
import { metresTo } from "./frames.js";
import { CHURN, contextOf, drawSymbol, OTHER_VIEWER, STATES, VIEWER } from "./symbols.js";

/** @import { Match } from "../data/match.js" */
/** @import { MapActor, Scene } from "./frames.js" */
/** @import { MapSymbol } from "./symbols.js" */

const HINT =
  "Click an actor to pick it, or press N for the next one out from the viewer. Drag to pan. The cull distance is a sphere, so height counts too.";

/** @param {(Node | string)[]} content */
const line = (...content) => element("p", {}, ...content);

/** @param {MapSymbol} symbol */
function entryOf(symbol) {
  const icon = element("canvas");
  drawSymbol(contextOf(icon, 20, 20), symbol, [10, 10]);
  return element("li", {}, icon, symbol.name, element("output", { ariaLive: "off" }));
}

/**
 * @param {HTMLElement} legend its symbols are drawn only if it is empty
 * @param {Scene} scene
 * @param {number} churnPlaces
 */
export function showLegend(legend, { actors, cameras, others }, churnPlaces) {
  const entries = [
    ...STATES.map((symbol, state) => ({
      symbol,
      count: actors.filter((actor) => actor.state === state).length,
    })).reverse(),
    { symbol: VIEWER, count: cameras.length },
    { symbol: OTHER_VIEWER, count: others.length },
    ...(churnPlaces > 0 ? [{ symbol: CHURN, count: churnPlaces }] : []),
  ];
  if (legend.children.length === 0) {
    legend.append(...entries.map(({ symbol }) => entryOf(symbol)));
  }
  for (const [place, output] of legend.querySelectorAll("output").entries()) {
    output.value = spellNumber(entries[place].count);
  }
}

/**
 * @param {Match} match
 * @param {Scene} scene
 * @param {number | null} id of the actor to describe
 * @param {string[]} reasons the sentences of PairReason.java
 */
export function readoutOf(match, scene, id, reasons) {
  const name = match.playersById.get(scene.connection)?.name ?? "";
  const player = link(name, queryOf({ connection: scene.connection }));
  const whose = scene.connected ? line("As sent to ", player, ".") : line(player, " is not connected at this time.");
  if (id === null) {
    return [whose, line(HINT)];
  }
  const known = match.actors.withId(id, scene.seconds);
  const actor = scene.actors.find((each) => each.id === id);
  const type = actor ? match.classesByIndex[actor.type] : known?.type;
  const title = line(element("strong", {}, known?.label ?? `Actor ${id}`));
  const kind = type ? [line(link(type.name, queryOf({ class: type.name })), `, actor ${id}`)] : [];
  if (actor) {
    return [whose, title, ...kind, ...(scene.connected ? stateOf(scene, actor, reasons) : [])];
  }
  let missing = "It has no position, or is not in the map's sample. The command below gives its state.";
  if (known && known.spawned > scene.seconds) {
    missing = `It spawns at ${spellMoment(known.spawned)}.`;
  } else if (known && known.destroyed <= scene.seconds + 0.005) {
    missing = `It was destroyed at ${spellMoment(known.destroyed)}.`;
  }
  return [whose, title, ...kind, line(missing)];
}

/**
 * @param {Scene} scene
 * @param {MapActor} actor
 * @param {string[]} reasons
 */
function stateOf(scene, actor, reasons) {
  const { name, meaning } = STATES[actor.state];
  const distance = scene.cameras.length > 0 ? `${spellNumber(metresTo(scene, actor))} m from the viewer` : "No viewer";
  const cull = actor.cull > 0 ? `cull distance ${spellNumber(actor.cull)} m` : "not culled by its own distance";
  return [
    line(element("strong", {}, name), `: ${meaning}.`),
    line(reasons[actor.reason]),
    line(`${distance}; ${cull}.`),
  ];
}
