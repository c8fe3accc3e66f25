// The daily challenge's routes. It is otherwise a contest like any other.

/** @import {Contest} from "./contests.js" */
import { millisecondsUntil } from "./client.js";
import { read } from "./session.js";

/** @typedef {{score: number, players: number}} ScoreCount */

const PREFIX = "daily.";

/** @type {(id?: string) => boolean} */
export const isDaily = (id) => id?.startsWith(PREFIX) ?? false;

/** @param {Contest} daily */
export const dateOf = (daily) => daily.id.slice(PREFIX.length);

/** @param {number} milliseconds Since 1970. */
const idAt = (milliseconds) => PREFIX + new Date(milliseconds).toISOString().slice(0, 10);

/** By the server's clock. */
export const todaysId = () => idAt(-millisecondsUntil("1970-01-01"));

/** @param {Contest} daily */
export const idBefore = (daily) => idAt(Date.parse(daily.opens_at) - 1);

/** @type {() => Promise<Contest>} */
export const getDaily = () => read("/daily");

/** @type {(daily: Contest) => Promise<{items: ScoreCount[]}>} Highest first. */
export const getDailyScores = (daily) => read("/daily/scores", { date: dateOf(daily) });
