// A selection, held against the match: whom and what it names, and the counts that it covers.

import { reaches } from "./numbers.js";
import { spellCount, spellStretch } from "./units.js";

/** @import { ActorClass, Match } from "./data/match.js" */
/** @import { Slice, Topic } from "./data/series.js" */
/** @import { Selection } from "./selection.js" */

/** @typedef {{type: ActorClass, counts: Slice}} ClassCounts */
/** @typedef {{type: ActorClass, topic: Topic, counts: Slice}} MemberCounts */

export class View {
  /**
   * @param {Match} match
   * @param {Selection} selection
   */
  constructor(match, selection) {
    const { firstSecond, endSecond } = match.outline;
    this.match = match;
    this.from = selection.from ?? firstSecond;
    this.to = selection.to ?? endSecond;
    this.at = selection.at;
    this.player = match.players.find(({ id }) => id === selection.connection);
    /** A client that came back with the same id is more than one. */
    this.players = match.players.filter(({ id }) => this.hasConnection(id));
    this.actor = match.actors.withId(selection.actor, this.at ?? this.from);
    this.actorId = this.actor || match.actors.leftOut > 0 ? selection.actor : null;
    this.type = match.classes.find(({ name }) => name === selection.class) ?? this.actor?.type;
    this.isWholeTime = this.from === firstSecond && this.to === endSecond;
    this.isEverything = this.isWholeTime && !this.player && !this.type && this.actorId === null;
    /** What the address names and this report lacks. It is passed over. */
    this.faults = [
      selection.connection !== null && !this.player && `This report has no connection ${selection.connection}.`,
      selection.class !== null && !this.type && `This report has no class ${selection.class}.`,
      selection.actor !== this.actorId && `This report has no actor ${selection.actor}.`,
    ].filter((fault) => fault !== false);

    const connections = this.players.length < match.players.length ? this.players.map(({ number }) => number) : null;
    /** Of every class, and of the link itself. */
    this.traffic = match.counts.slice(connections, this.from, this.to);
    /** Of the selected class alone, if there is one. */
    this.counts = this.type ? this.traffic.ofClass(this.type.index) : this.traffic;
  }

  /** @param {number} id */
  hasConnection(id) {
    return !this.player || this.player.id === id;
  }

  /**
   * @param {number | null} actor its id
   * @param {number | null} type its class's index
   */
  hasSubject(actor, type) {
    return (this.actorId === null || actor === this.actorId) && (!this.type || type === this.type.index);
  }

  /** @param {number} start */
  overlaps(start, last = start) {
    return !reaches(start, this.to) && reaches(last, this.from);
  }

  /** @returns {ClassCounts[]} */
  classes() {
    const types = this.type ? [this.type] : this.match.classes;
    return types.map((type) => ({ type, counts: this.traffic.ofClass(type.index) }));
  }

  /**
   * @param {"property" | "rpc"} kind
   * @returns {MemberCounts[]}
   */
  members(kind) {
    return this.classes().flatMap(({ type, counts }) => counts.members(kind).map((member) => ({ type, ...member })));
  }

  /** For how long each connection was open in the range, by its number. */
  connectedSeconds() {
    const firsts = this.traffic.byConnection("FIRST_TICK_MICROS");
    const lasts = this.traffic.byConnection("LAST_TICK_MICROS");
    const { tickSeconds } = this.match.outline;
    return this.traffic
      .byConnection("OPEN_TICKS")
      .map((ticks, number) => (ticks > 0 ? (lasts[number] - firsts[number]) / 1e6 + tickSeconds : 0));
  }

  /** Such as "Raven, 1:07 to 1:17, BP_Barrel". */
  describe() {
    const ids = new Set(this.players.map(({ id }) => id));
    const group = `${this.match.outline.sampled ? "Sample of" : "all"} ${spellCount(ids.size, "player")}`;
    const who = ids.size === 1 ? this.players[0].name : group;
    return [who, spellStretch(this.from, this.to), this.type?.name].filter(Boolean).join(", ");
  }

  /** The options that make a command cover the same players and time. */
  options() {
    const { everyPlayer, fromSeconds, windowToSeconds, endSecond } = this.match.outline;
    const ids = this.player || !everyPlayer ? [...new Set(this.players.map(({ id }) => id))] : [];
    const from = Math.max(this.from, fromSeconds);
    const to = this.to < endSecond ? this.to : windowToSeconds;
    return [
      ...ids.flatMap((id) => ["--connection", id]),
      ...(from > 0 ? ["--from", from] : []),
      ...(to === null ? [] : ["--to", to]),
    ];
  }
}
