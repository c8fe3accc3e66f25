// What each outcome looks like. A beat has a wind-up, an impact just before the
// board is redrawn, and a follow-through just after.

/** @import {Fact} from "../client/fold.js" */
/** @import {Board} from "./board.js" */
/** @import {Spot} from "./particles.js" */
import { sprite } from "../ui/sprites.js";
import { roughly } from "../ui/words.js";
import { arc, BURST, FALL, HEAVE, JAB, LIFT, Particles, POP, PROCLAIM, QUAKE, RISE, SHAKE, SINK, SWELL } from "./particles.js";

const WIND_UP_MS = 340;
const MOVE_MS = 380;
const LINGER_MS = 650;
const FANFARE_MS = 1500;

/** The animation of one beat's outcomes. */
export class Beat {
  #board;
  #outcomes;
  #speed;
  #particles;
  /** @type {Map<number, Spot>} */
  #departures = new Map();
  /** @type {Set<string>} */
  #flashed = new Set();

  /**
   * @param {Board} board
   * @param {Fact[]} outcomes
   * @param {number} speed 1 is normal, 2 takes half the time.
   */
  constructor(board, outcomes, speed) {
    this.#board = board;
    this.#outcomes = outcomes;
    this.#speed = speed;
    this.#particles = new Particles(board.overlay);
  }

  /** @returns {number} Milliseconds until the impact. */
  windUp() {
    const waits = this.#outcomes.filter((outcome) => this.#windUp(outcome));
    return waits.length > 0 ? WIND_UP_MS / this.#speed : 0;
  }

  impact() {
    for (const outcome of this.#outcomes) {
      if (outcome.type === "bee_moved") this.#departures.set(outcome.bee, this.#spot("bee", outcome.bee, outcome.from));
    }
    for (const outcome of this.#outcomes) {
      if (!this.#particles.full) this.#impact(outcome);
    }
  }

  /** @returns {number} Milliseconds until the next beat. */
  followThrough() {
    const waits = this.#outcomes.filter((outcome) => this.#followThrough(outcome));
    return waits.length > 0 ? MOVE_MS / this.#speed : 0;
  }

  /** @param {Fact} outcome */
  #windUp({ type, cause, ant, bee, place, from, to, effect }) {
    if (type === "leaf_thrown") {
      if (this.#particles.full) return true;
      this.#move("ant", ant, from, HEAVE, WIND_UP_MS);
      const start = this.#spot("ant", ant, from);
      this.#particles.emit(sprite(effect ? `effect-${effect}` : "leaf"), "leaf", { ...start, size: Math.max(start.size * 0.36, 20) },
        arc(start, this.#spot("bee", bee, to), 540), { duration: WIND_UP_MS / this.#speed });
    } else if (type === "beam_fired") {
      if (this.#particles.full) return true;
      const [start, end] = [this.#board.placeElement(place), this.#board.lastPlaceElement(place)].map((cell) => this.#particles.spotOf(cell));
      this.#particles.ray(start, end, 2 * WIND_UP_MS / this.#speed);
    } else if (type === "ant_doubled") {
      this.#move("ant", ant, place, SWELL, WIND_UP_MS);
    } else if (type === "ant_stung") {
      this.#move("bee", bee, place, JAB, WIND_UP_MS);
    } else if (type === "bee_damaged" && (cause === "struck" || cause === "eaten")) {
      this.#move("ant", ant, place, cause === "eaten" ? SWELL : HEAVE, WIND_UP_MS);
    } else {
      return type === "ant_died";
    }
    return true;
  }

  /** @param {Fact} outcome */
  #impact({ type, cause, ant, bee, place, amount, amount_exact, effect }) {
    const loss = `−${roughly(amount_exact ?? amount ?? 0)}`;
    switch (type) {
      case "food_changed":
        if (amount > 0) this.#say(`+${amount}`, "gain", this.#spot("ant", ant, place));
        break;
      case "ant_stung":
      case "ant_damaged":
        this.#say(loss, "harm", this.#spot("ant", ant, place));
        break;
      case "ant_doubled":
        this.#flash("sparkle", place, 1.1);
        this.#say("×2", "boon", this.#spot("ant", ant, place));
        break;
      case "bee_damaged":
        if (cause === "blasted") this.#flash("burst", place, 1.9);
        if (cause === "reflected") this.#flash("burst", place, 0.9);
        if (cause === "struck") this.#flash("slash", place, 1);
        if (cause === "eaten") this.#say("Gulp!", "gain", this.#spot("ant", ant, place));
        else if (amount > 0) this.#say(loss, "hit", this.#spot("bee", bee, place));
        break;
      case "bee_held":
        if (effect) this.#flash(`effect-${effect}`, place, 0.5);
        break;
      case "bee_died":
        this.#exit("bee", bee, place, cause === "eaten" ? SINK : FALL);
        break;
      case "ant_died":
        this.#exit("ant", ant, place, cause === "drowned" ? SINK : FALL);
        if (cause === "drowned") this.#flash("splash", place, 0.9);
        break;
      case "ant_left":
        this.#exit("ant", ant, place, LIFT);
        break;
    }
  }

  /** @param {Fact} outcome */
  #followThrough(outcome) {
    const { type, ant, bee, place, to } = outcome;
    switch (type) {
      case "bee_moved":
        this.#fly(bee, to, this.#departures.get(bee), 1);
        if (this.#board.isRetreat(outcome)) this.#flee(bee, to);
        return true;
      case "bee_entered":
        this.#fly(bee, place, this.#particles.spotOf(this.#board.hive), 0.3);
        if (outcome.bee_type === "boss") this.#announceBoss();
        return true;
      case "ant_appeared":
        this.#move("ant", ant, place, POP, WIND_UP_MS);
        return false;
      case "ant_stung":
      case "ant_damaged":
        this.#move("ant", ant, place, SHAKE, WIND_UP_MS);
        return false;
      case "bee_damaged":
      case "bee_held":
        this.#move("bee", bee, place, SHAKE, WIND_UP_MS);
        return false;
      default:
        return false;
    }
  }

  /**
   * @param {number} bee
   * @param {string} place
   */
  #flee(bee, place) {
    const turnedAway = { scale: "-1 1" };
    this.#board.insectElement("bee", bee, place)?.firstElementChild?.animate([turnedAway, turnedAway], MOVE_MS / this.#speed);
    if (!this.#particles.full) this.#say("Eek!", "fright", this.#spot("bee", bee, place));
  }

  #announceBoss() {
    if (this.#flashed.has("boss")) return;
    this.#flashed.add("boss");
    this.#board.element.animate(QUAKE, LINGER_MS);
    this.#particles.emit("The boss!", "number fanfare", this.#particles.spotOf(this.#board.element), PROCLAIM, { duration: FANFARE_MS });
  }

  /** @type {(kind: "ant" | "bee", id: number, place: string) => Spot} */
  #spot = (kind, id, place) => this.#particles.spotOf(this.#board.insectElement(kind, id, place) ?? this.#board.placeElement(place));

  /** @type {(kind: "ant" | "bee", id: number, place: string, keyframes: Keyframe[], milliseconds: number) => void} */
  #move = (kind, id, place, keyframes, milliseconds) => {
    this.#board.insectElement(kind, id, place)?.animate(keyframes, { duration: milliseconds / this.#speed, easing: "ease-in-out" });
  };

  /** @type {(bee: number, place: string, from: Spot | undefined, scale: number) => void} */
  #fly = (bee, place, from, scale) => {
    if (!from) return;
    const to = this.#spot("bee", bee, place);
    this.#move("bee", bee, place, [{ translate: `${from.x - to.x}px ${from.y - to.y}px`, scale }, { translate: "0 0", scale: 1 }], MOVE_MS);
  };

  /** @type {(text: string, kind: string, spot: Spot) => void} */
  #say = (text, kind, spot) => {
    this.#particles.emit(text, `number ${kind}`, spot, RISE, { duration: LINGER_MS, easing: "ease-out" });
  };

  /**
   * Covers a place with a drawing, once however many bees are hit there.
   * @type {(drawing: string, place: string, scale: number) => void}
   */
  #flash = (drawing, place, scale) => {
    if (this.#flashed.has(drawing + place)) return;
    this.#flashed.add(drawing + place);
    const spot = this.#particles.spotOf(this.#board.placeElement(place));
    this.#particles.emit(sprite(drawing), drawing, { ...spot, size: spot.size * scale }, BURST, { duration: LINGER_MS, easing: "ease-out" });
  };

  /**
   * Animates a likeness of an insect that the next drawing will leave out.
   * @type {(kind: "ant" | "bee", id: number, place: string, keyframes: Keyframe[]) => void}
   */
  #exit = (kind, id, place, keyframes) => {
    const figure = this.#board.insectElement(kind, id, place)?.firstElementChild;
    if (figure) this.#particles.emit(figure.cloneNode(true), "ghost", this.#spot(kind, id, place), keyframes, { duration: LINGER_MS });
  };
}
