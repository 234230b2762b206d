// Sorting, filtering and folding. Without the script, a table shows all its rows.

const FOLDED_ROWS = 10;
const byName = new Intl.Collator("en", { numeric: true }).compare;

class SortableTable {
  constructor(part) {
    this.body = part.querySelector("tbody");
    this.rows = [...this.body.rows];
    this.headings = all("th", part);
    if (this.rows.length > 1) {
      this.headings.forEach((heading) => this.addSortButton(heading));
    }
    if (this.rows.length > FOLDED_ROWS) {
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
    let matches = 0;
    for (const row of this.rows) {
      const text = row.textContent.toLowerCase();
      const wanted = words.every((word) => text.includes(word));
      matches += wanted ? 1 : 0;
      row.hidden = !wanted || (!this.unfolded && matches > FOLDED_ROWS);
    }
    this.nothing.hidden = matches > 0;
    this.fold.hidden = matches <= FOLDED_ROWS;
    this.fold.textContent = this.unfolded ? `Show the first ${FOLDED_ROWS}` : `Show all ${spell(matches)} rows`;
  }
}

all(".table").forEach((part) => new SortableTable(part));
