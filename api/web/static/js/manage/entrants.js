/** @import {Entrant} from "../api/contests.js" */
/** @import {Desk} from "./desk.js" */
import { listEntrants } from "../api/contests.js";
import { button, form, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { Part } from "../ui/live.js";
import { liveTable } from "../ui/paged-list.js";
import { counted, inZone } from "../ui/words.js";
import { manageEntrant } from "./entrant.js";
import { csvDownload } from "./files.js";

/** @param {Desk} desk */
export function entrantsPanel(desk) {
  const { id, access } = desk.contest;
  const list = new Part();
  const words = h("input", { autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
  const which = select({ all: "Everyone", waiting: "Not joined", joined: "Joined", extended: "With an extension" });
  /** @type {{q?: string, joined?: boolean, extended?: boolean}} */
  let filter = {};

  function find() {
    filter = { q: words.value.trim() || undefined, joined: { waiting: false, joined: true }[which.value], extended: which.value === "extended" || undefined };
    return desk.refresh();
  }

  function refresh() {
    const query = filter;
    const filtered = Object.values(query).some((value) => value !== undefined);
    return list.show([query], () => liveTable({
      fetchPage: (cursor) => listEntrants(id, { ...query, cursor }),
      memoryKey: `entrants ${JSON.stringify(query)}`,
      empty: filtered ? "Nobody matches." : "There are no entrants yet.",
      columns: {
        ...(access === "roster" && { Key: (/** @type {Entrant} */ entrant) => entrant.key ?? "" }),
        Player: describe,
        Manage: (entrant) => button("Manage", () => manageEntrant(desk, entrant), "small"),
      },
    }));
  }

  which.addEventListener("change", find);
  const element = h("section", { class: "panel", "aria-label": "Entrants" },
    h("h2", {}, "Entrants"),
    access === "roster" && csvDownload("Download the links", id, "entrants"),
    form({ submit: "Find", kind: "field" }, find, h("label", {}, "Key or name", words), h("label", {}, "Show", which)),
    list.element);
  return { element, refresh };
}

/** @param {Entrant} entrant */
function describe({ player, joined, disqualified, closes_at, deadline_passed, code, extra_attempts, voided_attempts }) {
  const marks = [
    disqualified && "disqualified",
    voided_attempts?.length && `${counted(voided_attempts.length, "attempt")} voided`,
    extra_attempts && counted(extra_attempts, "extra attempt"),
    code && deadline_passed && "too late to join",
  ];
  return h("span", {}, player ?? h("i", { class: "aside" }, joined ? "Deleted player" : "Has not joined"),
    ...marks.flatMap((mark) => (mark ? h("small", { class: "mark" }, mark) : [])),
    closes_at && h("small", { class: "aside key" }, `Until ${inZone(closes_at)}`));
}
