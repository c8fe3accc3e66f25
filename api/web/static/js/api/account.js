// The routes for tokens, apps and signing in. Each acts as the player on the screen, whom another tab may have replaced since.

/** @import {List} from "../../ants.js" */
/** @import {Player} from "./session.js" */
import { segment } from "../client/http.js";
import { request } from "./http.js";
import { asPlayer } from "./session.js";

/** @typedef {{sign_ups: string, sign_in?: {name: string}}} ServerInfo */
/** @typedef {{id: string, label?: string, app?: string, scopes: string[], expires_at?: string, last_used_at?: string, current: boolean}} Token */
/** @typedef {{id: string, name: string, token?: string, first: boolean}} SignedIn */

/** These routes are beside the API, not in it. */
export const SIGN_IN = "/../sign-in";

/** @type {Promise<ServerInfo> | undefined} */
let serverInfo;

export function getServer() {
  serverInfo ??= request("GET", "/server").catch((error) => {
    serverInfo = undefined;
    throw error;
  });
  return serverInfo;
}

/** @type {(player: Player, cursor?: string) => Promise<List<Token>>} */
export const listTokens = ({ token }, cursor) => asPlayer("GET", "/me/tokens", { token, query: { cursor } });

/** @type {(player: Player, body: {label: string, scopes: string[], expires_at?: string}) => Promise<{token: string}>} */
export const createToken = ({ token }, body) => asPlayer("POST", "/me/tokens", { token, body });

/** @type {(player: Player, id: string) => Promise<void>} */
export const revokeToken = ({ token }, id) => asPlayer("DELETE", `/me/tokens/${id}`, { token, repeatable: true });

/** @type {(player: Player, code: string) => Promise<{client_id: string, scopes: string[]}>} */
export const getGrant = ({ token }, code) => asPlayer("GET", `/me/grants/${segment(code)}`, { token });

/** @type {(player: Player, body: object) => Promise<{redirect_to: string}>} */
export const answerGrant = ({ token }, body) => asPlayer("POST", "/me/grants", { token, body, repeatable: true });

/** @type {(player: Player) => Promise<void>} */
export const unlinkSignIn = ({ token }) => asPlayer("DELETE", "/me/sign-in", { token, repeatable: true });

/** @type {(body: {secret: string, afresh: boolean}) => Promise<{url: string}>} */
export const beginSignIn = (body) => request("POST", `${SIGN_IN}/begin`, { body, repeatable: true });

/** @type {(body: {secret: string, answer: string}, linkTo?: Player) => Promise<SignedIn>} */
export const finishSignIn = (body, linkTo) => request("POST", `${SIGN_IN}/finish`, { body, token: linkTo?.token });
