// Where a draft comes from and goes to: a fresh start, a remix, a file, or the shelf.

/** @import {Scenario} from "../../ants.js" */
/** @import {Shelved} from "./draft.js" */
import { ask, button, download, filePicker, openDialog } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/live.js";
import { toast } from "../ui/toast.js";
import { counted, scenarioName, when } from "../ui/words.js";
import { discard, Draft, scenarioIn, shelf, STARTER } from "./draft.js";
import { asText, canonical, format, listAt, valueAt } from "./json.js";
import { EDITOR } from "./links.js";
import { idOf } from "./requests.js";

// The server takes no larger body.
const LARGEST_FILE_BYTES = 1 << 20;
// Twice what the largest scenario has. Many more would freeze the page, and again at every visit.
const MOST_VALUES = 5000;

/** @param {Scenario} scenario */
export function remixButton(scenario) {
  return button("Remix", () => {
    const { description, definition } = scenario;
    begin(new Draft(), "remix a scenario", format({ title: `${scenarioName(scenario)} remix`, ...(description && { description }), definition }));
    location.hash = EDITOR;
  }, "quiet");
}

/** @param {Draft} draft */
export function fileButtons(draft) {
  return h("div", { class: "actions" },
    button("New", () => begin(draft, "start afresh", STARTER)),
    button("Drafts", () => showShelf(draft)),
    filePicker("Open file", ".json,application/json", async (file) => begin(draft, "open a file", await readScenario(file))),
    button("Save file", () => download(`${idOf(draft.scenario) || "scenario"}.json`, new Blob([draft.text], { type: "application/json" }))));
}

/** @type {(draft: Draft, name: string, text: string) => void} */
function begin(draft, name, text) {
  if (![text, STARTER].includes(draft.text)) toast("The draft that you had is kept under Drafts.");
  draft.replace(name, text);
}

/**
 * A file with faults is opened, so that they can be mended. Only one that is no scenario at all is refused.
 * @param {File} file
 */
async function readScenario(file) {
  if (file.size > LARGEST_FILE_BYTES) throw new Error(`The file “${file.name}” is over 1 MiB, which no scenario is.`);
  // Unlike file.text(), this honours the byte order mark of UTF-16, which PowerShell writes.
  const reader = new FileReader();
  await new Promise((resolve) => Object.assign(reader, { onloadend: resolve }).readAsText(file));
  if (reader.error) throw reader.error;
  const text = String(reader.result);
  if (text.includes("\uFFFD")) throw new Error(`The file “${file.name}” is not UTF-8 text. Save it in that encoding.`);

  let values = 0;
  try {
    JSON.parse(text, () => values++);
  } catch (error) {
    throw new Error(`The file “${file.name}” is not JSON: ${/** @type {Error} */ (error).message}`);
  }
  if (values > MOST_VALUES) throw new Error(`The file “${file.name}” holds far more than a scenario can.`);
  const scenario = scenarioIn(text);
  if (!valueAt(scenario, "definition.tunnels") && !valueAt(scenario, "definition.waves")) {
    throw new Error(`The file “${file.name}” is not a scenario: it has no tunnels and no waves.`);
  }
  return text;
}

/** @param {Draft} draft */
function showShelf(draft) {
  const list = h("ul", { class: "tokens shelf" });
  const draw = () => redraw(list, ...shelf().map(row),
    shelf().length === 0 && h("li", { class: "aside" }, "None yet. When you start afresh, remix or open a file, the draft that you had is kept here."));

  /** @param {Shelved} shelved */
  function row({ text, at }) {
    const scenario = scenarioIn(text);
    const name = asText(valueAt(scenario, "title")) || canonical(valueAt(scenario, "id")) || "Untitled";
    const sizes = ["tunnel", "wave"].map((part) => counted(listAt(scenario, `definition.${part}s`).length, part));
    return h("li", {},
      h("p", {}, h("b", {}, name), h("small", { class: "aside key" }, [...sizes, when(at)].join(" · "))),
      h("div", { class: "row-actions" },
        button("Open", () => {
          dialog.close();
          begin(draft, "open an earlier draft", text);
        }, "small"),
        button("Delete", async () => {
          if (!await ask({ title: "Delete this draft?", text: `“${name}” will be gone for good.`, yes: "Delete" })) return;
          close.focus();
          discard(text);
          draw();
        }, "quiet")));
  }

  draw();
  const close = button("Close", () => dialog.close());
  const dialog = openDialog("Earlier drafts", { kind: "roomy" }, list, h("div", { class: "actions" }, close));
}
