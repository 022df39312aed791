// Painting on the ship's map, by dragging or with the arrow keys. A stroke is sent as the squares that it crossed.

import { editor, inHand, send } from "./edits.js";

const SQUARE = "[data-cell]";
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
let stroke = null;

function dab(square) {
  if (!square || stroke.has(square)) return;
  stroke.add(square);
  square.className = "wet";
  square.replaceChildren(inHand(square.closest("#map")).nextElementSibling.cloneNode());
}

function finish() {
  if (!stroke) return;
  const map = document.getElementById("map");
  send(map, { value: [...stroke].map((square) => JSON.parse(square.dataset.cell)), text: inHand(map).value });
  stroke = null;
}

function beside(square, [down, across]) {
  const row = square.parentElement;
  const place = (element) => [...element.parentElement.children].indexOf(element);
  return row.parentElement.children[place(row) + down]?.children[place(square) + across];
}

// The map is one stop for the Tab key: whichever square had the focus last.
function keepOneStop() {
  const square = document.activeElement.closest(SQUARE);
  for (const other of square ? editor.querySelectorAll(SQUARE) : []) other.tabIndex = other === square ? 0 : -1;
}

editor.addEventListener("pointerdown", ({ target, button }) => {
  if (button || !target.closest(SQUARE)) return;
  stroke = new Set();
  dab(target.closest(SQUARE));
});
addEventListener("pointermove", ({ x, y }) => stroke && dab(document.elementFromPoint(x, y)?.closest(SQUARE)));
addEventListener("pointerup", finish);
addEventListener("pointercancel", finish);

editor.addEventListener("keydown", (event) => {
  const square = event.target.closest(SQUARE);
  if (!square || !(event.key in ARROWS || event.key === " " || event.key === "Enter")) return;
  event.preventDefault();
  if (event.key in ARROWS) return beside(square, ARROWS[event.key])?.focus();
  stroke = new Set();
  dab(square);
  finish();
});
editor.addEventListener("focusin", keepOneStop);
editor.addEventListener("shown", keepOneStop);
