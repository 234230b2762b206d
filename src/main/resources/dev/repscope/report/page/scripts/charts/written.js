// The charts whose values TimeCharts.java has written into the page.

import { all, note } from "../dom.js";
import { extent, onSelection } from "../selection.js";
import { ChartGroup } from "./group.js";

/** @import { Mark, Series } from "./plot.js" */

/** @typedef {{key: string, name: string, plots: {title: string, tall: boolean, series: Series[]}[]}} ChartView */
/** @typedef {{firstSecond: number, widthSeconds: number, count: number, marks: Mark[], views: ChartView[]}} Written */

/** They set the page's extent, which an analysis then replaces with its own. */
export function startWrittenCharts() {
  for (const part of all("[data-charts]")) {
    /** @type {Written} */
    const { firstSecond, widthSeconds, count, marks, views } = JSON.parse(part.dataset.charts ?? "");
    Object.assign(extent, { first: firstSecond, end: Math.max(extent.end, firstSecond + count * widthSeconds) });
    const whose = part.appendChild(note(""));
    const group = new ChartGroup(part, marks);
    onSelection(({ connection }) => {
      const view = views.find(({ key }) => key === String(connection)) ?? views[0];
      const isMissing = views.length > 1 && connection !== null && view.key !== String(connection);
      whose.textContent = `${view.name}${isMissing ? ". The selected player has no chart here." : ""}`;
      group.show(view.key, () => view.plots.map((plot) => ({ ...plot, firstSecond, widthSeconds })));
    });
  }
}
