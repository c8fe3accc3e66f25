/** @import {Desk} from "./desk.js" */
import { addEntrants } from "../api/contests.js";
import { form } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/toast.js";
import { counted } from "../ui/words.js";

const KEYS_AT_ONCE = 1000;

/** @param {Desk} desk */
export function rosterPanel(desk) {
  const column = h("textarea", { rows: 6, required: true, spellcheck: "false", autocapitalize: "off" });

  async function add() {
    const keys = column.value.split("\n");
    let added = 0;
    for (let sent = 0; sent < keys.length; sent += KEYS_AT_ONCE) added += (await addEntrants(desk.contest.id, keys.slice(sent, sent + KEYS_AT_ONCE))).added;
    await desk.refresh();
    toast(`${counted(added, "key")} added.`);
  }

  return h("section", { class: "panel", "aria-label": "Add to the roster" },
    h("h2", {}, "Add to the roster"),
    form({ submit: "Add the keys", kind: "stack" }, add, h("label", {}, "Keys, one to a line, such as student numbers or emails", column)));
}
