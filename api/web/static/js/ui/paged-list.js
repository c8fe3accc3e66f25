/** @import {List} from "../api/types.js" */
import { pageMemory } from "../router.js";
import { button } from "./controls.js";
import { h } from "./dom.js";

/**
 * Fills a container with a list's first page, and with the next on request.
 * @template T
 * @param {object} list
 * @param {(cursor?: string) => Promise<List<T>>} list.fetchPage
 * @param {string} [list.memoryKey] Names the list within its page, so that Back shows as much of it as before.
 * @param {(item: T) => Node} list.render
 * @param {HTMLElement} list.items Takes the rendered items.
 * @param {HTMLElement} [list.frame] Surrounds the items, as a table does its body.
 * @param {string} list.empty
 */
export async function pagedList({ fetchPage, memoryKey, render, items, frame = items, empty }) {
  /** @type {string | undefined} */
  let cursor;
  let pages = 0;
  const memory = pageMemory();
  const pagesBefore = (memoryKey && memory.get(memoryKey)) || 1;
  const more = button("Show more", addPage, "more");

  async function addPage() {
    const page = await fetchPage(cursor);
    items.append(...page.items.map(render));
    cursor = page.next_cursor;
    more.hidden = !cursor;
    pages++;
    if (memoryKey) memory.set(memoryKey, pages);
  }

  do await addPage(); while (cursor && pages < pagesBefore);
  return items.childElementCount > 0 ? h("div", {}, frame, more) : h("p", { class: "empty" }, empty);
}

/**
 * A paged list as a table.
 * @template T
 * @param {object} table
 * @param {(cursor?: string) => Promise<List<T>>} table.fetchPage
 * @param {Record<string, (item: T) => Node | string>} table.columns
 * @param {string} [table.memoryKey]
 * @param {T} [table.pinned] Shown above the rest, unless it is highlighted near the top anyway.
 * @param {(item: T) => boolean} [table.highlight]
 * @param {string} table.empty
 */
export function pagedTable({ fetchPage, memoryKey, columns, pinned, highlight, empty }) {
  const items = h("tbody");
  const head = h("tr", {}, ...Object.keys(columns).map((name) => h("th", { scope: "col", "data-column": name }, name)));
  /** @param {T} item */
  const render = (item) => h("tr", { class: highlight?.(item) && "highlight" },
    ...Object.entries(columns).map(([name, cell]) => h("td", { "data-column": name }, cell(item))));
  const frame = h("table", {}, h("thead", {}, head), pinned !== undefined && h("tbody", { class: "pinned" }, render(pinned)), items);
  return pagedList({ fetchPage, memoryKey, empty, items, frame, render });
}
