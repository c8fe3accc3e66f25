/** @import {Game, Scenario} from "../../ants.js" */
/** @import {Venue} from "../game/venue.js" */
/** @import {View} from "./element.js" */
/** @import {Visitor} from "./visitor.js" */
import { unlessMissing } from "../client/errors.js";
import { draftGame } from "../game/draft.js";
import { LiveGame } from "../game/live.js";
import { openReplay } from "../game/replay.js";
import { showResult } from "../game/result.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { loadSprites } from "../ui/sprites.js";
import { noteWaiting, showError } from "../ui/toast.js";
import { scenarioName } from "../ui/words.js";
import { AntsElement, siteLink } from "./element.js";
import { canSignIn } from "./popup.js";

const MODES = ["play", "watch", "replay"];

/** @typedef {Venue & {client: Visitor}} Embedded */

/** @type {Map<string, GameElement>} */
const slotHolders = new Map();

export class GameElement extends AntsElement {
  static observedAttributes = ["server", "scenario", "game", "mode", "turn", "turn-seconds"];
  /** @type {Game | undefined} */
  #state;
  /** Tells it from others on the page that are alike. */
  #copy = 0;

  get state() {
    return structuredClone(this.#state);
  }

  /** @param {View} view */
  async build({ visitor, root, files, signal }) {
    this.#state = undefined;
    const id = this.setting("game");
    const mode = this.setting("mode")?.toLowerCase() ?? "play";
    if (!MODES.includes(mode)) throw new Error(`The mode must be play, watch or replay, not “${mode}”.`);
    if (!id && mode !== "play") throw new Error(`The mode ${mode} needs a game's id, in the attribute “game”.`);

    /** @type {Embedded} */
    const venue = {
      client: visitor, root, signal, withPlayer: visitor.withPlayer,
      // The page's token has no scope for contests.
      owns: (game) => mode === "play" && !game.contest && game.player_id === visitor.player?.id,
      heading: (scenario) => h("div", {}, scenarioName(scenario)),
    };
    visitor.events.addEventListener("waiting", (event) => noteWaiting(/** @type {CustomEvent} */ (event).detail, root), { signal });
    signal.addEventListener("abort", () => noteWaiting(false, root));
    const slot = id ? undefined : this.#claimSlot(signal);
    const [[game, scenario]] = await Promise.all([id ? load(visitor, id) : this.#resume(visitor, slot ?? ""), loadSprites(root, files)]);
    signal.throwIfAborted();
    if (mode === "replay") return this.#replay(venue, scenario, game);
    if (game.id) this.#state = game;
    return this.#live(venue, scenario, game, slot, mode === "play");
  }

  /**
   * Names this element among the host's pages, so that it finds its own game again, and never a neighbour's.
   * @param {AbortSignal} signal Gives the name up.
   * @returns {string}
   */
  #claimSlot(signal) {
    const slot = JSON.stringify([location.pathname, this.id, this.#copy, this.setting("scenario"), this.setting("turn-seconds")]);
    if (slotHolders.get(slot)?.isConnected) {
      this.#copy++;
      return this.#claimSlot(signal);
    }
    slotHolders.set(slot, this);
    signal.addEventListener("abort", () => slotHolders.get(slot) === this && slotHolders.delete(slot));
    return slot;
  }

  /**
   * The unfinished game that was played here, or else a board that is ready for a first ant.
   * @param {Visitor} visitor
   * @param {string} slot
   * @returns {Promise<[Game, Scenario]>}
   */
  async #resume(visitor, slot) {
    const seconds = this.setting("turn-seconds");
    if (seconds && !/^0*[1-9]\d*$/.test(seconds)) throw new Error(`The attribute “turn-seconds” must be a whole number above 0, not “${seconds}”.`);
    const id = visitor.player?.games?.[slot];
    const last = id && await load(visitor, id).catch(unlessMissing);
    if (last && last[0].status === "active") return last;
    visitor.remember(slot, undefined);
    const scenario = await visitor.getScenario(this.setting("scenario") ?? "default");
    return [{ ...draftGame(scenario), turn_seconds: Number(seconds) || undefined }, scenario];
  }

  /**
   * @param {Embedded} venue
   * @param {Scenario} scenario
   * @param {Game} first
   * @param {string | undefined} slot Is given if the element makes its own games.
   * @param {boolean} playable
   */
  #live(venue, scenario, first, slot, playable) {
    const { client: visitor, signal } = venue;
    const rematch = () => slot !== undefined && button("Play again", () => this.rebuild(), "primary");
    /** @type {LiveGame} */
    const live = new LiveGame(venue, scenario, first, {
      rematch,
      showEnding: () => showResult(venue, live.match.game, {
        actions: [rematch(), siteLink(visitor, `games/${live.match.game.id}/replay`, "Watch replay", "button")], links: [],
      }),
      onUpdate: (game, events) => {
        this.#state = game;
        if (slot && venue.owns(game)) visitor.remember(slot, game.status === "active" ? game.id : undefined);
        this.emit("update", structuredClone({ game, events }));
        if (game.status !== "active") this.emit("end", { game: this.state });
      },
    });

    visitor.events.addEventListener("change", () => {
      const { player } = visitor;
      if (slot && (player?.games?.[slot] ?? "") !== live.match.game.id) this.rebuild();
      else live.refresh();
      this.emit("player", { player: player && { id: player.id, name: player.name } });
    }, { signal });
    return live.layout(playable && accountBar(venue));
  }

  /**
   * @param {Embedded} venue
   * @param {Scenario} scenario
   * @param {Game} last
   */
  async #replay(venue, scenario, last) {
    /** @type {(shown: Game) => void} */
    const onShow = (shown) => {
      // A position is drawn several times as it is animated.
      if (shown.version === this.#state?.version) return;
      this.#state = structuredClone(shown);
      this.emit("update", { game: this.state, events: [] });
    };
    const { layout } = await openReplay(venue, scenario, last, { turn: this.getAttribute("turn"), onShow });
    return layout(siteLink(venue.client, `games/${last.id}/replay`, "Open in Ants", "button quiet"));
  }
}

/**
 * @param {Visitor} visitor
 * @param {string} id
 */
const load = (visitor, id) => Promise.all([visitor.getGame(id), visitor.getGameScenario(id)]);

/** @param {Embedded} venue */
function accountBar({ client: visitor, root, signal }) {
  const name = h("bdi");
  const toggle = button("", () => {
    // A window that is closed never answers, so the button does not wait for it.
    (visitor.player?.kind === "member" ? visitor.leave() : visitor.signIn()).catch((error) => showError(error, root));
  }, "quiet");

  function draw() {
    fill(name, visitor.player?.name);
    toggle.textContent = visitor.player?.kind === "member" ? "Sign out" : "Sign in";
  }

  visitor.events.addEventListener("change", draw, { signal });
  draw();
  return h("span", { class: "account" }, name, canSignIn() && toggle);
}
