// The first page is a plain file, so it shows at once. This starts Python behind it, and fills in the family's own.

import "./awake.js";
import { restoreWith } from "./keeping.js";

const HAS_NIGHTS = `${new URL(".", location).pathname} has nights`;
const LAST_PICTURES = 700; // milliseconds after loading, in which the tab's icon is still fetched
const TIME_TO_CHANGE = 12_000; // milliseconds
const [yours, status, form] = ["yours", "status", "first"].map((id) => document.getElementById(id));
const { serviceWorker } = navigator;
let isReady = false;
let pressed = null;

function show(state) {
  status.dataset.state = state;
  status.firstElementChild.textContent = status.dataset[state] ?? "";
}

// Python is started only once the page has all its pictures, since nothing is served while it starts.
async function start() {
  const registration = await serviceWorker.register("service-worker.js", { type: "module", updateViaCache: "none" });
  await Promise.all([installed(registration), loaded(), document.fonts.ready]);
  if (registration.waiting) await changeTo(registration.waiting);
  await fillIn();
}

function installed({ active, installing, waiting }) {
  if (serviceWorker.controller) return;
  active?.postMessage("claim"); // a hard reload has gone past it
  const worker = active ?? waiting ?? installing;
  return new Promise((resolve, reject) => {
    serviceWorker.addEventListener("controllerchange", resolve);
    worker.addEventListener("statechange", () => worker.state === "redundant" && reject(new Error("Not installed")));
  });
}

// A new version takes over unless another tab is open. Typed names outlast the reload.
// Nothing may be asked of the old one meanwhile, since the browser waits until that is idle.
async function changeTo(newer) {
  await new Promise((resolve) => setTimeout(resolve, LAST_PICTURES));
  const { port1, port2 } = new MessageChannel();
  serviceWorker.addEventListener("controllerchange", () => location.reload());
  newer.postMessage("take over", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data: isTakingOver }) => isTakingOver || resolve();
    setTimeout(resolve, TIME_TO_CHANGE);
  });
}

function loaded() {
  return document.readyState === "complete" || new Promise((resolve) => addEventListener("load", resolve));
}

async function fillIn() {
  const response = await fetch(`./?language=${document.documentElement.lang}`);
  if (!response.ok) throw new Error(response.statusText);
  const live = new DOMParser().parseFromString(await response.text(), "text/html");
  yours.replaceChildren(...live.getElementById("yours").children);
  hasNights(yours.children.length > 0);
}

// Remembered, so that a family who comes back is told at once that its nights are on their way.
function hasNights(found) {
  try {
    if (found !== undefined) localStorage.setItem(HAS_NIGHTS, found);
    found = localStorage.getItem(HAS_NIGHTS) === "true";
  } catch {
    // Storage is turned off.
  }
  document.querySelector("[data-backup]").hidden = !found;
  if (found && !yours.nextElementSibling.matches(".keeping")) yours.after(document.querySelector(".keeping"));
  return found;
}

form.addEventListener("submit", (event) => {
  pressed?.removeAttribute("aria-busy");
  pressed = event.submitter ?? form.querySelector("button");
  if (status.dataset.state === "failed") return event.preventDefault();
  pressed.setAttribute("aria-busy", "true");
  show(isReady ? "making" : "waiting");
  if (!isReady) event.preventDefault();
});

addEventListener("pageshow", ({ persisted }) => {
  form.elements.once.value = crypto.getRandomValues(new Uint32Array(2)).join("");
  if (!persisted || !isReady) return;
  pressed?.removeAttribute("aria-busy");
  show("ready");
  fillIn();
});

if (hasNights()) yours.append(document.getElementById("fetching").content);
show("starting");
const started = start();
restoreWith(started, fillIn);
started.then(
  () => {
    isReady = true;
    show("ready");
    if (pressed) form.requestSubmit(pressed);
  },
  (trouble) => {
    console.error(trouble);
    pressed?.removeAttribute("aria-busy");
    yours.replaceChildren();
    show("failed");
  },
);
