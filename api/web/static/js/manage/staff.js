/** @import {Contest, StaffMember} from "../api/contests.js" */
/** @import {Desk} from "./desk.js" */
import { addAssistant, listStaff, removeAssistant } from "../api/contests.js";
import { currentPlayer } from "../api/session.js";
import { hasCode } from "../client/errors.js";
import { ask, button, fieldForm } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Part } from "../ui/live.js";
import { liveTable } from "../ui/paged-list.js";
import { toast } from "../ui/toast.js";

/** @param {Desk} desk */
export function staffPanel(desk) {
  const { id } = desk.contest;
  const list = new Part();
  const adding = fieldForm({ label: "An assistant's player name", submit: "Add the assistant" }, async (name) => {
    const { player } = await addAssistant(id, name);
    adding.reset();
    toast(`${player} is an assistant. Send them the contest's link.`);
    await desk.refresh();
  });

  /** @param {StaffMember} member */
  async function remove({ player, player_id }) {
    await removeAssistant(id, player_id);
    toast(`${player} is no longer an assistant.`);
    await desk.refresh();
  }

  function refresh() {
    const mayChange = desk.contest.role === "organizer";
    adding.hidden = !mayChange;
    return list.show([mayChange], () => liveTable({
      fetchPage: () => listStaff(id),
      empty: "There is no staff.",
      columns: {
        Player: (member) => member.player,
        Role: (member) => member.role,
        ...(mayChange && { Manage: (member) => (member.role === "assistant" ? button("Remove", () => remove(member), "small") : "") }),
      },
    }));
  }

  const element = h("section", { class: "panel", "aria-label": "Staff" },
    h("h2", {}, "Staff"),
    h("p", { class: "aside" }, "Assistants see every key, code and result, and can change anything but the staff. They cannot close or delete the contest. ",
      "Each first chooses a name under Account, and then follows the contest's link. Once they have pressed Manage, it is listed under their Contests."),
    list.element, adding);
  return { element, refresh };
}

/**
 * Anyone can be named an assistant unasked, so leaving is offered where they would otherwise join.
 * @param {Contest} contest
 * @param {() => unknown} onLeft
 */
export function assistantPanel({ id }, onLeft) {
  const player = currentPlayer()?.id ?? "";
  async function leave() {
    if (!(await ask({ title: "Leave the staff?", text: "Only the organizer can add you again.", yes: "Leave" }))) return;
    await removeAssistant(id, player).catch((error) => {
      if (!hasCode(error, "forbidden")) throw error; // which means that they have left already
    });
    await onLeft();
  }
  return h("section", { class: "panel", "aria-label": "Assistant" },
    h("div", { class: "spread" },
      h("p", {}, "The organizer has made you an assistant, so you can manage this contest but not enter it."),
      button("Leave the staff", leave)));
}
