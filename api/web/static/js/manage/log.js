/** @import {LogEntry} from "../api/contests.js" */
/** @import {Desk} from "./desk.js" */
import { readLog } from "../api/contests.js";
import { h } from "../ui/dom.js";
import { Part } from "../ui/live.js";
import { liveList } from "../ui/paged-list.js";
import { counted, inZone } from "../ui/words.js";

/** @type {Record<string, ((entry: LogEntry, whom: string) => string) | undefined>} */
const DEEDS = {
  created: () => "created the contest",
  closed: () => "closed the contest",
  entrants_added: ({ to }) => `added ${counted(Number(to), "key")}`,
  entrant_removed: ({ from }, whom) => `removed ${from ?? whom}`,
  code_replaced: (_, whom) => `made a new code for ${whom}`,
  disqualified: ({ to }, whom) => (to === "true" ? `disqualified ${whom}` : `undid the disqualification of ${whom}`),
  assistant_added: ({ to = "a deleted player" }) => `made ${to} an assistant`,
  assistant_removed: ({ player, to = "a deleted player" }) => (to === player ? "left the staff" : `removed ${to} from the staff`),
  organizer: ({ to }) => `made ${to} the organizer`,
};

/** @type {Record<string, string | undefined>} */
const TIMES = { closes_at: "deadline", opens_at: "opening time" };

/** @param {Desk} desk */
export function logPanel({ contest }) {
  const list = new Part();
  return {
    element: h("section", { class: "panel", "aria-label": "Log" }, h("h2", {}, "Who changed what"), list.element),
    refresh: () => list.show([], () => liveList({
      fetchPage: (cursor) => readLog(contest.id, { cursor }),
      items: h("ol", { class: "changes" }),
      render: (entry) => h("li", {}, h("b", {}, entry.player ?? "Someone"), ` ${deed(entry)}.`, h("small", { class: "aside key" }, inZone(entry.at))),
      empty: "Nothing has been changed.",
    })),
  };
}

/** @param {LogEntry} entry */
function deed(entry) {
  const { action, entrant, key, from, to } = entry;
  const whom = key ?? "an entrant";
  const setting = `the ${TIMES[action] ?? action.replaceAll("_", " ")}${entrant && action !== "key" ? ` of ${whom}` : ""}`;
  /** @param {string} [value] */
  const shown = (value) => (!value ? "none" : TIMES[action] ? inZone(value) : `“${value}”`);
  return DEEDS[action]?.(entry, whom) ?? `changed ${setting} from ${shown(from)} to ${shown(to)}`;
}
