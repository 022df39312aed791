// A double tap counts once, even if the page has moved another control under the finger meanwhile.

const QUICK = 450; // milliseconds
const NEAR = 16; // pixels
let last = null;

addEventListener("keydown", ({ key }) => key === "Enter" || key === " " || (last = null), { capture: true });
addEventListener("input", ({ target }) => target.type === "radio" || (last = null));

addEventListener("click", (event) => {
  const control = event.target.closest("button, a, summary, [type=radio]");
  if (!event.isTrusted || !control) return;
  const now = { control, time: event.timeStamp, x: event.x, y: event.y, isKey: !event.detail };
  if (!isEcho(now, event.detail)) return void (last = now);
  event.preventDefault();
  event.stopImmediatePropagation();
}, { capture: true });

function isEcho(now, count) {
  if (!last || now.isKey !== last.isKey || (now.isKey && now.control.type === "radio")) return false;
  if (now.control === last.control) return count > 1 && now.control.matches("button:not([data-repeats])");
  const isSameSpot = now.isKey || Math.hypot(now.x - last.x, now.y - last.y) < NEAR;
  return isSameSpot && (count > 1 || now.time - last.time < QUICK);
}
