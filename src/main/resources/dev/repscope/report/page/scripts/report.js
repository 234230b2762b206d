// Makes every part of an analysis's page follow the selection.

import { loadMatch } from "./data/match.js";
import { all } from "./dom.js";

import { WorldMap } from "./map/map.js";
import { showCoverage } from "./sections/coverage.js";
import { COMPUTED_TABLES, LIVE_PARTS } from "./sections/index.js";
import { showTiles } from "./sections/tiles.js";
import { extent, onSelection, queryOf } from "./selection.js";
import { SelectionBar } from "./selection-bar.js";
import { followerOf } from "./tables/follow.js";
import { View } from "./view.js";

/** @import { Table } from "./tables/table.js" */

/**
 * @param {HTMLFormElement} form
 * @param {Table[]} tables
 */
export async function startReport(form, tables) {
  const match = await loadMatch(form);
  const { firstSecond, endSecond } = match.outline;
  Object.assign(extent, { first: firstSecond, end: endSecond, step: match.counts.stepSeconds });
  const bar = new SelectionBar(form, match);
  const maps = all(".world-map").map((part) => new WorldMap(part, match));
  const followers = [
    showCoverage,
    showTiles,
    ...all("[data-live]").map((part) => LIVE_PARTS[part.dataset.live ?? ""](part, match)),
    ...(await Promise.all(tables.map((table) => followerOf(table, COMPUTED_TABLES)))),
  ];
  /** @type {string | undefined} */
  let shown;
  onSelection((selection) => {
    const view = new View(match, selection);
    bar.show(view);
    // Moving the map's moment changes no figure.
    const covered = queryOf({ ...selection, at: null });
    if (covered !== shown) {
      shown = covered;
      for (const follow of followers) {
        follow(view);
      }
    }
    for (const map of maps) {
      map.show(view);
    }
  });
}
