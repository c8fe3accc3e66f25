/** @import {Problem} from "./types.js" */
import { noteServerTime } from "./server-time.js";

const RETRY_DELAYS_MS = [250, 750, 2000, 4000];
const LONGEST_SILENCE_MS = 10_000;
const SLOWEST_UPLOAD_BYTES_PER_MS = 20;
const GIVE_UP_MS = 15_000;
const SLOW_MS = 800;
const MOST_FAULTS_SHOWN = 3;
const JSON_TYPE = "application/json";
const UNREACHABLE = { code: "unreachable", detail: "The server cannot be reached. Check your connection and try again." };
const PASSING_CODES = new Set([UNREACHABLE.code, "rate_limited", "unavailable"]);

/** A refusal by the server, or the failure to reach it. The message is fit to show. */
export class ApiError extends Error {
  /**
   * @param {Problem} problem
   * @param {number} [retryAfter] How many milliseconds the server asked us to wait.
   */
  constructor(problem, retryAfter = 0) {
    const faults = problem.errors?.map((fault) => `${fault.field}: ${fault.detail}`) ?? [];
    const more = faults.length > MOST_FAULTS_SHOWN ? `; and ${faults.length - MOST_FAULTS_SHOWN} more` : "";
    super(faults.slice(0, MOST_FAULTS_SHOWN).join("; ") + more || problem.detail);
    this.problem = problem;
    this.retryAfter = retryAfter;
  }
}

/**
 * @param {unknown} error
 * @param {...string} codes
 */
export function hasCode(error, ...codes) {
  return error instanceof ApiError && codes.includes(error.problem.code);
}

/**
 * For a promise's catch: turns a 404 into no value.
 * @param {unknown} error
 */
export function unlessMissing(error) {
  if (!hasCode(error, "not_found")) throw error;
  return undefined;
}

/** @typedef {Record<string, string | number | boolean | undefined>} Query */

/**
 * @typedef {object} Options
 * @property {Query} [query]
 * @property {object} [body] Sent as JSON, unless it is a file.
 * @property {string} [accept] Asks for a file of this media type, in place of JSON.
 * @property {string} [token]
 * @property {number} [version] Refuses the write unless the game is at this version.
 * @property {boolean} [keyed] Sends an Idempotency-Key, which makes a write safe to retry.
 * @property {boolean} [repeatable] The write is safe to retry without a key.
 * @property {AbortSignal} [retryUntil] Goes on retrying until this aborts, however long that takes.
 * @property {() => void} [onSlow] Called when the answer is late, or a try has failed.
 * @property {(headers: Headers) => void} [onHeaders] Is given the headers of a success.
 */

/**
 * The address is relative to the page, so the game works under any sub-path.
 * @param {string} path
 * @param {Query} [query]
 */
export function apiUrl(path, query = {}) {
  const url = new URL(`v1${path}`, location.origin + location.pathname);
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) url.searchParams.set(name, String(value));
  }
  return url;
}

/** @param {string} id Becomes one segment of a path. No escape keeps a browser from resolving "." and "..". */
export function segment(id) {
  if (["", ".", ".."].includes(id)) throw new ApiError({ code: "not_found", detail: `Nothing has the id “${id}”.` });
  return encodeURIComponent(id);
}

/**
 * @param {string} accept
 * @param {string} [token]
 */
export function headersFor(accept, token) {
  const headers = new Headers({ Accept: accept });
  // Authorization is left to the browser, for a proxy that asks for a password.
  if (token) headers.set("X-Ants-Token", token);
  return headers;
}

/**
 * Reads a failed response, which may be a proxy's page rather than the API's problem.
 * @param {Response} response
 */
export async function refusalOf(response) {
  const { status, headers } = response;
  const problem = await response.json().catch(() => undefined);
  const asked = headers.get("Retry-After") ?? "";
  const retryAfter = 1000 * Number(asked) || Date.parse(asked) - Date.parse(headers.get("Date") ?? "") || 0;
  if (typeof problem?.code === "string") return new ApiError(problem, retryAfter);
  if (status >= 500 || status === 408 || status === 429) return new ApiError(UNREACHABLE, retryAfter);
  return new ApiError({ code: "blocked", detail: `Something between you and the game refused the request, with status ${status}.` });
}

/** @type {Set<object>} */
const slowRequests = new Set();
const slowness = new EventTarget();

/** @param {(waiting: boolean) => void} listener Hears whether any request is overdue. */
export function onWaiting(listener) {
  slowness.addEventListener("change", () => listener(slowRequests.size > 0));
}

/**
 * Calls the API. Reads, and writes that are safe to repeat, are retried through passing trouble.
 * @param {string} method
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function request(method, path, { query, body, accept = JSON_TYPE, token, version, keyed, repeatable, ...rest } = {}) {
  const headers = headersFor(accept, token);
  if (body) headers.set("Content-Type", JSON_TYPE);
  if (version) headers.set("If-Match", `"${version}"`);
  if (keyed) headers.set("Idempotency-Key", randomText(26));
  const init = { method, headers, body: body instanceof Blob ? body : JSON.stringify(body) };
  return send(apiUrl(path, query), init, { ...rest, repeatable: method === "GET" || keyed || repeatable });
}

/**
 * Fetches one of the site's own files, as patiently as any read of the API.
 * @param {string} path
 * @param {string} mediaType
 * @returns {Promise<Blob>}
 */
export function fetchAsset(path, mediaType) {
  return send(`assets/${path}`, { headers: headersFor(mediaType) }, { repeatable: true });
}

/**
 * @param {URL | string} url
 * @param {RequestInit & {headers: Headers}} init
 * @param {Pick<Options, "repeatable" | "retryUntil" | "onSlow" | "onHeaders">} options
 * @returns {Promise<any>}
 */
async function send(url, init, { repeatable, retryUntil, onSlow, onHeaders }) {
  function noteSlow() {
    slowRequests.add(init);
    slowness.dispatchEvent(new Event("change"));
    onSlow?.();
  }

  const timer = setTimeout(noteSlow, SLOW_MS);
  const deadline = performance.now() + GIVE_UP_MS;
  try {
    for (let tries = 0; ; tries++) {
      const answer = await attempt(url, init, onHeaders);
      if (!(answer instanceof ApiError)) return answer;

      const delay = Math.max(RETRY_DELAYS_MS[Math.min(tries, RETRY_DELAYS_MS.length - 1)], answer.retryAfter);
      const patient = retryUntil ? !retryUntil.aborted : tries < RETRY_DELAYS_MS.length && performance.now() + delay < deadline;
      if (!repeatable || !PASSING_CODES.has(answer.problem.code) || !patient) throw answer;
      noteSlow();
      await new Promise((resolve) => setTimeout(resolve, delay));
      retryUntil?.throwIfAborted();
    }
  } finally {
    clearTimeout(timer);
    if (slowRequests.delete(init)) slowness.dispatchEvent(new Event("change"));
  }
}

/**
 * Only silence ends a try, so that a large answer gets through a slow connection.
 * @param {URL | string} url
 * @param {RequestInit & {headers: Headers}} init
 * @param {Options["onHeaders"]} onHeaders
 * @returns {Promise<unknown>} The answer's value, or an ApiError.
 */
async function attempt(url, init, onHeaders) {
  const connection = new AbortController();
  let timer = 0;
  function expectMore(extraMs = 0) {
    clearTimeout(timer);
    timer = window.setTimeout(() => connection.abort(), LONGEST_SILENCE_MS + extraMs);
  }

  try {
    // An upload reports no progress, so it is given time by its size.
    expectMore(init.body instanceof Blob ? init.body.size / SLOWEST_UPLOAD_BYTES_PER_MS : 0);
    const response = await fetch(url, { ...init, signal: connection.signal });
    noteServerTime(response.headers.get("Date"));
    if (!response.ok) return await refusalOf(response);
    if (response.status === 204 || !response.body) return undefined;
    const type = response.headers.get("Content-Type")?.split(";")[0];
    // A network's own sign-in page may come as a success.
    if (type !== init.headers.get("Accept")) return new ApiError(UNREACHABLE);
    onHeaders?.(response.headers);

    const chunks = [];
    const reader = response.body.getReader();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      chunks.push(chunk.value);
      expectMore();
    }
    const file = new Blob(chunks, { type });
    return type === JSON_TYPE ? JSON.parse(await file.text()) : file;
  } catch {
    return new ApiError(UNREACHABLE);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Random base 32. crypto.randomUUID is missing on plain HTTP, as on a classroom's network.
 * @param {number} length
 */
export function randomText(length) {
  return Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) => "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"[byte % 32]).join("");
}
