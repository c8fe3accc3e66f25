import { h } from "./dom.js";

/**
 * A row of links, of which at most one is the present page.
 * @param {string} label
 * @param {{name: string, href: string, current?: boolean}[]} links
 */
export function tabs(label, links) {
  const row = h("nav", { class: "tabs", "aria-label": label },
    ...links.map(({ name, href, current }) => h("a", { href, "aria-current": current && "true" }, name)));
  // On a phone the row scrolls, and the present link may be far along it.
  new ResizeObserver(() => {
    const current = row.querySelector("a[aria-current]");
    if (current instanceof HTMLElement) row.scrollLeft = current.offsetLeft - (row.clientWidth - current.offsetWidth) / 2;
  }).observe(row);
  return row;
}
