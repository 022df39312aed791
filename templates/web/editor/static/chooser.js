// The dialog for choosing a picture. The server does the searching.

import { parse } from "./morph.js";

const dialog = document.getElementById("chooser");
const search = dialog.querySelector("input");
const found = dialog.querySelector(".found");

// Gives the picture, or nothing if the dialog was closed without one.
export function choosePicture() {
  dialog.returnValue = search.value = "";
  dialog.showModal();
  lookUp();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}

async function lookUp() {
  const q = search.value;
  const response = await fetch(`${found.dataset.address}?${new URLSearchParams({ q })}`);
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
