// The dialog for choosing a picture. The server does the searching.

import { parse } from "./morph.js";

const dialog = document.getElementById("chooser");
const search = dialog.querySelector("input");
const none = dialog.querySelector(".no-picture");
const found = dialog.querySelector(".found");

// Gives the picture, "" for none, or null if the dialog was just closed.
export function choosePicture(mayBeNone) {
  dialog.returnValue = search.value = "";
  none.hidden = !mayBeNone;
  dialog.showModal();
  lookUp();
  const chosen = () => (dialog.returnValue === none.value ? "" : dialog.returnValue || null);
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(chosen()), { once: true }));
}

async function lookUp() {
  const q = search.value;
  const response = await fetch(`${found.dataset.address}?${new URLSearchParams({ q, language: document.documentElement.lang })}`).catch(() => null);
  if (!response) return;
  const page = parse(await response.text());
  if (q === search.value) found.replaceChildren(...page.body.childNodes);
}

search.addEventListener("input", lookUp);
search.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  found.querySelector("button")?.focus();
});
dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
