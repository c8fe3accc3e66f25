/** @import {Contest, Standing} from "../api/contests.js" */
import { getStandings, readAll } from "../api/contests.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { pagedTable } from "../ui/paged-list.js";
import { counted, figure } from "../ui/words.js";
import { showRounds } from "./rounds.js";
import { spreadChart } from "./spread.js";
import { isOrganizer } from "./words.js";

const MOST_CHARTED = 5000;

/** @param {Contest} contest */
export async function standingsPanel(contest) {
  const closed = contest.status === "closed";
  const seesAll = closed || isOrganizer(contest);
  const panel = h("section", { class: "panel standings", "aria-label": "Standings" }, h("h2", {}, closed ? "Final standings" : "Standings"));
  if (contest.standings === "at_close" && !seesAll) {
    panel.append(h("p", { class: "empty" }, "The standings are shown when the contest closes."));
    return panel;
  }

  const table = await pagedTable({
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
      ...(seesAll && { Game: (row) => (row.attempts_used > 0 ? button("Games", () => showRounds(contest, row), "small") : "") }),
    },
  });
  if (seesAll) panel.append(spread(contest));
  panel.append(table);
  return panel;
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
  const frame = h("div");
  async function draw() {
    const rows = await readAll((query) => getStandings(contest.id, query), MOST_CHARTED);
    const scores = rows.filter((row) => row.rank).map((row) => row.mean_score).sort((a, b) => b - a);
    const who = `${scores.length < contest.entrant_count && scores.length >= MOST_CHARTED ? "the first " : ""}${counted(scores.length, "ranked entrant")}`;
    fill(frame, scores.length > 0 && spreadChart(scores, `Mean score a round, for ${who}.`));
  }
  draw().catch(() => fill(frame, h("p", { class: "aside" }, "The chart could not be loaded. ", button("Try again", draw, "small"))));
  return frame;
}
