/** @import {Form} from "./form.js" */
import { currentPlayer } from "../api/session.js";
import { linkTo } from "../router.js";
import { load, save } from "../storage.js";
import { ask, button, copy, linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { withPlayer } from "../ui/sign-in.js";
import { actionForm, textField } from "./fields.js";
import { idOf, publish } from "./requests.js";

// The id last published from this browser, so that its link is still offered after a reload.
const KEY = "ants.published";

/** @param {Form} form */
export function publishSection(form) {
  const listed = h("input", { type: "checkbox" });
  listed.addEventListener("change", () => form.set({ name: "change whether it is listed", field: "listed" }, listed.checked ? undefined : false));
  const link = h("a");
  const open = linkButton("Open it", "#/", "small");
  const receipt = h("div", { class: "issued", tabindex: -1, role: "group", "aria-label": "Published" },
    h("p", {}, "Published at ", link),
    h("div", { class: "actions" }, button("Copy link", () => copy("Scenario link", link.href), "small primary"), open),
    h("p", { class: "aside" }, "To publish another version, give it a new id."));

  async function confirmAndPublish() {
    const { text, scenario } = form.draft;
    const id = idOf(scenario);
    if (!id) {
      const titled = Boolean(form.value("title"));
      form.reveal(titled ? "id" : "title");
      throw new Error(titled ? "Give it an id for its link, of letters a-z, digits and hyphens." : "Give it a title first.");
    }
    if (form.check.state === "answered" && form.faults.length > 0) return form.reveal(form.faults[0].field);
    const question = `It will be by ${currentPlayer()?.name ?? "a new guest"}, with a leaderboard of its own. Its tunnels, waves and ants can never change.`;
    if (!await ask({ title: `Publish “${id}”?`, text: question, yes: "Publish for good" })) return;
    save(KEY, (await form.attempt(() => withPlayer(() => publish(text)))).id);
    form.check.again();
    receipt.focus();
  }

  form.watch(() => {
    listed.checked = form.value("listed") !== false;
    const id = load(KEY);
    receipt.hidden = !id || id !== idOf(form.draft.scenario);
    if (!receipt.hidden && link.href !== linkTo(`scenarios/${id}`)) link.textContent = link.href = open.href = linkTo(`scenarios/${id}`);
  });
  return h("section", { class: "panel", "aria-label": "Publish" },
    h("h2", {}, "Publish"),
    textField(form, { label: "Title", field: () => "title" }),
    textField(form, { label: "Id, for its link", field: () => "id", verbatim: true, placeholder: () => idOf(form.draft.scenario) }),
    textField(form, { label: "Description", field: () => "description", lines: 3 }),
    h("div", {}, h("label", { class: "check" }, listed, "Show it in the list of scenarios"), form.slot(() => "listed", listed)),
    actionForm(form, "Publish", confirmAndPublish), receipt);
}
