// What players saw: the list of `why --connection`, ranked and worded in Java, and who had the worst of it.

import { command } from "../commands.js";
import { element } from "../dom.js";
import { ranked } from "../numbers.js";
import { queryOf } from "../selection.js";
import { actorCell, barColumn, contentsOf, linkCell, momentCell, playerCell, textCell } from "../tables/cells.js";
import { Table } from "../tables/table.js";
import { spellMoment, spellNumber, spellStretch } from "../units.js";

/** @import { Match, PlayerEvent } from "../data/match.js" */
/** @import { View } from "../view.js" */
/** @import { LivePart } from "./index.js" */

const STRETCH_SECONDS = 10;

/** @param {View} view */
function eventsIn(view) {
  return view.match.events.filter(
    ({ connection, seconds, untilSeconds, actor, type }) =>
      view.hasConnection(connection) && view.overlaps(seconds, untilSeconds) && view.hasSubject(actor, type),
  );
}

/** @param {View} view */
function cutRemark(view) {
  return view.match.eventsCut.some((id) => view.hasConnection(id))
    ? "The page keeps only the match's most noticeable events; why --connection lists them all."
    : "";
}

/**
 * With links to the connections and the classes that it names, and to its own actor.
 * @param {Match} match
 * @param {PlayerEvent} event
 */
function sentenceCell(match, event) {
  const [actor] = actorCell(match, { ...event, seconds: event.askSeconds }).spans;
  const opening = actor.link && event.text.startsWith(`${actor.text} `) ? [actor] : [];
  const words = event.text.slice(opening[0]?.text.length).split(/((?<=\()connection \d+|[\p{L}\p{N}_]+)/u);
  const spans = words.map((text) => {
    if (text.startsWith("connection ")) {
      return { text, link: queryOf({ connection: Number(text.split(" ")[1]) }) };
    }
    return { text, link: match.classes.some(({ name }) => name === text) ? queryOf({ class: text }) : null };
  });
  return { spans: [...opening, ...spans] };
}

/** @param {PlayerEvent} event */
function timeCell(event) {
  const cell = momentCell(event);
  const lasted = event.untilSeconds - event.seconds >= 1;
  return lasted ? { ...cell, spans: [...cell.spans, { text: ` to ${spellMoment(event.untilSeconds)}` }] } : cell;
}

/** @param {PlayerEvent} event */
function deeper({ why }) {
  return why
    ? element("details", { className: "why" }, element("summary", {}, "why"), command("why", [why]))
    : element("span");
}

/**
 * The first event of each topic, as why prints them, saying how many more are like it.
 * @param {PlayerEvent[]} events
 */
function withoutRepeats(events) {
  return [...Map.groupBy(events, ({ connection, topic }) => `${connection} ${topic}`).values()].map(
    ([first, ...more]) =>
      more.length === 0 ? first : { ...first, text: `${first.text} (And ${spellNumber(more.length)} more like it.)` },
  );
}

/** @type {LivePart} */
export const experienceList = (part, match) => {
  const table = Table.blank(
    "What the player saw",
    "The most noticeable first. Select a class or an actor to see repeats one by one.",
    {
      Player: "name",
      At: "number",
      Kind: "name",
      Actor: "name",
      "What happened": "prose",
    },
  );
  const whole = element("div");
  part.append(table.part, whole);
  return (view) => {
    part.hidden = !view.player && view.actorId === null;
    if (part.hidden) {
      return;
    }
    const events = view.player ? eventsIn(view) : ranked(eventsIn(view), ({ weight }) => weight);
    const contents = contentsOf(
      view.type || view.actorId !== null ? events : withoutRepeats(events),
      {
        ...(view.player ? {} : { Player: (/** @type {PlayerEvent} */ event) => playerCell(match, event.connection) }),
        At: timeCell,
        Kind: ({ kind }) => textCell(kind),
        Actor: (event) => actorCell(match, { ...event, seconds: event.askSeconds }),
        "What happened": (event) => ({ ...sentenceCell(match, event), more: () => deeper(event) }),
      },
      cutRemark(view),
    );
    table.show(contents);
    const range = [
      "--from",
      Math.max(view.from, match.outline.fromSeconds),
      "--to",
      Math.min(view.to, match.outline.windowToSeconds ?? view.to),
    ];
    whole.replaceChildren(view.player ? command("why", ["--connection", view.player.id, ...range]) : "");
  };
};

/**
 * The stretch in which the events that begin weigh the most.
 * @param {PlayerEvent[]} events of one player
 * @param {View} view
 */
function worstStretchOf(events, view) {
  const secondOf = (/** @type {PlayerEvent} */ event) => Math.max(view.from, Math.floor(event.seconds));
  const inOrder = events.toSorted((a, b) => a.seconds - b.seconds);
  let worst = { weight: -1, start: 0, end: 0 };
  let [end, weight] = [0, 0];
  inOrder.forEach((first, start) => {
    for (; end < inOrder.length && secondOf(inOrder[end]) < secondOf(first) + STRETCH_SECONDS; end++) {
      weight += inOrder[end].weight;
    }
    worst = weight > worst.weight ? { weight, start, end } : worst;
    weight -= first.weight;
  });
  const from = secondOf(inOrder[worst.start]);
  const [chief] = ranked(inOrder.slice(worst.start, worst.end), (event) => event.weight);
  return { from, to: Math.min(view.to, from + STRETCH_SECONDS), weight: worst.weight, chief };
}

/** @type {LivePart} */
export const worstStretches = (part, match) => {
  const table = Table.blank(
    "Players by their worst stretch",
    `Each player's worst ${STRETCH_SECONDS} s. The score adds up how noticeable its events are, as why ranks them, and has no unit.`,
    { Player: "name", Stretch: "number", Score: "number", "Most noticeable": "prose" },
  );
  part.append(table.part);
  return (view) => {
    const byPlayer = [...Map.groupBy(eventsIn(view), ({ connection }) => connection).values()];
    const stretches = ranked(
      byPlayer.map((events) => worstStretchOf(events, view)),
      ({ weight }) => weight,
    );
    const contents = contentsOf(
      stretches,
      {
        Player: ({ chief }) => playerCell(match, chief.connection),
        Stretch: ({ from, to, chief }) => ({
          ...linkCell(spellStretch(from, to), { connection: chief.connection, from, to, at: chief.askSeconds }),
          value: from,
        }),
        Score: barColumn(stretches, ({ weight }) => weight),
        "Most noticeable": ({ chief }) => sentenceCell(match, chief),
      },
      cutRemark(view),
    );
    table.show(contents);
  };
};
