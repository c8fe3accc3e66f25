/** @import {Entry} from "../../ants.js" */
import { h } from "../ui/dom.js";
import { figure } from "../ui/words.js";

/** @param {string} name A period's, such as 2026-W09. One that is not a month, a week or a day counts as all time. */
export function kindOf(name) {
  if (/^\d+-W\d+$/i.test(name)) return "week";
  return /^\d+-\d+-\d+$/.test(name) ? "day" : /^\d+-\d+$/.test(name) ? "month" : "all";
}

/** @param {{period?: string}} dated An entry or a board. */
export function periodName({ period = "all" }) {
  const kind = kindOf(period);
  if (kind === "all") return "All time";
  if (kind === "week") return `Week ${Number(period.slice(6))} of ${period.slice(0, 4)}`;
  return new Date(period).toLocaleDateString(undefined, { timeZone: "UTC", year: "numeric", month: "short", day: kind === "day" ? "numeric" : undefined });
}

/** @param {Entry} entry */
export const standing = ({ rank, player_count = rank }) => `${figure(rank)} of ${figure(player_count)}`;

/** @param {Entry} entry */
export const boardLink = (entry) => h("a", { href: `#/leaderboards/${entry.scenario}/${entry.period}` }, periodName(entry));

/** @param {Entry} entry */
export const playerLink = (entry) => h("a", { href: `#/players/${entry.player_id}/${entry.scenario}` }, entry.player);

/** @param {Entry} entry */
export const replayLink = (entry) => h("a", { href: `#/games/${entry.game}/replay` }, "Replay");
