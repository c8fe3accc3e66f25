// How the ants and bees of one place are drawn and described.

/** @import {Ant, AntType, Bee, Place} from "../../ants.js" */
import { h, styled } from "../ui/dom.js";
import { antSprite, beeDrawing, sprite } from "../ui/sprites.js";
import { antName, armorOf, counted, placeName, roughly } from "../ui/words.js";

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
  return h("span", { class: `ant ${position}`, "aria-hidden": "true", "data-ant": ant.id, "data-type": ant.type, "data-full": Boolean(ant.digesting) },
    figureOf(ant, antSprite(type)),
    (type.armor > 1 || ant.armor_exact !== undefined) && drawArmor(ant),
    ant.doubled && doesDamage(type) && h("span", { class: "doubled" }, "×2"),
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
  // A boss is never lost in a crowd.
  const foremost = bees.toSorted((a, b) => Number(b.type === "boss") - Number(a.type === "boss"));
  const drawn = foremost.slice(0, formation.length).map((bee, index) => {
    const [x, y] = formation[index];
    const effects = effectsOf([bee]);
    return styled(h("span", { class: "bee", "data-bee": bee.id, "data-type": bee.type, "data-effects": effects.join(" ") },
      figureOf(bee, sprite("wings"), sprite(beeDrawing(bee.type))), detailed && drawArmor(bee), detailed && drawEffects(effects)), { x, y });
  });
  return h("span", { class: "swarm", "aria-hidden": "true", "data-size": formation.length }, ...drawn,
    !detailed && h("span", { class: "census" },
      h("span", { class: "tally" }, `×${bees.length}`, drawEffects(effectsOf(bees))),
      h("span", { class: "pips" }, sprite("armor"), armorRange(bees, roughly, "–"))));
}

/**
 * @param {Place} place
 * @param {(id: string) => AntType} typeOf
 */
export function describePlace(place, typeOf) {
  const ants = place.ants.map((ant) => [
    antName(typeOf(ant.type)), `armor ${armorOf(ant)}`, ant.doubled && "doubled",
    ant.shots && `${counted(ant.shots, "hit")} so far`, ant.digesting && `digesting for ${counted(ant.digesting, "turn")}`,
  ]);
  const swarms = [...new Set(place.bees.map((bee) => bee.type))].map((type) => {
    const bees = place.bees.filter((bee) => bee.type === type);
    return [counted(bees.length, type ?? "bee"), `armor ${armorRange(bees, String, " to ")}`, ...effectsOf(bees)];
  });
  const contents = [...ants, ...swarms].map((facts) => facts.filter(Boolean).join(", "));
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

/** @param {AntType} type */
function doesDamage(type) {
  return Boolean(type.throw?.damage || type.beam || type.strike || type.blast);
}

/** @param {Ant | Bee} insect */
function drawArmor(insect) {
  const armor = armorOf(insect);
  const marks = armor > MOST_PIPS || !Number.isInteger(armor) ? [roughly(armor)] : Array.from({ length: armor }, () => h("i"));
  return h("span", { class: "pips" }, ...marks);
}

/**
 * @param {Bee[]} bees
 * @param {(armor: number) => string} format
 * @param {string} to
 */
function armorRange(bees, format, to) {
  const armors = bees.map(armorOf);
  return [...new Set([Math.min(...armors), Math.max(...armors)])].map(format).join(to);
}

/** @param {Bee[]} bees */
function effectsOf(bees) {
  return [...new Set(bees.flatMap((bee) => bee.effects.map((effect) => effect.type)))];
}

/** @param {string[]} effects */
function drawEffects(effects) {
  return h("span", { class: "afflictions" }, ...effects.map((effect) => sprite(`effect-${effect}`)));
}
