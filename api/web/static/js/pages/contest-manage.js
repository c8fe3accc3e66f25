/** @import {Contest} from "../api/contests.js" */
/** @import {Desk} from "../manage/desk.js" */
/** @import {Page} from "../router.js" */
/** @import {Live} from "../ui/live.js" */
import { addAssistant, getContest } from "../api/contests.js";
import { currentPlayer, lapsedPlayer, onPlayerChange } from "../api/session.js";
import { watchContest } from "../contest/watch.js";
import { contestName, factsOf, timing } from "../contest/words.js";
import { entrantsPanel } from "../manage/entrants.js";
import { csvDownload } from "../manage/files.js";
import { gradebookPanel } from "../manage/gradebook.js";
import { logPanel } from "../manage/log.js";
import { rosterPanel } from "../manage/roster.js";
import { deadlinePanel, settingsPanel } from "../manage/settings.js";
import { staffPanel } from "../manage/staff.js";
import { linkTo } from "../router.js";
import { button, copy, linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Part } from "../ui/live.js";
import { lapseNote } from "../ui/sign-in.js";
import { tabs } from "../ui/tabs.js";

/** @type {Record<string, {name: string, panels: (desk: Desk) => (Live | Promise<Live>)[]}>} */
const TABS = {
  entrants: { name: "Entrants", panels: (desk) => [shownIf(rosterPanel(desk), () => hasRoster(desk) && desk.contest.status !== "closed"), entrantsPanel(desk)] },
  settings: { name: "Settings", panels: (desk) => [deadlinePanel(desk), settingsPanel(desk)] },
  staff: { name: "Staff", panels: (desk) => [staffPanel(desk)] },
  marks: { name: "Marks", panels: (desk) => [shownIf(gradebookPanel(desk), () => hasRoster(desk)), shownIf(resultsPanel(desk), () => true)] },
  log: { name: "Log", panels: (desk) => [logPanel(desk)] },
};

/**
 * The page of a contest's staff.
 * @type {Page}
 */
export async function manageContestPage([id], signal, query) {
  const contest = await getContest(id);
  if (!contest.role) throw new Error("Only a contest's staff can manage it. If you are one of them, sign in under Account.");
  const manager = currentPlayer()?.id;
  // Coming here accepts the place, which lists the contest under theirs. The next visit makes up for a failure.
  if (contest.role === "assistant" && manager && !query.has("show")) addAssistant(contest.id, manager).catch(() => {});
  const shown = Object.keys(TABS).find((key) => key === query.get("show")) ?? "entrants";
  /** @type {Desk} */
  const desk = { contest, refresh: () => refresh() };
  const summary = new Part();
  const panels = await Promise.all(TABS[shown].panels(desk));
  const leave = () => location.replace(`#/contests/${contest.id}`);

  /** @param {Contest} latest */
  async function draw(latest) {
    const lapsed = lapsedPlayer();
    if (lapsed) throw new Error(lapseNote(lapsed.name));
    if (!latest.role) return leave();
    desk.contest = latest;
    await Promise.all([summary.show([latest, timing(latest)], () => header(latest)), ...panels.map((panel) => panel.refresh())]);
  }

  await draw(contest);
  const refresh = watchContest(contest, signal, draw);
  // Keys and codes must not stay on the screen after signing out in another tab, even with no network.
  onPlayerChange(() => (currentPlayer() ?? lapsedPlayer())?.id !== manager && leave(), signal);
  const links = Object.entries(TABS).map(([key, { name }]) => ({ name, href: `#/contests/${contest.id}/manage?show=${key}`, current: key === shown }));
  return {
    title: `Manage ${contestName(contest)}`,
    element: h("div", { class: "sheet" }, summary.element, tabs("Manage", links), ...panels.map((panel) => panel.element),
      h("p", { class: "aside" }, "To manage it from another browser, sign in there under ", h("a", { href: "#/account" }, "Account"), ".")),
  };
}

/** @param {Contest} contest */
function header(contest) {
  return h("header", { class: "spread" },
    h("div", {}, h("h1", {}, contestName(contest)), h("p", { class: "aside" }, factsOf(contest)),
      h("p", {}, `${timing(contest)}.`, contest.status === "grading" && " Give any extensions and take the marks. Then the organizer closes it, under Settings.")),
    h("div", { class: "actions" }, button("Copy its link", () => copy("Link", linkTo(`contests/${contest.id}`))), linkButton("Standings", `#/contests/${contest.id}`)));
}

/** @param {Desk} desk */
function resultsPanel({ contest }) {
  return h("section", { class: "panel", "aria-label": "Results" },
    h("h2", {}, "Results"),
    h("p", { class: "aside" }, "A CSV file with a row for every entrant, absent people included. It is final once the contest has closed."),
    csvDownload("Download the standings", contest.id, "standings"));
}

/** @param {Desk} desk */
const hasRoster = (desk) => desk.contest.access === "roster";

/** @type {(element: HTMLElement, applies: () => boolean) => Live} */
const shownIf = (element, applies) => ({ element, refresh: async () => (element.hidden = !applies()) });
