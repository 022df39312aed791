// Turns each use of a control into its edit. What an edit means is the server's business.

import { choosePicture } from "./chooser.js";
import { download } from "./download.js";
import "./painter.js";
import "./slots.js";
import { complain } from "./toasts.js";
import { afterChanges, editor, go, inHand, send, sendUnsent } from "./edits.js";

editor.addEventListener("click", async (event) => {
  const control = event.target.closest("button[data-edit], a[data-go], a[data-download]");
  if (!control || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if ("go" in control.dataset) go(control.href);
  else if ("download" in control.dataset) afterChanges(() => void download(control));
  else if (!("pick" in control.dataset)) send(control, { text: inHand(control)?.value });
  else {
    const text = await choosePicture();
    if (text) send(control, { text });
  }
});

editor.addEventListener("input", ({ target }) => {
  if (!target.dataset.edit) return;
  if (target.type === "radio") send(target);
  else if (target.type === "file") sendPhoto(target);
  else send(target, { text: target.value });
});

editor.addEventListener("submit", (event) => {
  event.preventDefault();
  send(event.target, { text: event.target.elements[0].value });
  event.target.reset();
});

function sendPhoto(input) {
  const [photo] = input.files;
  if (photo?.size > Number(editor.dataset.mostBytes)) complain(editor.dataset.tooBig);
  else if (photo) send(input, { photo });
  input.value = "";
}

addEventListener("keydown", (event) => {
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  send(document.getElementById("save"));
});

addEventListener("popstate", () => location.hash || go(location.href, false));
sendUnsent();

// Firefox shows the page before this script arrives, so a quick typist may have begun.
for (const box of editor.querySelectorAll("input[type=text][data-edit], textarea[data-edit]")) {
  if (box.value !== box.defaultValue) send(box, { text: box.value });
}
