// Keeps the keyboard's place on the page, and in sight.

const BUTTONS = "main :is(button, a[href], summary, [type=radio]:checked)";
const SQUARE = "[role=gridcell]";

// The control that had the focus before it went to a message.
let lastInForm = null;

// If `change` takes away the control that has the focus, the best one that is left gets it.
export function keepingFocus(editor, change) {
  const focused = document.activeElement;
  const successors = successorsOf(focused, editor);
  change();
  if (focused === document.body || (focused === document.activeElement && focused.checkVisibility())) return;
  const candidates = [focused, ...successors(), document.getElementById("heading")];
  candidates.find((one) => one?.checkVisibility()).focus({ preventScroll: true });
}

// Looks at the page before a change, and gives a function that lists the candidates after it, best first.
function successorsOf(focused, editor) {
  // Somebody who was typing may type on, and their spaces must not press a button.
  if (focused.matches("[type=text], textarea")) return () => [editor.querySelector(".clash")];
  if (focused.closest(".dock")) return () => [editor.querySelector("#offer button"), lastInForm];
  if (focused.matches(SQUARE)) return () => nearestSquares(focused, editor);
  const buttons = [...editor.querySelectorAll(BUTTONS)];
  const isLater = (other) => focused.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING;
  const around = [...buttons.filter(isLater), ...buttons.filter((one) => !isLater(one)).reverse()];
  const panel = focused.closest("section");
  return () => {
    const added = [...editor.querySelectorAll(BUTTONS)].filter((one) => !buttons.includes(one));
    return [...around.filter((one) => panel?.contains(one)), ...added, ...around];
  };
}

function nearestSquares(square, editor) {
  const [row, column] = JSON.parse(square.dataset.cell);
  const distance = (other) => {
    const [otherRow, otherColumn] = JSON.parse(other.dataset.cell);
    return Math.hypot(row - otherRow, column - otherColumn);
  };
  return [...editor.querySelectorAll(SQUARE)].sort((one, other) => distance(one) - distance(other));
}

// Only for somebody who is using the keyboard.
export function keepFocusInSight() {
  const focused = document.activeElement;
  if (!focused.matches("main :focus-visible")) return;
  (focused.closest("label") ?? focused).scrollIntoView({ block: "nearest", inline: "nearest" });
}

addEventListener("focusin", ({ target }) => {
  if (!target.closest(".dock, dialog")) lastInForm = target;
  keepFocusInSight();
});
