// The tables of BytesSection.java.

import { ranked } from "../numbers.js";
import { barColumn, classCell, contentsOf, numberCell, textCell } from "../tables/cells.js";
import { spellBits, spellBytes, spellCount, spellShare } from "../units.js";

/** @import { ComputedTable } from "../tables/follow.js" */
/** @import { ClassCounts, MemberCounts, View } from "../view.js" */
/** @import { LivePart } from "./index.js" */

export const BUNCH_BITS = [
  "headerBits",
  "spawnBits",
  "exportBits",
  "framingBits",
  "propertyBits",
  "rpcBits",
  "resentBunchBits",
];

/**
 * Shares are always of all that was sent, whatever the class.
 * @param {View} view
 */
const allBits = ({ traffic }) => Math.max(8 * traffic.total("bytes"), traffic.total(...BUNCH_BITS));

/**
 * @template T
 * @param {View} view
 * @param {T[]} rows
 * @param {(row: T) => number} bitsOf
 */
function sizeColumns(view, rows, bitsOf) {
  const whole = allBits(view);
  return {
    Bytes: barColumn(rows, bitsOf, spellBits),
    Share: (/** @type {T} */ row) => numberCell(bitsOf(row) / whole, spellShare),
  };
}

/**
 * The parts that the page was written with, since a selection has no others. Each is known by its name.
 * @param {Record<string, string>} quantities
 * @returns {ComputedTable}
 */
const parts = (quantities) => (view, written) => {
  const packetHeaders = view.type ? 0 : allBits(view) - view.traffic.total(...BUNCH_BITS);
  const rows = written
    .map((row) => {
      const id = quantities[row("Part", 0).spans[0].text];
      return { row, bits: id ? view.counts.total(id) : packetHeaders };
    })
    .filter(({ bits }) => bits > 0);
  return contentsOf(rows, {
    Part: ({ row }) => row("Part", 0),
    "What it is": ({ row }) => row("What it is", 1),
    ...sizeColumns(view, rows, ({ bits }) => bits),
  });
};

/** @type {ComputedTable} */
const classes = (view) => {
  const bunchBits = (/** @type {ClassCounts} */ { counts }) => counts.total(...BUNCH_BITS);
  /** @param {string[]} ids */
  const bits =
    (...ids) =>
    (/** @type {ClassCounts} */ { counts }) =>
      numberCell(counts.total(...ids), spellBits);
  const rows = ranked(view.classes().filter(bunchBits), bunchBits);
  return contentsOf(rows, {
    Class: classCell,
    Actors: ({ type }) => numberCell(type.actors),
    ...sizeColumns(view, rows, bunchBits),
    Properties: bits("propertyBits"),
    RPCs: bits("rpcBits"),
    Spawn: bits("spawnBits", "exportBits"),
    Headers: bits("headerBits", "framingBits"),
    "Sent again": bits("resentBits"),
    "Position unknown": bits("positionUnknownBits"),
    Interpolated: bits("interpolatedBits"),
  });
};

/** @param {MemberCounts} row */
const memberCell = ({ topic }) => textCell(topic.unmeasured ? `${topic.name} (unmeasured)` : topic.name);

/** @type {(id: string) => (row: MemberCounts) => number} NaN if the source could not measure the member */
const memberBits =
  (id) =>
  ({ topic, counts }) =>
    topic.unmeasured ? Number.NaN : counts.total(id);

/** @type {ComputedTable} */
const properties = (view) => {
  const bits = memberBits("SENT_BITS");
  const sends = (/** @type {MemberCounts} */ { counts }) => counts.total("SENDS");
  const rows = ranked(view.members("property").filter(sends), (row) => bits(row) || 0);
  return contentsOf(rows, {
    Class: classCell,
    Property: memberCell,
    Condition: ({ topic }) => textCell(topic.remark),
    ...sizeColumns(view, rows, bits),
    Sends: (row) => numberCell(sends(row)),
    "Bits a send": (row) => numberCell(bits(row) / sends(row)),
  });
};

/** @type {ComputedTable} */
const functions = (view) => {
  const bits = memberBits("DELIVERED_BITS");
  const deliveries = (/** @type {MemberCounts} */ { counts }) => counts.total("rpcsDelivered");
  const packetLost = view.match.outline.misses.indexOf("packet-lost");
  const sends = (/** @type {MemberCounts} */ row) =>
    deliveries(row) + (row.counts.byDetail("MISSES").get(packetLost) ?? 0);
  const rows = ranked(view.members("rpc").filter(sends), (row) => bits(row) || 0);
  return contentsOf(rows, {
    Class: classCell,
    Function: memberCell,
    ...sizeColumns(view, rows, bits),
    Deliveries: (row) => numberCell(deliveries(row)),
    "Bits a delivery": (row) => numberCell(bits(row) / sends(row)),
  });
};

export const BYTES_TABLES = {
  purposes: parts({
    Properties: "propertyBits",
    RPCs: "rpcBits",
    "Spawn data": "spawnBits",
    "Path exports": "exportBits",
    "Block framing": "framingBits",
    "Bunch headers": "headerBits",
    "Resent bunches": "resentBunchBits",
  }),
  shownApart: parts({
    "Position unknown": "positionUnknownBits",
    Interpolated: "interpolatedBits",
    Respawns: "respawnBits",
    Wakes: "wakeBits",
    "Sent again": "resentBits",
  }),
  classes,
  properties,
  functions,
};

/** @type {LivePart} */
export const bytesSummary = (part) => (view) => {
  const { traffic, counts, type } = view;
  const sent = `${spellBytes(traffic.total("bytes"))} in ${spellCount(traffic.total("packets"), "packet")}`;
  const ofClass = type ? ` Of that, the bunches of ${type.name} took ${spellBits(counts.total(...BUNCH_BITS))}.` : "";
  part.textContent = `${sent}, counted as the engine counts them.${ofClass}`;
};
