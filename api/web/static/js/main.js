import { startCookie } from "./api/cookie.js";
import { checkPlayer, currentPlayer, lapsedPlayer, onPlayerChange } from "./api/session.js";
import { accountPage } from "./pages/account.js";
import { approvePage, devicePage } from "./pages/approve.js";
import { manageContestPage } from "./pages/contest-manage.js";
import { contestPage } from "./pages/contest.js";
import { contestsPage, newContestPage } from "./pages/contests.js";
import { dailyPage } from "./pages/daily.js";
import { editorPage, newScenarioPage } from "./pages/editor.js";
import { gamePage, homePage } from "./pages/game.js";
import { gamesPage } from "./pages/games.js";
import { leaderboardsPage } from "./pages/leaderboards.js";
import { playerPage } from "./pages/player.js";
import { replayPage } from "./pages/replay.js";
import { scenarioPage, scenariosPage } from "./pages/scenarios.js";
import { signInPage } from "./pages/sign-in.js";
import { route } from "./router.js";
import { byId } from "./ui/dom.js";

function showPlayer() {
  byId("account").textContent = currentPlayer()?.name ?? (lapsedPlayer() ? "Signed out" : "Account");
}

onPlayerChange(showPlayer);
showPlayer();
for (const occasion of ["focus", "hashchange"]) addEventListener(occasion, checkPlayer);
checkPlayer();
await startCookie();
route([
  [/^$/, homePage],
  [/^daily$/, dailyPage],
  [/^scenarios$/, scenariosPage],
  [/^new-scenario$/, editorPage],
  [/^scenarios\/new$/, newScenarioPage],
  [/^scenarios\/([^/]+)$/, scenarioPage],
  [/^leaderboards(?:\/([^/]+))?(?:\/([^/]+))?$/, leaderboardsPage],
  [/^players\/([^/]+)(?:\/([^/]+))?(?:\/([^/]+))?$/, playerPage],
  [/^games$/, gamesPage],
  [/^games\/([^/]+)$/, gamePage],
  [/^games\/([^/]+)\/replay$/, replayPage],
  [/^contests$/, contestsPage],
  [/^new-contest$/, newContestPage],
  [/^contests\/([^/]+)$/, contestPage],
  [/^contests\/([^/]+)\/manage$/, manageContestPage],
  [/^account$/, accountPage],
  [/^sign-in$/, signInPage],
  [/^approve$/, approvePage],
  [/^device$/, devicePage],
]);
