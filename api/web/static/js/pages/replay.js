/** @import {Page} from "../router.js" */
import { forkGame, getGame, getGameScenario, getReplay } from "../api/client.js";
import { getContest } from "../api/contests.js";
import { unlessMissing } from "../client/errors.js";
import { openReplay } from "../game/replay.js";
import { openNewGame } from "../play/start.js";
import { siteVenue } from "../play/venue.js";
import { linkTo, setAddress } from "../router.js";
import { button, copy, download, linkButton } from "../ui/controls.js";
import { scenarioName } from "../ui/words.js";

/** @type {Page} */
export async function replayPage([id], signal, query) {
  const [last, scenario] = await Promise.all([getGame(id), getGameScenario(id)]);
  const contest = last.contest ? await getContest(last.contest).catch(unlessMissing) : undefined;
  let address = "";
  const fork = button("Play on from here", () => {
    const { version } = stage.animator.shown;
    return openNewGame(() => forkGame(last.id, version));
  }, "quiet");
  const { stage, layout } = await openReplay(siteVenue(signal), scenario, last, {
    turn: query.get("turn"),
    onShow(shown, stop) {
      fork.disabled = shown.status !== "active";
      address = `games/${last.id}/replay?turn=${stop}`;
      setAddress(address);
    },
  });
  stage.hud.roundCount = contest?.rounds;

  async function saveReplay() {
    download(`ants-${last.id}.json`, new Blob([JSON.stringify(await getReplay(last.id))], { type: "application/json" }));
  }

  // Forks and exports need the seed, which a ranked game hides until it is over, and a contest until it has closed.
  const seedKnown = last.seed !== undefined || contest?.status === "closed";
  return {
    title: `Replay of ${scenarioName(scenario)}`,
    element: layout(
      last.status === "active" && linkButton("Back to the game", `#/games/${last.id}`, "quiet"),
      contest && linkButton("The contest", `#/contests/${contest.id}`, "quiet"),
      button("Copy link", () => copy("Replay link", linkTo(address)), "quiet"),
      seedKnown && fork,
      seedKnown && button("Download", saveReplay, "quiet")),
  };
}
