// The pages on which a player lets an app play as them.

/** @import {Player} from "../api/session.js" */
/** @import {Page} from "../router.js" */
/** @import {Child} from "../ui/dom.js" */
import { ifProvider, signInButtons } from "../account/provider.js";
import { SCOPES } from "../account/scopes.js";
import { answerGrant, getGrant } from "../api/account.js";
import { currentPlayer, onPlayerChange, signUp } from "../api/session.js";
import { button, fieldForm } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { switchButtons, tokenForm } from "../ui/sign-in.js";

const PARAMETERS = ["client_id", "redirect_uri", "scope", "state", "code_challenge", "code_challenge_method"];

/**
 * For a web app, which has sent the player to /oauth/authorize.
 * @type {Page}
 */
export async function approvePage(_, signal, query) {
  const asked = Object.fromEntries(PARAMETERS.map((name) => [name, query.get(name) ?? ""]));
  const address = new URL(asked.redirect_uri);
  const where = address.protocol.match(/^https?:$/) ? address.origin : `the program that opens ${address.protocol} links`;
  const scopes = asked.scope.toLowerCase().match(/[^\s,]+/g) ?? ["play"];
  return forPlayer("Approve an app", signal, (player) => question(player, { where, name: asked.client_id, scopes },
    "Allow it only if that is where you have just come from. Either answer takes you there, so if you do not know it, close this page.",
    async (deny) => location.replace((await answerGrant(player, { ...asked, deny })).redirect_to)));
}

/**
 * For a terminal or a chat bot, which shows a code.
 * @type {Page}
 */
export async function devicePage(_, signal) {
  return forPlayer("Connect a device", signal, (player) => {
    const step = h("div", { class: "stack" },
      h("p", {}, `Type the code that your terminal or device shows, and it can play as ${player.name}.`),
      fieldForm({ label: "Code", submit: "Continue" }, async (code) => {
        const { client_id, scopes } = await getGrant(player, code);
        fill(step, question(player, { where: "that device", name: client_id, scopes },
          "Allow it only if you began this yourself. If someone sent you the code, they would play as you.",
          async (deny) => {
            await answerGrant(player, { user_code: code, deny });
            fill(step, h("p", { role: "status" }, deny ? "Refused. The device has been given nothing." : "Done. Go back to your device."));
          }));
      }));
    return step;
  });
}

/**
 * A view that first asks a stranger who they are.
 * @param {string} title
 * @param {AbortSignal} signal
 * @param {(player: Player) => Child} contents
 */
function forPlayer(title, signal, contents) {
  const panel = h("section", { class: "panel" });
  function draw() {
    const player = currentPlayer();
    if (player) return fill(panel, contents(player), switchButtons());
    fill(panel, h("p", {}, "First say who you are. If you play in another browser, open this page there."),
      ifProvider(h("div"), (provider) => [signInButtons(provider)]), switchButtons(), tokenForm(), button("Be a new guest", () => signUp()));
  }

  onPlayerChange(draw, signal);
  draw();
  return { title, element: h("div", { class: "sheet narrow" }, h("h1", {}, title), panel) };
}

/**
 * @param {Player} player
 * @param {{where: string, name: string, scopes: string[]}} app Its name is only what it claims.
 * @param {string} caution
 * @param {(deny: boolean) => Promise<void>} answer
 */
function question(player, { where, name, scopes }, caution, answer) {
  return h("div", { class: "stack approval" },
    h("h2", {}, `Let ${where} play as ${player.name}?`),
    h("p", {}, "It calls itself “", h("bdi", {}, name), "”, which nobody has checked. For up to 180 days, or until you revoke it under Account, it may:"),
    h("ul", {}, ...[...new Set(scopes)].map((scope) => h("li", {}, Object.hasOwn(SCOPES, scope) ? SCOPES[scope] : scope))),
    h("p", { class: "caution" }, caution),
    h("div", { class: "actions" }, button("Refuse", () => answer(true)), button("Allow", () => answer(false), "primary")));
}
