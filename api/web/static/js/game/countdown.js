/** @import {Game} from "../../ants.js" */
/** @import {Venue} from "./venue.js" */
import { h, styled } from "../ui/dom.js";

const TICK_MS = 100;

/**
 * The time left in a timed game's turn. The server ends the turn; this only shows when.
 * @param {Venue} venue
 * @param {() => Game} shown The game on the screen, since a press is for that turn even if the server has begun the next.
 */
export function countdown({ client, signal }, shown) {
  const element = h("p", { class: "countdown", role: "timer" });

  function tick() {
    const { status, turn_deadline, turn_seconds = 1 } = shown();
    const left = turn_deadline ? Math.min(Math.max(client.millisecondsUntil(turn_deadline) / 1000, 0), turn_seconds) : turn_seconds;
    element.hidden = status !== "active";
    element.textContent = turn_deadline ? duration(left) : "Clock starts with the first move";
    element.classList.toggle("waiting", !turn_deadline);
    styled(element, { left: left / turn_seconds });
  }

  const timer = setInterval(tick, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  tick();
  return element;
}

/** @param {number} seconds */
function duration(seconds) {
  if (seconds < 60) return `${seconds.toFixed(1)} s`;
  const minutes = Math.ceil(seconds / 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
