/** @import {Contest} from "../api/contests.js" */
import { millisecondsUntil } from "../api/client.js";
import { getContest } from "../api/contests.js";
import { keepFresh, POLL_MS } from "../ui/live.js";
import { runCountdowns } from "./time.js";
import { deadlineOf } from "./words.js";

const SHORTEST_WAIT_MS = 1000;

/**
 * Keeps a view of a contest true. Contests have no stream, so this polls, most often around the opening and the deadline.
 * @param {Contest} contest As it was first drawn.
 * @param {AbortSignal} signal
 * @param {(latest: Contest) => unknown} draw
 * @param {() => boolean} [inDoubt] Whether the view is waiting for news.
 * @returns {() => Promise<void>} Draws it again at once.
 */
export function watchContest(contest, signal, draw, inDoubt) {
  let failing = false;
  let wait = waitAfter(contest);
  async function refresh() {
    failing = true;
    const latest = await getContest(contest.id);
    if (!signal.aborted) await draw(latest);
    failing = false;
    wait = waitAfter(latest);
  }

  runCountdowns(signal);
  return keepFresh(signal, refresh, () => (failing ? POLL_MS : inDoubt?.() ? SHORTEST_WAIT_MS : wait));
}

/** @param {Contest} contest */
function waitAfter(contest) {
  const distance = Math.abs(millisecondsUntil(contest.status === "upcoming" ? contest.opens_at : deadlineOf(contest)));
  return Math.min(Math.max(distance, SHORTEST_WAIT_MS), POLL_MS);
}
