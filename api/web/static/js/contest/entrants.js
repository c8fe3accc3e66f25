// The organizer's list of entrants, and what can be done for each.

/** @import {Contest, Entrant} from "../api/contests.js" */
import { listEntrants, reissueCode, removeEntrant, updateEntrant } from "../api/contests.js";
import { unlessMissing } from "../api/http.js";
import { ask, button, copy, fieldForm, form, openDialog } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { pagedTable } from "../ui/paged-list.js";
import { toast } from "../ui/toast.js";
import { inZone } from "../ui/words.js";
import { joinLink } from "./files.js";
import { hasPassed, timeField } from "./time.js";

/**
 * @param {() => Contest} latest
 * @param {() => unknown} onChange Called after a change to an entrant, since ending the last extension closes the contest.
 */
export async function entrantsPanel(latest, onChange) {
  const list = h("div");
  let search = "";
  let refreshes = 0;

  async function refresh() {
    const [q, number] = [search, ++refreshes];
    const table = await pagedTable({
      fetchPage: (cursor) => listEntrants(latest().id, { q, cursor }),
      memoryKey: `entrants ${q}`,
      empty: q ? "No key or name holds that." : "There are no entrants yet.",
      columns: {
        ...(latest().access === "roster" && { Key: (/** @type {Entrant} */ entrant) => entrant.key ?? "" }),
        Player: (entrant) => h("span", {}, entrant.player ?? h("i", { class: "aside" }, entrant.joined ? "Deleted player" : "Has not joined"),
          entrant.disqualified && h("small", { class: "mark" }, "disqualified"),
          entrant.closes_at && h("small", { class: "aside key" }, `Until ${inZone(entrant.closes_at)}`)),
        Manage: (entrant) => button("Manage", () => manage(latest(), entrant, () => Promise.all([refresh(), onChange()])), "small"),
      },
    });
    if (number === refreshes) list.replaceChildren(table);
  }

  await refresh();
  const find = fieldForm({ label: "Key or name", submit: "Find", required: false }, (text) => {
    search = text;
    return refresh();
  });
  return { refresh, element: h("section", { class: "panel", "aria-label": "Entrants" }, h("div", { class: "spread" }, h("h2", {}, "Entrants"), find), list) };
}

/**
 * @param {Contest} contest
 * @param {Entrant} entrant
 * @param {() => Promise<unknown>} refresh
 */
function manage(contest, entrant, refresh) {
  const name = entrant.key ?? entrant.player ?? "A deleted player";
  const open = contest.status !== "closed";
  const deadline = timeField("Their deadline", entrant.closes_at ?? contest.closes_at);

  /**
   * @param {Promise<unknown>} change
   * @param {string} done
   */
  async function finish(change, done) {
    await change;
    dialog.close();
    toast(done);
    await refresh();
  }

  /** @param {string} closes_at */
  async function extend(closes_at) {
    const text = "They can make no more moves. If nobody else has time left, every game is public and the contest can never reopen.";
    const mayClose = entrant.closes_at && hasPassed(closes_at) && hasPassed(contest.closes_at);
    if (mayClose && !await ask({ title: `End the extension of ${name}?`, text, yes: "End it" })) return;
    await finish(updateEntrant(contest.id, entrant.id, { closes_at }), `The deadline of ${name} is saved.`);
  }

  async function disqualify() {
    const disqualified = !entrant.disqualified;
    await finish(updateEntrant(contest.id, entrant.id, { disqualified }), `${name} is ${disqualified ? "disqualified" : "back in the contest"}.`);
  }

  async function remove() {
    if (!await ask({ title: `Remove ${name}?`, text: "Their code will stop working. Someone who has played cannot be removed.", yes: "Remove" })) return;
    await finish(removeEntrant(contest.id, entrant.id).catch(unlessMissing), `${name} is removed.`);
  }

  async function reissue() {
    const { code } = await reissueCode(contest.id, entrant.id);
    dialog.close();
    showCode(name, code, joinLink(contest.id, code));
  }

  const dialog = openDialog(name, {},
    open && form({ submit: "Save their deadline", kind: "stack" }, () => extend(deadline.value() ?? ""), deadline.element),
    open && h("p", { class: "aside" }, "Games and the secret stay private until every extension has run out."),
    h("div", { class: "actions" },
      open && entrant.closes_at && button("Take the extension back", () => extend(contest.closes_at)),
      open && button("Make a new code", reissue),
      button(entrant.disqualified ? "Undo the disqualification" : "Disqualify", disqualify),
      button("Remove", remove, "danger")),
    h("div", { class: "actions" }, button("Close", () => dialog.close(), "quiet")));
}

/** @type {(name: string, code: string, link: string) => void} */
function showCode(name, code, link) {
  const dialog = openDialog(`New code for ${name}`, {},
    h("p", { class: "code" }, code),
    h("p", {}, "The old code no longer works. Whoever joins with this one keeps the results so far, and any unfinished game of the old player's is resigned."),
    h("input", { value: link, readonly: true, "aria-label": "Link with the code" }),
    h("div", { class: "actions" }, button("Copy the link", () => copy("Link", link), "primary"), button("Done", () => dialog.close())));
}
