// An entrant's rounds: to play, and afterwards to watch.

/** @import {Contest, Progress, Round, Standing} from "../api/contests.js" */
/** @import {Game} from "../api/types.js" */
import { listRounds, readAll, startRound } from "../api/contests.js";
import { hasCode } from "../api/http.js";
import { openNewGame } from "../game/start.js";
import { button, linkButton, openDialog } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { pagedList } from "../ui/paged-list.js";
import { tabs } from "../ui/tabs.js";
import { counted, figure, inZone } from "../ui/words.js";
import { hasPassed, timeLeft } from "./time.js";
import { watchContest } from "./watch.js";
import { contestName, deadlineOf } from "./words.js";

/**
 * The reader's own rounds in one attempt.
 * @param {Contest} contest
 * @param {Progress} me
 * @param {number} asked The attempt to show. Anything else means the latest that they have begun.
 */
export async function myRounds(contest, me, asked) {
  const attempts = Array.from({ length: contest.attempts }, (_, index) => index + 1);
  const attempt = attempts.includes(asked) ? asked : me.attempts.at(-1)?.attempt ?? 1;
  const started = await readAll((query) => listRounds(contest.id, me.entrant, { ...query, attempt }));
  const byNumber = new Map(started.map((round) => [round.round, round]));
  const numbers = Array.from({ length: contest.rounds }, (_, index) => index + 1);
  const next = numbers.find((number) => !byNumber.get(number)?.finished);
  const mayPlay = contest.status === "open" && !hasPassed(me.closes_at) && !me.disqualified;
  const { score = 0, wins = 0, rounds_finished = 0 } = me.attempts.find((begun) => begun.attempt === attempt) ?? {};
  const href = (/** @type {number} */ number) => `#/contests/${contest.id}?attempt=${number}`;

  function nextStep() {
    if (next) return button(`${byNumber.has(next) ? "Resume" : "Play"} round ${next}`, () => openNewGame(() => startRound(contest.id, { attempt })), "primary");
    return attempt < contest.attempts && linkButton(`Go to attempt ${attempt + 1}`, href(attempt + 1));
  }

  return h("section", { class: "panel", "aria-label": "Your rounds" },
    h("div", { class: "spread" }, h("h2", {}, "Your rounds"), mayPlay && nextStep()),
    h("p", { class: "aside" }, `You are entered as ${me.player}${me.key ? ` (${me.key})` : ""}. `,
      "To choose a name, or copy your token for a bot or another browser, see ", h("a", { href: "#/account" }, "your account"), "."),
    mayPlay && h("p", { class: "aside" }, "Every round has one game, which cannot be started again. One that is unfinished at the deadline scores 0, so resign it to keep its points."),
    me.disqualified && h("p", { class: "caution" }, "The organizer has disqualified you."),
    contest.attempts > 1 && tabs("Attempt", attempts.map((number) => ({ name: `Attempt ${number}`, href: href(number), current: number === attempt }))),
    h("p", {}, `${figure(rounds_finished)} of ${counted(contest.rounds, "round")} finished, ${figure(wins)} won, score `, h("b", {}, figure(score)),
      me.attempt === attempt && me.attempts.length > 1 && ". This is your best attempt."),
    h("ol", { class: "rounds" }, ...numbers.map((number) => tile(`Round ${number}`, byNumber.get(number), mayPlay))));
}

/**
 * @param {string} label
 * @param {Round | undefined} round
 * @param {boolean} mayPlay
 */
function tile(label, round, mayPlay) {
  const state = !round ? "unplayed" : !round.finished ? "unfinished" : round.won ? "won" : "lost";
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
    render: (round) => tile(contest.attempts > 1 ? `Attempt ${round.attempt}, round ${round.round}` : `Round ${round.round}`, round, false),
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
 */
export function nextRoundButton({ contest = "", attempt }, mine) {
  const page = `#/contests/${contest}`;
  if (!mine) return linkButton("See the contest", page, "primary");
  return button("Next round", () => openNewGame(() => startRound(contest, { attempt })).catch((error) => {
    if (!hasCode(error, "no_rounds_left", "contest_closed")) throw error;
    location.hash = `${page}?attempt=${attempt}`;
  }), "primary");
}

/**
 * A link from a game to its contest, with the player's time left once that is known.
 * @param {string} id
 * @param {AbortSignal} signal
 */
export function contestLink(id, signal) {
  const link = linkButton(id, `#/contests/${id}`, "quiet contest-link");
  watchContest(id, signal, (contest, drawing) => {
    const deadline = deadlineOf(contest);
    link.replaceChildren(h("span", {}, contestName(contest)));
    link.title = `Deadline: ${inZone(deadline)}`;
    if (contest.me && !hasPassed(deadline)) link.append(h("span", {}, timeLeft(deadline, drawing), " left"));
  }).check();
  return link;
}
