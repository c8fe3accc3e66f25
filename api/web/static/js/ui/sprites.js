/** @import {AntType} from "../api/types.js" */
import { fetchAsset } from "../api/http.js";
import { h, styled } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";
const SVG_TYPE = "image/svg+xml";

/** @type {Promise<void> | undefined} */
let loading;

/** Puts the drawings in the page, since Firefox's policy check refuses a <use> of another file. After a failure it can be called again. */
export function loadSprites() {
  loading ??= Promise.all(["ants", "things", "modern"].map(fetchSheet)).then(
    (sheets) => document.body.append(h("div", { class: "sprite-sheets", "aria-hidden": "true" }, ...sheets)),
    (error) => {
      loading = undefined;
      throw error;
    });
  return loading;
}

/** @param {string} name */
async function fetchSheet(name) {
  const file = await fetchAsset(`art/${name}.svg`, SVG_TYPE);
  return new DOMParser().parseFromString(await file.text(), SVG_TYPE).documentElement;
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
  return document.getElementById(`bee-${type}`) ? `bee-${type}` : "bee";
}

/**
 * The server chooses an ant's look, and its address names the layers and any hue.
 * @param {AntType} type
 */
export function antSprite({ image_url = "" }) {
  const [, layers = "hero", hue = 0] = /([^/]+)\.svg(?:\?hue=(\d+))?$/.exec(image_url) ?? [];
  return styled(sprite(...layers.split(".")), { tint: `hsl(${hue} 70% 58%)` });
}
