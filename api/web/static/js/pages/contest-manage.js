/** @import {Contest} from "../api/contests.js" */
/** @import {Page} from "../router.js" */
import { deleteContest, getContest, standingsFile, updateContest } from "../api/contests.js";
import { hasCode, unlessMissing } from "../api/http.js";
import { lapsedPlayer, onPlayerChange } from "../api/session.js";
import { entrantsPanel } from "../contest/entrants.js";
import { rawChoice } from "../contest/files.js";
import { rosterPanel } from "../contest/roster.js";
import { hasPassed, timeField } from "../contest/time.js";
import { watchContest } from "../contest/watch.js";
import { contestName, isOrganizer, timing } from "../contest/words.js";
import { linkTo } from "../router.js";
import { ask, button, copy, download, form, linkButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { lapseNote } from "../ui/sign-in.js";
import { toast } from "../ui/toast.js";

/**
 * The organizer's page.
 * @type {Page}
 */
export async function manageContestPage([id], signal) {
  let contest = await getContest(id);
  if (!isOrganizer(contest)) throw new Error("Only a contest's organizer can manage it. If that is you, sign in under Account.");
  const heading = h("h1");
  const signedOut = h("p", { class: "caution", role: "alert", hidden: true });
  const deadline = h("section", { class: "panel", "aria-label": "Deadline" });
  const entrants = await entrantsPanel(() => contest, () => check());
  const roster = rosterPanel(contest, entrants.refresh);
  const { show, check } = watchContest(id, signal, draw);

  /** @param {Contest} latest */
  function draw(latest) {
    contest = latest;
    const closed = contest.status === "closed";
    const time = timeField("Deadline for all", contest.closes_at);
    heading.textContent = contestName(contest);
    roster.hidden = closed || contest.access !== "roster";
    fill(deadline, h("h2", {}, "Deadline"), h("p", {}, `${timing(contest)}.`),
      !closed && form({ submit: "Move the deadline", kind: "stack" }, () => moveDeadline(time.value() ?? ""), time.element),
      !closed && button("Close now", () => moveDeadline(new Date(0).toISOString()), "danger"));
  }

  /** @param {string} closes_at */
  async function moveDeadline(closes_at) {
    const text = "Play stops at once for everyone who has no extension. When those have run out, every game is public and the contest can never reopen.";
    if (hasPassed(closes_at) && !await ask({ title: "Close the contest?", text, yes: "Close it" })) return;
    try {
      await show(await updateContest(id, { closes_at }));
      toast(`${timing(contest)}.`);
    } catch (error) {
      if (!hasCode(error, "contest_closed")) throw error;
      await show(await getContest(id));
      toast("The contest has closed.");
    }
    await entrants.refresh();
  }

  onPlayerChange(() => {
    const lapsed = lapsedPlayer();
    signedOut.hidden = !lapsed;
    signedOut.textContent = lapsed ? lapseNote(lapsed.name) : "";
    // Keys and codes must not stay on the screen after their organizer has signed out in another tab.
    if (!lapsed && !isOrganizer(contest)) location.replace(`#/contests/${contest.id}`);
  }, signal);
  await show(contest);
  return {
    title: `Manage ${contestName(contest)}`,
    element: h("div", { class: "sheet" },
      h("header", {}, heading, h("div", { class: "actions" },
        button("Copy its link", () => copy("Link", linkTo(`contests/${contest.id}`))), linkButton("Standings", `#/contests/${contest.id}`))),
      h("p", { class: "aside" }, "Your token is the only way back to this page from another browser. Save a copy from ", h("a", { href: "#/account" }, "your account"), "."),
      signedOut, roster, resultsPanel(contest), deadline, entrants.element, detailsPanel(contest, show)),
  };
}

/** @param {Contest} contest */
function resultsPanel({ id }) {
  const raw = rawChoice();
  return h("section", { class: "panel", "aria-label": "Results" },
    h("h2", {}, "Results"),
    h("p", { class: "aside" }, "A CSV file with a row for every entrant, absent people included. It is final once the contest has closed."),
    h("div", { class: "actions" },
      button("Download the standings", async () => download(`${id}-standings.csv`, await standingsFile(id, raw.input.checked))), raw.element));
}

/**
 * @param {Contest} contest
 * @param {(changed: Contest) => void} onChange
 */
function detailsPanel(contest, onChange) {
  const title = h("input", { value: contest.title, maxlength: 100 });
  const description = h("textarea", { rows: 3, maxlength: 2000 }, contest.description);

  async function save() {
    onChange(await updateContest(contest.id, { title: title.value.trim(), description: description.value.trim() }));
    toast("Saved.");
  }

  async function erase() {
    const text = "This erases its standings, its games and its keys, for good. It is possible before anyone has played, and after the close.";
    if (!await ask({ title: "Delete the contest?", text, yes: "Delete it" })) return;
    await deleteContest(contest.id).catch(unlessMissing);
    if (title.isConnected) location.hash = "#/contests?show=mine";
  }

  return h("section", { class: "panel", "aria-label": "Details" },
    h("h2", {}, "Details"),
    form({ submit: "Save", kind: "stack" }, save, h("label", {}, "Title", title), h("label", {}, "Description", description)),
    button("Delete the contest", erase, "danger"));
}
