// The browser's storage, with memory standing in where that is blocked.

/** @typedef {"localStorage" | "sessionStorage"} Area */

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @param {string} key
 * @param {Area} [area]
 */
export function load(key, area = "localStorage") {
  try {
    return JSON.parse(unsaved.get(key) ?? window[area].getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @param {Area} [area]
 */
export function save(key, value, area = "localStorage") {
  const text = JSON.stringify(value ?? null);
  try {
    window[area].setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

/**
 * Whether a saved value will outlive the page.
 * @param {string} key
 */
export function lasts(key) {
  return !unsaved.has(key);
}
