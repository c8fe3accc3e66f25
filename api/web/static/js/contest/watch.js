/** @import {Contest} from "../api/contests.js" */
import { getContest } from "../api/contests.js";
import { millisecondsUntil } from "../api/server-time.js";
import { onPlayerChange } from "../api/session.js";
import { hasPassed } from "./time.js";
import { deadlineOf, isOrganizer } from "./words.js";

const SHORTEST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 30_000;

/**
 * Keeps a view of a contest true while it opens and closes, its deadline is moved, or the player changes.
 * Contests have no stream, so this polls, most often around the opening and the deadline.
 * @param {string} id
 * @param {AbortSignal} signal
 * @param {(contest: Contest, drawing: AbortSignal) => unknown} draw Its signal aborts when a newer drawing begins.
 */
export function watchContest(id, signal, draw) {
  /** @type {Contest | undefined} */
  let latest;
  let drawnState = "";
  let drawing = new AbortController();
  let timer = 0;

  /** @param {Contest} contest */
  async function show(contest) {
    if (signal.aborted) return;
    drawing.abort();
    drawing = new AbortController();
    latest = contest;
    drawnState = stateOf(contest);
    checkLater();
    try {
      await draw(contest, drawing.signal);
    } catch (error) {
      drawnState = "";
      throw error;
    }
  }

  /** A failure goes unsaid, since the next check makes up for it. */
  async function check() {
    const before = drawing;
    try {
      const contest = await getContest(id);
      // An answer that a newer drawing has overtaken is out of date.
      if (drawing === before && stateOf(contest) !== drawnState) await show(contest);
    } catch {
      return;
    } finally {
      checkLater();
    }
  }

  function checkLater() {
    clearTimeout(timer);
    if (signal.aborted || (drawnState && latest?.status === "closed")) return;
    const distance = latest ? Math.abs(millisecondsUntil(latest.status === "upcoming" ? latest.opens_at : deadlineOf(latest))) : Infinity;
    timer = window.setTimeout(checkIfVisible, Math.min(Math.max(distance, SHORTEST_WAIT_MS), LONGEST_WAIT_MS));
  }

  function checkIfVisible() {
    if (!document.hidden) check();
  }

  document.addEventListener("visibilitychange", checkIfVisible, { signal });
  onPlayerChange(check, signal);
  signal.addEventListener("abort", () => {
    drawing.abort();
    clearTimeout(timer);
  });
  return { show, check };
}

/**
 * Leaves out scores and counts, which change too often to redraw a page that is being read.
 * @param {Contest} contest
 */
function stateOf(contest) {
  const { status, closes_at, me } = contest;
  const deadline = deadlineOf(contest);
  return JSON.stringify([status, closes_at, deadline, hasPassed(deadline), me?.entrant, me?.disqualified, isOrganizer(contest)]);
}
