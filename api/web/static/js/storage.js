// localStorage, with memory standing in where the browser blocks it.

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} key */
export function load(key) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function save(key, value) {
  const text = JSON.stringify(value ?? null);
  try {
    localStorage.setItem(key, text);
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
