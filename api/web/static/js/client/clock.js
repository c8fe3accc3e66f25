// A turn's deadline is on the server's clock. The device's may be wrong, or be
// reset at any moment, so time is measured with performance.now().

/** @type {Map<string, number>} How far each server's clock is ahead of that, by its origin. */
const leads = new Map();

/**
 * Records a time that a server's clock has already shown. Each is a lower
 * bound on its lead over ours, so the greatest is the closest.
 * @param {URL | string} server
 * @param {string | null} time
 */
export function noteServerTime(server, time) {
  const { origin } = new URL(server);
  const sample = Date.parse(time ?? "") - performance.now();
  if (sample > (leads.get(origin) ?? -Infinity)) leads.set(origin, sample);
}

/** @param {string} server */
export function serverTime(server) {
  const lead = leads.get(new URL(server).origin);
  return lead === undefined ? Date.now() : performance.now() + lead;
}
