/** @import {Client, Game, GameEvent} from "../../ants.js" */
/** @import {Board} from "../board/board.js" */
/** @import {Fact} from "../client/fold.js" */
import { factsOf } from "../client/fold.js";
import { h } from "../ui/dom.js";
import { antName, counted } from "../ui/words.js";

const MOST_LINES = 100;
const EVENTS_RELOADED = 30;
const NOTHING_YET = "What happens will be told here.";

/** What happened, in words: the whole story for a screen reader or with motion reduced. */
export class Log {
  #latest = h("span", { "aria-live": "polite" }, NOTHING_YET);
  #lines = h("ol");
  element = h("details", { class: "log" }, h("summary", {}, this.#latest), this.#lines);
  #client;
  #board;
  #restarts = 0;

  /**
   * @param {Client} client
   * @param {Board} board
   */
  constructor(client, board) {
    this.#client = client;
    this.#board = board;
  }

  /** @param {GameEvent[]} events */
  add(events) {
    this.#lines.prepend(...this.#linesFor(events));
    this.#settle();
  }

  /** @param {Game} game The log is replaced by the last events that led to this position. */
  async restartAt({ id, version }) {
    const restart = ++this.#restarts;
    this.#lines.replaceChildren();
    this.#settle();
    // The board is usable without its log, so a failure is ignored.
    const events = await this.#client.eventsBetween(id, Math.max(version - EVENTS_RELOADED, 0), version).catch(() => []);
    if (restart !== this.#restarts) return;
    this.#lines.append(...this.#linesFor(events));
    this.#settle();
  }

  #settle() {
    while (this.#lines.childElementCount > MOST_LINES) this.#lines.lastElementChild?.remove();
    const latest = this.#lines.firstElementChild?.textContent ?? NOTHING_YET;
    if (this.#latest.textContent !== latest) this.#latest.textContent = latest;
  }

  /** @param {GameEvent[]} events */
  #linesFor(events) {
    return events.slice(-MOST_LINES).reverse().flatMap((event) => {
      const phrases = this.#narrate(event);
      return phrases.length > 0 ? [h("li", {}, `Turn ${event.turn}: ${phrases.join(", ")}.`)] : [];
    });
  }

  /** @param {GameEvent} event */
  #narrate(event) {
    const { type } = event;
    /** @type {(type: string, cause?: string) => Fact[]} */
    const all = (type, cause) => factsOf(event).filter((outcome) => outcome.type === type && (!cause || outcome.cause === cause));
    /** @type {(found: Fact[], noun: string, verb: string) => string | false} */
    const tell = (found, noun, verb) => found.length > 0 && `${counted(found.length, noun)} ${verb}`;
    const harvest = all("food_changed", "harvested").reduce((sum, { amount }) => sum + amount, 0);
    const retreats = all("bee_moved").filter((move) => this.#board.isRetreat(move));
    const advances = all("bee_moved").filter((move) => !this.#board.isRetreat(move));
    const arrivals = all("bee_entered");

    const phrases = [
      ...all("ant_appeared").map((outcome) => `${antName(this.#board.typeOf(outcome.ant_type))} placed`),
      tell(all("ant_left"), "ant", "removed"),
      tell(all("ant_died", "drowned"), "ant", "drowned"),
      harvest > 0 && `${harvest} food harvested`,
      tell(all("leaf_thrown"), "throw", "landed"),
      tell(all("beam_fired"), "beam", "fired"),
      tell(all("ant_damaged", "beamed"), "ant", "burnt"),
      tell(all("ant_doubled"), "ant", "doubled"),
      tell(all("bee_damaged", "struck"), "bee", "struck"),
      tell(all("ant_stung"), "sting", "taken"),
      tell([...all("ant_died", "stung"), ...all("ant_died", "beamed")], "ant", "lost"),
      tell([...all("bee_damaged", "blasted"), ...all("bee_damaged", "reflected")], "bee", "scorched"),
      tell(all("bee_died"), "bee", "vanquished"),
      tell(all("bee_held"), "bee", "held"),
      tell(retreats, "bee", "fled"),
      tell(advances.filter(({ to }) => to !== "queen"), "bee", "advanced"),
      tell(advances.filter(({ to }) => to === "queen"), "bee", "reached the queen"),
      ...[...new Set(arrivals.map((arrival) => arrival.bee_type))].map((kind) =>
        tell(arrivals.filter((arrival) => arrival.bee_type === kind), kind ?? "bee", "flew in")),
      type === "game_resigned" && "resigned",
    ].filter((phrase) => phrase !== false);
    return phrases.length === 0 && type === "turn_advanced" ? ["all quiet"] : phrases;
  }
}
