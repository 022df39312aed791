// Holds a map still while it is being painted: as it grows or shrinks, each square keeps its size and its place on
// the screen. Any other change lets it fit its frame again.

import { editor } from "./view.js";

const STEADY = ["paint", "undo", "redo"];
let before = new Map();

const squares = () => [...editor.querySelectorAll("#map [data-cell]")];

editor.addEventListener("showing", ({ detail: job }) => {
  const frame = document.getElementById("map")?.parentElement.getBoundingClientRect();
  const isInSight = frame && frame.bottom > 0 && frame.top < innerHeight;
  const isSteady = isInSight && (job.isRefresh || STEADY.includes(job.edit?.do));
  before = new Map(isSteady ? squares().map((square) => [square, square.getBoundingClientRect()]) : []);
});

editor.addEventListener("shown", () => {
  const anchor = squares().find((square) => before.has(square));
  if (!anchor) return;
  const map = document.getElementById("map");
  const frame = map.parentElement;
  const was = before.get(anchor);
  Object.assign(map.style, { width: "max-content", maxWidth: "none", margin: 0 });
  map.style.setProperty("--square", `${was.width}px`);
  frame.scrollLeft = 0;
  const across = was.left - anchor.getBoundingClientRect().left;
  const spare = frame.clientWidth - across - map.offsetWidth;
  map.style.margin = `0 ${Math.max(spare, 0)}px 0 ${Math.max(across, 0)}px`;
  frame.scrollLeft = -across;
  scrollBy(0, anchor.getBoundingClientRect().top - was.top);
});

// Choosing a brush, or moving the mouse away, is a pause in which the whole map can come back into view.
const letGo = () => document.getElementById("map")?.removeAttribute("style");
editor.addEventListener("change", ({ target }) => target.name === "brush" && letGo());
editor.addEventListener("pointerleave", ({ target, pointerType, buttons }) => {
  if (pointerType === "mouse" && !buttons && target.matches(".map-frame")) letGo();
}, { capture: true });
