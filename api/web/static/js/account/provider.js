// Signing in with the server's OpenID Connect provider. A secret that stays in this browser ties the two halves together.

/** @import {Player} from "../api/session.js" */
/** @import {Child} from "../ui/dom.js" */
import { beginSignIn, finishSignIn, getServer } from "../api/account.js";
import { currentPlayer, signIn } from "../api/session.js";
import { randomText } from "../client/http.js";
import { lasts, load, save } from "../storage.js";
import { button, faultLine } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { toast } from "../ui/toast.js";

const BEGUN_KEY = "ants.sign-in";
/** doorway.js saves it. */
const ANSWER_KEY = "ants.sign-in-answer";
const AFRESH_KEY = "ants.sign-in-afresh";
const FIRST_WINDOW = "first window";

/**
 * Fills and shows an element only if the server has a provider.
 * @param {HTMLElement} element
 * @param {(provider: string) => Child[] | Promise<Child[]>} contents
 */
export function ifProvider(element, contents) {
  element.hidden = true;
  getServer().then(async ({ sign_in }) => {
    if (!sign_in) return;
    fill(element, ...await contents(sign_in.name));
    element.hidden = false;
  }).catch(() => {}); // The page's other ways in need no server.
  return element;
}

/**
 * At a shared computer the present player may be someone else, who would keep a way into the account.
 * @param {string} provider
 */
export function signInButtons(provider) {
  const player = currentPlayer();
  return h("form", { class: "stack" },
    h("div", { class: "actions" },
      button(`Sign in with ${provider}${player ? ` and keep ${player.name}` : ""}`, () => begin(player), "primary"),
      player && button(`Sign in, but I am not ${player.name}`, () => {
        signInAfreshNextTime();
        return begin();
      })),
    faultLine());
}

/** Has the provider ask who is there, where it would let the last person straight back in. */
export const signInAfreshNextTime = () => save(AFRESH_KEY, true);

/**
 * A provider's page may cut its window off from the opener, as Microsoft Entra's does. So an app's popup leaves that page to a further window.
 * @param {Player} [linkTo]
 */
async function begin(linkTo) {
  const secret = randomText(52);
  const apart = opener && location.hash.startsWith("#/approve") ? open("", "_blank", "popup,width=540,height=720") : null;
  const returnTo = location.hash.startsWith("#/sign-in") ? load(BEGUN_KEY)?.returnTo : location.hash;
  try {
    save(BEGUN_KEY, { secret, linkTo: linkTo?.id, returnTo: apart ? FIRST_WINDOW : returnTo });
    if (!lasts(BEGUN_KEY)) throw new Error("Signing in needs this browser's storage, which is blocked.");
    (apart ?? window).location.assign((await beginSignIn({ secret, afresh: load(AFRESH_KEY) ?? false })).url);
  } catch (error) {
    apart?.close();
    throw error;
  }
}

/** @param {string} returnTo Where the sign-in was begun. */
function goBack(returnTo) {
  if (returnTo !== FIRST_WINDOW) return location.replace(returnTo);
  close();
  toast("You can close this window, and go on in the first one.");
}

/** Finishes a sign-in, if the provider has just sent the visitor back. Any player whom it replaces stays in this browser. */
export async function finish() {
  const [answer, begun] = [load(ANSWER_KEY), load(BEGUN_KEY)];
  if (answer === undefined) return undefined;
  save(ANSWER_KEY, undefined);
  if (!begun) throw new Error("This sign-in was not begun in this browser, or has already been finished.");

  const before = currentPlayer();
  const guest = before?.id === begun.linkTo ? before : undefined;
  const { token, first, ...player } = await finishSignIn({ secret: begun.secret, answer }, guest);
  for (const key of [BEGUN_KEY, AFRESH_KEY]) save(key, undefined);
  if (token) signIn({ ...player, token });
  return { name: player.name, first, displaced: token ? guest : undefined, goOn: () => goBack(String(begun.returnTo || "#/")) };
}
