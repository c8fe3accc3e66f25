// A turn's deadline is on the server's clock, and the browser's may be far off.

let lead = -Infinity;

/**
 * Records a time that the server's clock has already shown. Each is a lower
 * bound on its lead over ours, so the greatest is the closest.
 * @param {string | null} time
 */
export function noteServerTime(time) {
  const sample = Date.parse(time ?? "") - Date.now();
  if (sample > lead) lead = sample;
}

/** @param {string} time */
export function millisecondsUntil(time) {
  return Date.parse(time) - Date.now() - (Number.isFinite(lead) ? lead : 0);
}
