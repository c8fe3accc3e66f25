/** @import {Contest} from "../api/contests.js" */
/** @import {Page} from "../router.js" */
import { listScenarios } from "../api/client.js";
import { createContest, listContests } from "../api/contests.js";
import { currentPlayer } from "../api/session.js";
import { timeField } from "../contest/time.js";
import { contestName, factsOf, isOrganizer, timing } from "../contest/words.js";
import { form, linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { pagedList } from "../ui/paged-list.js";
import { withPlayer } from "../ui/sign-in.js";
import { tabs } from "../ui/tabs.js";
import { scenarioName } from "../ui/words.js";

const FILTERS = { all: "All", open: "Open", upcoming: "Upcoming", closed: "Closed", mine: "Mine" };
const LONGEST_ID = 32;

/** @type {Page} */
export async function contestsPage(_, __, query) {
  const shown = Object.keys(FILTERS).find((key) => key === query.get("show")) ?? "all";
  const filter = shown === "mine" ? { mine: true } : { status: shown === "all" ? undefined : shown };
  const list = await pagedList({
    fetchPage: async (cursor) => (shown === "mine" && !currentPlayer() ? { items: [] } : listContests({ ...filter, cursor })),
    memoryKey: "contests",
    items: h("ul", { class: "contests" }),
    render: card,
    empty: "There are no contests here. One with a roster is reached by the link from its organizer.",
  });
  return {
    title: "Contests",
    element: h("div", { class: "sheet" },
      h("header", {},
        h("div", {}, h("h1", {}, "Contests"), h("p", { class: "aside" }, "Many rounds on seeds that nobody knows, with a deadline. By hand or by bot.")),
        linkButton("Organize one", "#/new-contest", "primary")),
      tabs("Which contests", Object.entries(FILTERS).map(([key, name]) => ({ name, href: `#/contests?show=${key}`, current: key === shown }))),
      list),
  };
}

/** @param {Contest} contest */
function card(contest) {
  const role = isOrganizer(contest) ? "yours" : contest.me && "joined";
  return h("li", { class: "panel" },
    h("h2", {}, h("a", { href: `#/contests/${contest.id}` }, contestName(contest)), role && h("small", { class: "mark" }, role)),
    h("p", {}, timing(contest)),
    h("p", { class: "aside" }, `${contest.scenario} · ${factsOf(contest)}`));
}

/** @type {Page} */
export async function newContestPage() {
  const { items: scenarios } = await listScenarios({ limit: 50 });
  const nextWeek = new Date();
  nextWeek.setDate(nextWeek.getDate() + 7);
  nextWeek.setHours(23, 59, 0, 0);

  const title = h("input", { maxlength: 100, required: true });
  const id = h("input", { maxlength: LONGEST_ID, required: true, autocapitalize: "off", spellcheck: "false" });
  const description = h("textarea", { rows: 3, maxlength: 2000 });
  // Browsers suggest only what matches the field, so a default would hide most of the list.
  const scenario = h("input", { placeholder: "Choose one, or type its id", list: "scenario-ids", required: true, autocapitalize: "off", spellcheck: "false" });
  const rounds = h("input", { type: "number", min: 1, max: 1000, value: 20, required: true });
  const attempts = h("input", { type: "number", min: 1, max: 20, value: 1, required: true });
  const [opens, closes] = [timeField("Opens, if not now"), timeField("Deadline", nextWeek.toISOString())];
  const access = select({ roster: "Only people on my roster, each with a code", open: "Anyone, with as many accounts as they like" });
  const seeds = select({ own: "Each entrant has their own", shared: "The same for all, so friends can warn each other" });
  const standings = select({ live: "While it runs", at_close: "Only once it has closed" });

  let suggested = "";
  title.addEventListener("input", () => {
    if (id.value === suggested) id.value = suggested = idFrom(title.value);
  });

  async function create() {
    const contest = await withPlayer(() => createContest({
      id: id.value, title: title.value.trim(), description: description.value.trim(), scenario: scenario.value,
      rounds: rounds.valueAsNumber, attempts: attempts.valueAsNumber, opens_at: opens.value(), closes_at: closes.value(),
      access: access.value, seeds: seeds.value, standings: standings.value,
    }));
    if (title.isConnected) location.hash = `#/contests/${contest.id}/manage`;
  }

  return {
    title: "New contest",
    element: h("div", { class: "sheet narrow" }, h("h1", {}, "New contest"),
      form({ submit: "Create the contest", kind: "stack panel" }, create,
        h("label", {}, "Title", title),
        h("label", {}, "Id, for its address: a to z, digits and hyphens", id),
        h("label", {}, "Description", description),
        h("label", {}, "Scenario", scenario),
        h("datalist", { id: "scenario-ids" }, ...scenarios.map((option) => h("option", { value: option.id }, scenarioName(option)))),
        h("div", { class: "pair" }, h("label", {}, "Rounds in an attempt", rounds), h("label", {}, "Attempts, of which the best counts", attempts)),
        h("div", { class: "pair" }, opens.element, closes.element),
        h("label", {}, "Who may enter", access),
        h("label", {}, "Seeds", seeds),
        h("label", {}, "Standings are shown", standings),
        h("p", { class: "aside" }, "Afterwards you can change only the title, the description and the deadline. You cannot enter your own contest."))),
  };
}

/** @param {Record<string, string>} options */
const select = (options) => h("select", {}, ...Object.entries(options).map(([value, label]) => h("option", { value }, label)));

/** @param {string} title */
function idFrom(title) {
  const words = title.normalize("NFKD").replaceAll(/\p{M}/gu, "").toLowerCase().match(/[a-z0-9]+/g) ?? [];
  return words.join("-").slice(0, LONGEST_ID);
}
