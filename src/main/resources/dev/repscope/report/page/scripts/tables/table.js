// A table that sorts, filters and folds. Only the rows in sight are in the document.

import { all, button, element, find, note } from "../dom.js";
import { link } from "../links.js";
import { spellNumber } from "../units.js";

/** @import { Cell, Contents, Row } from "./cells.js" */

const FEW_ROWS = 4;
const FOLDED_ROWS = 10;
const MOST_UNFOLDED_ROWS = 15;
const ROWS_AT_A_TIME = 200;
const byName = new Intl.Collator("en", { numeric: true }).compare;

/** @param {Cell} cell */
const textOf = (cell) => cell.spans.map(({ text }) => text).join("");

/**
 * @param {HTMLTableCellElement} written
 * @returns {Cell}
 */
function readCell(written) {
  const bar = written.style.getPropertyValue("--bar");
  const spans = [...written.childNodes].map((node) => ({
    text: node.textContent ?? "",
    link: node instanceof HTMLElement ? node.dataset.select : null,
  }));
  return { spans, value: written.dataset.value, barPercent: bar ? Number.parseInt(bar, 10) : null };
}

/** @type {(cells: Cell[]) => Row} */
export const rowOf = (cells) => (_, column) => cells[column];

export class Table {
  /**
   * One that only the script fills, with the markup of table.jte.
   * @param {string} title
   * @param {string} meaning
   * @param {Record<string, "name" | "prose" | "number">} kinds of the columns, by heading
   */
  static blank(title, meaning, kinds) {
    const headings = Object.entries(kinds).map(([text, className]) => element("th", { scope: "col", className }, text));
    const head = element("thead", {}, element("tr", {}, ...headings));
    return new Table(
      element(
        "div",
        { className: "table" },
        element("div", { className: "table-head" }, element("h3", {}, title)),
        note(meaning),
        element("div", { className: "scroll" }, element("table", { ariaLabel: title }, head, element("tbody"))),
      ),
    );
  }

  /** @param {HTMLElement} part */
  constructor(part) {
    this.part = part;
    this.body = find("tbody", HTMLTableSectionElement, part);
    this.columns = all("th", part).map((th, index) => ({ th, index, heading: th.textContent, kind: th.className }));
    const rows = [...this.body.rows].map((row) => rowOf([...row.cells].map(readCell)));
    /** @type {Contents} the rows that the page was written with */
    this.written = { rows, count: Number(part.dataset.rows ?? 0) };
    this.contents = this.written;
    this.shownRows = 0;
    const ariaLabel = `Filter: ${find("h3", HTMLElement, part).textContent}`;
    this.filter = element("input", { type: "search", placeholder: "Filter", ariaLabel, oninput: () => this.draw() });
    this.more = button("", () => this.unfold(this.shownRows + ROWS_AT_A_TIME));
    this.fewer = button(`Show the first ${FOLDED_ROWS}`, () => this.unfold(0));
    this.remark = note("");
    for (const { th, heading } of this.columns) {
      th.replaceChildren(button(heading, () => this.sortBy(th)));
    }
    part.tabIndex = -1;
    find(".table-head", HTMLElement, part).append(this.filter);
    find(".scroll", HTMLElement, part).after(this.more, this.fewer, this.remark);
    this.draw();
  }

  /** @param {Contents} contents */
  show(contents) {
    if (contents !== this.contents) {
      this.contents = contents;
      this.unfold(0);
    }
  }

  /** @param {number} rows 0 to fold */
  unfold(rows) {
    this.shownRows = rows;
    this.draw();
  }

  /**
   * Numbers start with the largest and names with A.
   * @param {HTMLElement} heading
   */
  sortBy(heading) {
    const ascending = heading.ariaSort ? heading.ariaSort === "descending" : heading.className !== "number";
    for (const { th } of this.columns) {
      th.ariaSort = null;
    }
    heading.ariaSort = ascending ? "ascending" : "descending";
    this.draw();
  }

  /**
   * What is not known always comes last.
   * @param {Row[]} rows
   */
  sorted(rows) {
    const column = this.columns.find(({ th }) => th.ariaSort && !th.hidden);
    if (!column) {
      return rows;
    }
    const direction = column.th.ariaSort === "ascending" ? 1 : -1;
    const keyed = rows.map((row) => {
      const cell = row(column.heading, column.index);
      return { row, text: textOf(cell), unknown: Number(cell.value == null), number: Number(cell.value) };
    });
    keyed.sort((a, b) =>
      column.kind === "number"
        ? a.unknown - b.unknown || direction * (a.number - b.number) || 0
        : direction * byName(a.text, b.text),
    );
    return keyed.map(({ row }) => row);
  }

  draw() {
    const { rows, count, remark, headings } = this.contents;
    for (const { th, heading } of this.columns) {
      th.hidden = headings !== undefined && !headings.includes(heading);
    }
    const columns = this.columns.filter(({ th }) => !th.hidden);
    const cellsOf = (/** @type {Row} */ row) => columns.map(({ heading, index }) => row(heading, index));
    const words = this.filter.value.toLowerCase().match(/\S+/g);
    const hasWords = (/** @type {Row} */ row) => {
      const text = cellsOf(row).map(textOf).join(" ").toLowerCase();
      return words?.every((word) => text.includes(word));
    };
    const matches = this.sorted(words ? rows.filter(hasWords) : rows);
    const folds = matches.length > MOST_UNFOLDED_ROWS;
    const shown = folds ? matches.slice(0, this.shownRows || FOLDED_ROWS) : matches;
    const hadFocus = this.part.contains(document.activeElement) ? document.activeElement : null;
    this.body.replaceChildren(
      ...shown.map((row) => element("tr", {}, ...cellsOf(row).map((cell, i) => drawCell(cell, columns[i].kind)))),
    );

    this.part.hidden = this.part.dataset.rows === "0" && rows.length === 0;
    this.filter.hidden = rows.length <= FEW_ROWS && !words;
    this.more.hidden = shown.length === matches.length;
    this.more.textContent =
      matches.length <= this.shownRows + ROWS_AT_A_TIME
        ? `Show all ${spellNumber(matches.length)} rows`
        : `Show more of the ${spellNumber(matches.length)} rows`;
    this.fewer.hidden = !folds || this.shownRows === 0;
    this.remark.textContent = [
      matches.length === 0 && (rows.length === 0 ? "None in this selection." : "No row matches."),
      count > rows.length && `The page keeps the top ${spellNumber(rows.length)} of ${spellNumber(count)} rows.`,
      remark,
    ]
      .filter(Boolean)
      .join(" ");
    if (hadFocus && !hadFocus.checkVisibility()) {
      this.part.focus({ preventScroll: true });
    }
  }
}

/**
 * @param {Cell} cell
 * @param {string} className
 */
function drawCell({ spans, value, barPercent, more }, className) {
  const drawn = element(
    "td",
    { className },
    ...spans.map((span) => (span.link ? link(span.text, span.link) : span.text)),
  );
  if (value != null) {
    drawn.dataset.value = String(value);
  }
  if (barPercent != null) {
    drawn.style.setProperty("--bar", `${barPercent}%`);
  }
  if (more) {
    drawn.append(more());
  }
  return drawn;
}
