// "How hard is it?": the built-in bot plays the draft.

/** @import {Form} from "./form.js" */
/** @import {Trial} from "./requests.js" */
import { ApiError, hasCode } from "../client/errors.js";
import { sleep } from "../client/http.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { withPlayer } from "../ui/sign-in.js";
import { counted, figure, progress } from "../ui/words.js";
import { actionForm } from "./fields.js";
import { same } from "./json.js";
import { runBot } from "./requests.js";

const RUNS = 10;
const LONGEST_WAIT_MS = 300_000;
// A class shares one address's budget, and must not all come back for it at once.
const JITTER_MS = 2000;

/**
 * @param {Form} form
 * @param {AbortSignal} page
 */
export function trialSection(form, page) {
  /** @type {unknown} The definition that the result is for. */
  let tried;
  const result = h("div", { class: "trial", role: "status" });
  const outdated = h("p", { class: "aside" }, "That was before your last changes. Ask again to see what they did.");
  const asker = actionForm(form, "How hard is it?", ask);
  const noteChanges = () => (outdated.hidden = !tried || same(tried, form.value("definition")));

  /** @param {...Node} children Replace the button to stop, which may have the focus. */
  function show(...children) {
    if (result.contains(document.activeElement)) asker.querySelector("button")?.focus();
    fill(result, ...children);
  }

  /** @param {unknown} definition */
  async function play(definition) {
    const stop = new AbortController();
    page.addEventListener("abort", () => stop.abort());
    const status = h("p", {}, `The bot is playing up to ${RUNS} games…`);
    show(h("div", { class: "spread" }, status, button("Stop", () => stop.abort(), "quiet")), h("progress", { "aria-label": "The bot is playing" }));
    const deadline = performance.now() + LONGEST_WAIT_MS;
    for (;;) {
      try {
        return await runBot(definition, RUNS, stop.signal);
      } catch (error) {
        if (!(error instanceof ApiError) || !hasCode(error, "rate_limited", "unavailable") || performance.now() > deadline) throw error;
        status.textContent = "The server is busy. The bot will play when its turn comes…";
        await sleep(error.retryAfter + JITTER_MS * Math.random(), stop.signal);
      }
    }
  }

  async function ask() {
    const definition = form.value("definition");
    tried = undefined;
    noteChanges();
    const trial = await form.attempt(() => withPlayer(() => play(definition))).finally(show);
    show(...describe(trial));
    tried = definition;
    noteChanges();
  }

  form.watch(noteChanges);
  return h("section", { class: "panel", "aria-label": "Difficulty" },
    h("h2", {}, "Difficulty"),
    h("p", { class: "aside" }, "The built-in bot plays several games of your draft, each with its own luck. It plays well, but not perfectly."),
    asker, result, outdated);
}

/** @param {Trial} trial */
function describe({ runs, wins, mean_score, results }) {
  return [
    h("p", { class: "verdict" }, `The bot won ${wins} of ${runs}.`),
    h("p", {}, `Its mean score was ${figure(Math.round(mean_score))}. ${advice(wins / runs)}`),
    ...(runs < RUNS ? [h("p", { class: "aside" }, `The server had time for only ${counted(runs, "game")}. For more, save the file and run “ants bot --offline” on it.`)] : []),
    h("ol", { class: "rounds" }, ...results.map((run) =>
      h("li", {}, h("span", { "data-state": run.status }, h("b", {}, figure(run.score)), h("small", {}, progress(run)))))),
  ];
}

/** @param {number} share Of the games that were won. */
function advice(share) {
  if (share === 1) return "Good play wins reliably.";
  if (share >= 0.5) return "The draft is hard, but good play usually wins.";
  return share > 0 ? "The draft is brutal: a win takes luck." : "A person might still find a way. More food or later waves would help.";
}
