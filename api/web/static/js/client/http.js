/** @import {RequestOptions} from "../../ants.js" */
import { noteServerTime } from "./clock.js";
import { ApiError, isPassing, refusalOf, UNREACHABLE } from "./errors.js";

const RETRY_DELAYS_MS = [250, 750, 2000, 4000];
const LONGEST_SILENCE_MS = 10_000;
const SLOWEST_UPLOAD_BYTES_PER_MS = 20;
const GIVE_UP_MS = 15_000;
const SLOW_MS = 800;
export const JSON_TYPE = "application/json";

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
 * Sends a request. One that is safe to repeat is retried through passing trouble.
 * @param {URL} url
 * @param {RequestInit & {headers: Headers}} init
 * @param {RequestOptions} options
 * @returns {Promise<any>}
 */
export async function send(url, init, options) {
  const { repeatable, signal, retryUntil, onSlow = () => {} } = options;
  const timer = setTimeout(onSlow, SLOW_MS);
  const deadline = performance.now() + GIVE_UP_MS;
  try {
    for (let tries = 0; ; tries++) {
      signal?.throwIfAborted();
      const answer = await attempt(url, init, options);
      if (!(answer instanceof ApiError)) return answer;
      signal?.throwIfAborted();

      const delay = Math.max(RETRY_DELAYS_MS[Math.min(tries, RETRY_DELAYS_MS.length - 1)], answer.retryAfter);
      const patient = retryUntil ? !retryUntil.aborted : tries < RETRY_DELAYS_MS.length && performance.now() + delay < deadline;
      if (!repeatable || !isPassing(answer) || !patient) throw answer;
      onSlow();
      await sleep(delay, signal ?? retryUntil);
      retryUntil?.throwIfAborted();
    }
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Only silence ends a try, so that a large answer gets through a slow connection.
 * @param {URL} url
 * @param {RequestInit & {headers: Headers}} init
 * @param {RequestOptions} options
 * @returns {Promise<unknown>} The answer's value, or an ApiError.
 */
async function attempt(url, init, { signal, onHeaders, silenceMs = LONGEST_SILENCE_MS }) {
  const line = new Line(signal);
  try {
    // An upload reports no progress, so it is given time by its size.
    line.expectWithin(silenceMs + (init.body instanceof Blob ? init.body.size / SLOWEST_UPLOAD_BYTES_PER_MS : 0));
    const response = await line.fetch(url, init);
    if (!response.body) return undefined;
    onHeaders?.(response.headers);

    const chunks = [];
    const reader = response.body.getReader();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      chunks.push(chunk.value);
      line.expectWithin(silenceMs);
    }
    const type = init.headers.get("Accept") ?? "";
    const file = new Blob(chunks, { type });
    return type === JSON_TYPE ? JSON.parse(await file.text()) : file;
  } catch (error) {
    return error instanceof ApiError ? error : new ApiError(UNREACHABLE);
  } finally {
    line.close();
  }
}

/** One connection, which is cut if it stays silent for too long. */
export class Line {
  #controller = new AbortController();
  #signal;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {AbortSignal} [signal] Cuts it too. */
  constructor(signal) {
    this.#signal = signal;
    signal?.addEventListener("abort", this.close);
  }

  /**
   * Gives a success of the media type that was asked for, or one with no body. It throws any other answer as an ApiError.
   * @param {URL} url
   * @param {RequestInit & {headers: Headers}} init
   */
  async fetch(url, init) {
    // A redirect would take the token to another host, and turn a write into a read.
    const response = await fetch(url, { ...init, redirect: "manual", signal: this.#controller.signal });
    noteServerTime(url, response.headers.get("Date"));
    if (!response.ok) throw await refusalOf(response);
    if (response.status === 204) return new Response();
    const type = response.headers.get("Content-Type")?.split(";")[0];
    if (type === init.headers.get("Accept")) return response;
    // A network's own sign-in page may come as a success.
    if (type === "text/html" || !url.searchParams.has("format")) throw new ApiError(UNREACHABLE);
    throw new ApiError({ code: "invalid_request", detail: `To read this format, give the option accept: "${type}".` });
  }

  /** @param {number} milliseconds May be Infinity. */
  expectWithin(milliseconds) {
    clearTimeout(this.#timer);
    if (milliseconds < Infinity) this.#timer = setTimeout(this.close, milliseconds);
  }

  close = () => {
    clearTimeout(this.#timer);
    this.#signal?.removeEventListener("abort", this.close);
    this.#controller.abort();
  };
}

/**
 * @param {number} milliseconds May be Infinity.
 * @param {AbortSignal} [signal] Ends the wait early, with no error.
 * @returns {Promise<void>}
 */
export function sleep(milliseconds, signal) {
  return new Promise((resolve) => {
    // A timer for over 24 days would fire at once.
    const timer = setTimeout(wake, Math.min(milliseconds, 2 ** 31 - 1));
    function wake() {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve();
    }
    signal?.addEventListener("abort", wake);
    if (signal?.aborted) wake();
  });
}

/**
 * Fetches a style sheet or a drawing, as patiently as any read of the API.
 * @param {URL} url
 * @param {string} mediaType
 * @returns {Promise<string>}
 */
export async function fetchText(url, mediaType) {
  return (await send(url, { headers: headersFor(mediaType) }, { repeatable: true })).text();
}

/**
 * Random base 32. crypto.randomUUID is missing on plain HTTP, as on a classroom's network.
 * @param {number} length
 */
export function randomText(length) {
  return Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) => "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"[byte % 32]).join("");
}

export const randomToken = () => `ants_${randomText(26)}`;
