const collator = new Intl.Collator();

/**
 * Orders two sort keys, as numbers if both are. Empty keys come last in either direction.
 * @param {string} a
 * @param {string} b
 * @param {1 | -1} direction
 */
function compare(a, b, direction) {
  if (!a || !b) return Number(!a) - Number(!b);
  const difference = Number(a) - Number(b);
  return direction * (Number.isNaN(difference) ? collator.compare(a, b) : difference);
}

/**
 * Sorts by the column of `heading`, or turns that order round.
 * @param {HTMLTableElement} table
 * @param {HTMLTableCellElement} heading
 */
function sortBy(table, heading) {
  const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", direction === 1 ? "ascending" : "descending");
  /** @param {HTMLTableRowElement} row */
  const key = (row) => row.cells[heading.cellIndex].dataset.key ?? "";
  const body = table.tBodies[0];
  body.append(...[...body.rows].sort((a, b) => compare(key(a), key(b), direction)));
}

const table = document.querySelector(".students");
const search = document.querySelector(".toolbar input");
if (table instanceof HTMLTableElement && search instanceof HTMLInputElement) {
  for (const heading of table.rows[0].cells) {
    heading.querySelector("button")?.addEventListener("click", () => sortBy(table, heading));
  }
  search.addEventListener("input", () => {
    const wanted = search.value.trim().toLowerCase();
    for (const row of table.tBodies[0].rows) {
      row.hidden = !row.textContent?.toLowerCase().includes(wanted);
    }
  });
}
