// Turns each use of a control into its edit. What an edit means is the server's business.

import "./taps.js";
import "./adders.js";
import { choosePicture } from "./chooser.js";
import { download } from "./download.js";
import { complain } from "./messages.js";
import { inHand } from "./painter.js";
import { afterChanges, go, resume, send } from "./server.js";
import "./slots.js";
import "./steady.js";
import { editor, shownIn, showWaitingWords } from "./view.js";

const BOXES = ":is([type=text], textarea)[data-edit]";
let visit = 0;

editor.addEventListener("click", async (event) => {
  const control = event.target.closest("button[data-edit], a[data-go], a[data-download]");
  if (!control || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (control.getAttribute("aria-disabled") === "true") return;
  if ("go" in control.dataset) go(control.href);
  else if ("download" in control.dataset) afterChanges(() => void download(control));
  else if ("pick" in control.dataset) pick(control);
  else if (!control.dataset.sure || confirm(control.dataset.sure)) send(control, { text: inHand(control)?.value });
});

async function pick(control) {
  const text = await choosePicture(Boolean(control.dataset.pick));
  if (text !== null) send(control, { text });
}

editor.addEventListener("input", ({ target }) => {
  if (target.matches("select")) choose(target.selectedOptions[0], [...target.options], target.id);
  else if (!target.dataset.edit) return;
  else if (target.type === "radio") choose(target, [...document.getElementsByName(target.name)], target.name);
  else if (target.type === "file") upload(target);
  else type(target);
});

function choose(option, group, run) {
  const before = group.find((one) => one.defaultChecked || one.defaultSelected);
  send(option, { run, was: before ? JSON.parse(before.dataset.edit).value : {} }, { box: option.closest("select")?.id });
}

function type(box) {
  const shown = shownIn.get(box) ?? box.defaultValue;
  const was = (shown === box.defaultValue && box.dataset.standsFor) || shown;
  shownIn.set(box, box.value);
  send(box, { text: box.value, was, run: `${box.id} ${visit}` }, { box: box.id });
}

editor.addEventListener("focusout", ({ target }) => target.matches(BOXES) && visit++);

function upload(input) {
  const [file] = input.files;
  if (file?.size > Number(editor.dataset.mostBytes)) complain(editor.dataset.tooBig);
  else if (file) send(input, {}, { file });
  input.value = "";
}

addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  const shortcuts = event.target.matches("[type=text], [type=search], textarea") ? {} : { z: event.shiftKey ? "redo" : "undo", y: "redo" };
  const id = { s: "save", ...shortcuts }[event.key.toLowerCase()];
  if (!id) return;
  event.preventDefault();
  send(document.getElementById(id));
});

document.querySelector(".skip").addEventListener("click", (event) => {
  event.preventDefault();
  document.getElementById("heading").focus();
});

editor.addEventListener("click", ({ target }) => target.closest("#clashed button") && editor.querySelector(".clash").focus());

addEventListener("popstate", () => go(location.href, "replaceState"));

// Firefox shows the page before this script arrives, so a quick typist may have begun.
const begun = [...editor.querySelectorAll(BOXES)].filter((box) => box.value.trim() !== asShown(box));
resume();
begun.forEach(type);
showWaitingWords();

function asShown(box) {
  return (box.type === "text" ? box.defaultValue.replace(/[\r\n]/g, "") : box.defaultValue).trim();
}
