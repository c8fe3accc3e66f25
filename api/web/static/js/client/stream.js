/** @import {FollowOptions} from "../../ants.js" */
/** @import {Message} from "./sse.js" */
import { ApiError, hasCode, isPassing } from "./errors.js";
import { Line, sleep } from "./http.js";
import { readMessages } from "./sse.js";

const FIRST_DELAY_MS = 500;
const LONGEST_DELAY_MS = 8000;
const HEARTBEAT_MS = 15_000;
const GRACE_MS = 5000;
// Over HTTP/1.1 a browser allows a host six connections, and moves need some of them.
const MOST_OPEN_IN_PAGE = 4;
const TURN_MS = 1000;

/** @type {Set<AbortController>} The rounds that hold a connection in this page, the oldest first. */
const openRounds = new Set();

/**
 * @typedef {object} Source
 * @property {(after?: string) => {url: URL, headers: Headers}} request
 * @property {string} event The name of the messages that are wanted.
 * @property {string} [after]
 * @property {(id: string) => unknown} [onLastId] Is awaited with each id, once its message has been dealt with.
 * @property {() => number} [dueIn] The milliseconds until a message must come, if that is sooner than a heartbeat.
 * @property {() => number} [longestDelay] Before another try.
 */

/** Follows server-sent events, and resumes from the last id after any failure or silence. */
export class Stream {
  #source;
  #options;
  #after;
  #delay = FIRST_DELAY_MS;
  #hasOpened = false;
  #connection = "connecting";

  /**
   * @param {Source} source
   * @param {FollowOptions} options
   */
  constructor(source, options) {
    this.#source = source;
    this.#options = options;
    this.#after = source.after;
  }

  /**
   * Ends when the server has no more, or the signal aborts. It throws a refusal that no wait would mend.
   * @returns {AsyncGenerator<any, void>}
   */
  async *values() {
    for await (const { event, data = "", id } of this.#messages()) {
      if (event === this.#source.event) yield JSON.parse(data);
      if (id === undefined) continue;
      this.#after = id;
      await this.#source.onLastId?.(id);
    }
  }

  /** @returns {AsyncGenerator<Message, void>} */
  async *#messages() {
    const { signal, pauseWhenHidden } = this.#options;
    const page = pauseWhenHidden ? globalThis.document : undefined;
    while (!signal?.aborted) {
      const round = new AbortController();
      const startOver = () => round.abort();
      const during = { signal: round.signal };
      signal?.addEventListener("abort", startOver, during);
      page?.addEventListener("visibilitychange", startOver, during);
      for (const change of ["online", "offline"]) globalThis.addEventListener?.(change, startOver, during);
      try {
        if (page?.hidden) {
          this.#report("connecting");
          await sleep(Infinity, round.signal);
          continue;
        }
        if (globalThis.document) await takeTurn(round);
        if (round.signal.aborted) continue;
        const asked = yield* this.#listen(round.signal);
        openRounds.delete(round);
        if (asked === "ended") return;
        if (!round.signal.aborted) await this.#backOff(asked, round.signal);
      } finally {
        openRounds.delete(round);
        round.abort();
      }
    }
  }

  /**
   * @param {AbortSignal} signal
   * @returns {AsyncGenerator<Message, number | "ended">} Returns the least wait that the server wants before the next try.
   */
  async *#listen(signal) {
    const { request, dueIn } = this.#source;
    const { url, headers } = request(this.#after);
    const line = new Line(signal);
    const expectMore = () => line.expectWithin(Math.min(dueIn?.() ?? Infinity, HEARTBEAT_MS) + GRACE_MS);
    try {
      expectMore();
      const { body } = await line.fetch(url, { headers, cache: "no-store" });
      if (!body) return "ended";
      this.#hasOpened = true;
      for await (const message of readMessages(body, expectMore)) {
        signal.throwIfAborted();
        if (message.retry) return Number(message.retry);
        if (message.event === "end") return "ended";
        // A slow consumer is not a silent server.
        line.expectWithin(Infinity);
        yield message;
        expectMore();
        this.#delay = FIRST_DELAY_MS;
        if (!signal.aborted) this.#report("live");
      }
      return 0;
    } catch (error) {
      if (!(error instanceof ApiError)) return 0;
      // A proxy may refuse for a while. If it always has, the address is probably wrong.
      if (isPassing(error) || (this.#hasOpened && hasCode(error, "blocked"))) return error.retryAfter;
      throw error;
    } finally {
      line.close();
    }
  }

  /**
   * @param {number} asked
   * @param {AbortSignal} signal
   */
  async #backOff(asked, signal) {
    this.#report("lost");
    // The spread keeps a class from coming back all at once after a restart.
    await sleep(Math.max(this.#delay, asked) * (1 + Math.random() / 4), signal);
    this.#delay = Math.min(2 * this.#delay, this.#source.longestDelay?.() ?? Infinity, LONGEST_DELAY_MS);
  }

  /** @param {"connecting" | "live" | "lost"} connection */
  #report(connection) {
    if (connection !== this.#connection) this.#options.onConnection?.(connection);
    this.#connection = connection;
  }
}

/**
 * A page with too many streams passes its connections round. Each stream resumes where it was, so it is only later.
 * @param {AbortController} round
 */
async function takeTurn(round) {
  if (openRounds.size >= MOST_OPEN_IN_PAGE) await sleep(TURN_MS * (1 + Math.random()), round.signal);
  if (round.signal.aborted) return;
  const [oldest] = openRounds.add(round);
  if (openRounds.size <= MOST_OPEN_IN_PAGE) return;
  openRounds.delete(oldest);
  oldest.abort();
}
