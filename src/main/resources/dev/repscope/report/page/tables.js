// Sorting, filtering and folding. Without the script, a table shows all its rows.

const FEW_ROWS = 4;
const FOLDED_ROWS = 10;
const MOST_UNFOLDED_ROWS = 15;
const byName = new Intl.Collator("en", { numeric: true }).compare;
const textOf = (row) => [...row.cells].map((cell) => cell.textContent).join(" ").toLowerCase();

class SortableTable {
  constructor(part) {
    this.body = part.querySelector("tbody");
    this.rows = [...this.body.rows];
    this.headings = all("th", part);
    if (this.rows.length > 1) {
      this.headings.forEach((heading) => this.addSortButton(heading));
    }
    if (this.rows.length > FEW_ROWS) {
      this.addFilterAndFold(part);
    }
  }

  addSortButton(heading) {
    const button = element("button", { type: "button", textContent: heading.textContent });
    button.addEventListener("click", () => this.sortBy(heading));
    heading.replaceChildren(button);
  }

  addFilterAndFold(part) {
    const ariaLabel = `Filter: ${part.querySelector("h3").textContent}`;
    this.filter = element("input", { type: "search", placeholder: "Filter", ariaLabel });
    this.filter.addEventListener("input", () => this.showRows());
    this.fold = element("button", { type: "button" });
    this.fold.addEventListener("click", () => {
      this.unfolded = !this.unfolded;
      this.showRows();
    });
    this.nothing = element("p", { className: "note", textContent: "No row matches." });
    part.querySelector(".table-head").append(this.filter);
    part.querySelector(".scroll").after(this.fold, this.nothing);
    this.showRows();
  }

  /** Numbers start with the largest and names with A. What is not known always comes last. */
  sortBy(heading) {
    const numeric = heading.classList.contains("number");
    const ascending = heading.ariaSort ? heading.ariaSort === "descending" : !numeric;
    const direction = ascending ? 1 : -1;
    this.headings.forEach((other) => other.removeAttribute("aria-sort"));
    heading.ariaSort = ascending ? "ascending" : "descending";
    const cellOf = (row) => row.cells[heading.cellIndex];
    const numberOf = (row) => Number(cellOf(row).dataset.value ?? direction * Number.MAX_VALUE);
    this.rows.sort((a, b) =>
      numeric
        ? direction * (numberOf(a) - numberOf(b))
        : direction * byName(cellOf(a).textContent, cellOf(b).textContent),
    );
    this.body.append(...this.rows);
    if (this.filter) {
      this.showRows();
    }
  }

  showRows() {
    const words = this.filter.value.toLowerCase().split(/\s+/);
    const matches = this.rows.filter((row) => words.every((word) => textOf(row).includes(word)));
    const folds = matches.length > MOST_UNFOLDED_ROWS;
    const shown = new Set(folds && !this.unfolded ? matches.slice(0, FOLDED_ROWS) : matches);
    this.rows.forEach((row) => (row.hidden = !shown.has(row)));
    this.nothing.hidden = matches.length > 0;
    this.fold.hidden = !folds;
    this.fold.textContent = this.unfolded ? `Show the first ${FOLDED_ROWS}` : `Show all ${spell(matches.length)} rows`;
  }
}

all(".table").forEach((part) => new SortableTable(part));
