/** @import {Venue} from "./venue.js" */
import { button, openDialog } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { sprite } from "../ui/sprites.js";

const KEYS = {
  "1 to 0, Q to T": "choose an ant",
  X: "choose the remover",
  Arrows: "move about the board",
  Enter: "place the chosen ant",
  Delete: "remove an ant",
  N: "end the turn",
};

/** @param {Venue} venue */
export function showHelp({ root }) {
  const dialog = openDialog("How to play", { art: sprite("ant-thrower"), root },
    h("p", {}, "Bees leave the hive and fly down the tunnels to the queen. Choose an ant, pick a place for it, and end the turn. "
      + "Ants cost food, which harvesters gather. Vanquish every bee to win."),
    h("dl", { class: "keys" }, ...Object.entries(KEYS).flatMap(([key, action]) => [h("dt", {}, key), h("dd", {}, action)])),
    h("div", { class: "actions" }, button("Close", () => dialog.close())));
}
