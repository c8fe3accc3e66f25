// A turn's deadline is on the server's clock. The device's may be wrong, or be
// reset at any moment, so time is measured with performance.now().

let lead = -Infinity;

/**
 * Records a time that the server's clock has already shown. Each is a lower
 * bound on its lead over ours, so the greatest is the closest.
 * @param {string | null} time
 */
export function noteServerTime(time) {
  const sample = Date.parse(time ?? "") - performance.now();
  if (sample > lead) lead = sample;
}

/** @param {string} time */
export function millisecondsUntil(time) {
  return Date.parse(time) - (Number.isFinite(lead) ? performance.now() + lead : Date.now());
}
