/** @import {Problem} from "./types.js" */
import { noteServerTime } from "./server-time.js";

const RETRY_DELAYS_MS = [250, 750, 2000, 4000];
const LONGEST_DELAY_MS = 5000;
const TIMEOUT_MS = 10_000;
const PASSING_STATUSES = new Set([429, 502, 503, 504]);

/** A refusal by the server, or the failure to reach it. The message is fit to show. */
export class ApiError extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.errors?.map((fault) => `${fault.field}: ${fault.detail}`).join("; ") || problem.detail);
    this.problem = problem;
  }
}

/**
 * @param {unknown} error
 * @param {string} code
 * @returns {error is ApiError}
 */
export function hasCode(error, code) {
  return error instanceof ApiError && error.problem.code === code;
}

/**
 * @typedef {object} Options
 * @property {Record<string, string | number | undefined>} [query]
 * @property {object} [body]
 * @property {string} [token]
 * @property {boolean} [keyed] Sends an Idempotency-Key, which makes a write safe to retry.
 */

/**
 * Calls the API. Reads and keyed writes are retried through passing trouble.
 * @param {string} method
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function request(method, path, { query = {}, body, token, keyed } = {}) {
  const url = new URL(`/v1${path}`, location.origin);
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) url.searchParams.set(name, String(value));
  }
  const headers = new Headers({ Accept: "application/json" });
  if (body) headers.set("Content-Type", "application/json");
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (keyed) headers.set("Idempotency-Key", randomKey());

  const delays = method === "GET" || keyed ? [...RETRY_DELAYS_MS] : [];
  for (;;) {
    const reply = await attempt(url, { method, headers, body: JSON.stringify(body) });
    if (reply?.response.ok) return reply.value;

    const passing = !reply || PASSING_STATUSES.has(reply.response.status);
    const delay = passing ? delays.shift() : undefined;
    if (delay === undefined) throw new ApiError(reply?.value?.code ? reply.value : UNREACHABLE);
    const asked = 1000 * Number(reply?.response.headers.get("Retry-After")) || 0;
    await new Promise((resolve) => setTimeout(resolve, Math.min(Math.max(delay, asked), LONGEST_DELAY_MS)));
  }
}

const UNREACHABLE = { code: "unreachable", detail: "The server cannot be reached. Check your connection and try again." };

/**
 * Gives nothing when the API's answer does not arrive whole, as when a proxy answers for it.
 * @param {URL} url
 * @param {RequestInit} init
 */
async function attempt(url, init) {
  try {
    const response = await fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
    noteServerTime(response.headers.get("Date"));
    return { response, value: await response.json() };
  } catch {
    return undefined;
  }
}

// crypto.randomUUID is missing on plain HTTP, as on a classroom's network.
function randomKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
