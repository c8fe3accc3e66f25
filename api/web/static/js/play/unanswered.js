// A move is retried only while its page is open. This remembers one that was cut short, to say so on the next visit.

/** @import {Game} from "../../ants.js" */
import { load, save } from "../storage.js";

const KEY = "ants.unanswered";

/** @param {Game} [game] As it was when a move was sent. None says that the move has been answered. */
export function noteUnanswered(game) {
  save(KEY, game && { id: game.id, version: game.version });
}

/** @param {Game} game As the server has it now. */
export function takeUnansweredNote({ id, version }) {
  const sent = load(KEY);
  if (sent?.id !== id) return undefined;
  noteUnanswered();
  return sent.version === version ? "Your last move did not reach the server, so it was not made." : "Your last move got no answer. Check that it was made.";
}
