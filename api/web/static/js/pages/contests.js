/** @import {Contest} from "../api/contests.js" */
/** @import {Field} from "../contest/settings.js" */
/** @import {Page} from "../router.js" */
import { ifProvider, signInButtons } from "../account/provider.js";
import { createContest, listContests } from "../api/contests.js";
import { currentPlayer } from "../api/session.js";
import { field, settingFields } from "../contest/settings.js";
import { timeField } from "../contest/time.js";
import { contestName, factsOf, timing } from "../contest/words.js";
import { form, linkButton, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { idFrom, LONGEST_ID } from "../ui/ids.js";
import { keepFresh } from "../ui/live.js";
import { liveList } from "../ui/paged-list.js";
import { withPlayer } from "../ui/sign-in.js";
import { tabs } from "../ui/tabs.js";

const FILTERS = { all: "All", open: "Open", upcoming: "Upcoming", grading: "Being graded", closed: "Closed", mine: "Mine" };

/** @type {Page} */
export async function contestsPage(_, signal, query) {
  const shown = Object.keys(FILTERS).find((key) => key === query.get("show")) ?? "all";
  const filter = shown === "mine" ? { mine: true } : { status: shown === "all" ? undefined : shown };
  const list = await liveList({
    fetchPage: async (cursor) => (shown === "mine" && !currentPlayer() ? { items: [] } : listContests({ ...filter, cursor })),
    memoryKey: "contests",
    items: h("ul", { class: "contests" }),
    render: card,
    empty: "There are no contests here. One with a roster is reached by the link from its organizer.",
  });
  keepFresh(signal, list.refresh);
  return {
    title: "Contests",
    element: h("div", { class: "sheet" },
      h("header", {},
        h("div", {}, h("h1", {}, "Contests"), h("p", { class: "aside" }, "Many rounds on seeds that nobody knows, with a deadline. By hand or by bot.")),
        h("div", { class: "actions" }, linkButton("Daily challenge", "#/daily"), linkButton("Organize one", "#/new-contest", "primary"))),
      tabs("Which contests", Object.entries(FILTERS).map(([key, name]) => ({ name, href: `#/contests?show=${key}`, current: key === shown }))),
      list.element),
  };
}

/** @param {Contest} contest */
function card(contest) {
  const role = contest.role ?? (contest.me && "joined");
  return h("li", { class: "panel" },
    h("h2", {}, h("a", { href: `#/contests/${contest.id}` }, contestName(contest)), role && h("small", { class: "mark" }, role)),
    h("p", {}, timing(contest)),
    h("p", { class: "aside" }, `${contest.scenario} · ${factsOf(contest)}`));
}

/** @type {Page} */
export async function newContestPage() {
  const nextWeek = new Date();
  nextWeek.setDate(nextWeek.getDate() + 7);
  nextWeek.setHours(23, 59, 0, 0);
  const fields = {
    ...await settingFields(),
    id: field("Id, for its address: a to z, digits and hyphens", h("input", { maxlength: LONGEST_ID, required: true, autocapitalize: "off", spellcheck: "false" })),
    closes_at: timeField("Deadline", nextWeek.toISOString()),
    access: field("Who may enter", select({ roster: "Only people on my roster, each with a code", open: "Anyone, with as many accounts as they like" })),
  };
  const { title, id, description, scenario, rounds, attempts, opens_at, closes_at, access, seeds, visibility, standings } = fields;
  suggest(id, title, () => idFrom(String(title.value)));
  suggest(visibility, access, () => (access.value === "roster" ? "private" : "public"));

  async function create() {
    const settings = Object.fromEntries(Object.entries(fields).map(([name, { value }]) => [name, value]));
    const contest = await withPlayer(() => createContest(settings));
    if (title.element.isConnected) location.hash = `#/contests/${contest.id}/manage`;
  }

  return {
    title: "New contest",
    element: h("div", { class: "sheet narrow" }, h("h1", {}, "New contest"),
      !currentPlayer() && ifProvider(h("div", { class: "panel stack" }), (provider) => [
        h("p", {}, "Sign in before you fill this in, and the contest is yours on any device."), signInButtons(provider)]),
      form({ submit: "Create the contest", kind: "stack panel" }, create,
        title.element, id.element, description.element, scenario.element,
        h("div", { class: "pair" }, rounds.element, attempts.element),
        h("div", { class: "pair" }, opens_at.element, closes_at.element),
        access.element, seeds.element,
        h("div", { class: "pair" }, visibility.element, standings.element),
        h("p", { class: "aside" }, "The id and who may enter can never be changed. The rules can, until someone starts a round. You cannot enter your own contest."))),
  };
}

/**
 * Fills one field in from another, until the reader gives it a value of their own.
 * @param {Field} target
 * @param {Field} source
 * @param {() => string} suggestion
 */
function suggest(target, source, suggestion) {
  let suggested = target.value;
  source.element.addEventListener("input", () => {
    if (target.value === suggested) target.value = suggested = suggestion();
  });
}
