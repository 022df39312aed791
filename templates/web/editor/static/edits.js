// Talks to the server, one request at a time, and shows each page that it answers with.

import { morph, parse } from "./morph.js";
import { complain, troubleIn } from "./toasts.js";

export const editor = document.getElementById("editor");
const UNSENT = "unsent";
const queue = [];

// A control's edit is read when its turn comes, so two quick taps on + add two.
export function send(control, more = {}) {
  const isTyping = control.matches("input[type=text], textarea");
  const waiting = queue.slice(1).at(-1);
  if (isTyping && waiting?.control === control) waiting.more = more;
  else enqueue({ control, more, isTyping, run: post });
}

export function go(address, isNew = true) {
  enqueue({ run: () => visit(address, isNew) });
}

// Runs once every change so far has been made.
export function afterChanges(run) {
  enqueue({ run });
}

async function enqueue(job) {
  if (queue.push(job) > 1) return;
  editor.ariaBusy = "true";
  for (; queue.length; queue.shift()) {
    await Promise.resolve(queue[0].run(queue[0])).catch(() => complain(editor.dataset.offline));
  }
  editor.ariaBusy = null;
}

async function post({ control, more: { photo, ...more } }) {
  if (!control.isConnected || control.ariaDisabled === "true") return;
  const edit = { ...JSON.parse(control.dataset.edit), revision: editor.dataset.revision, ...more };
  await show(await fetch(editor.dataset.address, { method: "POST", body: bodyOf(edit, photo) }), "replaceState");
  const nameless = editor.querySelector("[data-wants-name]");
  nameless?.focus();
  nameless?.select();
}

function bodyOf(edit, photo) {
  const body = new FormData();
  body.set("edit", JSON.stringify(edit));
  if (photo) body.set("photo", photo);
  return body;
}

async function visit(address, isNew) {
  const step = editor.querySelector("main").id;
  await show(await fetch(address), isNew ? "pushState" : "replaceState");
  if (editor.querySelector("main").id === step) return;
  document.getElementById("heading").focus({ preventScroll: true });
  scrollTo(0, 0);
}

async function show(response, remember) {
  const page = parse(await response.text());
  const fresh = page.getElementById("editor");
  if (!fresh) return complain(troubleIn(page));
  const focused = document.activeElement;
  const around = [focused.closest("section[tabindex]"), editor.querySelector("main")];
  const ahead = queue.filter((job, place) => place > 0 || (response.ok && job.isTyping && job.control === focused));
  morph(editor, fresh, (control) => ahead.some((job) => isSameField(job.control, control)));
  if (!focused.isConnected) around.find((place) => place?.isConnected)?.focus({ preventScroll: true });
  if (!response.ok) editor.querySelector("#notices section")?.focus();
  document.title = page.title;
  history[remember](null, "", editor.dataset.address);
  editor.dispatchEvent(new Event("shown"));
}

function isSameField(one, other) {
  return one === other || Boolean(one?.name && one.name === other.name);
}

// Words typed in the instant before a reload are sent again after it. They name no revision,
// since the request that the reload cut off may still arrive first, and would make them seem out of date.
addEventListener("pagehide", () => {
  const typed = queue.filter((job) => job.isTyping).map((job) => [job.control.id, job.more.text]);
  sessionStorage.setItem(UNSENT, JSON.stringify({ address: editor.dataset.address, typed }));
});

export function sendUnsent() {
  const { address, typed } = JSON.parse(sessionStorage.getItem(UNSENT) ?? "{}");
  sessionStorage.removeItem(UNSENT);
  for (const [id, text] of address === editor.dataset.address ? typed : []) {
    const control = document.getElementById(id);
    if (control) send(control, { text, revision: null });
  }
}

// The die or the room that a control puts down: the chosen one of the radio buttons that it names.
export function inHand(control) {
  return control.dataset.hand ? editor.querySelector(`[name=${control.dataset.hand}]:checked`) : null;
}
