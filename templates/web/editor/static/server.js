// Talks to the server, one request at a time, and keeps trying while it is away.

import { complain, troubleIn } from "./messages.js";
import { parse } from "./morph.js";
import { dropFile, numbered, recallFile, store, storeFile, takeLeftovers, waiting } from "./outbox.js";
import { editor, show, showBusy } from "./view.js";

const PAUSE = 1000; // milliseconds, between tries
const PATIENCE = 60_000;
const since = Number(editor.dataset.serial);
const otherTabs = new BroadcastChannel(editor.dataset.folder);
let isSending = false;

// The edit is fixed now, as the parent saw it. `box` is the id of the box whose text it carries.
export function send(control, more = {}, { box, file } = {}) {
  const edit = { ...JSON.parse(control.dataset.edit), since, revision: editor.dataset.revision, ...more };
  const last = waiting.slice(1).at(-1)?.edit;
  if (edit.do === "type" && last?.run === edit.run) edit.was = waiting.pop().edit.was;
  const job = { edit: numbered(edit), box, file, fileName: file?.name, control };
  if (file) job.stored = storeFile(job).catch(() => null);
  enqueue(job);
}

export function go(address, history = "pushState") {
  enqueue({ address, history });
}

// Catches up with other tabs and with the disk.
export function refresh() {
  if (!waiting.length && !document.hidden) enqueue({ isRefresh: true });
}

// Runs once every change so far has been made.
export function afterChanges(run) {
  enqueue({ run });
}

export function resume() {
  takeLeftovers(editor.dataset.night);
  sendAll();
}

function enqueue(job) {
  waiting.push(job);
  store(editor.dataset.night);
  sendAll();
}

async function sendAll() {
  showBusy();
  if (isSending) return;
  isSending = true;
  try {
    while (waiting.length) await carryOut(waiting[0]);
  } finally {
    isSending = false;
    showBusy();
  }
}

async function carryOut(job) {
  if (job.run) return void waiting.shift().run();
  const done = () => {
    waiting.shift();
    store(editor.dataset.night);
    if (job.fileName) dropFile(job).catch(() => null);
  };
  await job.stored;
  if (job.fileName) job.file ??= await recallFile(job).catch(() => null);
  if (job.fileName && !job.file) {
    done();
    return complain(editor.dataset.fileLost.replace("{file}", () => job.fileName));
  }
  const answer = await ask(job).catch(() => null);
  document.getElementById("offline").hidden = Boolean(answer);
  if (!answer && !job.isRefresh) return new Promise((resolve) => setTimeout(resolve, PAUSE));
  const fresh = answer?.page.getElementById("editor");
  if (fresh) await show(answer.page, job, done);
  else done();
  if (answer && !fresh) complain(troubleIn(answer.page), job.edit?.text);
  if (job.edit && !answer.ok) editor.dispatchEvent(new CustomEvent("refused", { detail: job }));
  if (job.edit) otherTabs.postMessage("changed");
}

async function ask({ edit, file, address = editor.dataset.address }) {
  const body = edit && new FormData();
  body?.set("edit", JSON.stringify(edit));
  if (file) body.set("photo", file);
  const response = await fetch(address, { method: edit ? "POST" : "GET", body, signal: AbortSignal.timeout(PATIENCE) });
  return { ok: response.ok, page: parse(await response.text()) };
}

otherTabs.addEventListener("message", refresh);
addEventListener("focus", refresh);
document.addEventListener("visibilitychange", refresh);
