// Controls that each show and change one field. None of them judges a value: what is typed goes to the server's check.

/** @import {Form} from "./form.js" */
import { randomText } from "../client/http.js";
import { form as submitForm } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { asText, canonical, same, setAt } from "./json.js";

/**
 * @typedef {object} Binding
 * @property {string} label
 * @property {() => string} field
 * @property {() => unknown} [placeholder] What an empty field stands for.
 * @property {(scenario: object, value: any) => void} [write] For a change that other fields must follow.
 */

/** @type {(form: Form, binding: Binding, value: unknown, gesture?: string) => void} */
function change(form, { label, field, write }, value, gesture) {
  form.draft.edit({ name: `change “${label}”`, field: field(), gesture }, (scenario) => (write ? write(scenario, value) : setAt(scenario, field(), value)));
}

/**
 * @param {Form} form
 * @param {Binding} binding
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {(text: string) => unknown} parse
 */
function bind(form, binding, input, parse) {
  const { field, placeholder } = binding;
  let spell = "";
  input.addEventListener("focus", () => (spell = randomText(8)));
  input.addEventListener("input", () => change(form, binding, parse(input.value), spell + field()));
  form.watch(() => {
    const value = form.value(field());
    if (!same(parse(input.value) ?? null, value ?? null)) input.value = asText(value);
    input.placeholder = asText(placeholder?.());
  });
}

/**
 * @param {Form} form
 * @param {Binding & {lines?: number, verbatim?: boolean}} binding
 */
export function textField(form, binding) {
  const typing = { autocomplete: "off", ...(binding.verbatim && { autocapitalize: "off", spellcheck: "false" }) };
  const input = binding.lines ? h("textarea", { rows: binding.lines }) : h("input", typing);
  bind(form, binding, input, (text) => text || undefined);
  return h("div", { class: "entry" }, h("label", {}, binding.label, input), form.slot(binding.field, input));
}

/** @param {string} text Stays text unless it is plainly a whole number: "1.000" could be one or a thousand. */
function parseNumber(text) {
  const plain = text.normalize("NFKC").trim();
  return /^[-+]?(\d{1,15}|\d{1,3}(,\d{3}){1,4})$/.test(plain) ? Number(plain.replaceAll(",", "")) : plain || undefined;
}

/**
 * A number input would report what it cannot read as empty, which here means the default.
 * @param {Form} form
 * @param {Binding} binding
 */
export function numberField(form, binding) {
  const id = `number-${randomText(8)}`;
  const input = h("input", { id, inputmode: "numeric", autocomplete: "off" });
  bind(form, binding, input, parseNumber);
  /** @param {number} by */
  const stepped = (by) => Math.max(0, (Math.round(Number(parseNumber(input.value || input.placeholder))) || 0) + by);
  input.addEventListener("keydown", (event) => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    input.value = String(stepped(by));
    input.dispatchEvent(new Event("input"));
  });
  /** @type {(sign: string, word: string, by: number) => HTMLElement} */
  function stepper(sign, word, by) {
    const element = h("button", { type: "button", tabindex: -1, "aria-label": `${binding.label}: ${word}` }, sign);
    element.addEventListener("click", () => change(form, binding, stepped(by)));
    return element;
  }
  return h("div", { class: "entry number" }, h("label", { for: id }, binding.label),
    h("div", { class: "stepper" }, stepper("−", "less", -1), input, stepper("+", "more", 1)), form.slot(binding.field, input));
}

/**
 * A group of radio buttons.
 * @param {Form} form
 * @param {Binding & {fallback: string}} binding The fallback is the option that an absent field stands for.
 * @param {Record<string, (Node | string)[]>} options The face of each, by its value.
 */
export function choiceField(form, binding, options) {
  const { label, field, fallback } = binding;
  const { element, inputs } = radios(label, options, (value) => change(form, binding, value));
  form.watch(() => {
    for (const input of inputs) input.checked = input.value === (canonical(form.value(field())) || fallback);
  });
  return h("div", { class: "entry" }, h("span", { "aria-hidden": "true" }, label), element, form.slot(field, inputs[0]));
}

/**
 * @param {string} label
 * @param {Record<string, (Node | string)[]>} options
 * @param {(value: string) => void} onChoose
 */
export function radios(label, options, onChoose) {
  const name = randomText(8);
  const inputs = Object.keys(options).map((value) => h("input", { type: "radio", name, value }));
  for (const input of inputs) input.addEventListener("change", () => onChoose(input.value));
  const element = h("div", { class: "choices", role: "radiogroup", "aria-label": label }, ...inputs.map((input) => h("label", {}, input, ...options[input.value])));
  return { element, inputs };
}

/**
 * A button whose failure is shown beside it, until the draft changes.
 * @param {Form} form
 * @param {string} label
 * @param {() => unknown} action
 */
export function actionForm(form, label, action) {
  const element = submitForm({ submit: label, kind: "stack" }, action);
  form.draft.addEventListener("change", () => element.querySelector("[role=alert]")?.replaceChildren());
  return element;
}
