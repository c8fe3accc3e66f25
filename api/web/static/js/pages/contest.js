/** @import {Contest} from "../api/contests.js" */
/** @import {Page} from "../router.js" */
import { getContest } from "../api/contests.js";
import { currentPlayer, lapsedPlayer, otherPlayers } from "../api/session.js";
import { isOwnCode, joinPanel, otherCodePanel } from "../contest/join.js";
import { myRounds } from "../contest/rounds.js";
import { standingsPanel } from "../contest/standings.js";
import { timeLeft } from "../contest/time.js";
import { watchContest } from "../contest/watch.js";
import { contestName, deadlineOf, factsOf, obstacleTo, timing } from "../contest/words.js";
import { assistantPanel } from "../manage/staff.js";
import { setAddress } from "../router.js";
import { linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Part } from "../ui/live.js";

/**
 * A contest, for an entrant or for anyone. A link from its staff carries a code.
 * @type {Page}
 */
export async function contestPage([id], signal, query) {
  const parts = { summary: new Part(), entry: new Part(), standings: new Part(), fairness: new Part() };
  const first = await getContest(id);
  /** The link's code, until it is used or set aside. */
  let code = query.get("code") ?? "";

  /** @param {Contest} contest */
  async function draw(contest) {
    const { me, role, status, rounds, visibility, standings, secret } = contest;
    const obstacle = obstacleTo(contest);
    await Promise.all([
      parts.summary.show([contest, obstacle], () => summary(contest)),
      drawEntry(contest),
      parts.standings.show([me, role, status, rounds, visibility, standings], () => standingsPanel(contest)),
      parts.fairness.show([secret, contest.seeds], () => fairness(contest)),
    ]);
  }

  /** @param {Contest} contest */
  async function drawEntry(contest) {
    const { me, role, status } = contest;
    if (me && isOwnCode(contest, code)) dropCode();
    const players = [currentPlayer(), lapsedPlayer(), ...otherPlayers()].map((player) => player?.name);
    await parts.entry.show([me, role, status, contest.rounds, obstacleTo(contest), code, players], () => {
      if (me && code) return otherCodePanel(contest, me, code, settle);
      if (me) return myRounds(contest, me, Number(query.get("attempt")));
      if (role === "assistant") return assistantPanel(contest, () => refresh());
      return status !== "closed" && !role && joinPanel(contest, code, settle);
    });
  }

  function dropCode() {
    code = "";
    if (!signal.aborted) setAddress(`contests/${first.id}`);
  }

  function settle() {
    dropCode();
    return refresh();
  }

  await draw(first);
  const refresh = watchContest(first, signal, draw);
  return { title: contestName(first), element: h("div", { class: "sheet" }, ...Object.values(parts).map((part) => part.element)) };
}

/** @param {Contest} contest */
function summary(contest) {
  const scenario = h("a", { href: `#/scenarios/${contest.scenario}` }, contest.scenario);
  return h("div", { class: "part" },
    h("header", { class: "spread" },
      h("div", {}, h("h1", {}, contestName(contest)), h("p", { class: "aside" }, scenario, ` · ${factsOf(contest)}`)),
      contest.role && linkButton("Manage", `#/contests/${contest.id}/manage`, "primary")),
    clock(contest),
    contest.description && h("p", { class: "prose" }, contest.description));
}

/** @param {Contest} contest */
function clock(contest) {
  const deadline = deadlineOf(contest);
  const obstacle = obstacleTo(contest);
  return h("p", { class: "deadline", "data-running": !obstacle },
    obstacle === "early" && h("span", {}, timeLeft(contest.opens_at), " to go"),
    !obstacle && h("span", {}, timeLeft(deadline), " left"),
    h("span", {}, timing(contest), deadline !== contest.closes_at && ", with your extension"),
    contest.status === "open" && obstacle === "late" && h("span", { class: "aside" }, "Some entrants have an extension."),
    contest.status === "grading" && h("span", { class: "aside" }, "It is being graded. The results are final once the organizer closes it."));
}

/** @param {Contest} contest */
function fairness({ secret, secret_sha256, seeds }) {
  const message = seeds === "shared" ? "ATTEMPT:ROUND" : "ATTEMPT:ROUND:ENTRANT";
  return h("details", { class: "panel proof" },
    h("summary", {}, "How to check that the seeds were fixed beforehand"),
    h("p", {}, `Each game's seed is the HMAC-SHA-256 of ${message}, keyed by a secret that the server drew when the contest was created. `,
      "Its SHA-256 has been public from the start. From the close, entrants have the secret, and so does anyone if the results are public."),
    h("dl", {}, h("dt", {}, "SHA-256 of the secret"), h("dd", {}, secret_sha256), h("dt", {}, "Secret"), h("dd", {}, secret ?? "Not shown")));
}
