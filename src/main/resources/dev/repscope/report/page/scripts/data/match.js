// Everything that SelectionData.java has packed into the page.

import { find } from "../dom.js";
import { Actors } from "./actors.js";
import { unpackBytes, unpackJson } from "./packed.js";
import { SeriesSet } from "./series.js";
import { Timeline } from "./timeline.js";

/** @typedef {{index: number, name: string, actors: number, dormancy: string, sleeps: boolean}} ActorClass */
/** @typedef {{id: number, name: string, number: number}} Player the series know it by its number */

/**
 * As MatchOutline.java describes it.
 * @typedef {object} Outline
 * @property {number} firstSecond
 * @property {number} endSecond
 * @property {number} fromSeconds
 * @property {number} toSeconds
 * @property {number | null} windowToSeconds
 * @property {number} tickSeconds
 * @property {boolean} everyPlayer
 * @property {string} openActors
 * @property {boolean} sampled
 * @property {{id: number, name: string}[]} players
 * @property {ActorClass[]} classes
 * @property {string[]} misses
 * @property {[number, string][]} marks
 * @property {[number, number, number][]} episodes
 * @property {number} quickSeconds
 * @property {number} reliableSlots
 */

/**
 * @typedef {object} Absence
 * @property {number} seconds of the return
 * @property {number} connection
 * @property {number} actor
 * @property {number} type
 * @property {number} lengthSeconds
 * @property {number} graceSeconds
 * @property {number} outcome its place in Absences.Outcome
 */

/**
 * A line of `why --connection`, from PlayerEventRows.java.
 * @typedef {object} PlayerEvent
 * @property {number} connection
 * @property {string} kind
 * @property {number} seconds
 * @property {number} untilSeconds
 * @property {number} askSeconds
 * @property {number | null} actor
 * @property {number | null} type
 * @property {number} topic
 * @property {string} why
 * @property {number} weight
 * @property {string} text
 */

/** @typedef {Awaited<ReturnType<typeof loadMatch>>} Match */

/** @param {HTMLFormElement} form */
export async function loadMatch(form) {
  const packed = (/** @type {string} */ name) => find(`[data-name=${name}]`, HTMLDataElement, form).value;
  const json = (/** @type {string} */ name) => unpackJson(packed(name));
  const series = async (/** @type {string} */ name) =>
    new SeriesSet(await json(`${name}-index`), await unpackBytes(packed(`${name}-cells`)));
  /** @type {[Outline, SeriesSet, SeriesSet, any, any, any]} */
  const [outline, counts, timeline, actors, absences, events] = await Promise.all([
    json("outline"),
    series("counts"),
    series("timeline"),
    json("actors"),
    json("absences"),
    json("events"),
  ]);
  /** @type {ActorClass[]} */
  const classesByIndex = [];
  for (const type of outline.classes) {
    classesByIndex[type.index] = type;
  }
  /** @type {Player[]} */
  const players = outline.players.map((player, place) => ({ ...player, number: place + 1 }));
  return {
    outline,
    players,
    playersById: new Map(players.map((player) => [player.id, player])),
    classes: outline.classes,
    classesByIndex,
    counts,
    timeline: new Timeline(timeline),
    actors: new Actors(actors, classesByIndex),
    absences: absencesOf(absences),
    events: eventsOf(events.events),
    /** @type {number[]} the ids of the connections whose lesser events were left out */
    eventsCut: events.leftOut,
  };
}

/**
 * @param {Record<string, number[]>} columns
 * @returns {Absence[]}
 */
function absencesOf({ seconds, connections, actors, classes, lengthSeconds, graceSeconds, outcomes }) {
  return seconds.map((at, i) => ({
    seconds: at,
    connection: connections[i],
    actor: actors[i],
    type: classes[i],
    lengthSeconds: lengthSeconds[i],
    graceSeconds: graceSeconds[i] ?? Number.POSITIVE_INFINITY,
    outcome: outcomes[i],
  }));
}

/**
 * @param {any[][]} rows
 * @returns {PlayerEvent[]}
 */
function eventsOf(rows) {
  return rows.map(([connection, kind, seconds, untilSeconds, askSeconds, actor, type, topic, why, weight, text]) => {
    return { connection, kind, seconds, untilSeconds, askSeconds, actor, type, topic, why, weight, text };
  });
}
