/** @import {Game, Update} from "./types.js" */
import { apiUrl, hasCode, headersFor, refusalOf } from "./http.js";
import { millisecondsUntil, noteServerTime } from "./server-time.js";
import { checkPlayer, currentPlayer } from "./session.js";
import { readMessages } from "./sse.js";

const FIRST_DELAY_MS = 500;
const LONGEST_DELAY_MS = 8000;
// The server sends a heartbeat this often, and an update at each turn's deadline.
const HEARTBEAT_MS = 15_000;
const GRACE_MS = 5000;

/** @typedef {"connecting" | "live" | "lost" | "ended" | "gone"} Connection */

/**
 * @typedef {object} Watcher
 * @property {() => Game} latest The game as the watcher has it.
 * @property {(update: Update) => Promise<void>} onUpdate
 * @property {(connection: Connection) => void} onConnection
 * @property {AbortSignal} signal
 */

/**
 * Follows a game until it ends or the signal aborts, reconnecting after any failure or silence.
 * @param {Watcher} watcher
 */
export function followGame({ latest, onUpdate, onConnection, signal }) {
  let connection = new AbortController();
  let timer = 0;
  let delay = FIRST_DELAY_MS;
  let finished = false;

  function close() {
    connection.abort();
    clearTimeout(timer);
  }

  /** @param {Connection} how */
  function finish(how) {
    finished = true;
    close();
    onConnection(how);
  }

  /** @param {number} [asked] The least wait that the server wants, in milliseconds. */
  function retry(asked = 0) {
    close();
    if (finished) return;
    onConnection("lost");
    // The spread keeps a class from coming back all at once after a restart.
    timer = window.setTimeout(open, Math.max(delay, asked) * (1 + Math.random() / 4));
    delay = Math.min(2 * delay, longestDelay(latest()));
  }

  function expectMore() {
    const { turn_deadline } = latest();
    const due = Math.min(turn_deadline ? Math.max(millisecondsUntil(turn_deadline), 0) : Infinity, HEARTBEAT_MS);
    clearTimeout(timer);
    timer = window.setTimeout(() => retry(), due + GRACE_MS);
  }

  function open() {
    close();
    if (finished || signal.aborted) return;
    // Browsers allow a host six connections, so a hidden tab gives its own back.
    if (document.hidden) return onConnection("connecting");
    connection = new AbortController();
    const closed = connection.signal;
    expectMore();
    listen(closed).catch(() => 0).then((asked) => closed.aborted || retry(asked || 0));
  }

  /**
   * @param {AbortSignal} closed
   * @returns {Promise<number | void>} The wait that the server asked for before the next try.
   */
  async function listen(closed) {
    const { id, version } = latest();
    const token = currentPlayer()?.token;
    const url = apiUrl(`/games/${id}/stream`, { after: version });
    const response = await fetch(url, { headers: headersFor("text/event-stream", token), cache: "no-store", signal: closed });
    noteServerTime(response.headers.get("Date"));
    if (response.status === 204) return finish("ended");
    if (!response.ok || !response.body) {
      const refusal = await refusalOf(response);
      if (hasCode(refusal, "unauthenticated", "not_found")) await checkPlayer();
      return hasCode(refusal, "not_found") ? finish("gone") : refusal.retryAfter;
    }

    for await (const message of readMessages(response.body, expectMore)) {
      if (message.retry) return Number(message.retry);
      if (message.event === "end") return finish("ended");
      if (message.event !== "update") continue;
      await onUpdate(JSON.parse(message.data ?? ""));
      closed.throwIfAborted();
      delay = FIRST_DELAY_MS;
      onConnection("live");
      expectMore();
    }
  }

  document.addEventListener("visibilitychange", open, { signal });
  addEventListener("online", open, { signal });
  addEventListener("offline", () => retry(), { signal });
  signal.addEventListener("abort", close);
  open();
}

/** @param {Game} game A running clock plays on unseen, so its game is asked for about twice a turn. */
function longestDelay({ turn_deadline, turn_seconds = Infinity }) {
  return turn_deadline ? Math.min(turn_seconds * 1000 / 2, LONGEST_DELAY_MS) : LONGEST_DELAY_MS;
}
