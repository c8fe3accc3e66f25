import { checkPlayer, lapsedPlayer } from "./api/session.js";
import { hasCode } from "./client/errors.js";
import { randomText } from "./client/http.js";
import { button, closeDialogs, linkButton } from "./ui/controls.js";
import { byId, h } from "./ui/dom.js";
import { lapseNote } from "./ui/sign-in.js";
import { loadSprites, sprite } from "./ui/sprites.js";
import { explain } from "./ui/toast.js";

/** @typedef {{title: string, element: HTMLElement}} View */

/**
 * Builds a view from the parts of its address, and what follows a "?" there. The signal aborts when the visitor leaves it.
 * @typedef {(parts: string[], signal: AbortSignal, query: URLSearchParams) => Promise<View>} Page
 */

/** @type {Map<string, Map<string, number>>} */
const memories = new Map();

/** What the present entry in the browser's history remembers, so that Back returns to the same place. */
export function pageMemory() {
  if (typeof history.state !== "string") history.replaceState(randomText(8), "");
  const memory = memories.get(history.state) ?? new Map();
  memories.set(history.state, memory);
  return memory;
}

/**
 * A link to share.
 * @param {string} path As in "games/ID".
 */
export function linkTo(path) {
  return `${location.origin}${location.pathname}#/${path}`;
}

/**
 * Changes the address of the present page without loading it again.
 * @param {string} path
 */
export function setAddress(path) {
  try {
    if (location.hash !== `#/${path}`) history.replaceState(history.state, "", `#/${path}`);
  } catch {
    // Safari refuses more than a hundred changes in ten seconds, which a dragged slider can make.
  }
}

/**
 * Shows the page that matches the address's fragment, now and whenever it changes.
 * @param {[RegExp, Page][]} routes
 */
export function route(routes) {
  let visit = new AbortController();
  /** @type {Map<string, number> | undefined} */
  let shownMemory;

  /** @param {AbortSignal} signal */
  async function build(signal) {
    await loadSprites(document, new URL("assets/", location.href));
    signal.throwIfAborted();
    const [, path, query] = /^#?\/?(.*?)\/?(?:\?(.*))?$/s.exec(location.hash) ?? [];
    for (const [pattern, page] of routes) {
      const parts = pattern.exec(path)?.slice(1);
      if (parts) return page(parts.map((part) => part && decodeURIComponent(part)), signal, new URLSearchParams(query));
    }
    throw new Error("There is no such page.");
  }

  async function show() {
    visit.abort();
    visit = new AbortController();
    const { signal } = visit;
    const main = byId("page");
    closeDialogs();
    main.inert = true;
    shownMemory?.set("scroll", scrollY);
    shownMemory = undefined;
    const memory = pageMemory();

    let view;
    try {
      view = await build(signal);
    } catch (error) {
      if (hasCode(error, "not_found")) await checkPlayer();
      view = failure(error, show);
    }
    if (signal.aborted) return;
    document.title = `${view.title} · Ants Vs. SomeBees`;
    main.replaceChildren(view.element);
    main.inert = false;
    main.focus({ preventScroll: true });
    scrollTo(0, memory.get("scroll") ?? 0);
    shownMemory = memory;
    for (const link of document.querySelectorAll(".masthead nav a")) {
      link.ariaCurrent = location.hash.startsWith(link.getAttribute("href") ?? "") ? "page" : null;
    }
  }

  history.scrollRestoration = "manual";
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
  // Without a token, what is private seems not to exist.
  const lapsed = lapsedPlayer();
  return {
    title,
    element: h("div", { class: "sheet narrow failure" }, sprite("ant-wall"), h("h1", {}, title), h("p", { role: "alert" }, explain(error)),
      lapsed && h("p", {}, `${lapseNote(lapsed.name)} `, h("a", { href: "#/account" }, "Sign in again"), " if this page is private."),
      h("div", { class: "actions" }, button("Try again", retry), linkButton("Pick a scenario", "#/scenarios", "primary"))),
  };
}
