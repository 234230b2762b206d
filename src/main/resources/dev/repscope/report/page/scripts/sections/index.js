// What the script works out for a selection, by the ids that the Java sections give.

import { BYTES_TABLES, bytesSummary } from "./bytes.js";
import { bytesChart } from "./bytes-chart.js";
import { absenceList, CHURN_TABLES } from "./churn.js";
import { CLASS_TABLES } from "./classes.js";
import { connectionsTable } from "./connections.js";
import { selectionSummary } from "./coverage.js";
import { experienceList, worstStretches } from "./experience.js";
import { RPC_TABLES } from "./rpcs.js";
import { timelineCharts } from "./timeline.js";

/** @import { Match } from "../data/match.js" */
/** @import { ComputedTable } from "../tables/follow.js" */
/** @import { View } from "../view.js" */

/** @typedef {(part: HTMLElement, match: Match) => (view: View) => void} LivePart sets itself up, and returns its update */

/** @type {Record<string, ComputedTable>} by PageTable.Builder.computedBy */
export const COMPUTED_TABLES = {
  connections: connectionsTable,
  ...BYTES_TABLES,
  ...CHURN_TABLES,
  ...RPC_TABLES,
  ...CLASS_TABLES,
};

/** @type {Record<string, LivePart>} by the id of a Live block */
export const LIVE_PARTS = {
  selection: selectionSummary,
  experience: experienceList,
  timeline: timelineCharts,
  stretches: worstStretches,
  bytes: bytesSummary,
  bytesChart,
  absences: absenceList,
};
