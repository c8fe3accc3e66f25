/** @import {Contest, Standing} from "../api/contests.js" */
import { getStandings, readAll } from "../api/contests.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { liveTable } from "../ui/paged-list.js";
import { counted, figure } from "../ui/words.js";
import { showRounds } from "./rounds.js";
import { spreadChart } from "./spread.js";

const MOST_CHARTED = 5000;

/** @type {Record<string, string | undefined>} */
const AUDIENCES = {
  private: "Only staff see this table. Each entrant sees their own results.",
  entrants: "Only staff and entrants see this table.",
};

/** @param {Contest} contest */
export async function standingsPanel(contest) {
  const closed = contest.status === "closed";
  const seesGames = closed || contest.role !== undefined;
  const panel = h("section", { class: "panel standings", "aria-label": "Standings" }, h("h2", {}, closed ? "Final standings" : "Standings"));
  const withheld = whyWithheld(contest);
  if (withheld) {
    panel.append(h("p", { class: "empty" }, withheld));
    return panel;
  }

  const table = await liveTable({
    fetchPage: (cursor) => getStandings(contest.id, { cursor }),
    memoryKey: "standings",
    pinned: /** @type {Standing | undefined} */ (contest.me),
    highlight: (row) => row.entrant === contest.me?.entrant,
    empty: "Nobody has joined.",
    columns: {
      Rank: (row) => h("span", { class: "medal", "data-rank": row.rank }, row.rank ? figure(row.rank) : "–"),
      Entrant: nameOf,
      Finished: (row) => `${figure(row.rounds_finished)} of ${figure(contest.rounds)}`,
      Wins: (row) => figure(row.wins),
      Mean: (row) => figure(Math.round(row.mean_score)),
      Score: (row) => figure(row.score),
      ...(seesGames && { Game: (row) => (row.attempts_used > 0 ? button("Games", () => showRounds(contest, row), "small") : "") }),
    },
  });
  const chart = seesGames ? spread(contest) : undefined;
  const audience = AUDIENCES[contest.visibility];
  fill(panel, ...panel.children, audience && h("p", { class: "aside" }, audience), chart?.element, table.element);
  return {
    element: panel,
    async refresh() {
      // The chart also covers rows that the table does not show, which change until the close.
      if (await table.refresh() || !closed) await chart?.refresh();
    },
  };
}

/** @param {Contest} contest */
function whyWithheld({ role, me, visibility, standings, status }) {
  if (role) return undefined;
  if (visibility === "private") return "The results are private: each entrant sees only their own.";
  if (visibility === "entrants" && !me) return "Only entrants see the standings.";
  return standings === "at_close" && status !== "closed" ? "The standings are shown when the contest closes." : undefined;
}

/** @param {Standing} row */
function nameOf({ player, key, attempts_used, disqualified }) {
  const missing = key && attempts_used === 0 ? "Absent" : "Deleted player";
  return h("span", {}, player ?? h("i", {}, missing), key && h("small", { class: "aside key" }, key), disqualified && h("small", { class: "mark" }, "disqualified"));
}

/**
 * The chart fills in after the page is shown, since it may take many requests.
 * @param {Contest} contest
 */
function spread(contest) {
  const element = h("div");
  async function refresh() {
    const rows = await readAll((query) => getStandings(contest.id, query), MOST_CHARTED);
    const scores = rows.filter((row) => row.rank).map((row) => row.mean_score).sort((a, b) => b - a);
    const who = `${scores.length < contest.entrant_count && scores.length >= MOST_CHARTED ? "the first " : ""}${counted(scores.length, "ranked entrant")}`;
    fill(element, scores.length > 0 && spreadChart(scores, `Mean score a round, for ${who}.`));
  }
  refresh().catch(() => fill(element, h("p", { class: "aside" }, "The chart could not be loaded. ", button("Try again", refresh, "small"))));
  return { element, refresh };
}
