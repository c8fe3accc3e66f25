/** @import {Contest, Standing} from "../api/contests.js" */
/** @import {Page} from "../router.js" */
import { getScenario, millisecondsUntil } from "../api/client.js";
import { getContest, getStandings, joinContest, listRounds, startRound } from "../api/contests.js";
import { getDaily, getDailyScores, idBefore } from "../api/daily.js";
import { hasCode, unlessMissing } from "../client/errors.js";
import { standingsPanel } from "../contest/standings.js";
import { runCountdowns, timeLeft } from "../contest/time.js";
import { contestName } from "../contest/words.js";
import { dailyResult } from "../daily/result.js";
import { openNewGame } from "../play/start.js";
import { ask, button, linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { keepFresh, Part, POLL_MS } from "../ui/live.js";
import { toast } from "../ui/toast.js";
import { counted, figure, inZone } from "../ui/words.js";
import { miniature } from "./scenarios.js";

const BEST_SHOWN = 5;
const SHORT_OF_TIME_MS = 15 * 60_000;
const SHORTEST_WAIT_MS = 1000;

/**
 * Today's challenge, which gives way to the next at midnight.
 * @type {Page}
 */
export async function dailyPage(_, signal) {
  const parts = { heading: new Part(), game: new Part(), yesterday: new Part(), standings: new Part() };
  let closesAt = "";

  async function draw() {
    const daily = await getDaily();
    const { id, me } = daily;
    const [before, spread] = await Promise.all([getContest(idBefore(daily)).catch(unlessMissing), me?.rank ? getDailyScores(daily) : undefined]);
    const streak = (me ?? before?.me)?.streak ?? 0;
    await Promise.all([
      parts.heading.show([id], () => heading(daily)),
      parts.game.show([id, me, spread, streak], () => (me && spread
        ? h("section", { class: "panel daily-result", "aria-label": "Your result" },
          h("h2", {}, `You ${me.wins > 0 ? "won" : "lost"}, with ${counted(me.score, "point")}`), ...dailyResult(daily, me, spread.items),
          h("div", { class: "actions" }, button("Watch your game", () => watch(daily, me), "quiet"), linkButton("Practise", `#/scenarios/${id}`, "quiet")))
        : offer(daily, streak, () => refresh()))),
      parts.yesterday.show([before?.id, before?.me], () => before && yesterdaysBest(before)),
      parts.standings.show([id, me], () => standingsPanel(daily)),
    ]);
    closesAt = daily.closes_at;
  }

  await draw();
  runCountdowns(signal);
  const refresh = keepFresh(signal, draw, () => Math.min(Math.max(Math.abs(millisecondsUntil(closesAt)), SHORTEST_WAIT_MS), POLL_MS));
  return { title: "Daily challenge", element: h("div", { class: "sheet daily" }, ...Object.values(parts).map((part) => part.element)) };
}

/** @param {Contest} daily */
function heading(daily) {
  return h("div", { class: "part" }, h("h1", {}, contestName(daily)),
    h("p", { class: "deadline", "data-running": true }, h("span", {}, timeLeft(daily.closes_at), " left"), h("span", {}, `The next begins ${inZone(daily.closes_at)}`)));
}

/**
 * @param {Contest} daily
 * @param {number} streak
 * @param {() => Promise<void>} refresh
 */
async function offer(daily, streak, refresh) {
  const begun = Boolean(daily.me?.attempts_used);
  async function play() {
    const left = millisecondsUntil(daily.closes_at);
    const warning = { title: "Start now?", text: `The day ends in ${counted(Math.ceil(left / 60_000), "minute")}, and your game with it.`, yes: "Start" };
    if (!begun && left > 0 && left < SHORT_OF_TIME_MS && !await ask(warning)) return;
    await openNewGame(() => joinContest(daily.id).then(() => startRound(daily.id, {}))).catch((error) => {
      if (!hasCode(error, "contest_closed", "no_rounds_left")) throw error;
      toast(hasCode(error, "contest_closed") ? "That day has ended. Here is the new challenge." : "You have already finished today's game.");
      return refresh();
    });
  }

  return h("section", { class: "panel", "aria-label": "Your game" },
    miniature(await getScenario(daily.scenario)),
    h("p", {}, daily.description),
    streak > 0 && h("p", {}, h("b", {}, `Streak: ${counted(streak, "day")}.`), " Play today to keep it."),
    h("div", { class: "actions" },
      button(begun ? "Resume your game" : "Play today's game", play, "primary"),
      linkButton("Practise first", `#/scenarios/${daily.scenario}`, "quiet")),
    h("p", { class: "aside" }, "Everyone has the same tunnels, ants and bees, and luck of their own. You have one game, which counts as it stands when the day ends."));
}

/** @param {Contest} daily */
async function yesterdaysBest(daily) {
  const best = (await getStandings(daily.id, { limit: BEST_SHOWN })).items.filter((row) => row.rank);
  const { me } = daily;
  const rows = me?.rank && !best.some((row) => row.entrant === me.entrant) ? [...best, me] : best;
  return rows.length > 0 && h("section", { class: "panel", "aria-label": "Yesterday's best" },
    h("div", { class: "spread" }, h("h2", {}, "Yesterday's best"), linkButton("All of yesterday", `#/contests/${daily.id}`, "quiet")),
    h("ol", { class: "daily-best" }, ...rows.map((row) => h("li", {},
      h("span", { class: "medal", "data-rank": row.rank }, figure(row.rank ?? 0)),
      h("span", {}, row.player ?? h("i", {}, "Deleted player"), row.entrant === me?.entrant ? " (you)" : ""),
      h("b", {}, figure(row.score)),
      row.player && Object.assign(button("Watch", () => watch(daily, row), "small"), { ariaLabel: `Watch ${row.player}` })))));
}

/**
 * @param {Contest} daily
 * @param {Standing} standing
 */
async function watch(daily, { entrant }) {
  const address = location.hash;
  const { items: [round] } = await listRounds(daily.id, entrant, {});
  if (!round?.game) throw new Error("That game was erased with its player.");
  if (location.hash === address) location.hash = `#/games/${round.game}/replay`;
}
