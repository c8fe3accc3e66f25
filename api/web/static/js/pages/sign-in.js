/** @import {Page} from "../router.js" */
/** @import {Child} from "../ui/dom.js" */
import { finish, signInAfreshNextTime, signInButtons } from "../account/provider.js";
import { getServer } from "../api/account.js";
import { currentPlayer, rename, signIn } from "../api/session.js";
import { hasCode } from "../client/errors.js";
import { button, fieldForm } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { explain, toast } from "../ui/toast.js";

/** @type {(title: string, ...children: Child[]) => {title: string, element: HTMLElement}} */
const view = (title, ...children) => ({ title, element: h("div", { class: "sheet narrow" }, h("h1", {}, title), h("section", { class: "panel" }, ...children)) });

/**
 * Begins a sign-in, or finishes one.
 * @type {Page}
 */
export async function signInPage() {
  const provider = (await getServer()).sign_in?.name;
  if (!provider) throw new Error("This server has no provider to sign in with. Use a token under Account.");
  let result;
  try {
    result = await finish();
  } catch (error) {
    if (hasCode(error, "sign_in_refused")) signInAfreshNextTime();
    return view("You were not signed in", h("p", { class: "caution", role: "alert" }, explain(error)), signInButtons(provider));
  }
  if (!result) return view("Sign in", h("p", {}, `Sign in with ${provider} to be the same player on any device.`), signInButtons(provider));

  const { name, first, displaced, goOn } = result;
  if (displaced) {
    return view("Which player?",
      h("p", {}, `Your sign-in leads to ${name}, and this browser was playing as ${displaced.name}. Each keeps their games, and Account switches between them.`),
      h("div", { class: "actions" }, button(`Play as ${name}`, goOn, "primary"), button(`Stay as ${displaced.name}`, () => {
        signIn(displaced);
        goOn();
      })));
  }
  const player = currentPlayer();
  if (first && player) {
    return view("You are signed in",
      h("p", {}, `Signing in with ${provider} now leads to this player on any device. Others see only the name that you choose.`),
      fieldForm({ label: "Your name", submit: "Continue", value: name }, async (chosen) => {
        if (chosen !== name) await rename(player, chosen);
        goOn();
      }));
  }
  toast(`Signed in as ${name}.`);
  goOn();
  return view("You are signed in");
}
