// An entrant's rounds: to play, and afterwards to watch.

/** @import {Game} from "../../ants.js" */
/** @import {Contest, Progress, Round, Standing} from "../api/contests.js" */
import { listGames } from "../api/client.js";
import { getContest, listContests, listRounds, readAll, startRound } from "../api/contests.js";
import { isDaily, todaysId } from "../api/daily.js";
import { hasCode } from "../client/errors.js";
import { openNewGame } from "../play/start.js";
import { button, linkButton, openDialog } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Part } from "../ui/live.js";
import { pagedList } from "../ui/paged-list.js";
import { tabs } from "../ui/tabs.js";
import { counted, figure } from "../ui/words.js";
import { obstacleTo } from "./words.js";

const MOST_ROUNDS_LISTED = 10;

/** @param {number} count */
const oneTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

/**
 * The reader's own rounds in one attempt.
 * @param {Contest} contest
 * @param {Progress} me
 * @param {number} asked The attempt to show. Anything else means the one that they would play.
 */
export async function myRounds(contest, me, asked) {
  const attempts = oneTo(me.attempts_allowed);
  const countable = attempts.filter((number) => obstacleTo(contest, number) !== "voided");
  const attempt = attempts.includes(asked) ? asked : me.attempts.findLast((begun) => !begun.voided)?.attempt ?? countable[0] ?? 1;
  const obstacle = obstacleTo(contest, attempt);
  const { score = 0, wins = 0, rounds_finished = 0 } = me.attempts.find((begun) => begun.attempt === attempt) ?? {};
  const href = (/** @type {number} */ number) => `#/contests/${contest.id}?attempt=${number}`;
  const [action, tiles] = [new Part(), new Part()];

  async function refresh() {
    const started = await readAll((query) => listRounds(contest.id, me.entrant, { ...query, attempt }));
    const byNumber = new Map(started.map((round) => [round.round, round]));
    const next = oneTo(contest.rounds).find((number) => !byNumber.get(number)?.finished);
    await action.show(started, () => (next && !obstacle ? playButton(`${byNumber.has(next) ? "Resume" : "Play"} round ${next}`) : nextAttempt()));
    await tiles.show(started, () => h("ol", { class: "rounds" }, ...oneTo(contest.rounds).map((number) => tile(`Round ${number}`, byNumber.get(number), !obstacle))));
  }

  /** @param {string} label */
  const playButton = (label) => button(label, () => openNewGame(() => startRound(contest.id, { attempt })), "primary");

  function nextAttempt() {
    const next = countable.find((number) => number > attempt);
    return next !== undefined && !obstacleTo(contest, next) && linkButton(`Go to attempt ${next}`, href(next));
  }

  await refresh();
  const element = h("section", { class: "panel", "aria-label": "Your rounds" },
    h("div", { class: "spread" }, h("h2", {}, "Your rounds"), action.element),
    h("p", { class: "aside" }, `You are entered as ${me.player}${me.key ? ` (${me.key})` : ""}. `,
      "To choose a name, or copy your token for a bot or another browser, see ", h("a", { href: "#/account" }, "your account"), "."),
    !obstacle && h("p", { class: "aside" }, "Every round has one game, which cannot be started again. One that is unfinished at the deadline counts with the points that it has."),
    obstacle === "disqualified" && h("p", { class: "caution" }, "The staff have disqualified you."),
    attempts.length > 1 && tabs("Attempt", attempts.map((number) => ({
      name: `Attempt ${number}${countable.includes(number) ? "" : ", voided"}`, href: href(number), current: number === attempt,
    }))),
    obstacle === "voided" && h("p", { class: "caution" }, "The staff have voided this attempt, so it does not count."),
    h("p", {}, `${figure(rounds_finished)} of ${counted(contest.rounds, "round")} finished, ${figure(wins)} won, score `, h("b", {}, figure(score)),
      me.attempt === attempt && me.attempts.length > 1 && ". This is your best attempt."),
    tiles.element);
  return { element, refresh };
}

/**
 * @param {string} label
 * @param {Round | undefined} round
 * @param {boolean} mayPlay
 */
function tile(label, round, mayPlay) {
  const state = !round ? "unplayed" : !round.finished || round.cut_off ? "unfinished" : round.won ? "won" : "lost";
  const words = { unplayed: "Not played", unfinished: mayPlay ? "In progress" : "Unfinished", won: "Won", lost: "Lost" };
  const content = [h("small", {}, label), h("span", {}, words[state], round?.finished && h("b", {}, ` ${figure(round.score)}`))];
  const href = round?.game && `#/games/${round.game}${mayPlay && !round.finished ? "" : "/replay"}`;
  return h("li", { "data-state": state }, href ? h("a", { href }, ...content) : h("div", {}, ...content));
}

/**
 * Lists anyone's rounds, each with its replay.
 * @param {Contest} contest
 * @param {Standing} standing
 */
export async function showRounds(contest, { entrant, player, key }) {
  const rounds = await pagedList({
    fetchPage: (cursor) => listRounds(contest.id, entrant, { cursor, limit: 200 }),
    render: (round) => tile(contest.attempts > 1 || round.attempt > 1 ? `Attempt ${round.attempt}, round ${round.round}` : `Round ${round.round}`, round, false),
    items: h("ol", { class: "rounds" }),
    empty: "No round was started.",
  });
  const dialog = openDialog(`Games of ${player ?? key ?? "a deleted player"}`, { kind: "roomy" },
    h("p", { class: "aside" }, "Choose one to watch its replay."), rounds, h("div", { class: "actions" }, button("Close", () => dialog.close())));
}

/**
 * What a contest game offers in place of a rematch.
 * @param {Game} game
 * @param {boolean} mine
 * @param {Contest} [contest]
 */
export function nextRoundButton({ contest: id, attempt, round = 0 }, mine, contest) {
  const page = `#/contests/${id}?attempt=${attempt}`;
  if (isDaily(id)) return linkButton("Daily challenge", "#/daily");
  if (!mine || !contest) return linkButton("See the contest", `#/contests/${id}`, "primary");
  if (round >= contest.rounds || obstacleTo(contest, attempt)) return linkButton("Your rounds", page, "primary");
  return button("Next round", () => openNewGame(() => startRound(contest.id, { attempt })).catch((error) => {
    if (!hasCode(error, "no_rounds_left", "contest_closed", "attempt_voided")) throw error;
    location.hash = page;
  }), "primary");
}

/**
 * The rounds that a player has begun and can still play, which no plain list of games has.
 * @param {string} player The current one's id.
 */
export async function roundsInProgress(player) {
  const contests = await readAll((query) => listContests({ ...query, mine: true, status: "open" })).catch((error) => {
    if (!hasCode(error, "unauthenticated")) throw error;
    return [];
  });
  // The daily challenge is in no list of contests.
  const ids = [...contests.filter((contest) => contest.me && !obstacleTo(contest)).map(({ id }) => id), todaysId()];
  const lists = await Promise.all(ids.map(async (id) => {
    const { items } = await listGames({ contest: id, player, status: "active", limit: MOST_ROUNDS_LISTED });
    if (items.length === 0) return [];
    const contest = contests.find((listed) => listed.id === id) ?? await getContest(id);
    return items.filter((game) => !obstacleTo(contest, game.attempt)).map((game) => ({ contest, game }));
  }));
  return lists.flat();
}
