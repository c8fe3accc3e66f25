// Which ants a scenario allows. With no list it allows them all.

/** @import {Form} from "./form.js" */
import { canonical, listAt, valueAt } from "./json.js";

export const ALLOWED = "definition.allowed_ants";

/** @param {object} scenario */
export const customIds = (scenario) => listAt(scenario, "definition.custom_ants").map((ant) => canonical(valueAt(ant, "id")));

/** @param {Form} form */
const everyId = (form) => [...form.ruleset.ants.map(({ id }) => id), ...customIds(form.draft.scenario)];

/** @param {Form} form A name that is no ant's stays in the list, for the check to mark. */
export function allowedIds(form) {
  const given = form.value(ALLOWED);
  return Array.isArray(given) ? form.check.idsOf(given) ?? given.map(canonical) : everyId(form);
}

/** @type {(form: Form, id: string, allow: boolean) => void} */
export function setAllowed(form, id, allow) {
  const ids = [...allowedIds(form).filter((other) => other !== id), ...(allow ? [id] : [])];
  const every = everyId(form);
  // The list's order is that of the cards in a game. One that was in the usual order stays in it.
  const inOrder = every.filter((other) => ids.includes(other));
  const wasInOrder = ids.filter((other) => other !== id).join() === inOrder.filter((other) => other !== id).join();
  form.set({ name: allow ? "allow an ant" : "leave an ant out", field: ALLOWED }, wasInOrder ? inOrder : ids);
}

/**
 * Keeps a list of allowed ants true to a custom ant that is about to be added, renamed or removed.
 * @param {object} scenario
 * @param {string | undefined} from Its id until now.
 * @param {string | undefined} to
 */
export function followAnt(scenario, from, to) {
  const list = listAt(scenario, ALLOWED);
  const index = from === undefined ? list.length : list.findLastIndex((name) => canonical(name) === from);
  if (index >= 0) list.splice(index, 1, ...(to === undefined ? [] : [to]));
}
