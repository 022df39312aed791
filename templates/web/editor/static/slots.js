// Fills each part of the page that is slow to make, such as the preview, from its `data-load` address.
// A slot asks for one thing at a time, and then only for the newest.

import { morphChildren, parse } from "./morph.js";
import { complain, troubleIn } from "./messages.js";
import { editor } from "./view.js";

const loaded = new WeakMap();

async function fill(slot) {
  if (slot.hasAttribute("aria-busy")) return;
  slot.setAttribute("aria-busy", "true");
  while (slot.isConnected && slot.dataset.load && loaded.get(slot) !== slot.dataset.load) {
    loaded.set(slot, slot.dataset.load);
    const page = slot.querySelector("[name=page]:checked")?.value ?? 0;
    const response = await fetch(`${slot.dataset.load}&page=${page}`).catch(() => null);
    if (!response) {
      loaded.delete(slot);
      break;
    }
    if (response.status === 200) morphChildren(slot, parse(await response.text()).body);
    else if (!response.ok) complain(troubleIn(parse(await response.text())));
  }
  slot.removeAttribute("aria-busy");
}

function fillAll() {
  editor.querySelectorAll("[data-load]").forEach(fill);
}

editor.addEventListener("shown", fillAll);

editor.addEventListener("change", ({ target }) => {
  if (target.name !== "page") return;
  const sheet = target.closest(".pages").querySelector(".sheet");
  sheet.href = sheet.firstElementChild.src = target.dataset.large;
  sheet.firstElementChild.alt = target.nextElementSibling.alt;
});

fillAll();
