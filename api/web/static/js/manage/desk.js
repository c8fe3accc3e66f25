/** @import {Contest} from "../api/contests.js" */

/**
 * What every panel of the staff's page works with.
 * @typedef {object} Desk
 * @property {Contest} contest The latest that the page has read.
 * @property {() => Promise<void>} refresh Brings the whole page up to date, after a change.
 */

export {};
