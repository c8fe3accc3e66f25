/** @import {StaffMember} from "../api/contests.js" */
/** @import {Desk} from "./desk.js" */
import { addAssistant, listStaff, removeAssistant } from "../api/contests.js";
import { button, fieldForm } from "../ui/controls.js";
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
    toast(`${player} is an assistant.`);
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
      "Each first chooses a name under Account, and then finds the contest under Contests."),
    list.element, adding);
  return { element, refresh };
}
