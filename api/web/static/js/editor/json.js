// Reading and changing a scenario as its file has it. Whatever is not changed stays as it was, right or wrong.
// A field is named as in the server's faults: "definition.waves[2].count".

const LONGEST_LINE = 100;

/** @type {(value: unknown) => value is Record<string, any>} */
const isContainer = (value) => typeof value === "object" && value !== null;

/** @param {unknown} name The server matches names in any letter case, and with spaces around them. */
export const canonical = (name) => asText(name).trim().toLowerCase();

/** @param {unknown} value */
export const asText = (value) => (typeof value === "string" ? value : JSON.stringify(value ?? undefined) ?? "");

/** @type {(a: unknown, b: unknown) => boolean} */
export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @type {(field: string, outer: string) => boolean} */
export const isWithin = (field, outer) => outer === "" || field === outer || field.startsWith(`${outer}.`) || field.startsWith(`${outer}[`);

/** @param {string} field */
const stepsOf = (field) => Array.from(field.matchAll(/\[(\d+)\]|[^.[\]]+/g), ([name, index]) => (index ? Number(index) : name));

/** @type {(container: object, step: string | number) => string | number} */
function keyIn(container, step) {
  if (typeof step === "number" || Object.hasOwn(container, step)) return step;
  return Object.keys(container).find((key) => canonical(key) === step) ?? step;
}

/**
 * @param {unknown} root
 * @param {string} field
 * @returns {any}
 */
export function valueAt(root, field) {
  return stepsOf(field).reduce((value, step) => (isContainer(value) ? value[keyIn(value, step)] : undefined), root);
}

/** @type {(root: unknown, field: string) => any[]} */
export function listAt(root, field) {
  const list = valueAt(root, field);
  return Array.isArray(list) ? list : [];
}

/**
 * Sets a field, under the spelling that the file has for it, or removes it if there is no value.
 * @param {any} root
 * @param {string} field
 * @param {unknown} value
 */
export function setAt(root, field, value) {
  if (value === undefined && valueAt(root, field) === undefined) return;
  const steps = stepsOf(field);
  for (const [depth, step] of steps.entries()) {
    const key = keyIn(root, step);
    const wantsList = typeof steps[depth + 1] === "number";
    if (depth < steps.length - 1) root = isContainer(root[key]) && Array.isArray(root[key]) === wantsList ? root[key] : (root[key] = wantsList ? [] : {});
    else if (value !== undefined) root[key] = value;
    else if (typeof key === "number") root.splice(key, 1);
    else delete root[key];
  }
}

/** @param {unknown} file Is either a definition, or a scenario with its definition inside. */
export const isBare = (file) => valueAt(file, "definition") === undefined;

/**
 * Writes JSON as the manual does, with whatever is short on one line.
 * @param {unknown} value
 * @returns {string}
 */
export function format(value, indent = "") {
  if (!isContainer(value)) return JSON.stringify(value);
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  const items = Object.entries(value).map(([key, item]) => (open === "{" ? `${JSON.stringify(key)}: ` : "") + format(item, `${indent}  `));
  const line = open + items.join(", ") + close;
  if (indent && line.length <= LONGEST_LINE) return line;
  return `${open}\n${items.map((item) => `${indent}  ${item}`).join(",\n")}\n${indent}${close}${indent ? "" : "\n"}`;
}
