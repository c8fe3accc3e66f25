/** @import {FeedItem} from "../../ants.js" */
/** @import {Child} from "../ui/dom.js" */
import { server } from "../api/http.js";
import { sleep } from "../client/http.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/live.js";
import { figure, when } from "../ui/words.js";

const MOST_LINES = 8;
const RETRY_MS = 5000;

/**
 * What has lately happened on the server. It takes one of the server's streams only while it is on the screen.
 * @param {AbortSignal} signal
 */
export function feedPanel(signal) {
  const lines = h("ol");
  const note = h("p", { class: "aside" });
  const element = h("section", { class: "panel feed", "aria-label": "Lately" }, h("h2", {}, "Lately"), lines, note);
  let inView = new AbortController();

  /**
   * @param {HTMLElement} list
   * @param {FeedItem} item
   */
  function add(list, item) {
    const words = describe(item);
    if (!words) return;
    // A record comes just after the ending of its game, and says the same.
    if (item.game && list.firstElementChild?.getAttribute("data-game") === item.game.id) list.firstElementChild.remove();
    list.prepend(h("li", { "data-game": item.game?.id, "data-type": item.type },
      h("span", {}, ...words), h("time", { class: "aside", datetime: item.at }, when(item.at))));
    list.children[MOST_LINES]?.remove();
    note.textContent = "";
  }

  /** @param {AbortSignal} until */
  async function follow(until) {
    while (!until.aborted) {
      try {
        // Starting from the newest spares a backlog that would only scroll away.
        const { items, last_id } = await server.getFeed({ limit: 2 * MOST_LINES });
        if (until.aborted) return;
        const fresh = h("ol");
        note.textContent = "Nothing has happened yet. Finish a game to be the first.";
        for (const item of items) add(fresh, item);
        // Tabbing to a link is one way to bring the panel into view, so the focus must outlast this.
        redraw(lines, ...fresh.children);
        for await (const item of server.followFeed({ after: last_id, signal: until, pauseWhenHidden: true })) add(lines, item);
      } catch {
        note.textContent = "The news is not available just now.";
        await sleep(RETRY_MS, until);
      }
    }
  }

  const observer = new IntersectionObserver((changes) => {
    inView.abort();
    inView = new AbortController();
    if (changes.at(-1)?.isIntersecting) follow(inView.signal);
  });
  if (!signal.aborted) observer.observe(element);
  signal.addEventListener("abort", () => {
    observer.disconnect();
    inView.abort();
  });
  return element;
}

/** @type {(path: string, name: string) => HTMLElement} */
const link = (path, name) => h("a", { href: `#/${path}` }, h("bdi", {}, name));

/**
 * @param {FeedItem} item
 * @returns {Child[] | undefined} Nothing for a type that is newer than this page.
 */
function describe({ type, game, scenario, contest }) {
  if (game && (type === "game_finished" || type === "record")) {
    const deed = type === "record" ? " set a record on " : ` ${game.status} on `;
    return [link(`players/${game.player_id}/${game.scenario}`, game.player), deed,
      link(`leaderboards/${game.scenario}`, game.scenario_title || game.scenario || ""), " with ", link(`games/${game.id}/replay`, `${figure(game.score)} points`)];
  }
  if (scenario && type === "scenario_published") {
    return [h("bdi", {}, scenario.author ?? "Someone"), " published ", link(`scenarios/${scenario.id}`, scenario.title || scenario.id)];
  }
  if (contest && type === "contest_closed") return [link(`contests/${contest.id}`, contest.title || contest.id), " has closed"];
  return undefined;
}
