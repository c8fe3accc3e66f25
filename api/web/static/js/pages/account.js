/** @import {Player} from "../api/session.js" */
/** @import {Page} from "../router.js" */
import { ifProvider, signInButtons } from "../account/provider.js";
import { briefly, forgetNote, leave } from "../account/sign-out.js";
import { tokenList } from "../account/tokens.js";
import { unlinkSignIn } from "../api/account.js";
import { listEntries, listScenarios } from "../api/client.js";
import { currentPlayer, forget, lapsedPlayer, onPlayerChange, otherPlayers, playerIsRemembered, refreshPlayer, rename, signUp } from "../api/session.js";
import { hasCode } from "../client/errors.js";
import { ask, button, copy, fieldForm } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { pagedList } from "../ui/paged-list.js";
import { lapseNote, switchTo, tokenForm } from "../ui/sign-in.js";
import { explain, toast } from "../ui/toast.js";
import { counted, figure, scenarioName } from "../ui/words.js";

/** @type {Page} */
export async function accountPage(_, signal) {
  const element = h("div", { class: "sheet narrow" });

  function draw() {
    const [player, lapsed] = [currentPlayer(), lapsedPlayer()];
    fill(element,
      h("header", {}, h("h1", {}, player?.name ?? "Account"), player && button("Sign out", () => leave(player))),
      lapsed && h("p", { class: "caution", role: "alert" }, lapseNote(lapsed.name)),
      otherPlayers().length > 0 && h("section", { class: "panel", "aria-label": "Also in this browser" },
        h("h2", {}, "Also in this browser"), ...otherPlayers().map(otherPlayerRow)),
      ifProvider(h("section", { class: "panel", "aria-label": "Sign-in" }), (provider) => providerPanel(provider, player, draw)),
      h("section", { class: "panel" },
        h("h2", {}, player ? "Name" : "New player"),
        h("p", {}, "Leaderboards show this name. It may have letters, digits, “_”, “-” and “.”."),
        nameForm(player)),
      h("section", { class: "panel" },
        h("h2", {}, "Token"),
        h("p", {}, "This browser's token can do anything that you can. Copy it to play in another browser, and keep it secret. ",
          "A terminal needs no copy: run ", h("code", {}, "ants login"), " and ", h("a", { href: "#/device" }, "type its code"), "."),
        !playerIsRemembered() && h("p", { class: "caution" }, "This browser blocks storage. Copy your token, or it is lost when the page closes."),
        player && button("Copy my token", () => copyToken(player)),
        tokenForm()),
      player && slowPanel("Tokens and apps", tokenList(player)),
      player && slowPanel("Record", record(player)),
      player && slowPanel("Your scenarios", publications(player)));
  }

  onPlayerChange(draw, signal);
  draw();
  return { title: "Account", element };
}

/** @param {Player} player */
function otherPlayerRow(player) {
  return h("div", { class: "actions" },
    button(`Switch to ${player.name}`, () => switchTo(player)),
    button("Forget", async () => {
      if (await ask({ title: `Forget ${player.name}?`, text: forgetNote(player.name), yes: "Forget" })) forget(player);
    }, "quiet"));
}

/** @param {Player | undefined} player */
function nameForm(player) {
  return fieldForm({ label: "Your name", submit: player ? "Save name" : "Sign up", value: player?.name }, async (name) => {
    await (player ? rename(player, name) : signUp(name));
    toast(player ? "Name saved." : `Signed in as ${currentPlayer()?.name}.`);
  });
}

/** @param {Player} player */
async function copyToken({ token }) {
  // A dead token is not worth copying, but one that cannot be checked just now still is.
  const checked = refreshPlayer().then(() => true, (error) => !hasCode(error, "unauthenticated"));
  // Browsers allow copying only shortly after the click.
  if (await briefly(checked, true)) await copy("Token", token);
}

/**
 * @param {string} provider
 * @param {Player | undefined} player
 * @param {() => void} onUnlinked
 */
async function providerPanel(provider, player, onUnlinked) {
  const linked = player && (await refreshPlayer()).sign_in;
  const heading = h("h2", {}, "Sign-in");
  if (!linked) return [heading, h("p", {}, `Sign in with ${provider} to be the same player on any device.`), signInButtons(provider)];
  const question = { title: "Unlink your sign-in?", text: `Signing in will no longer lead to ${player.name}, so only a token will.`, yes: "Unlink" };
  return [heading, h("p", {}, `You can sign in with ${provider}${linked.key ? `, as ${linked.key}` : ""}. Other players are not shown that.`),
    button("Unlink", async () => await ask(question) && unlinkSignIn(player).then(onUnlinked), "quiet")];
}

/**
 * A panel that fills itself later, so that signing in and out need no server.
 * @param {string} title
 * @param {Promise<HTMLElement[]>} contents
 */
function slowPanel(title, contents) {
  const heading = h("h2", {}, title);
  const panel = h("section", { class: "panel", "aria-label": title }, heading, h("p", {}, "Looking it up…"));
  contents.then(
    (children) => fill(panel, heading, ...children),
    (error) => fill(panel, heading, h("p", { class: "caution" }, explain(error))));
  return panel;
}

/** @param {Player} player */
async function record({ id }) {
  const { games_finished, games_won } = await refreshPlayer();
  const bests = await pagedList({
    fetchPage: (cursor) => listEntries(id, { cursor }),
    items: h("ul"),
    empty: "You are on no leaderboard yet.",
    render: ({ scenario, scenario_title, score, rank }) => h("li", {},
      h("a", { href: `#/leaderboards/${scenario}` }, scenario_title || scenario), `: ${figure(score)} points, rank ${figure(rank)}`),
  });
  return [h("p", {}, `${counted(games_finished, "ranked game")} finished, ${figure(games_won)} won. `, h("a", { href: `#/players/${id}` }, "Your rank over time")), bests];
}

/** @param {Player} player */
async function publications({ id }) {
  const lists = await Promise.all([true, false].map((listed) => pagedList({
    fetchPage: (cursor) => listScenarios({ author: id, listed, cursor }),
    items: h("ul"),
    empty: "You have published none.",
    render: (scenario) => h("li", {}, h("a", { href: `#/scenarios/${scenario.id}` }, scenarioName(scenario)),
      `: ${counted(scenario.player_count, "player")}`, !listed && h("small", { class: "mark" }, "unlisted")),
  })));
  const filled = lists.filter((each) => !each.matches(".empty"));
  return filled.length > 0 ? filled : lists.slice(0, 1);
}
