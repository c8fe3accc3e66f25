export const LONGEST_ID = 32;

/** @param {string} title Gives an id that suits it, which is empty if it has no Latin letter or digit. */
export function idFrom(title) {
  const words = title.normalize("NFKD").replaceAll(/\p{M}/gu, "").toLowerCase().match(/[a-z0-9]+/g) ?? [];
  return words.join("-").slice(0, LONGEST_ID);
}
