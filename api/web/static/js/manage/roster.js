/** @import {RosterReport, SkippedRow} from "../api/contests.js" */
/** @import {Desk} from "./desk.js" */
import { addRoster } from "../api/contests.js";
import { obstacleTo } from "../contest/words.js";
import { button, form, select } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { explain } from "../ui/toast.js";
import { counted, figure } from "../ui/words.js";
import { columnOptions, columnsIn, dropZone, faultyField } from "./files.js";

/** @type {Record<string, string | undefined>} */
const SKIP_REASONS = { title: "a title", heading: "a heading", repeat: "a repeat", no_key: "no key" };

/**
 * Takes a class list, and shows what it would add before anything is added.
 * @param {Desk} desk
 */
export function rosterPanel(desk) {
  const pasted = h("textarea", { rows: 4, required: true, spellcheck: "false", autocapitalize: "off" });
  const work = h("div", { class: "stack" });
  return h("section", { class: "panel", "aria-label": "Add to the roster" },
    h("h2", {}, "Add to the roster"),
    h("p", { class: "aside" }, "Export the class list as CSV. One column is the keys, such as student numbers or emails, and the rest is not stored. ",
      "Sending the list again adds only those who are new."),
    dropZone("Choose the class list", (table) => review(desk, table, work)),
    h("details", {}, h("summary", {}, "Or paste it"),
      form({ submit: "Preview", kind: "stack" }, () => review(desk, new File([pasted.value], "What you pasted"), work),
        h("label", {}, "Keys, one to a line, or cells copied from a spreadsheet", pasted))),
    work);
}

/**
 * Asks whatever the server needs to know about a table, and previews it after each answer.
 * @param {Desk} desk
 * @param {File} table
 * @param {HTMLElement} work
 */
function review(desk, table, work) {
  const column = select({ "": "Choose a column…" });
  const heading = select({ "": "Tell from the file", true: "A heading, to skip", false: "The first key" });
  const columnLabel = h("label", { hidden: true }, "The column of keys", column);
  const outcome = h("div", { class: "stack", role: "status" });
  let previews = 0;

  async function preview() {
    const number = ++previews;
    const query = { column: column.value || undefined, heading: heading.value || undefined };
    fill(outcome, "Reading it…");
    const shown = await addRoster(desk.contest.id, table, { ...query, dry_run: true }).then((report) => proposal(report, query), questionOrFault);
    if (number === previews) fill(outcome, ...shown);
  }

  /** @param {unknown} error */
  function questionOrFault(error) {
    const [headings, field] = [columnsIn(error), faultyField(error)];
    if (headings && column.length === 1) column.append(...columnOptions(headings));
    columnLabel.hidden = column.length === 1;
    if (headings && !column.value) return ["It has several columns. Which one names the students?"];
    if (field === "heading") return [h("p", { class: "caution" }, "The first row looks unlike the rest. Say whether it is a heading or a key.")];
    return [h("p", { class: "caution" }, explain(error), " Nothing was added."), !field && button("Try again", preview)];
  }

  /**
   * @param {RosterReport} report
   * @param {Record<string, string | undefined>} query
   */
  function proposal(report, query) {
    const { items, existing, skipped, skipped_count } = report;
    return [
      h("p", {}, h("b", {}, `${counted(items.length, "key")} to add`), `, ${figure(existing)} already on the roster, ${counted(skipped_count, "row")} skipped.`),
      items.length > 0 && existing === 0 && desk.contest.entrant_count > 0
        && h("p", { class: "caution" }, "None of these is on the roster yet. If the list is the whole class, check the column."),
      items.length > 0 && scrolling("Keys to add", items.map(({ key }) => key)),
      skipped.length > 0 && scrolling("Skipped rows", skipped.map(skipNote)),
      items.length > 0 && form({ submit: `Add ${counted(items.length, "key")}`, kind: "stack" }, () => add(query, items.length)),
    ];
  }

  /**
   * @param {Record<string, string | undefined>} query
   * @param {number} count As previewed. If an answer is lost, the next one reports these keys as there already.
   */
  async function add(query, count) {
    await addRoster(desk.contest.id, table, query);
    const late = obstacleTo(desk.contest) === "late";
    if (outcome.isConnected) fill(work, h("div", { class: "issued", role: "status" },
      h("p", {}, h("b", {}, `${counted(count, "key")} added. `), "Download the links below, and send each person theirs."),
      late && h("p", { class: "caution" }, "The deadline has passed, so they cannot join until you give them an extension.")));
    await desk.refresh();
  }

  for (const choice of [column, heading]) choice.addEventListener("change", preview);
  fill(work, h("div", { class: "issued" }, h("h3", {}, table.name), h("div", { class: "pair" }, columnLabel, h("label", {}, "The first row is", heading)), outcome));
  return preview();
}

/** @param {SkippedRow} row */
const skipNote = ({ line, reason, text }) => `Line ${line}, ${SKIP_REASONS[reason] ?? reason}${text ? `: ${text}` : ""}`;

/** @type {(name: string, lines: string[]) => HTMLElement} */
const scrolling = (name, lines) => h("div", {}, h("p", { class: "aside" }, name),
  h("ul", { class: "excerpt", "aria-label": name, tabindex: 0 }, ...lines.map((line) => h("li", {}, line))));
