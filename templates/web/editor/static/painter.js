// Painting on a map: by dragging a mouse, by tapping, or with the arrow keys. A finger that moves scrolls the page.
// A stroke is sent as the squares that it crossed. A brush for edges needs two, and waits for the second.

import { send } from "./server.js";
import { editor } from "./view.js";

const SQUARE = "[data-cell]";
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
let stroke = [];
let isDragging = false;

// The die or the room that a control puts down: the chosen one of the radio buttons that it names.
export function inHand(control) {
  return control.dataset.hand ? editor.querySelector(`[name=${control.dataset.hand}]:checked`) : null;
}

function dab(square) {
  if (!square || stroke.at(-1) === square) return;
  const brush = inHand(square.closest("#map"));
  if ("edge" in brush.dataset && stroke.length === 1 && !touches(stroke[0], square)) drop();
  stroke.push(square);
  square.classList.add("wet");
  if (!("edge" in brush.dataset)) square.replaceChildren(brush.nextElementSibling.cloneNode());
}

function finish() {
  isDragging = false;
  const map = document.getElementById("map");
  if (!map || stroke.length < ("edge" in inHand(map).dataset ? 2 : 1)) return;
  const value = { cells: stroke.map(cellOf), corner: JSON.parse(map.dataset.corner) };
  send(map, { value, text: inHand(map).value });
  stroke = [];
}

function drop() {
  for (const square of stroke.splice(0)) square.classList.remove("wet");
}

const cellOf = (square) => JSON.parse(square.dataset.cell);

function touches(one, other) {
  const [[row, column], [otherRow, otherColumn]] = [one, other].map(cellOf);
  return Math.abs(row - otherRow) + Math.abs(column - otherColumn) === 1;
}

function beside(square, [down, across]) {
  const [row, column] = cellOf(square);
  return document.getElementById(`square_${row + down}_${column + across}`);
}

// The map is one stop for the Tab key: whichever square had the focus last.
function keepOneStop() {
  const square = document.activeElement.closest(SQUARE);
  for (const other of square ? editor.querySelectorAll(SQUARE) : []) other.tabIndex = other === square ? 0 : -1;
}

editor.addEventListener("pointerdown", ({ target, button, pointerType }) => {
  isDragging = !button && pointerType !== "touch" && Boolean(target.closest(SQUARE));
  if (isDragging) dab(target.closest(SQUARE));
});
addEventListener("pointermove", ({ x, y }) => isDragging && dab(document.elementFromPoint(x, y)?.closest(SQUARE)));
addEventListener("pointerup", ({ target, pointerType }) => {
  const tapped = pointerType === "touch" && target.closest?.(SQUARE);
  if (tapped) dab(tapped);
  if (tapped || isDragging) finish();
});
addEventListener("pointercancel", () => isDragging && finish());

editor.addEventListener("keydown", (event) => {
  const square = event.target.closest(SQUARE);
  if (!square || !(event.key in ARROWS || event.key === " " || event.key === "Enter")) return;
  event.preventDefault();
  if (event.key in ARROWS) return beside(square, ARROWS[event.key])?.focus();
  dab(square);
  finish();
});
editor.addEventListener("change", ({ target }) => target.name === "brush" && drop());
editor.addEventListener("focusin", keepOneStop);
editor.addEventListener("shown", () => {
  stroke = stroke.filter((square) => square.isConnected);
  for (const square of stroke) square.classList.add("wet");
  keepOneStop();
});
