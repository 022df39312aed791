// The first page keeps what is typed for as long as its tab is open, and asks before doing what can't be undone.

const KEY = "first page";
const controls = [...document.querySelectorAll("#first input:not([type=hidden])")];
const property = (control) => (control.type === "text" ? "value" : "checked");

function keep() {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(controls.map((control) => control[property(control)])));
  } catch {
    // Storage is turned off.
  }
}

function restore() {
  try {
    const kept = JSON.parse(sessionStorage.getItem(KEY));
    if (kept?.length !== controls.length || controls[0].value) return;
    controls.forEach((control, index) => (control[property(control)] = kept[index]));
  } catch {
    // Likewise.
  }
}

addEventListener("input", keep);
addEventListener("pagehide", keep);
addEventListener("pageshow", restore);

addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.sure;
  if (question && !confirm(question)) event.preventDefault();
});

// The second half of a double click would send the form again, or press whatever has come under it.
addEventListener("click", (event) => event.detail > 1 && event.target.closest("button") && event.preventDefault());
