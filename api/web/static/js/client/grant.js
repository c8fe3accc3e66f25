// An app's half of OAuth's authorization code grant, with PKCE.

/** @import {App, PendingSignIn} from "../../ants.js" */
import { ApiError } from "./errors.js";
import { headersFor, JSON_TYPE, randomText, send } from "./http.js";

/**
 * @param {string} server
 * @param {App} app
 * @returns {Promise<PendingSignIn>}
 */
export async function beginGrant(server, { clientId, redirectUri, scope = "play" }) {
  if (!crypto.subtle) throw new Error("Signing in works only on a page that is served over HTTPS, or from this computer.");
  const [state, verifier] = [randomText(26), randomText(52)];
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(verifier)));
  const query = new URLSearchParams({
    response_type: "code", client_id: clientId, redirect_uri: redirectUri, scope, state, code_challenge_method: "S256",
    code_challenge: btoa(String.fromCharCode(...digest)).replaceAll("+", "-").replaceAll("/", "_").replace("=", ""),
  });
  return { clientId, redirectUri, scope, state, verifier, url: `${server}/oauth/authorize?${query}` };
}

/**
 * What the server added to the address that it sent the player back to, whose own parameters come first.
 * @param {string} address
 * @returns {Record<string, string | undefined>}
 */
const answerIn = (address) => Object.fromEntries(new URL(address).searchParams);

/**
 * @param {string} server
 * @param {PendingSignIn} pending
 * @param {string} address
 * @returns {Promise<string>} The token.
 */
export async function finishGrant(server, { clientId, redirectUri, state, verifier, url }, address) {
  const { error, code = "", iss, ...answer } = answerIn(address);
  if (answer.state !== state) throw new ApiError({ code: "invalid_grant", detail: "This is not the answer to the sign-in that was begun here." });
  // One server must not be handed another's code.
  if (iss !== server) throw new ApiError({ code: "invalid_grant", detail: `The answer is from ${iss}, not from ${server}.` });
  if (!url.startsWith(`${server}/oauth/authorize?`)) throw new ApiError({ code: "invalid_grant", detail: `This sign-in was not begun with ${server}.` });
  if (error === "access_denied") throw new ApiError({ code: error, detail: "The sign-in was refused." });

  const body = new URLSearchParams({ grant_type: "authorization_code", code, client_id: clientId, redirect_uri: redirectUri, code_verifier: verifier });
  // It is not retried, since exchanging a code twice revokes its token.
  return (await send(new URL(`${server}/oauth/token`), { method: "POST", headers: headersFor(JSON_TYPE), body }, {})).access_token;
}
