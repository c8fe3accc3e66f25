/** @import {Contest} from "../api/contests.js" */
import { currentPlayer } from "../api/session.js";
import { counted, inZone } from "../ui/words.js";
import { hasPassed } from "./time.js";

/** @param {Contest} contest */
export const contestName = (contest) => contest.title || contest.id;

/** @param {Contest} contest */
export const isOrganizer = (contest) => contest.organizer_id !== undefined && contest.organizer_id === currentPlayer()?.id;

/** @param {Contest} contest The reader's own, with any extension. */
export const deadlineOf = (contest) => contest.me?.closes_at ?? contest.closes_at;

/** @param {Contest} contest */
export function factsOf({ rounds, attempts, entrant_count, organizer }) {
  const facts = [`${counted(rounds, "round")}, ${counted(attempts, "attempt")}`, counted(entrant_count, "entrant"), organizer && `by ${organizer}`];
  return facts.filter(Boolean).join(" · ");
}

/** @param {Contest} contest */
export function timing(contest) {
  const deadline = deadlineOf(contest);
  if (contest.status === "upcoming") return `Opens ${inZone(contest.opens_at)}`;
  if (contest.status === "closed") return `Closed ${inZone(deadline)}`;
  return `${hasPassed(deadline) ? "The deadline was" : "Closes"} ${inZone(deadline)}`;
}
