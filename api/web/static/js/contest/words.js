/** @import {Contest, Entrant} from "../api/contests.js" */
import { counted, inZone } from "../ui/words.js";
import { hasPassed } from "./time.js";

/** @param {Contest} contest */
export const contestName = (contest) => contest.title || contest.id;

/** @param {Pick<Entrant, "key" | "player">} entrant */
export const entrantName = ({ key, player }) => key ?? player ?? "a deleted player";

/** @param {Contest} contest The reader's own, with any extension. */
export const deadlineOf = (contest) => contest.me?.closes_at ?? contest.closes_at;

/**
 * Why the reader can make no move in an attempt, if they cannot.
 * @param {Contest} contest
 * @param {number} [attempt]
 * @returns {"disqualified" | "voided" | "early" | "late" | undefined}
 */
export function obstacleTo(contest, attempt) {
  if (contest.me?.disqualified) return "disqualified";
  if (attempt && contest.me?.voided_attempts?.includes(attempt)) return "voided";
  if (contest.status === "upcoming") return "early";
  return contest.status !== "open" || hasPassed(deadlineOf(contest)) ? "late" : undefined;
}

/** @param {Contest} contest */
export function factsOf({ rounds, attempts, entrant_count, organizer }) {
  const facts = [`${counted(rounds, "round")}, ${counted(attempts, "attempt")}`, counted(entrant_count, "entrant"), organizer && `by ${organizer}`];
  return facts.filter(Boolean).join(" · ");
}

/** @param {Contest} contest */
export function timing(contest) {
  const deadline = deadlineOf(contest);
  if (contest.status === "upcoming") return `Opens ${inZone(contest.opens_at)}`;
  if (contest.status === "closed") return `Closed. The deadline was ${inZone(deadline)}`;
  return `The deadline ${contest.status === "grading" || hasPassed(deadline) ? "was" : "is"} ${inZone(deadline)}`;
}
