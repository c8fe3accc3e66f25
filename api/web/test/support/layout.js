/** @import {Page} from "playwright-core" */

/**
 * The elements whose corners are off the screen or outside the part that scrolls them.
 * @param {Page} page
 * @param {string} selector
 */
export function cutOff(page, selector) {
  return page.locator(selector).evaluateAll((elements) => elements.filter((element) => {
    const box = element.getBoundingClientRect();
    const frame = (element.closest(".scene, .palette, ol, dialog") ?? element).getBoundingClientRect();
    return box.width === 0 || box.left < frame.left - 1 || box.top < Math.max(frame.top, 0) - 1
      || box.right > Math.min(frame.right, innerWidth) + 1 || box.bottom > Math.min(frame.bottom, innerHeight) + 1;
  }).map((element) => element.getAttribute("title") ?? element.textContent));
}
