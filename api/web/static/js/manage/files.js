import { csvFile } from "../api/contests.js";
import { button, download } from "../ui/controls.js";
import { h } from "../ui/dom.js";

/**
 * @param {string} label
 * @param {string} contest
 * @param {"standings" | "entrants"} list
 */
export function csvDownload(label, contest, list) {
  const raw = h("input", { type: "checkbox" });
  return h("div", { class: "actions" },
    button(label, async () => download(`${contest}-${list}.csv`, await csvFile(contest, list, raw.checked))),
    h("label", { class: "aside check" }, raw, "Keys exactly as given, for an import rather than a spreadsheet"));
}
