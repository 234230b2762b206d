// Starts each part that the page has. Only an analysis has a selection bar; the other pages select just a range.

import { startWrittenCharts } from "./charts/written.js";
import { startCopyButtons } from "./commands.js";
import { all } from "./dom.js";
import { startLinks } from "./links.js";
import { startReport } from "./report.js";
import { startSelection } from "./selection.js";
import { Table } from "./tables/table.js";
import { startTheme } from "./theme.js";

async function start() {
  const root = document.documentElement;
  root.classList.add("scripted");
  startTheme();
  startCopyButtons();
  const bar = document.querySelector("form.selection");
  startLinks(bar !== null);
  const tables = all(".table").map((part) => new Table(part));
  startWrittenCharts();

  if (bar instanceof HTMLFormElement) {
    await startReport(bar, tables);
  }
  startSelection();
  root.classList.add("ready");
}

start();
