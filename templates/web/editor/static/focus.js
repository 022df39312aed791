// Keeps the keyboard's place on the page, and in sight.

const BUTTONS = "main :is(button, a[href], summary, [type=radio]:checked)";

// If `change` takes away the control that has the focus, the nearest one that is left gets it.
export function keepingFocus(editor, change) {
  const focused = document.activeElement;
  const buttons = [...editor.querySelectorAll(BUTTONS)];
  const isLater = (other) => focused.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING;
  const around = [...buttons.filter(isLater), ...buttons.filter((one) => !isLater(one)).reverse()];
  const panel = focused.closest("section");
  change();
  if (focused === document.activeElement || focused === document.body) return;
  const added = [...editor.querySelectorAll(BUTTONS)].filter((one) => !buttons.includes(one));
  const nearest = [...around.filter((one) => panel?.contains(one)), ...added, ...around];
  // Somebody who was typing may type on, and their spaces must not press a button.
  const others = focused.matches("[type=text], textarea") ? [editor.querySelector(".clash")] : nearest;
  const next = [focused, ...others, document.getElementById("heading")].find((one) => one?.checkVisibility());
  next.focus({ preventScroll: true });
}

addEventListener("focusin", ({ target }) => {
  if (target.matches("main :focus-visible")) (target.closest("label") ?? target).scrollIntoView({ block: "nearest" });
});
