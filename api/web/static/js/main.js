import { currentPlayer, onPlayerChange } from "./api/session.js";
import { accountPage } from "./pages/account.js";
import { gamePage, homePage } from "./pages/game.js";
import { gamesPage } from "./pages/games.js";
import { leaderboardsPage } from "./pages/leaderboards.js";
import { replayPage } from "./pages/replay.js";
import { scenarioPage, scenariosPage } from "./pages/scenarios.js";
import { route } from "./router.js";
import { byId } from "./ui/dom.js";
import { loadSprites } from "./ui/sprites.js";
import { showError } from "./ui/toast.js";

function showPlayer() {
  byId("account").textContent = currentPlayer()?.name ?? "Account";
}

onPlayerChange(showPlayer);
showPlayer();
await loadSprites().catch(showError);
route([
  [/^$/, homePage],
  [/^scenarios$/, scenariosPage],
  [/^scenarios\/([^/]+)$/, scenarioPage],
  [/^leaderboards(?:\/([^/]+))?(?:\/([^/]+))?$/, leaderboardsPage],
  [/^games$/, gamesPage],
  [/^games\/([^/]+)$/, gamePage],
  [/^games\/([^/]+)\/replay$/, replayPage],
  [/^account$/, accountPage],
]);
