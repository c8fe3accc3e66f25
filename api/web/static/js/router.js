import { button, linkButton } from "./ui/controls.js";
import { byId, h } from "./ui/dom.js";
import { sprite } from "./ui/sprites.js";
import { explain } from "./ui/toast.js";

/** @typedef {{title: string, element: HTMLElement}} View */

/**
 * Builds a view from the parts of its address. The signal aborts when the visitor leaves it.
 * @typedef {(parts: string[], signal: AbortSignal) => Promise<View>} Page
 */

/**
 * Shows the page that matches the address's fragment, now and whenever it changes.
 * @param {[RegExp, Page][]} routes
 */
export function route(routes) {
  let visit = new AbortController();

  /** @param {AbortSignal} signal */
  function build(signal) {
    const path = location.hash.replace(/^#\/?|\/$/g, "");
    for (const [pattern, page] of routes) {
      const parts = pattern.exec(path)?.slice(1);
      if (parts) return page(parts.map((part) => part && decodeURIComponent(part)), signal);
    }
    throw new Error("There is no such page.");
  }

  async function show() {
    visit.abort();
    visit = new AbortController();
    const { signal } = visit;
    const main = byId("page");
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    main.inert = true;

    let view;
    try {
      view = await build(signal);
    } catch (error) {
      view = failure(error, show);
    }
    if (signal.aborted) return;
    document.title = `${view.title} · Ants Vs. SomeBees`;
    main.replaceChildren(view.element);
    main.inert = false;
    main.focus({ preventScroll: true });
    scrollTo(0, 0);
    for (const link of document.querySelectorAll(".masthead nav a")) {
      link.ariaCurrent = location.hash.startsWith(link.getAttribute("href") ?? "") ? "page" : null;
    }
  }

  addEventListener("hashchange", show);
  show();
}

/**
 * @param {unknown} error
 * @param {() => unknown} retry
 * @returns {View}
 */
function failure(error, retry) {
  const title = "A dead end";
  return {
    title,
    element: h("div", { class: "sheet narrow failure" }, sprite("ant-wall"), h("h1", {}, title), h("p", { role: "alert" }, explain(error)),
      h("div", { class: "actions" }, button("Try again", retry), linkButton("Pick a scenario", "#/scenarios", "primary"))),
  };
}
