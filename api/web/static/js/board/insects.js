// How the ants and bees of one place are drawn and described.

/** @import {Ant, AntType, Bee, Place} from "../api/types.js" */
import { h, styled } from "../ui/dom.js";
import { antSprite, sprite } from "../ui/sprites.js";
import { antName, counted, placeName } from "../ui/words.js";

const MOST_PIPS = 5;
const MOST_BEES_DETAILED = 3;

// Where bees hover, as offsets in bee widths. A larger crowd shows only its number.
const FORMATIONS = [
  [[0, 0]],
  [[0.16, -0.3], [-0.14, 0.34]],
  [[0.3, -0.42], [-0.34, -0.02], [0.26, 0.48]],
  [[-0.2, -0.5], [0.42, -0.22], [-0.42, 0.2], [0.24, 0.5], [0.02, -0.02], [0.3, -0.66], [-0.58, -0.24], [0.58, 0.24], [-0.24, 0.62]],
];

/**
 * @param {Ant} ant
 * @param {AntType} type
 * @param {"alone" | "outer" | "inner"} position
 */
export function drawAnt(ant, type, position) {
  return h("span", { class: `ant ${position}`, "data-ant": ant.id, "data-type": ant.type, "data-full": Boolean(ant.digesting) },
    figureOf(ant, antSprite(type)),
    type.armor > 1 && armorOf(ant),
    Boolean(ant.digesting) && h("span", { class: "digesting" }, `z${ant.digesting}`));
}

/**
 * @param {Bee[]} bees
 * @param {boolean} [sparing] Lets one bee stand for them all.
 */
export function drawSwarm(bees, sparing = false) {
  if (bees.length === 0) return undefined;
  const formation = FORMATIONS[sparing ? 0 : Math.min(bees.length, FORMATIONS.length) - 1];
  const detailed = bees.length <= Math.min(formation.length, MOST_BEES_DETAILED);
  const drawn = bees.slice(0, formation.length).map((bee, index) => {
    const [x, y] = formation[index];
    const effects = effectsOf([bee]);
    return styled(h("span", { class: "bee", "data-bee": bee.id, "data-effects": effects.join(" ") },
      figureOf(bee, sprite("wings"), sprite("bee")), detailed && armorOf(bee), detailed && drawEffects(effects)), { x, y });
  });
  return h("span", { class: "swarm", "data-size": formation.length }, ...drawn,
    !detailed && h("span", { class: "tally" }, `×${bees.length}`, drawEffects(effectsOf(bees))));
}

/**
 * @param {Place} place
 * @param {(id: string) => AntType} typeOf
 */
export function describePlace(place, typeOf) {
  const ants = place.ants.map((ant) =>
    `${antName(typeOf(ant.type))}, armor ${ant.armor}${ant.digesting ? `, digesting for ${counted(ant.digesting, "turn")}` : ""}`);
  const armors = place.bees.map((bee) => bee.armor);
  const [least, most] = [Math.min(...armors), Math.max(...armors)];
  const bees = [counted(armors.length, "bee"), `armor ${least === most ? most : `${least} to ${most}`}`, ...effectsOf(place.bees)];
  const contents = [...ants, ...(armors.length > 0 ? [bees.join(", ")] : [])];
  return `${placeName(place)}${place.water ? ", water" : ""}: ${contents.join("; ") || "empty"}`;
}

/**
 * The phase follows from the id, so that insects do not bob in step.
 * @param {{id: number}} insect
 * @param {...SVGElement} sprites
 */
function figureOf({ id }, ...sprites) {
  return styled(h("span", { class: "figure" }, ...sprites), { phase: `${-((id * 370 + performance.now()) % 4800)}ms` });
}

/** @param {{armor: number}} insect */
function armorOf({ armor }) {
  const marks = armor > MOST_PIPS ? [String(armor)] : Array.from({ length: armor }, () => h("i"));
  return h("span", { class: "pips" }, ...marks);
}

/** @param {Bee[]} bees */
function effectsOf(bees) {
  return [...new Set(bees.flatMap((bee) => bee.effects.map((effect) => effect.type)))];
}

/** @param {string[]} effects */
function drawEffects(effects) {
  return h("span", { class: "afflictions" }, ...effects.map((effect) => sprite(`effect-${effect}`)));
}
