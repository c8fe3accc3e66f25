/** @import {AntType} from "../../ants.js" */
/** @import {Root} from "./dom.js" */
import { fetchText } from "../client/http.js";
import { h, styled } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";
const SVG_TYPE = "image/svg+xml";

/** @type {Promise<Element[]> | undefined} */
let loading;
/** @type {Set<string>} */
const drawings = new Set();

/**
 * Puts the drawings in a root, since a <use> cannot reach another tree or origin. After a failure it can be called again.
 * @param {Root} root
 * @param {URL} folder Holds the folder "art".
 */
export async function loadSprites(root, folder) {
  loading ??= Promise.all(["ants", "things", "modern"].map((name) => fetchSheet(new URL(`art/${name}.svg`, folder)))).catch((error) => {
    loading = undefined;
    throw error;
  });
  const sheets = await loading;
  if (root.querySelector(".sprite-sheets")) return;
  const shelf = h("div", { class: "sprite-sheets", "aria-hidden": "true" }, ...sheets.map((sheet) => sheet.cloneNode(true)));
  // The art may come before any style sheet does. Under display: none, some browsers do not draw what a <use> refers to.
  Object.assign(shelf.style, { position: "absolute", width: 0, height: 0, overflow: "hidden" });
  (root instanceof Document ? root.body : root).append(shelf);
}

/** @param {URL} url */
async function fetchSheet(url) {
  const sheet = new DOMParser().parseFromString(await fetchText(url, SVG_TYPE), SVG_TYPE).documentElement;
  for (const { id } of sheet.querySelectorAll("[id]")) drawings.add(id);
  return sheet;
}

/** @param {...string} layers Ids in the sprite sheets, from back to front. */
export function sprite(...layers) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", "sprite");
  svg.setAttribute("viewBox", "0 0 100 100");
  svg.setAttribute("aria-hidden", "true");
  for (const layer of layers) {
    svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `#${layer}`);
  }
  return svg;
}

/** @param {string} [type] An unknown kind of bee is drawn as a plain one. */
export function beeDrawing(type) {
  return drawings.has(`bee-${type}`) ? `bee-${type}` : "bee";
}

/**
 * The server chooses an ant's look, and its address names the layers and any hue.
 * @param {AntType} type
 */
export function antSprite({ image_url = "" }) {
  const [, layers = "hero", hue = 0] = /([^/]+)\.svg(?:\?hue=(\d+))?$/.exec(image_url) ?? [];
  return styled(sprite(...layers.split(".")), { tint: `hsl(${hue} 70% 58%)` });
}
