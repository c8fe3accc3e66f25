// What staff can do for one entrant.

/** @import {Entrant} from "../api/contests.js" */
/** @import {Desk} from "./desk.js" */
import { listRounds, readAll, reissueCode, removeEntrant, updateEntrant } from "../api/contests.js";
import { unlessMissing } from "../client/errors.js";
import { hasPassed, timeField } from "../contest/time.js";
import { entrantName } from "../contest/words.js";
import { linkTo } from "../router.js";
import { ask, button, copy, fieldForm, form, openDialog } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/live.js";
import { toast } from "../ui/toast.js";
import { counted, figure, inZone } from "../ui/words.js";

/**
 * Opens a dialog, which stays open through each change, so that its effect is seen and can be undone.
 * @param {Desk} desk
 * @param {Entrant} entrant
 */
export async function manageEntrant(desk, entrant) {
  const { id, access } = desk.contest;
  const rounds = entrant.attempts_used > 0 ? await readAll((query) => listRounds(id, entrant.id, query)) : [];
  const body = h("div", { class: "stack entrant" });
  const dialog = openDialog(entrantName(entrant), { kind: "roomy" }, body, h("div", { class: "actions" }, button("Done", () => dialog.close())));

  /**
   * @param {Partial<Entrant>} change
   * @param {() => string} describe Words the outcome, once the entrant and the contest are up to date.
   */
  async function save(change, describe) {
    entrant = await updateEntrant(id, entrant.id, change);
    await desk.refresh();
    draw();
    toast(describe());
  }

  function draw() {
    const open = desk.contest.status !== "closed";
    const { key, player, disqualified } = entrant;
    dialog.ariaLabel = entrantName(entrant);
    dialog.querySelector("h2")?.replaceChildren(dialog.ariaLabel);
    redraw(body,
      key && h("p", { class: "aside" }, player ? `Plays as ${player}.` : "Nobody is playing with this key."),
      open && codeSection(), open && deadlineSection(), open && attemptsSection(),
      key !== undefined && fieldForm({ label: "Their key", submit: "Save the key", value: key }, (key) => save({ key }, () => `The key is now ${entrant.key}.`)),
      h("div", { class: "actions" },
        button(disqualified ? "Undo the disqualification" : "Disqualify",
          () => save({ disqualified: !disqualified }, () => `${entrantName(entrant)} is ${disqualified ? "back in the contest" : "disqualified"}.`)),
        button("Remove", remove, "danger")));
  }

  function codeSection() {
    const { code, joined, deadline_passed } = entrant;
    return section("Code",
      code ? h("p", { class: "code" }, code) : h("p", { class: "aside" }, joined ? "A new code moves this entrant to another player." : "Their code works, but cannot be shown."),
      code && deadline_passed && h("p", { class: "caution" }, "Their deadline has passed, so this code cannot join until you give them an extension."),
      h("div", { class: "actions" },
        // The code is in the fragment, which a browser never sends to a server.
        code && button("Copy their link", () => copy("Link", linkTo(`contests/${id}?code=${code}`)), "primary"),
        button("Make a new code", reissue)));
  }

  async function reissue() {
    const text = entrant.joined
      ? "Whoever joins with it takes this entrant over, with the results so far. That resigns any game in progress, and shuts the present player out."
      : "The code and the link that they have now will stop working.";
    if (!await ask({ title: `Make a new code for ${entrantName(entrant)}?`, text, yes: "Make it" })) return;
    await reissueCode(id, entrant.id);
    await save({}, () => "The new code is ready.");
  }

  function deadlineSection() {
    const deadline = timeField("Their deadline", entrant.closes_at ?? desk.contest.closes_at);
    return section("Extension",
      form({ submit: "Save their deadline", kind: "field" }, () => extend(deadline.value ?? ""), deadline.element),
      entrant.extended_to && button("Take the extension back", async () => {
        await desk.refresh();
        await extend(desk.contest.closes_at);
      }));
  }

  /** @param {string} closes_at */
  async function extend(closes_at) {
    const mayClose = access === "open" && hasPassed(closes_at) && hasPassed(desk.contest.closes_at);
    const text = "They can make no more moves. If nobody else has time left, the contest closes and can never reopen.";
    if (mayClose && !await ask({ title: `End the extension of ${entrantName(entrant)}?`, text, yes: "End it" })) return;
    await save({ closes_at }, () => {
      if (desk.contest.status === "closed") return "That was the last deadline, so the contest has closed.";
      return `The deadline of ${entrantName(entrant)} ${entrant.deadline_passed ? "was" : "is"} ${inZone(entrant.closes_at ?? desk.contest.closes_at)}.`;
    });
  }

  function attemptsSection() {
    const extra = entrant.extra_attempts ?? 0;
    const begun = [...new Set(rounds.map((round) => round.attempt))];
    return section("Attempts",
      h("p", { class: "aside" }, `${figure(begun.length)} of ${counted(desk.contest.attempts + extra, "attempt")} begun. Voiding one gives none back.`),
      ...begun.map(attemptRow),
      h("div", { class: "actions" }, button("Grant another attempt", () => addAttempts(1)), extra > 0 && button("Take one back", () => addAttempts(-1))));
  }

  /** @param {number} attempt */
  function attemptRow(attempt) {
    const voided = entrant.voided_attempts?.includes(attempt) ?? false;
    const finished = rounds.filter((round) => round.attempt === attempt && round.finished);
    const score = finished.reduce((sum, round) => sum + round.score, 0);
    return h("div", { class: "spread" },
      h("p", {}, `Attempt ${attempt}: ${counted(finished.length, "round")} finished, score ${figure(score)}`, voided && h("small", { class: "mark" }, "voided")),
      button(`${voided ? "Restore" : "Void"} attempt ${attempt}`, async () => {
        // The list is sent whole, so it starts from the latest, which an empty patch reads.
        const others = (await updateEntrant(id, entrant.id, {})).voided_attempts?.filter((other) => other !== attempt) ?? [];
        await save({ voided_attempts: voided ? others : [...others, attempt] }, () => `Attempt ${attempt} ${voided ? "counts again" : "is voided"}.`);
      }, "small"));
  }

  /** @param {number} count */
  function addAttempts(count) {
    // Counted from what is on the screen, so that two people who answer one request grant one attempt.
    const extra_attempts = (entrant.extra_attempts ?? 0) + count;
    return save({ extra_attempts }, () => `${entrantName(entrant)} has ${counted(desk.contest.attempts + extra_attempts, "attempt")}.`);
  }

  async function remove() {
    const name = entrantName(entrant);
    if (!await ask({ title: `Remove ${name}?`, text: "Their code will stop working. Someone who has played cannot be removed.", yes: "Remove" })) return;
    await removeEntrant(id, entrant.id).catch(unlessMissing);
    dialog.close();
    toast(`${name} is removed.`);
    await desk.refresh();
  }

  draw();
}

/** @type {(title: string, ...children: import("../ui/dom.js").Child[]) => HTMLElement} */
const section = (title, ...children) => h("section", { class: "stack", "aria-label": title }, h("h3", {}, title), ...children);
