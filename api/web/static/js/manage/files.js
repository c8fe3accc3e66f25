// Tables that staff hand in and download. The server reads and writes them: here they are only bytes.

import { csvFile } from "../api/contests.js";
import { ApiError } from "../client/errors.js";
import { button, download, filePicker, runOnce } from "../ui/controls.js";
import { h } from "../ui/dom.js";

const MOST_BYTES = 8 << 20;

/**
 * Takes a file that is dropped or chosen.
 * @param {string} label
 * @param {(table: File) => unknown} action
 */
export function dropZone(label, action) {
  /** @param {File} file */
  async function take(file) {
    if (file.size > MOST_BYTES) throw new Error("That file is too large: a table has at most 8 MiB.");
    // A copy is sent, since a browser refuses to read a file again once a spreadsheet has saved over it.
    await action(new File([await file.arrayBuffer()], file.name));
  }

  const zone = h("form", { class: "drop-zone" }, filePicker(label, "", take), h("span", { class: "aside" }, "or drop it here"), h("p", { class: "caution", role: "alert" }));
  zone.addEventListener("dragover", (event) => event.preventDefault());
  zone.addEventListener("drop", (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) runOnce(zone, () => take(file));
  });
  return zone;
}

/**
 * The field that the server found fault with, if the error is such a refusal.
 * @param {unknown} error
 */
export const faultyField = (error) => (error instanceof ApiError ? error.problem.errors?.[0]?.field : undefined);

/** @param {unknown} error Has the table's headings, if the server wants a column chosen. */
export const columnsIn = (error) => (error instanceof ApiError ? error.problem.columns : undefined);

/** @param {string[]} headings Their columns go by number, since naming one would make the first row a heading, and it may be a student. */
export function columnOptions(headings) {
  return headings.map((heading, index) => h("option", { value: index + 1 }, heading || `Column ${index + 1}`));
}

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
