// Says what the page and each of its sections cover.

import { command } from "../commands.js";
import { all, element, note } from "../dom.js";
import { changeOf } from "../selection.js";
import { spellCount } from "../units.js";

/** @import { View } from "../view.js" */
/** @import { LivePart } from "./index.js" */

/** Left to its default, the command could replace the report that it was copied from. */
const OWN_FOLDER = ["-o", "reports/selection"];

/** @type {LivePart} */
export const selectionSummary = (part, match) => (view) => {
  const step = match.counts.stepSeconds;
  const coarse = `This match is long, so a range is made of ${step} s steps. bytes.csv, channels.csv and missed-rpcs.csv have every second, and analyze takes any range.`;
  const byClass = `Counts are kept by class. The map and the lists of events and absences follow ${view.actor?.label ?? "the actor"} alone.`;
  part.replaceChildren(
    ...(step > 1 ? [note(coarse)] : []),
    ...(view.actorId === null ? [] : [note(byClass)]),
    ...(view.player || !view.isWholeTime ? [command("analyze", [...view.options(), ...OWN_FOLDER])] : []),
  );
};

/**
 * Marks the findings that name the selected player and class, and returns how many problems have one.
 * @param {View} view
 */
function markFindings({ player, type }) {
  for (const finding of all(".finding")) {
    const links =
      player || type ? all("a[data-select]", finding).map((each) => changeOf(each.dataset.select ?? "")) : [];
    const namesPlayer = !player || links.some(({ connection }) => connection === player.id);
    const namesClass = !type || links.some((change) => change.class === type.name);
    finding.classList.toggle("named", Boolean(player || type) && namesPlayer && namesClass);
  }
  return all(".finding.named:not(.finding .finding)").length;
}

/**
 * @param {HTMLElement} section
 * @param {View} view
 */
function coverageOf(section, view) {
  const has = (/** @type {string} */ selector) => section.querySelector(selector) !== null;
  if (section.id === "findings") {
    const names = [view.player?.name, view.type?.name].filter(Boolean).join(" and ");
    const marked = markFindings(view);
    const whole = `The whole report${names ? `. Marked in blue: ${spellCount(marked, "problem")} naming ${names}` : ""}`;
    return view.isEverything ? view.describe() : whole;
  }
  if (view.isEverything || has("[data-live], [data-computed], [data-listed], .world-map")) {
    return view.describe();
  }
  return has("[data-charts]") ? "The charts show the range; the figures are of the whole report" : "The whole report";
}

/** @param {View} view */
export function showCoverage(view) {
  document.documentElement.classList.toggle("narrowed", !view.isEverything);
  for (const section of all("section")) {
    const line = section.querySelector(".covers") ?? element("p", { className: "covers" });
    line.textContent = coverageOf(section, view).replace(/^all /, "All ");
    if (!line.isConnected) {
      section.querySelector("h2")?.after(line);
    }
  }
}
