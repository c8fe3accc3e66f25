/** @import {AntType} from "../../ants.js" */
/** @import {Form} from "./form.js" */
import { afterPause } from "./check.js";
import { faultsOf } from "./faults.js";
import { describeAnt } from "./requests.js";

// A file with far too many ants is still drawn quickly.
const MOST_ANTS_DRAWN = 20;

/** @typedef {{type?: AntType, state: "current" | "pending" | "faulty" | "failed"}} Preview Unless it is current, the type is the last good one. */

/**
 * Keeps the server's picture and summary of each custom ant. Only an ant that has changed is asked about.
 * @param {Form} form
 * @param {AbortSignal} signal
 * @returns {() => Preview[]}
 */
export function previews(form, signal) {
  /** @type {Map<string, Preview>} */
  const known = new Map();
  /** @type {Preview[]} */
  let shown = [];
  const ants = () => form.list("custom_ants").slice(0, MOST_ANTS_DRAWN).map((ant) => ({ ant, key: JSON.stringify([form.ruleset.id, ant]) }));

  const update = afterPause(signal, (latest) => {
    const wanted = ants();
    for (const [key, { state }] of known) if (state === "failed" || !wanted.some((other) => other.key === key)) known.delete(key);
    for (const { ant, key } of wanted.filter((other) => !known.has(other.key))) {
      describeAnt(form.ruleset.id, ant, { signal: latest, retryUntil: latest })
        .then((type) => known.set(key, { type, state: "current" }), (error) => latest.aborted || known.set(key, { state: faultsOf(error) ? "faulty" : "failed" }))
        .then(() => form.redraw());
    }
  });
  form.draft.addEventListener("change", update);
  form.check.addEventListener("change", () => form.check.state === "asking" && update());
  update();

  return () => {
    const now = ants();
    const before = now.length === shown.length ? shown : [];
    return (shown = now.map(({ key }, index) => ({ type: before[index]?.type, state: "pending", ...known.get(key) })));
  };
}
