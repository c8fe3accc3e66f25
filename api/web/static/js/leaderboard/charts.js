/** @import {Entry} from "../../ants.js" */
/** @import {Distribution} from "../api/client.js" */
import { h, styled } from "../ui/dom.js";
import { histogram } from "../ui/histogram.js";
import { counted, figure } from "../ui/words.js";
import { periodName, standing } from "./words.js";

const SVG = "http://www.w3.org/2000/svg";

/**
 * @param {Distribution} distribution Of a board that is not empty.
 * @param {Entry | undefined} mine
 */
export function scoreChart({ items }, mine) {
  const bars = items.map(({ min_score, max_score, players }) => {
    const yours = mine && mine.score >= min_score && mine.score <= max_score;
    const label = `${figure(min_score)} to ${figure(max_score)}: ${counted(players, "player")}${yours ? ", including you" : ""}`;
    return { from: min_score, count: players, label, yours };
  });
  return histogram(bars, mine ? `Your ${figure(mine.score)} beats ${mine.percentile}% of players.` : "Players by their best score.");
}

/**
 * A line through a player's ranks, with first place at the top.
 * @param {Entry[]} entries At least one, oldest first.
 */
export function rankChart(entries) {
  const lowest = Math.max(2, ...entries.map((entry) => entry.rank));
  /** @param {Entry} entry */
  const depth = (entry) => (entry.rank - 1) / (lowest - 1);

  const line = document.createElementNS(SVG, "polyline");
  line.setAttribute("points", entries.map((entry, index) => `${index + 0.5},${depth(entry)}`).join(" "));
  const plot = document.createElementNS(SVG, "svg");
  for (const [name, value] of Object.entries({ viewBox: `0 0 ${entries.length} 1`, preserveAspectRatio: "none", "aria-hidden": "true" })) {
    plot.setAttribute(name, value);
  }
  plot.append(line);

  const points = entries.map((entry) => {
    const label = `${periodName(entry)}: rank ${standing(entry)}`;
    return styled(h("div", { role: "img", "aria-label": label, title: label }, h("span", {}, figure(entry.rank))), { depth: depth(entry) });
  });
  const ends = [...new Set([entries[0], entries[entries.length - 1]])];
  return h("figure", { class: "rank-chart" }, h("div", {}, plot, ...points),
    h("figcaption", { class: "aside spread" }, ...ends.map((entry) => h("span", {}, periodName(entry)))));
}
