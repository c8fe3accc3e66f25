/** @import {Game} from "../../ants.js" */
import { linkButton } from "../ui/controls.js";

export const EDITOR = "#/new-scenario";

/** @type {(game: Game, kind?: string) => HTMLElement | false} The way back from a game that was played on a draft. */
export const editorLink = ({ scenario, contest, imported, forked_from }, kind) =>
  !scenario && !contest && !imported && !forked_from && linkButton("Back to the editor", EDITOR, kind);
