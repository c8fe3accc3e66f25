// Short-lived drawings above the board.

import { h } from "../ui/dom.js";

// Past this many at once, more would only cost frames.
const MOST_PARTICLES = 70;

/** @typedef {{x: number, y: number, size: number}} Spot A centre and a width, in the overlay's pixels. */

export class Particles {
  #overlay;

  /** @param {HTMLElement} overlay */
  constructor(overlay) {
    this.#overlay = overlay;
  }

  get full() {
    return this.#overlay.childElementCount >= MOST_PARTICLES;
  }

  /**
   * @param {Element} element
   * @returns {Spot}
   */
  spotOf(element) {
    const box = element.getBoundingClientRect();
    const origin = this.#overlay.getBoundingClientRect();
    return { x: box.x - origin.x + box.width / 2, y: box.y - origin.y + box.height / 2, size: Math.min(box.width, box.height) };
  }

  /**
   * Shows something at a spot for the length of an animation.
   * @param {Node | string} content
   * @param {string} kind
   * @param {Spot} spot
   * @param {Keyframe[]} keyframes
   * @param {KeyframeAnimationOptions} timing
   */
  emit(content, kind, { x, y, size }, keyframes, timing) {
    const particle = h("span", { class: `particle ${kind}` }, content);
    Object.assign(particle.style, { left: `${x - size / 2}px`, top: `${y - size / 2}px`, width: `${size}px`, height: `${size}px` });
    this.#overlay.append(particle);
    particle.animate(keyframes, { fill: "both", ...timing }).onfinish = () => particle.remove();
    return particle;
  }

  /**
   * Shoots a ray from one spot to the far side of another.
   * @param {Spot} from
   * @param {Spot} to
   * @param {number} duration
   */
  ray(from, to, duration) {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const ray = this.emit("", "beam", { ...from, size: Math.max(from.size * 0.12, 6) }, SHOOT, { duration, easing: "ease-out" });
    Object.assign(ray.style, { width: `${Math.hypot(dx, dy) + to.size / 2}px`, rotate: `${Math.atan2(dy, dx)}rad` });
  }
}

/**
 * A throw along a parabola.
 * @param {Spot} from
 * @param {Spot} to
 * @param {number} spin In degrees.
 * @returns {Keyframe[]}
 */
export function arc(from, to, spin) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const rise = Math.min(Math.abs(dx) / 8 + 8, 36);
  return Array.from({ length: 9 }, (_, step) => {
    const t = step / 8;
    return { translate: `${dx * t}px ${dy * t - 4 * rise * t * (1 - t)}px`, rotate: `${spin * t}deg` };
  });
}

const SHOOT = [{ scale: "0 1" }, { scale: "1 1", offset: 0.3 }, { scale: "1 1.5", opacity: 1, offset: 0.6 }, { scale: "1 0.2", opacity: 0 }];
export const QUAKE = [0, 7, -6, 5, -4, 2, 0].map((pixels) => ({ translate: `${pixels}px ${-pixels / 2}px` }));
export const PROCLAIM = [{ scale: 3, opacity: 0 }, { scale: 1, opacity: 1, offset: 0.15 }, { scale: 1.1, opacity: 1, offset: 0.8 }, { scale: 1.1, opacity: 0 }];
export const BURST = [{ scale: 0.2, opacity: 1 }, { scale: 1.1, opacity: 1, offset: 0.45 }, { scale: 1.3, opacity: 0 }];
export const RISE = [{ translate: "0 -15%", scale: 0.6 }, { translate: "0 -55%", scale: 1, opacity: 1, offset: 0.4 }, { translate: "0 -85%", opacity: 0 }];
export const FALL = [{ rotate: "0deg" }, { translate: "8% -25%", rotate: "120deg", opacity: 1, offset: 0.35 }, { translate: "15% 55%", rotate: "190deg", opacity: 0 }];
export const SINK = [{ opacity: 1 }, { translate: "0 35%", rotate: "-30deg", scale: 0.6, opacity: 0 }];
export const LIFT = [{ opacity: 1 }, { translate: "0 -60%", scale: 0.7, opacity: 0 }];
export const POP = [{ scale: 0.2, translate: "0 -30%" }, { scale: "1.15 0.9", translate: "0 4%", offset: 0.65 }, { scale: 1, translate: "0 0" }];
export const SHAKE = [0, -14, 12, -8, 0].map((degrees) => ({ rotate: `${degrees}deg` }));
export const HEAVE = [{ rotate: "0deg" }, { rotate: "-14deg", offset: 0.2 }, { rotate: "12deg", offset: 0.5 }, { rotate: "0deg" }];
export const JAB = [{ translate: "0 0" }, { translate: "18% -12%", offset: 0.35 }, { translate: "-45% 18%", rotate: "55deg", offset: 0.75 }, { translate: "0 0" }];
export const SWELL = [{ scale: 1 }, { scale: 1.4 }, { scale: 1 }];
