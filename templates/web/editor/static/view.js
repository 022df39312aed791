// Shows the page that the server answered with, around whatever the parent is in the middle of.

import { keepFocusInSight, keepingFocus } from "./focus.js";
import { announce } from "./messages.js";
import { morph } from "./morph.js";
import { waiting } from "./outbox.js";

export const editor = document.getElementById("editor");

// What each box showed before the latest key was pressed.
export const shownIn = new WeakMap();

// Nothing moves under a finger that is down: the tap would land on something else.
const LONGEST_PRESS = 5000; // milliseconds
let lifted = Promise.resolve();
addEventListener("pointerdown", ({ target, button }) => {
  if (button || target.closest("select")) return;
  lifted = new Promise((resolve) => {
    for (const kind of ["pointerup", "pointercancel"]) addEventListener(kind, () => setTimeout(resolve), { once: true });
    setTimeout(resolve, LONGEST_PRESS);
  });
}, { capture: true });

// `done` takes the job off the list of those that are waiting.
export async function show(page, job, done) {
  await lifted;
  done();
  const step = editor.querySelector("main").id;
  const focused = document.activeElement;
  const typingIn = isLeftAlone(focused, page, job) && focused;
  const wasInSight = new Set(editor.querySelectorAll("[data-wants-sight]"));
  const isAhead = (control) => control === typingIn || waiting.some((one) => isFor(one, control));
  const wasAsked = focused === job.control;
  editor.dispatchEvent(new CustomEvent("showing", { detail: job }));
  if (!job.isRefresh) announce(page);
  keepingFocus(editor, () => morph(editor, page.getElementById("editor"), isAhead, shownIn));
  showWaitingWords();
  showBusy();
  document.title = page.title;
  if (page.documentElement.lang !== document.documentElement.lang) changeLanguage(page);
  history[job.history ?? (job.edit?.do === "next-week" ? "pushState" : "replaceState")](null, "", editor.dataset.address);
  if (editor.querySelector("main").id !== step) toTheTop();
  else if (!waiting.length && (wasAsked || !job.control?.isConnected)) askForName();
  if (job.edit?.do === "save") editor.querySelector(".clash")?.focus();
  editor.dispatchEvent(new Event("shown"));
  if (!job.edit || job.edit.do === "type") return;
  const arrived = [...editor.querySelectorAll("[data-wants-sight]")].find((one) => !wasInSight.has(one));
  if (arrived && !focused.matches("[type=radio]:focus-visible")) turnTo(arrived);
  else keepFocusInSight();
}

// The server tidies what is typed, which must not happen under the cursor. But new words from another tab do show.
function isLeftAlone(box, page, job) {
  if (!box.matches("[type=text], textarea")) return false;
  if (job.isRefresh) return page.getElementById(box.id)?.defaultValue === box.defaultValue;
  return job.edit?.do === "type" && job.box === box.id;
}

// For a part of the page that an edit has opened somewhere else.
function turnTo(part) {
  part.querySelector("[aria-current=true]")?.focus({ preventScroll: true });
  part.scrollIntoView({ block: "start" });
}

function isFor({ control, box }, other) {
  return control === other || (box && box === other.id) || Boolean(control?.name && control.name === other.name);
}

export function showWaitingWords() {
  const typed = waiting.filter((job) => job.edit?.do === "type").map((job) => [job.box, job.edit.text]);
  for (const [id, text] of new Map(typed)) {
    const box = document.getElementById(id);
    if (!box || box.value === text) continue;
    box.value = text;
    shownIn.set(box, text);
  }
}

// "Saved" is shown only while the server says so, and no edit is still on its way there.
export function showBusy() {
  const save = document.getElementById("save");
  const isSaved = "saved" in save.dataset && !waiting.some((job) => job.edit);
  save.querySelector(".is-saved").hidden = !isSaved;
  save.querySelector(".to-save").hidden = isSaved;
  editor.setAttribute("aria-busy", waiting.length > 0);
}

// For what lies outside the editor, or is kept from one page to the next.
function changeLanguage(page) {
  document.documentElement.lang = page.documentElement.lang;
  for (const part of [".skip", "#chooser form", "#message .close"]) morph(document.querySelector(part), page.querySelector(part));
  document.getElementById("offline").textContent = page.getElementById("offline").textContent;
  document.getElementById("message").dataset.typed = page.getElementById("message").dataset.typed;
}

function toTheTop() {
  document.getElementById("heading").focus({ preventScroll: true });
  scrollTo(0, 0);
}

function askForName() {
  const nameless = editor.querySelector("[data-wants-name]");
  nameless?.focus();
  nameless?.select();
}
