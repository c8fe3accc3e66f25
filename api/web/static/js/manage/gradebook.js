/** @import {Desk} from "./desk.js" */
import { fillGradebook } from "../api/contests.js";
import { contestName } from "../contest/words.js";
import { download, form } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { counted } from "../ui/words.js";
import { columnOptions, columnsIn, dropZone } from "./files.js";

/**
 * Takes a gradebook, and gives it back with a column of marks.
 * @param {Desk} desk
 */
export function gradebookPanel(desk) {
  const work = h("div");

  /** @param {File} table */
  async function begin(table) {
    fill(work);
    // Asked with no column, the server names them all, unless there is only one.
    const headings = await fillGradebook(desk.contest.id, table, { marks: "marks", full_score: 1, points: 1 })
      .then(() => [], (error) => columnsIn(error) ?? Promise.reject(error));
    fill(work, h("div", { class: "issued" }, h("h3", {}, table.name), ...marking(desk, table, headings)));
  }

  return h("section", { class: "panel", "aria-label": "Gradebook" },
    h("h2", {}, "Gradebook"),
    h("p", { class: "aside" }, "Export the gradebook as CSV. You get the same file back with marks in one column, ready to import. The server keeps none of it."),
    dropZone("Choose the gradebook", begin), work);
}

/**
 * @param {Desk} desk
 * @param {File} table
 * @param {string[]} headings
 */
function marking(desk, table, headings) {
  const column = h("select", { required: true }, h("option", { value: "" }, "Choose a column…"), ...columnOptions(headings));
  // The server adds a heading that is missing. One that is repeated can only go by its number.
  const marks = h("select", {}, h("option", { value: "" }, "A new column"), ...headings.map((heading, index) =>
    h("option", { value: heading && headings.indexOf(heading) === headings.lastIndexOf(heading) ? heading : index + 1 }, heading || `Column ${index + 1}`)));
  const newHeading = h("input", { value: contestName(desk.contest) });
  const newHeadingLabel = h("label", {}, "The new column's heading", newHeading);
  marks.addEventListener("change", () => (newHeadingLabel.hidden = marks.value !== ""));
  const [fullScore, points] = [0, 0].map(() => h("input", { type: "number", min: 0, step: "any", required: true }));
  const report = h("div", { class: "stack", role: "status" });

  async function mark() {
    fill(report);
    // The server would take it for the number of a column, and replace the marks in that.
    if (!marks.value && /^\+?\d+$/.test(newHeading.value.trim())) throw new Error("A new column's heading must be more than a number.");
    const { file, kept, unmatched } = await fillGradebook(desk.contest.id, table, {
      column: column.value || undefined, marks: marks.value || newHeading.value.trim(), full_score: fullScore.value, points: points.value,
    });
    download(table.name.replace(/(\.\w+)?$/, "-marked$1"), file);
    fill(report, h("p", {}, h("b", {}, "The marked gradebook is downloaded.")),
      kept > 0 && h("p", { class: "caution" }, `${counted(kept, "cell")} kept as before. A cell is kept if it has a word such as EX, if its entrant still has time, or if they never played and it has a mark.`),
      unmatched > 0 && h("p", { class: "caution" }, `The file has no row for ${counted(unmatched, "entrant")}.`));
  }

  return [
    form({ submit: "Download it with marks", kind: "stack" }, mark,
      h("div", { class: "pair" }, headings.length > 0 && h("label", {}, "The column of keys", column), h("label", {}, "The column for the marks", marks), newHeadingLabel),
      h("div", { class: "pair" }, h("label", {}, "The mean score that earns full marks", fullScore), h("label", {}, "Full marks, in points", points)),
      h("p", { class: "aside" }, "A mark is in proportion to the entrant's mean score, up to full marks. The standings show each mean.")),
    report,
  ];
}
