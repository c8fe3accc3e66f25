// Painting the colony: a grid of earth in which tunnels are dug, flooded and filled in.

/** @import {Form} from "./form.js" */
import { randomText } from "../client/http.js";
import { button } from "../ui/controls.js";
import { h, styled } from "../ui/dom.js";
import { sprite } from "../ui/sprites.js";
import { radios } from "./fields.js";
import { asText, listAt, setAt } from "./json.js";
import { keyedList } from "./redrawing.js";

const FIELD = "definition.tunnels";
// The earth ends where the format does.
const GRID = { rows: 8, columns: 32 };
const [DRY, WATER, EARTH] = [".", "~", ""];
/** @type {Record<string, string>} */
const GROUNDS = { [DRY]: "dry", [WATER]: "water", [EARTH]: "earth" };
const BRUSHES = { water: WATER, dry: DRY, earth: EARTH };
/** @type {Record<string, [rows: number, columns: number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1], Home: [0, -Infinity], End: [0, Infinity] };

/** @typedef {{row: number, column: number}} Cell */
/** @typedef {{gesture: string, ground: string, cells: Cell[]}} Stroke */

/** @param {unknown} tunnel */
const placesOf = (tunnel) => asText(tunnel).trim().split("");

/** @type {(used: number, wanted: number, most: number) => number} One more shows that a file goes past the edge. */
const span = (used, wanted, most) => Math.min(wanted, used > most ? most + 1 : most);

/**
 * Digging beyond a tunnel's end lengthens it. Filling a place in ends the tunnel there, and one with no places is gone.
 * @param {object} scenario
 * @param {Stroke} stroke
 */
function paint(scenario, { ground, cells }) {
  const tunnels = listAt(scenario, FIELD);
  for (const { row, column } of cells) {
    const places = placesOf(tunnels[row]);
    if (ground === EARTH) places.splice(column);
    else places[column] = ground;
    tunnels[row] = Array.from(places, (place) => place ?? DRY).join("");
  }
  setAt(scenario, FIELD, tunnels.filter((tunnel) => tunnel !== ""));
}

/** @param {Form} form */
export function tunnelsSection(form) {
  let brush = WATER;
  /** @type {Stroke | undefined} */
  let stroke;
  let cursor = { row: 0, column: 0 };
  let size = { rows: 0, columns: 0 };

  const grid = h("div", { class: "earth", role: "group", "aria-label": "Tunnels, from the queen to the hive" });
  const scroller = h("div", { class: "scroller" }, grid);
  const showRows = keyedList(grid, (/** @type {number[]} */ [row, columns]) =>
    h("div", {}, ...Array.from({ length: columns }, (_, column) => h("button", { type: "button", "data-cell": `${row}_${column}` }))));
  const brushes = radios("Brush", { water: [swatch("water"), "Water"], dry: [swatch("dry"), "Dig"], earth: [swatch("earth"), "Fill in"] },
    (name) => (brush = BRUSHES[/** @type {keyof BRUSHES} */ (name)]));
  brushes.inputs[0].checked = true;
  const add = button("Add a tunnel", () => {
    const tunnels = form.list("tunnels");
    if (tunnels.length < GRID.rows) form.set({ name: "add a tunnel", field: `${FIELD}[${tunnels.length}]` }, DRY.repeat(placesOf(tunnels.at(-1)).length || 8));
  }, "small");

  function draw() {
    const tunnels = form.list("tunnels").slice(0, GRID.rows + 1).map(placesOf);
    const longest = Math.max(0, ...tunnels.map((places) => places.length));
    // The grid holds still under a finger.
    if (!stroke) {
      const columns = span(longest, Math.max(longest + 2, innerWidth > 700 ? 16 : 10), GRID.columns);
      size = { rows: span(tunnels.length, tunnels.length + 1, GRID.rows), columns };
    }
    cursor = within(cursor);
    styled(grid, size);
    for (const [row, line] of showRows(Array.from({ length: size.rows }, (_, row) => [row, size.columns])).entries()) {
      line.toggleAttribute("data-faulty", form.hasFault(`${FIELD}[${row}]`));
      for (const [column, cell] of [...line.querySelectorAll("button")].entries()) {
        const ground = GROUNDS[tunnels[row]?.[column] ?? EARTH] ?? "unknown";
        cell.tabIndex = row === cursor.row && column === cursor.column ? 0 : -1;
        if (cell.dataset.ground === ground) continue;
        cell.dataset.ground = ground;
        cell.ariaLabel = `Tunnel ${row + 1}, place ${column + 1}: ${ground}`;
      }
    }
    add.ariaDisabled = String(tunnels.length >= GRID.rows);
  }

  /** @param {Cell} cell */
  const within = ({ row, column }) => ({ row: Math.max(0, Math.min(row, size.rows - 1)), column: Math.max(0, Math.min(column, size.columns - 1)) });

  /** @param {EventTarget | null} target */
  function cellAt(target) {
    const [row, column] = (target instanceof HTMLElement && target.dataset.cell?.split("_").map(Number)) || [];
    return row === undefined ? undefined : { row, column };
  }

  /** @type {(cell: Cell) => Stroke} Water on water dries it, so that one brush does and undoes. */
  function strokeFrom(cell) {
    const dries = brush === WATER && placesOf(form.list("tunnels")[cell.row])[cell.column] === WATER;
    return { gesture: randomText(8), ground: dries ? DRY : brush, cells: [cell] };
  }

  /** @param {Stroke} made */
  const record = (made) => form.draft.edit({ name: "paint the tunnels", gesture: made.gesture }, (scenario) => paint(scenario, made));

  // A press paints only once it is a click or a drag, since it may become a scroll.
  let dragged = false;
  grid.addEventListener("pointerdown", (event) => {
    const cell = cellAt(event.target);
    dragged = false;
    if (!cell || event.button !== 0) return;
    stroke = strokeFrom(cell);
    /** @type {Element} */ (event.target).setPointerCapture(event.pointerId);
  });
  grid.addEventListener("pointermove", (event) => {
    const [from, to] = [stroke?.cells.at(-1), cellAt(document.elementFromPoint(event.clientX, event.clientY))];
    if (!stroke || !from || !to) return;
    // A quick hand skips cells.
    const distance = Math.max(Math.abs(to.row - from.row), Math.abs(to.column - from.column));
    for (let step = 1; step <= distance; step++) {
      const [row, column] = [from.row + (to.row - from.row) * step / distance, from.column + (to.column - from.column) * step / distance].map(Math.round);
      stroke.cells.push({ row, column });
    }
    if (distance === 0) return;
    dragged = true;
    record(stroke);
  });
  grid.addEventListener("pointercancel", () => stroke && dragged && record({ ...stroke, cells: [] }));
  grid.addEventListener("lostpointercapture", () => {
    stroke = undefined;
    draw();
  });
  grid.addEventListener("click", (event) => {
    const cell = cellAt(event.target);
    const byKey = event.detail === 0;
    if (!cell || (dragged && !byKey)) return;
    record(strokeFrom(cursor = cell));
    focusCursor();
  });
  grid.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.metaKey) return;
    event.preventDefault();
    const from = cellAt(event.target) ?? cursor;
    cursor = { row: from.row + arrow[0], column: from.column + arrow[1] };
    focusCursor();
  });

  function focusCursor() {
    draw();
    /** @type {HTMLElement} */ (grid.querySelector('[tabindex="0"]')).focus();
  }

  // A drag paints, unless the grid is wider than the screen and must scroll.
  const wide = h("p", { class: "aside", hidden: true }, "The tunnels go on to the right. Scroll sideways to see them all.");
  const fit = new ResizeObserver(() => (wide.hidden = !scroller.toggleAttribute("data-wide", scroller.scrollWidth > scroller.clientWidth)));
  for (const element of [scroller, grid]) fit.observe(element);
  form.watch(draw);
  return h("section", { class: "panel", "aria-label": "Tunnels" },
    h("header", {}, h("h2", {}, "Tunnels"), brushes.element, add),
    h("div", { class: "colony" }, sprite("queen"), scroller, sprite("hive")),
    wide, form.slot(() => FIELD),
    h("p", { class: "aside" }, "Tap or drag to paint, or use the arrows and Enter. Bees come in at the right and make for the queen. Only an ant that swims can stand in water."));
}

/** @param {string} ground */
const swatch = (ground) => h("i", { class: "swatch", "data-ground": ground });
