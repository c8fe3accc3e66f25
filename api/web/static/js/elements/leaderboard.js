/** @import {Entry, Leaderboard} from "../../ants.js" */
/** @import {View} from "./element.js" */
/** @import {Visitor} from "./visitor.js" */
import { hasCode } from "../client/errors.js";
import { sleep } from "../client/http.js";
import { fill, h } from "../ui/dom.js";
import { counted, figure, scenarioName } from "../ui/words.js";
import { AntsElement, siteLink } from "./element.js";

/** @type {Record<string, string | undefined>} */
const PERIODS = { all: "of all time", month: "this month", week: "this week", day: "today" };
const DEFAULT_LIMIT = 10;
// The feed tells of endings. A rename, a deletion or midnight shows at the next poll.
const POLL_MS = 30_000;
const SHORTEST_PAUSE_MS = 1000;

export class LeaderboardElement extends AntsElement {
  static observedAttributes = ["server", "scenario", "period", "limit"];

  /** @param {View} view */
  async build({ visitor, root, signal }) {
    const id = this.setting("scenario") ?? "default";
    const period = this.setting("period") ?? "all";
    const present = Object.hasOwn(PERIODS, period.toLowerCase()) && PERIODS[period.toLowerCase()];
    const limit = this.setting("limit") ?? DEFAULT_LIMIT;
    const read = () => visitor.getLeaderboard(id, { [present ? "period" : "date"]: period, limit });
    const [scenario, first] = await Promise.all([visitor.getScenario(id), read()]);
    signal.throwIfAborted();

    const [rows, note] = [h("tbody"), h("p", { class: "aside", role: "status" })];
    let board = first;
    let drawn = "";
    let news = new AbortController();
    const wake = () => news.abort();

    const draw = () => {
      const me = visitor.player?.id;
      const count = board.player_count > 0 ? counted(board.player_count, "player") : "Nobody has finished a game here yet.";
      if (note.textContent !== count) note.textContent = count;
      if (drawn === JSON.stringify([board, me])) return;
      drawn = JSON.stringify([board, me]);
      const focused = [...rows.children].findIndex((row) => row.contains(root.activeElement));
      fill(rows, ...board.items.map((entry) => drawRow(visitor, entry, me)));
      rows.children[focused]?.querySelector("a")?.focus({ preventScroll: true });
      this.emit("leaders", { leaderboard: structuredClone(board) });
    };

    const keepFresh = async () => {
      for (await sleep(POLL_MS, news.signal); !signal.aborted; await sleep(POLL_MS, news.signal)) {
        news = new AbortController();
        try {
          if (!document.hidden) board = await read();
          if (!signal.aborted) draw();
        } catch (error) {
          // A scenario that has been hidden takes its board with it.
          if (hasCode(error, "not_found") && !signal.aborted) this.rebuild();
          note.textContent = "This board may be out of date.";
        }
        await sleep(SHORTEST_PAUSE_MS, signal);
      }
    };

    signal.addEventListener("abort", wake);
    visitor.events.addEventListener("change", draw, { signal });
    draw();
    keepFresh();
    watchEndings(visitor, scenario.id, signal, (score) => couldShow(board, Number(limit), score) && wake());
    return h("div", { class: "leaders" },
      h("table", {},
        h("caption", {}, h("bdi", {}, scenarioName(scenario)), h("small", {}, ` Leaders ${present || `of ${first.period}`}`)),
        h("thead", {}, h("tr", {}, ...["Rank", "Player", "Score"].map((name) => h("th", { scope: "col" }, name)))),
        rows),
      note);
  }
}

/**
 * @param {Visitor} visitor
 * @param {string} scenario
 * @param {AbortSignal} signal
 * @param {(score: number) => void} onEnding Is given Infinity when endings may have been missed.
 */
async function watchEndings(visitor, scenario, signal, onEnding) {
  const options = { type: "game_finished", scenario, signal, pauseWhenHidden: true, onConnection: () => onEnding(Infinity) };
  while (!signal.aborted) {
    try {
      for await (const { game } of visitor.followFeed(options)) onEnding(game?.score ?? Infinity);
    } catch {
      await sleep(POLL_MS, signal); // The polls go on meanwhile.
    }
  }
}

/** @type {(board: Leaderboard, limit: number, score: number) => boolean} */
const couldShow = ({ items }, limit, score) => score >= (items[limit - 1]?.score ?? -Infinity);

/**
 * @param {Visitor} visitor
 * @param {Entry} entry
 * @param {string} [me]
 */
function drawRow(visitor, { rank, player, player_id, score, game }, me) {
  const replay = siteLink(visitor, `games/${game}/replay`, figure(score));
  replay.title = "Watch the replay";
  return h("tr", { class: player_id === me && "highlight" },
    h("td", {}, h("span", { class: "medal", "data-rank": rank }, figure(rank))),
    h("td", {}, h("bdi", {}, player), player_id === me && h("small", {}, " (you)")),
    h("td", {}, replay));
}
