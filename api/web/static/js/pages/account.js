/** @import {Profile} from "../api/types.js" */
/** @import {Page} from "../router.js" */
import { chooseName, currentPlayer, playerIsRemembered, refreshPlayer, useToken } from "../api/session.js";
import { ask, button, copy, fieldForm } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { showError, toast } from "../ui/toast.js";
import { counted, figure } from "../ui/words.js";

/** @type {Page} */
export async function accountPage() {
  const element = h("div", { class: "sheet narrow" });

  async function draw() {
    const profile = currentPlayer() && await refreshPlayer().catch(showError);
    const player = currentPlayer();
    fill(element,
      h("h1", {}, player?.name ?? "Account"),
      h("section", { class: "panel" },
        h("h2", {}, "Name"),
        h("p", {}, "Leaderboards show this name. It may have letters, digits, “_”, “-” and “.”."),
        fieldForm({ label: "Your name", submit: "Save name", value: player?.name }, rename)),
      profile ? record(profile) : undefined,
      h("section", { class: "panel" },
        h("h2", {}, "Token"),
        h("p", {}, "A token is your only key. Copy it to play as yourself in another browser or through the API, and keep it secret."),
        !playerIsRemembered() && h("p", { class: "caution" }, "This browser blocks storage. Copy your token, or it is lost when the page closes."),
        player && button("Copy my token", () => copy("Token", player.token)),
        fieldForm({ label: "Paste a token", submit: "Sign in" }, signIn)));
  }

  /** @param {string} name */
  async function rename(name) {
    await chooseName(name);
    toast("Name saved.");
    await draw();
  }

  /** @param {string} token */
  async function signIn(token) {
    const player = currentPlayer();
    const text = `This browser will forget ${player?.name}. You can only come back with a copy of that token.`;
    if (player && player.token !== token && !await ask({ title: "Switch player?", text, yes: "Switch" })) return;
    await useToken(token);
    toast(`Signed in as ${currentPlayer()?.name}.`);
    await draw();
  }

  await draw();
  return { title: "Account", element };
}

/** @param {Profile} profile */
function record({ games_finished, games_won, bests }) {
  return h("section", { class: "panel" },
    h("h2", {}, "Record"),
    h("p", {}, `${counted(games_finished, "ranked game")} finished, ${figure(games_won)} won.`),
    bests.length > 0 && h("ul", { class: "bests" }, ...bests.map((best) => h("li", {},
      h("a", { href: `#/leaderboards/${best.scenario}` }, best.scenario), `: ${figure(best.score)} points, rank ${figure(best.rank)}`))));
}
