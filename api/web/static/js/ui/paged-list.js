/** @import {List} from "../../ants.js" */
import { pageMemory } from "../router.js";
import { button } from "./controls.js";
import { fill, h } from "./dom.js";
import { redraw } from "./live.js";

/**
 * @template T
 * @typedef {object} Source
 * @property {(cursor?: string) => Promise<List<T>>} fetchPage
 * @property {string} empty
 * @property {string} [memoryKey] Names the list within its page, so that Back shows as much of it as before.
 */

/**
 * @template T
 * @typedef {object} ListLayout
 * @property {(item: T) => Node} render
 * @property {HTMLElement} items Takes the rendered items.
 * @property {HTMLElement} [frame] Surrounds the items, as a table does its body.
 */

/**
 * @template T
 * @typedef {object} TableLayout
 * @property {Record<string, (item: T) => Node | string>} columns
 * @property {T} [pinned] Shown above the rest, unless it is highlighted near the top anyway.
 * @property {(item: T) => boolean} [highlight]
 */

/**
 * Shows a list's first page, and the next on request. Its refresh reads those pages again, and tells whether they have changed.
 * @template T
 * @param {Source<T> & ListLayout<T>} list
 */
export async function liveList({ fetchPage, memoryKey, render, items, frame = items, empty }) {
  const element = h("div");
  const memory = pageMemory();
  const more = button("Show more", addPage, "more");
  let pages = await readPages((memoryKey && memory.get(memoryKey)) || 1);

  /** @param {number} count */
  async function readPages(count) {
    const read = [await fetchPage()];
    while (read.length < count && nextCursor(read)) read.push(await fetchPage(nextCursor(read)));
    return read;
  }

  async function addPage() {
    const page = await fetchPage(nextCursor(pages));
    pages = [...pages, page];
    items.append(...page.items.map(render));
    more.hidden = !page.next_cursor;
    if (memoryKey) memory.set(memoryKey, pages.length);
  }

  async function refresh() {
    const before = pages;
    const latest = await readPages(pages.length);
    if (pages !== before || JSON.stringify(latest) === JSON.stringify(before)) return false;
    pages = latest;
    draw();
    return true;
  }

  function draw() {
    const all = pages.flatMap((page) => page.items);
    redraw(items, ...all.map(render));
    more.hidden = !nextCursor(pages);
    element.classList.toggle("empty", all.length === 0);
    if (all.length === 0) fill(element, empty);
    else if (!element.contains(frame)) fill(element, frame, more);
  }

  draw();
  return { element, refresh };
}

/** @param {List<unknown>[]} pages */
const nextCursor = (pages) => pages.at(-1)?.next_cursor;

/**
 * A live list as a table.
 * @template T
 * @param {Source<T> & TableLayout<T>} table
 */
export function liveTable({ columns, pinned, highlight, ...source }) {
  const items = h("tbody");
  const head = h("tr", {}, ...Object.keys(columns).map((name) => h("th", { scope: "col", "data-column": name }, name)));
  /** @param {T} item */
  const render = (item) => h("tr", { class: highlight?.(item) && "highlight" },
    ...Object.entries(columns).map(([name, cell]) => h("td", { "data-column": name }, cell(item))));
  const frame = h("table", {}, h("thead", {}, head), pinned !== undefined && h("tbody", { class: "pinned" }, render(pinned)), items);
  return liveList({ ...source, items, frame, render });
}

/** @type {<T>(list: Source<T> & ListLayout<T>) => Promise<HTMLElement>} A list that is read once. */
export const pagedList = async (list) => (await liveList(list)).element;
