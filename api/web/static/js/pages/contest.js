/** @import {Contest} from "../api/contests.js" */
/** @import {Page} from "../router.js" */
import { getContest, joinContest } from "../api/contests.js";
import { currentPlayer, lapsedPlayer, onPlayerChange } from "../api/session.js";
import { myRounds } from "../contest/rounds.js";
import { standingsPanel } from "../contest/standings.js";
import { hasPassed, timeLeft } from "../contest/time.js";
import { watchContest } from "../contest/watch.js";
import { contestName, deadlineOf, factsOf, isOrganizer, timing } from "../contest/words.js";
import { setAddress } from "../router.js";
import { button, fieldForm, linkButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { lapseNote, withPlayer } from "../ui/sign-in.js";

/**
 * A contest, for an entrant or for anyone. A link from its organizer carries a code.
 * @type {Page}
 */
export async function contestPage([id], signal, query) {
  const [summary, panels] = [h("div", { class: "part" }), h("div", { class: "part" })];
  const { show } = watchContest(id, signal, draw);
  let code = query.get("code") ?? "";

  /**
   * @param {Contest} contest
   * @param {AbortSignal} drawing
   */
  async function draw(contest, drawing) {
    const { me, description } = contest;
    fill(summary, header(contest), clock(contest, drawing), description && h("p", { class: "prose" }, description));
    const [rounds, standings] = await Promise.all([me && myRounds(contest, me, Number(query.get("attempt"))), standingsPanel(contest)]);
    if (drawing.aborted) return;
    const mayJoin = contest.status !== "closed" && !isOrganizer(contest);
    fill(panels, rounds ?? (mayJoin && joinPanel(contest, code, join, drawing)), standings, fairness(contest));
  }

  /** @param {string} [given] */
  async function join(given) {
    const contest = await withPlayer(() => joinContest(id, given));
    code = "";
    if (signal.aborted) return;
    setAddress(`contests/${contest.id}`);
    await show(contest);
  }

  const contest = await getContest(id);
  await show(contest);
  return { title: contestName(contest), element: h("div", { class: "sheet" }, summary, panels) };
}

/** @param {Contest} contest */
function header(contest) {
  const scenario = h("a", { href: `#/scenarios/${contest.scenario}` }, contest.scenario);
  return h("header", { class: "spread" },
    h("div", {}, h("h1", {}, contestName(contest)), h("p", { class: "aside" }, scenario, ` · ${factsOf(contest)}`)),
    isOrganizer(contest) && linkButton("Manage", `#/contests/${contest.id}/manage`, "primary"));
}

/**
 * @param {Contest} contest
 * @param {AbortSignal} signal
 */
function clock(contest, signal) {
  const deadline = deadlineOf(contest);
  const running = contest.status === "open" && !hasPassed(deadline);
  return h("p", { class: "deadline", "data-running": running },
    contest.status === "upcoming" && h("span", {}, timeLeft(contest.opens_at, signal), " to go"),
    running && h("span", {}, timeLeft(deadline, signal), " left"),
    h("span", {}, timing(contest), deadline !== contest.closes_at && ", with your extension"),
    contest.status === "open" && !running && h("span", { class: "aside" }, "The contest closes when the last extension has run out."));
}

/**
 * Joining takes a press even with a code in the link, since a code joins only one player.
 * @param {Contest} contest
 * @param {string} code
 * @param {(code?: string) => Promise<void>} join
 * @param {AbortSignal} signal
 */
function joinPanel(contest, code, join, signal) {
  const who = h("span");
  function sayWho() {
    const [player, lapsed] = [currentPlayer(), lapsedPlayer()];
    who.textContent = lapsed ? lapseNote(lapsed.name) : `You will play as ${player?.name ?? "a guest, whom this browser remembers"}.`;
  }

  onPlayerChange(sayWho, signal);
  sayWho();
  const needsCode = contest.access === "roster" || code !== "";
  return h("section", { class: "panel", "aria-label": "Join" },
    h("h2", {}, "Join"),
    h("p", {}, who, " If you have already joined in another browser, sign in with its token under ", h("a", { href: "#/account" }, "Account"), "."),
    needsCode ? fieldForm({ label: "Your code, from the organizer", submit: "Join", value: code }, join) : button("Join", () => join(), "primary"));
}

/** @param {Contest} contest */
function fairness({ secret, secret_sha256, seeds }) {
  const message = seeds === "shared" ? "ATTEMPT:ROUND" : "ATTEMPT:ROUND:ENTRANT";
  return h("details", { class: "panel proof" },
    h("summary", {}, "How to check that the seeds were fixed beforehand"),
    h("p", {}, `Each game's seed is the HMAC-SHA-256 of ${message}, keyed by a secret that the server drew when the contest was created. `,
      "Its SHA-256 has been public from the start. The secret and every game's replay are public from the close."),
    h("dl", {}, h("dt", {}, "SHA-256 of the secret"), h("dd", {}, secret_sha256), h("dt", {}, "Secret"), h("dd", {}, secret ?? "Hidden until the close")));
}
