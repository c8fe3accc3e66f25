/** @import {Page} from "../router.js" */
import { unlessMissing } from "../client/errors.js";
import { antsSection } from "../editor/ants.js";
import { actionBar } from "../editor/bar.js";
import { builderSection } from "../editor/builder.js";
import { Check } from "../editor/check.js";
import { Draft } from "../editor/draft.js";
import { fileButtons } from "../editor/drafts.js";
import { Form } from "../editor/form.js";
import { publishSection } from "../editor/publish.js";
import { loadRulesets } from "../editor/requests.js";
import { rulesSection } from "../editor/rules.js";
import { trialSection } from "../editor/trial.js";
import { tunnelsSection } from "../editor/tunnels.js";
import { wavesSection } from "../editor/waves.js";
import { h } from "../ui/dom.js";
import { scenarioPage } from "./scenarios.js";

/**
 * The editor, unless someone has published a scenario with the id "new": this is its link.
 * @type {Page}
 */
export async function newScenarioPage(_, signal, query) {
  return await scenarioPage(["new"], signal, query).catch(unlessMissing) ?? editorPage([], signal, query);
}

/** @type {Page} */
export async function editorPage(_, signal) {
  const rulesets = await loadRulesets();
  signal.throwIfAborted();
  const draft = new Draft();
  draft.followOtherTabs(signal);
  const form = new Form(draft, new Check(draft, signal), rulesets);
  const title = "Design a scenario";
  const element = h("div", { class: "sheet editor" },
    h("header", {}, h("h1", {}, title), fileButtons(draft)),
    form.slot(() => ""),
    rulesSection(form), tunnelsSection(form), wavesSection(form), antsSection(form), builderSection(form, signal),
    h("div", { class: "finish" }, trialSection(form, signal), publishSection(form)),
    actionBar(form, signal));
  form.redraw();
  return { title, element };
}
