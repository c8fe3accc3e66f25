/** @import {AntType, Place} from "../../ants.js" */
import { ApiError } from "../client/errors.js";
import { antName, figure, placeName } from "../ui/words.js";

/**
 * Words a refused move as the board does. The API's own words are for programmers.
 * @param {unknown} error
 * @param {Place} place
 * @param {AntType} [type] The ant that was to be placed.
 */
export function inPlayersWords(error, place, type) {
  if (!(error instanceof ApiError)) return error;
  const { code, food = 0, food_cost = 0 } = error.problem;
  /** @type {Record<string, string | undefined>} */
  const words = {
    not_enough_food: type && `${antName(type)} costs ${figure(food_cost)} food, and you have ${figure(food)}.`,
    place_occupied: `${placeName(place)} is taken. Two ants share a place only if just one covers the other.`,
    no_ant: `${placeName(place)} has no ant to remove.`,
    too_many_moves: "This game allows no more placing or removing. You can still end turns.",
  };
  return new Error(words[code] ?? error.message.replace(/^moves\[0\]: /, ""));
}
