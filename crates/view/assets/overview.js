import { plain } from "./plain.js";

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
 * How the table is shown. It is kept in the browser's history, so that Back finds it unchanged.
 * @typedef {{ column: number, direction: 1 | -1, search: string }} Arrangement
 */

/**
 * @param {HTMLTableElement} table
 * @param {number} column
 * @param {1 | -1} direction
 */
function sortBy(table, column, direction) {
  table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  table.rows[0].cells[column].setAttribute("aria-sort", direction === 1 ? "ascending" : "descending");
  const body = table.tBodies[0];
  /** @type {(a: HTMLTableRowElement, b: HTMLTableRowElement, index: number, direction: 1 | -1) => number} */
  const order = (a, b, index, direction) => compare(a.cells[index].dataset.key ?? "", b.cells[index].dataset.key ?? "", direction);
  body.append(...[...body.rows].sort((a, b) => order(a, b, column, direction) || order(a, b, 0, 1)));
}

/**
 * @param {HTMLTableElement} table
 * @param {string} search
 */
function filterBy(table, search) {
  const wanted = plain(search);
  for (const row of table.tBodies[0].rows) row.hidden = !plain(row.textContent ?? "").includes(wanted);
}

const table = document.querySelector(".students");
const searchBox = document.querySelector(".toolbar input");
if (table instanceof HTMLTableElement && searchBox instanceof HTMLInputElement) {
  const headings = [...table.rows[0].cells];
  /** @type {Arrangement} */
  const arrangement = { column: 0, direction: 1, search: "", ...history.state };
  // Grading again may have taken columns away.
  if (arrangement.column >= headings.length) arrangement.column = 0;
  sortBy(table, arrangement.column, arrangement.direction);
  searchBox.value = arrangement.search;
  filterBy(table, arrangement.search);

  for (const [column, heading] of headings.entries()) {
    heading.querySelector("button")?.addEventListener("click", () => {
      arrangement.direction = heading.ariaSort === "ascending" ? -1 : 1;
      arrangement.column = column;
      sortBy(table, column, arrangement.direction);
      history.replaceState(arrangement, "");
    });
  }
  searchBox.addEventListener("input", () => {
    arrangement.search = searchBox.value;
    filterBy(table, arrangement.search);
    history.replaceState(arrangement, "");
  });
}
