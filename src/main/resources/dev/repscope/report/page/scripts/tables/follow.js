// How a table that Java wrote follows the selection. With nothing selected, it shows the rows that it was written with.

import { unpackJson } from "../data/packed.js";
import { changeOf } from "../selection.js";
import { spellNumber } from "../units.js";
import { rowOf } from "./table.js";

/** @import { View } from "../view.js" */
/** @import { Cell, Contents, Row } from "./cells.js" */
/** @import { Table } from "./table.js" */

/** @typedef {(view: View, written: Row[]) => Contents} ComputedTable */
/** @typedef {{times: {fromSeconds: number, toSeconds: number}[], rows: Cell[][], whole: string}} Listed */

/**
 * @param {Table} table
 * @param {Record<string, ComputedTable>} computedTables
 * @returns {Promise<(view: View) => void>}
 */
export async function followerOf(table, computedTables) {
  const { computed, listed } = table.part.dataset;
  if (listed) {
    const contents = listedContents(table, await unpackJson(listed));
    return (view) => table.show(contents(view, table.written.rows));
  }
  const contents = computed ? computedTables[computed] : fixedContents(table);
  return (view) => table.show(view.isEverything ? table.written : contents(view, table.written.rows));
}

/**
 * Keeps the rows that link to the selected player and class, where the table has such links at all.
 * @param {Table} table
 * @param {Row[]} rows
 */
function sieveOf(table, rows) {
  const links = rows.map((row) =>
    table.columns.flatMap(({ heading, index }) => row(heading, index).spans.map(({ link }) => changeOf(link ?? ""))),
  );
  const namesPlayers = links.some((row) => row.some((change) => "connection" in change));
  const namesClasses = links.some((row) => row.some((change) => "class" in change));
  /** @type {(view: View, place: number) => boolean} */
  const keeps = ({ player, type }, place) =>
    (!player || !namesPlayers || links[place].some(({ connection }) => connection === player.id)) &&
    (!type || !namesClasses || links[place].some((change) => change.class === type.name));
  return { keeps, namesPlayers };
}

/**
 * @param {Table} table
 * @returns {ComputedTable}
 */
function fixedContents(table) {
  const { rows, count } = table.written;
  const { keeps, namesPlayers } = sieveOf(table, rows);
  return (view) => {
    const kept = rows.filter((_, place) => keeps(view, place));
    const remark = [
      `These figures are of the whole report${namesPlayers ? "" : " and every player"}, whatever is selected.`,
      count > rows.length ? `The page keeps the top ${spellNumber(rows.length)} of ${spellNumber(count)} rows.` : "",
    ];
    return { rows: kept, count: kept.length, remark: remark.join(" ") };
  };
}

/**
 * @param {Table} table
 * @param {Listed} listed
 * @returns {ComputedTable}
 */
function listedContents(table, { times, rows: cells, whole }) {
  const rows = cells.map(rowOf);
  const { keeps } = sieveOf(table, rows);
  const { count } = table.written;
  const cut =
    count > rows.length
      ? `The page keeps ${spellNumber(rows.length)} of the match's ${spellNumber(count)}; see ${whole}.`
      : "";
  return (view) => {
    const places = [...rows.keys()].filter(
      (i) => view.overlaps(times[i].fromSeconds, times[i].toSeconds) && keeps(view, i),
    );
    const crosses = places.some((i) => !view.overlaps(times[i].fromSeconds) || !view.overlaps(times[i].toSeconds));
    const remark = `${crosses ? "One that runs past an end of the range is shown whole. " : ""}${cut}`;
    return { rows: places.map((i) => rows[i]), count: places.length, remark };
  };
}
