/** @import {Desk} from "./desk.js" */
import { closeContest, deleteContest, updateContest } from "../api/contests.js";
import { unlessMissing } from "../client/errors.js";
import { Edits, settingFields } from "../contest/settings.js";
import { hasPassed, timeField } from "../contest/time.js";
import { timing } from "../contest/words.js";
import { ask, button, form } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/toast.js";

/** @type {Record<string, string | undefined>} */
const SEEN_BY = { private: "their own games", entrants: "each other's games", public: "each other's games, as can anyone else" };

/** @param {Desk} desk */
export function deadlinePanel(desk) {
  const { id, access } = desk.contest;
  const closes_at = timeField("Deadline for all");
  const edits = new Edits({ closes_at });
  const close = button("Close the contest", closeForGood, "danger");

  async function move() {
    // For open access a deadline that passes is the close, which a slip in the date must not bring about.
    if (access === "open" && hasPassed(closes_at.value ?? "")) throw new Error("That time has passed. Choose a later one, or close the contest.");
    toast(`${timing(await edits.save((change) => updateContest(id, change)))}.`);
    await desk.refresh();
  }

  async function closeForGood() {
    const text = `Play ends for everyone, extensions included, and the contest can never reopen. Entrants get the secret, and can replay ${SEEN_BY[desk.contest.visibility]}.`;
    if (!await ask({ title: "Close the contest?", text, yes: "Close it" })) return;
    await closeContest(id);
    toast("The contest is closed.");
    await desk.refresh();
  }

  const element = h("section", { class: "panel", "aria-label": "Deadline" },
    h("h2", {}, "Deadline"),
    h("p", { class: "aside" }, access === "roster"
      ? "When it passes, play stops and grading begins. Until the organizer closes the contest, a later deadline or an extension opens it again."
      : "When it and every extension have passed, the contest closes for good."),
    form({ submit: "Move the deadline", kind: "stack" }, move, closes_at.element),
    close);
  return {
    element,
    async refresh() {
      element.hidden = desk.contest.status === "closed";
      close.hidden = desk.contest.role !== "organizer";
      edits.follow(desk.contest);
    },
  };
}

/** @param {Desk} desk */
export async function settingsPanel(desk) {
  const { id } = desk.contest;
  const fields = await settingFields();
  const { title, description, scenario, rounds, attempts, opens_at, seeds, visibility, standings } = fields;
  const edits = new Edits(fields);
  const rules = h("fieldset", { class: "stack" }, h("legend", {}, "Fixed once a round has been started"),
    scenario.element, h("div", { class: "pair" }, rounds.element, opens_at.element), seeds.element);
  const erase = button("Delete the contest", deleteForGood, "danger");

  async function save() {
    await edits.save((change) => updateContest(id, change));
    toast("Saved.");
    await desk.refresh();
  }

  async function deleteForGood() {
    const text = "This erases its standings, its games and its keys, for good. It is possible before anyone has played, and after the close.";
    if (!await ask({ title: "Delete the contest?", text, yes: "Delete it" })) return;
    await deleteContest(id).catch(unlessMissing);
    if (erase.isConnected) location.hash = "#/contests?show=mine";
  }

  return {
    element: h("section", { class: "panel", "aria-label": "Settings" },
      h("h2", {}, "Settings"),
      form({ submit: "Save", kind: "stack" }, save,
        title.element, description.element, h("div", { class: "pair" }, visibility.element, standings.element), attempts.element, rules),
      erase),
    async refresh() {
      rules.disabled = desk.contest.started === true || desk.contest.status === "closed";
      erase.hidden = desk.contest.role !== "organizer";
      edits.follow(desk.contest);
    },
  };
}
