/** @import {List} from "../api/types.js" */
import { button } from "./controls.js";
import { h } from "./dom.js";

/**
 * Fills a container with a list's first page, and with the next on request.
 * @template T
 * @param {object} list
 * @param {(cursor?: string) => Promise<List<T>>} list.fetchPage
 * @param {(item: T) => HTMLElement} list.render
 * @param {HTMLElement} list.items Takes the rendered items.
 * @param {HTMLElement} [list.frame] Surrounds the items, as a table does its body.
 * @param {string} list.empty
 */
export async function pagedList({ fetchPage, render, items, frame = items, empty }) {
  /** @type {string | undefined} */
  let cursor;
  const more = button("Show more", addPage, "more");

  async function addPage() {
    const page = await fetchPage(cursor);
    items.append(...page.items.map(render));
    cursor = page.next_cursor;
    more.hidden = !cursor;
  }

  await addPage();
  return items.childElementCount > 0 ? h("div", {}, frame, more) : h("p", { class: "empty" }, empty);
}

/**
 * A paged list as a table.
 * @template T
 * @param {object} table
 * @param {(cursor?: string) => Promise<List<T>>} table.fetchPage
 * @param {Record<string, (item: T) => Node | string>} table.columns
 * @param {(item: T) => boolean} [table.highlight]
 * @param {string} table.empty
 */
export function pagedTable({ fetchPage, columns, highlight, empty }) {
  const items = h("tbody");
  const head = h("tr", {}, ...Object.keys(columns).map((name) => h("th", { scope: "col", "data-column": name }, name)));
  return pagedList({
    fetchPage,
    empty,
    items,
    frame: h("table", {}, h("thead", {}, head), items),
    render: (item) => h("tr", { class: highlight?.(item) && "highlight" },
      ...Object.entries(columns).map(([name, cell]) => h("td", { "data-column": name }, cell(item)))),
  });
}
