// Signing in happens in a window of its own, so that the host's page keeps its state and its address.
// The server sends that window back to the same page, with the answer in its address.

/** @import {Client, Player} from "../../ants.js" */

const MARK = "ants-sign-in";
const CLOSING_DELAY_MS = 300;
const LOOK_MS = 250;
const OUTSIDE_RFC_3986 = /[^\w.~:/?[\]@!$&'()*+,;=%-]/g;

let attempt = new AbortController();

/** The server redirects only to an address that is safe from the network. */
export const canSignIn = () => isSecureContext && /^https?:$/.test(location.protocol);

/**
 * Must be called from a press. It settles when the player answers, and never if they close the window.
 * @param {Client} client Takes the token.
 * @returns {Promise<Player>}
 */
export async function signInByPopup(client) {
  const popup = open("", MARK, "popup,width=540,height=720");
  if (!popup) throw new Error("Signing in opens a window, which the browser has blocked.");
  attempt.abort();
  attempt = new AbortController();
  const { signal } = attempt;
  const query = `${location.search ? `${location.search}&` : "?"}${MARK}`;
  const redirectUri = location.origin + (location.pathname + query).replace(OUTSIDE_RFC_3986, encodeURIComponent);
  const pending = await client.beginSignIn({ clientId: location.host, redirectUri });
  popup.location.href = pending.url;

  const address = await awaitAnswer(popup, pending.state, signal);
  attempt.abort();
  popup.close();
  return client.finishSignIn(pending, address);
}

/**
 * The window's address is watched too, since a page that imports this module only when it needs a game relays nothing.
 * @param {Window} popup
 * @param {string} state
 * @param {AbortSignal} signal
 * @returns {Promise<string>}
 */
function awaitAnswer(popup, state, signal) {
  return new Promise((resolve) => {
    /** @param {MessageEvent} message */
    const hear = ({ origin, data }) => origin === location.origin && typeof data === "string" && data.includes(state) && resolve(data);
    const channel = new BroadcastChannel(MARK);
    channel.addEventListener("message", hear);
    addEventListener("message", hear, { signal });
    const timer = setInterval(() => {
      if (popup.closed) return clearInterval(timer);
      try {
        if (isAnswer(popup.location) && popup.location.href.includes(state)) resolve(popup.location.href);
      } catch {
        // It is still on another origin.
      }
    }, LOOK_MS);
    signal.addEventListener("abort", () => {
      channel.close();
      clearInterval(timer);
    });
  });
}

/** @param {Location} address */
const isAnswer = ({ search }) => new URLSearchParams(search).has(MARK);

/** The host's own policy may have cut this window off from its opener, and an opener in another site's frame is off the channel. So both are used. */
export function relaySignIn() {
  if (!isAnswer(location)) return;
  new BroadcastChannel(MARK).postMessage(location.href);
  opener?.postMessage(location.href, location.origin);
  setTimeout(close, CLOSING_DELAY_MS);
}
