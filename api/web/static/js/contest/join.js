// Joining takes a press even with a code in the link, since a code joins only one player.

/** @import {Contest, Progress} from "../api/contests.js" */
import { ifProvider, signInButtons } from "../account/provider.js";
import { joinContest } from "../api/contests.js";
import { currentPlayer, lapsedPlayer, refreshPlayer, signUpAndJoin } from "../api/session.js";
import { hasCode } from "../client/errors.js";
import { load, save } from "../storage.js";
import { button, form } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { lapseNote, switchButtons, withPlayer } from "../ui/sign-in.js";
import { obstacleTo } from "./words.js";

const TOO_LATE = "The deadline has passed, so you cannot join now. Ask the staff for an extension, and the same code will then work.";

/** @param {string} contest Names where this browser keeps the code that the current player joined with. */
const usedCodeKey = (contest) => `ants.code.${contest}.${currentPlayer()?.id}`;

/** @type {(contest: Contest, code: string) => boolean} The server is not asked, since trying a new code would use it up. */
export const isOwnCode = ({ id }, code) => load(usedCodeKey(id)) === code;

/**
 * @param {Contest} contest
 * @param {string} linkCode
 * @param {() => unknown} onJoined
 */
export function joinPanel(contest, linkCode, onJoined) {
  const [player, lapsed] = [currentPlayer(), lapsedPlayer()];
  const needsCode = contest.access === "roster" || linkCode !== "";
  const code = h("input", { value: linkCode, required: true, autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
  const someoneElse = h("input", { type: "checkbox" });
  const asNewcomer = () => someoneElse.checked || (!player && !lapsed);
  return h("section", { class: "panel", "aria-label": "Join" },
    h("h2", {}, "Join"),
    h("p", {}, lapsed ? lapseNote(lapsed.name) : `You will play as ${player?.name ?? "a guest, whom this browser remembers"}.`,
      " If you have already joined in another browser, sign in as that player under ", h("a", { href: "#/account" }, "Account"), "."),
    obstacleTo(contest) === "late" && h("p", { class: "caution" }, "The deadline has passed. Your code works only if the staff give you an extension."),
    contest.access === "roster" && ifProvider(h("div", { class: "stack" }), (provider) => joinBySignIn(contest, provider, onJoined)),
    form({ submit: "Join", kind: "stack" }, () => join(contest, needsCode ? code.value.trim() : undefined, asNewcomer()).then(onJoined),
      needsCode && h("label", {}, "Your code, from the staff", code),
      player && h("label", { class: "check" }, someoneElse, `I am not ${player.name}. Join as a new player, and keep both in this browser.`)),
    switchButtons());
}

/**
 * For a link whose code is not that of the entrant in this browser, as on a shared computer.
 * @param {Contest} contest
 * @param {Progress} me
 * @param {string} code
 * @param {() => unknown} onChosen
 */
export function otherCodePanel(contest, me, code, onChosen) {
  return h("section", { class: "panel", "aria-label": "Who is playing?" },
    h("h2", {}, "Who is playing?"),
    h("p", {}, "This browser is entered as ", h("b", {}, `${me.player}${me.key ? ` (${me.key})` : ""}`),
      ", who did not join here with this link's code. Whoever you choose, the browser keeps both players, and Account switches between them."),
    form({ submit: "Join with this link as a new player", kind: "stack" }, () => join(contest, code, true).then(onChosen)),
    switchButtons(),
    button(`Stay as ${me.player}`, onChosen));
}

/**
 * A sign-in stands in for a code, but tells the staff who the player is, so it is never used unasked.
 * @param {Contest} contest
 * @param {string} provider
 * @param {() => unknown} onJoined
 */
async function joinBySignIn(contest, provider, onJoined) {
  const linked = currentPlayer() && (await refreshPlayer()).sign_in;
  if (!linked) return [h("p", {}, `If the roster names you as ${provider} does, sign in and you need no code.`), signInButtons(provider)];
  const { key } = linked;
  if (!key) return [h("p", {}, `${provider} gave no verified email or other key to find you on the roster by. Use your code, or sign in again once that is mended.`), signInButtons(provider)];
  return [form({ submit: "Join with my sign-in", kind: "stack" }, () => join(contest, undefined, false).then(onJoined),
    h("p", {}, "If ", h("b", {}, key), " is on the roster, you need no code. The staff will then see that this player is you."))];
}

/**
 * @param {Contest} contest
 * @param {string | undefined} code
 * @param {boolean} asNewcomer
 */
async function join({ id, access }, code, asNewcomer) {
  try {
    await (asNewcomer ? signUpAndJoin(id, code) : withPlayer(() => joinContest(id, code)));
    if (code) save(usedCodeKey(id), code);
  } catch (error) {
    throw access === "roster" && hasCode(error, "contest_closed") ? new Error(TOO_LATE) : error;
  }
}
