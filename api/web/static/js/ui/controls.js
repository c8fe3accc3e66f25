/** @import {Child, Root} from "./dom.js" */
import { byId, h } from "./dom.js";
import { explain, raiseMessages, showError, toast, wasCancelled } from "./toast.js";

/**
 * A button that ignores presses while its action runs, and shows a failure in words.
 * @param {string} label
 * @param {() => unknown} action
 * @param {string} [kind]
 */
export function button(label, action, kind = "") {
  const element = h("button", { type: "button", class: `button ${kind}` }, label);
  element.addEventListener("click", () => runOnce(element, action));
  return element;
}

/**
 * @param {string} label
 * @param {string} href
 * @param {string} [kind]
 */
export function linkButton(label, href, kind = "") {
  return h("a", { href, class: `button ${kind}` }, label);
}

/**
 * A button that asks for a file.
 * @param {string} label
 * @param {string} accept
 * @param {(file: File) => unknown} action
 */
export function filePicker(label, accept, action) {
  const input = h("input", { type: "file", accept, hidden: true });
  const element = button(label, () => input.click());
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    // Otherwise choosing the same file again would be no change.
    input.value = "";
    if (file) runOnce(element, () => action(file));
  });
  return h("span", {}, element, input);
}

/** @param {Record<string, string>} options Each label by its value. */
export function select(options) {
  return h("select", {}, ...Object.entries(options).map(([value, label]) => h("option", { value }, label)));
}

/**
 * A form of one text field.
 * @param {{label: string, submit: string, value?: string, required?: boolean}} text
 * @param {(value: string) => unknown} action
 */
export function fieldForm({ label, submit, value, required = true }, action) {
  const input = h("input", { value, required, autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
  return form({ submit, kind: "field" }, () => action(input.value.trim()), h("label", {}, label, input));
}

/**
 * A form that ignores presses while its action runs, and shows a failure beside itself.
 * @param {{submit: string, kind: string}} look
 * @param {() => unknown} action
 * @param {...Child} fields
 */
export function form({ submit, kind }, action, ...fields) {
  const element = h("form", { class: kind }, ...fields, h("button", { class: "button" }, submit), faultLine());
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    runOnce(element, action);
  });
  return element;
}

/** Where a form or a dialog shows its failures. */
export const faultLine = () => h("p", { class: "caution", role: "alert" });

/**
 * A failure is shown in the element's form or dialog, or as a toast if it has none or that has gone meanwhile.
 * @param {HTMLElement} element
 * @param {() => unknown} action
 */
export async function runOnce(element, action) {
  if (element.hasAttribute("aria-busy")) return;
  const tree = element.getRootNode();
  const fault = element.closest("form, dialog")?.querySelector(":scope > [role=alert]");
  fault?.replaceChildren();
  element.setAttribute("aria-busy", "true");
  try {
    await action();
  } catch (error) {
    const inView = fault?.isConnected && !fault.closest("dialog:not([open])");
    if (!fault || !inView || wasCancelled(error)) return showError(error, tree instanceof ShadowRoot ? tree : document);
    fault.textContent = explain(error);
    fault.scrollIntoView({ block: "nearest" });
  } finally {
    element.removeAttribute("aria-busy");
  }
}

/**
 * Opens a dialog that blocks the rest of its root, and is removed when it closes.
 * @param {string} title
 * @param {{art?: Child, kind?: string, root?: Root}} look
 * @param {...Child} children
 */
export function openDialog(title, { art, kind, root = document }, ...children) {
  const dialog = h("dialog", { "aria-label": title, class: kind }, art, h("h2", {}, title), ...children, faultLine());
  dialog.addEventListener("close", () => dialog.remove());
  if (root instanceof ShadowRoot) {
    showWithin(root, dialog);
  } else {
    document.body.append(dialog);
    dialog.showModal();
    raiseMessages();
  }
  // Focusing the first button scrolls a dialog that is taller than the screen past its title.
  dialog.scrollTop = 0;
  return dialog;
}

/**
 * A modal dialog would block the host's whole page, and take the focus from whatever its reader is doing.
 * @param {ShadowRoot} root
 * @param {HTMLDialogElement} dialog
 */
function showWithin(root, dialog) {
  const [frame, page, opener] = [byId("frame", root), byId("page", root), root.activeElement];
  let hasFocus = false;
  dialog.addEventListener("focusin", () => (hasFocus = true));
  dialog.addEventListener("focusout", () => (hasFocus = !dialog.open));
  frame.append(dialog);
  if (opener) dialog.show();
  else dialog.open = true;
  page.inert = true;
  dialog.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    dialog.close();
  });
  dialog.addEventListener("close", () => {
    page.inert = dialogIsOpen(root);
    const heir = page.inert ? root.querySelector("dialog[open]") : opener;
    if (hasFocus) (heir instanceof HTMLElement && heir.isConnected ? heir : frame).focus({ preventScroll: true });
  });
}

/** @param {Root} [root] */
export function dialogIsOpen(root = document) {
  return root.querySelector("dialog[open]") !== null;
}

/** @param {Root} [root] */
export function closeDialogs(root = document) {
  for (const dialog of root.querySelectorAll("dialog")) dialog.close();
}

/**
 * Asks before something that cannot be undone. The safe answer has the focus.
 * @param {{title: string, text: string, yes: string, art?: Child, root?: Root}} question
 * @returns {Promise<boolean>}
 */
export function ask({ title, text, yes, art, root }) {
  const dialog = openDialog(title, { art, root }, h("p", {}, text),
    h("div", { class: "actions" }, button("Cancel", () => dialog.close()), button(yes, () => dialog.close("yes"), "danger")));
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}

/**
 * Copies text, or offers it for copying where there is no clipboard, as on plain HTTP.
 * @param {string} what
 * @param {string} text
 */
export async function copy(what, text) {
  try {
    await navigator.clipboard.writeText(text);
    toast(`${what} copied.`);
  } catch {
    const input = h("input", { value: text, readonly: true, "aria-label": what });
    const dialog = openDialog(what, {}, input, h("div", { class: "actions" }, button("Done", () => dialog.close())));
    input.select();
  }
}

/**
 * Saves a file that the page has fetched. A plain link would carry no token, and could fail in silence.
 * @param {string} name
 * @param {Blob} file
 */
export function download(name, file) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
