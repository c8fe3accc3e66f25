/** @import {Update} from "./types.js" */
import { getGame } from "./client.js";
import { hasCode } from "./http.js";

const FIRST_DELAY_MS = 500;
const LONGEST_DELAY_MS = 8000;

/** @typedef {"live" | "lost" | "deleted"} Connection */

/**
 * Follows a game until it ends or the signal aborts. It reconnects by itself,
 * since EventSource gives up for good on an error page from a proxy.
 * @param {string} id
 * @param {object} watcher
 * @param {() => number} watcher.version The last version that the watcher has.
 * @param {(update: Update) => void} watcher.onUpdate
 * @param {(connection: Connection) => void} watcher.onConnection
 * @param {AbortSignal} watcher.signal
 */
export function followGame(id, { version, onUpdate, onConnection, signal }) {
  /** @type {EventSource | undefined} */
  let source;
  let timer = 0;
  let delay = FIRST_DELAY_MS;
  let finished = false;

  function close() {
    source?.close();
    clearTimeout(timer);
  }

  /** @param {Connection} connection */
  function finish(connection) {
    finished = true;
    close();
    onConnection(connection);
  }

  function open() {
    close();
    // Browsers allow a host six connections, so a hidden tab gives its own back.
    if (finished || signal.aborted || document.hidden) return;
    source = new EventSource(`/v1/games/${id}/stream?after=${version()}`);
    source.addEventListener("update", (message) => {
      delay = FIRST_DELAY_MS;
      onConnection("live");
      onUpdate(JSON.parse(message.data));
    });
    source.addEventListener("end", () => finish("live"));
    source.addEventListener("error", () => {
      if (source?.readyState === EventSource.CLOSED) explainRefusal();
      close();
      onConnection("lost");
      timer = window.setTimeout(open, delay);
      delay = Math.min(2 * delay, LONGEST_DELAY_MS);
    });
  }

  // EventSource hides the status that refused it, so ask for the game instead.
  async function explainRefusal() {
    try {
      const game = await getGame(id);
      if (game.status === "active") return;
      onUpdate({ ...game, events: [] });
      finish("live");
    } catch (error) {
      if (hasCode(error, "not_found")) finish("deleted");
    }
  }

  document.addEventListener("visibilitychange", open, { signal });
  addEventListener("online", open, { signal });
  signal.addEventListener("abort", close);
  open();
}
