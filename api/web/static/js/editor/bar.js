// What stays in view: undo and redo, the state of the check, and Play.

/** @import {Form} from "./form.js" */
import { startGame } from "../play/start.js";
import { button, dialogIsOpen } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { explain, toast } from "../ui/toast.js";
import { counted } from "../ui/words.js";
import { setText } from "./redrawing.js";

const STATES = { asking: "Checking…", waiting: "Not checked yet", answered: "No faults" };

/**
 * @param {Form} form
 * @param {AbortSignal} signal
 */
export function actionBar(form, signal) {
  const { draft, check } = form;
  let faultsVisited = 0;

  /** @param {boolean} back */
  function travel(back) {
    const edit = back ? draft.undo() : draft.redo();
    if (!edit) return;
    form.select(edit.field ?? "");
    toast(`${back ? "Undone" : "Redone"}: ${edit.name}.`);
  }

  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || dialogIsOpen()) return;
    const key = event.key.toLowerCase();
    if (key !== "z" && !(key === "y" && event.ctrlKey)) return;
    event.preventDefault();
    travel(key === "z" && !event.shiftKey);
  }, { signal });

  const [undo, redo] = [button("Undo", () => travel(true), "small"), button("Redo", () => travel(false), "small")];
  const words = h("span");
  const mend = button("", () => form.reveal(form.faults[faultsVisited++ % form.faults.length].field), "small danger");
  const retry = button("Check again", () => check.again(), "small");
  const status = h("p", { class: "verdict-line", role: "status" }, words, mend, retry);
  const unsaved = h("p", { class: "caution", role: "alert" }, "This browser is not keeping your draft. Save it as a file before you leave.");
  const play = button("Play", () => form.attempt(() => startGame({ definition: form.value("definition") })), "primary");
  addEventListener("beforeunload", (event) => draft.lasts || event.preventDefault(), { signal });

  form.watch(() => {
    // A button that became disabled would drop the focus.
    undo.ariaDisabled = String(!draft.canUndo);
    redo.ariaDisabled = String(!draft.canRedo);
    const count = form.faults.length;
    retry.hidden = check.state !== "failed";
    mend.hidden = count === 0 || !retry.hidden;
    setText(mend, `Show ${counted(count, "fault")}`);
    if (check.state === "failed") setText(words, explain(check.failure));
    else setText(words, count > 0 ? "" : STATES[check.state]);
    status.dataset.state = check.state;
    unsaved.hidden = draft.lasts;
  });
  return h("div", { class: "action-bar" }, unsaved, undo, redo, status, play);
}
