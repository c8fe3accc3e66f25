/** @import {Contest} from "../api/contests.js" */
/** @import {Page} from "../router.js" */
import { getContest, joinContest } from "../api/contests.js";
import { currentPlayer } from "../api/session.js";
import { myRounds } from "../contest/rounds.js";
import { standingsPanel } from "../contest/standings.js";
import { hasPassed, timeLeft } from "../contest/time.js";
import { contestName, deadlineOf, isOrganizer, sizeOf, timing } from "../contest/words.js";
import { setAddress } from "../router.js";
import { button, fieldForm, linkButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { withPlayer } from "../ui/sign-in.js";
import { showError } from "../ui/toast.js";
import { counted } from "../ui/words.js";

/**
 * A contest, for an entrant or for anyone. A link from its organizer carries a code.
 * @type {Page}
 */
export async function contestPage([id], signal, query) {
  const element = h("div", { class: "sheet" });
  let drawing = new AbortController();
  let code = query.get("code") ?? "";

  /** @param {Contest} contest */
  async function draw(contest) {
    const { me, description } = contest;
    const [rounds, standings] = await Promise.all([me && myRounds(contest, me, Number(query.get("attempt"))), standingsPanel(contest)]);
    drawing.abort();
    drawing = new AbortController();
    fill(element,
      h("header", {},
        h("div", {}, h("h1", {}, contestName(contest)), facts(contest)),
        isOrganizer(contest) && linkButton("Manage", `#/contests/${contest.id}/manage`, "primary")),
      clock(contest, AbortSignal.any([signal, drawing.signal]), () => getContest(id).then(draw).catch(showError)),
      description && h("p", { class: "prose" }, description),
      rounds ?? (contest.status !== "closed" && !isOrganizer(contest) && joinPanel(contest, code, join)),
      standings,
      fairness(contest));
    return contest;
  }

  /** @param {string} [given] */
  async function join(given) {
    const contest = await withPlayer(() => joinContest(id, given));
    code = "";
    if (signal.aborted) return;
    setAddress(`contests/${contest.id}`);
    await draw(contest);
  }

  return { title: contestName(await draw(await getContest(id))), element };
}

/** @param {Contest} contest */
function facts(contest) {
  const rest = [sizeOf(contest), counted(contest.entrant_count, "entrant"), contest.organizer && `by ${contest.organizer}`];
  return h("p", { class: "aside" }, h("a", { href: `#/scenarios/${contest.scenario}` }, contest.scenario), ` · ${rest.filter(Boolean).join(" · ")}`);
}

/**
 * @param {Contest} contest
 * @param {AbortSignal} signal
 * @param {() => void} onZero
 */
function clock(contest, signal, onZero) {
  const deadline = deadlineOf(contest);
  const running = contest.status === "open" && !hasPassed(deadline);
  return h("p", { class: "deadline", "data-running": running },
    contest.status === "upcoming" && h("span", {}, timeLeft(contest.opens_at, signal, onZero), " to go"),
    running && h("span", {}, timeLeft(deadline, signal, onZero), " left"),
    h("span", {}, timing(contest), deadline !== contest.closes_at && ", with your extension"),
    contest.status === "open" && !running && h("span", { class: "aside" }, "The contest closes when the last extension has run out."));
}

/**
 * Joining takes a press even with a code in the link, since a code joins only one player.
 * @param {Contest} contest
 * @param {string} code
 * @param {(code?: string) => Promise<void>} join
 */
function joinPanel(contest, code, join) {
  const player = currentPlayer();
  const needsCode = contest.access === "roster" || code !== "";
  return h("section", { class: "panel", "aria-label": "Join" },
    h("h2", {}, "Join"),
    h("p", {}, player ? `You will play as ${player.name}. ` : "You will play as a guest, whom this browser remembers. ",
      "To be someone else, choose a name or give your token to a bot, see ", h("a", { href: "#/account" }, "your account"), "."),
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
