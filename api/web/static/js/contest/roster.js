/** @import {Contest, IssuedCode} from "../api/contests.js" */
import { addEntrants } from "../api/contests.js";
import { button, download, form } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { explain } from "../ui/toast.js";
import { counted, figure } from "../ui/words.js";
import { codesFile, keysIn, rawChoice } from "./files.js";

const KEYS_AT_ONCE = 1000;

/**
 * Takes a column of keys, and gives their codes.
 * @param {Contest} contest
 * @param {() => unknown} onAdded
 */
export function rosterPanel(contest, onAdded) {
  /** @type {Map<string, IssuedCode>} Every code since the page was opened, by entrant. */
  const issued = new Map();
  const column = h("textarea", { rows: 6, required: true, spellcheck: "false", autocapitalize: "off" });
  const result = h("div", { class: "issued", role: "status" });
  const raw = rawChoice();

  async function add() {
    const keys = keysIn(column.value);
    for (let sent = 0; sent < keys.length; sent += KEYS_AT_ONCE) {
      const part = keys.slice(sent, sent + KEYS_AT_ONCE);
      const { items } = await addEntrants(contest.id, part).catch((error) => {
        throw new Error(explain(error).replaceAll(/keys\[(\d+)\]:?/gi, (_, index) => `“${part[index].slice(0, 40)}”`));
      });
      for (const item of items) issued.set(item.id, item);
      // If a later part fails, what is left in the field is what has yet to be added.
      column.value = keys.slice(sent + KEYS_AT_ONCE).join("\n");
      showIssued();
    }
    await onAdded();
  }

  function showIssued() {
    const all = [...issued.values()];
    const joined = all.filter((item) => !item.code).length;
    fill(result,
      h("p", {}, h("b", {}, `${counted(all.length - joined, "code")} made. `), "Download them before you leave this page: they are not shown again.",
        joined > 0 && ` ${figure(joined)} had already joined, and got none.`),
      h("div", { class: "actions" },
        button("Download the codes", () => download(`${contest.id}-codes.csv`, codesFile(contest.id, all, raw.input.checked)), "primary"), raw.element));
  }

  return h("section", { class: "panel", "aria-label": "Add to the roster" },
    h("h2", {}, "Add to the roster"),
    h("p", { class: "aside" }, "Each key gets a code and a link to send to that person. Only you and they ever see their key. ",
      "Pasting a key again replaces its code, unless they have joined."),
    form({ submit: "Add and make codes", kind: "stack" }, add, h("label", {}, "Keys, one to a line, such as student numbers or emails", column)),
    result);
}
