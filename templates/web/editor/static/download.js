// Fetches the kit while saying so, since it takes a few seconds, and hands it to the browser to save.

import { complain, say, troubleIn } from "./messages.js";
import { parse } from "./morph.js";
import { refresh } from "./server.js";
import { editor } from "./view.js";

function fileName(disposition) {
  const inAnyAlphabet = disposition.split("filename*=UTF-8''")[1];
  return inAnyAlphabet ? decodeURIComponent(inAnyAlphabet) : disposition.split("filename=")[1];
}

async function save(response) {
  const disposition = response.headers.get("Content-Disposition");
  if (!disposition) return;
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: editor.dataset.prefix + fileName(disposition) }).click();
}

export async function download(link) {
  if (link.hasAttribute("aria-busy")) return;
  link.setAttribute("aria-busy", "true");
  say(link.dataset.making);
  const response = await fetch(link.href).catch(() => null);
  if (response?.ok) {
    await save(response);
    const warning = response.headers.get("Printgen-Warning");
    if (warning) complain(decodeURIComponent(warning));
    else say(link.dataset.made);
    editor.dispatchEvent(new CustomEvent("downloaded", { detail: response }));
  } else {
    complain(response ? troubleIn(parse(await response.text())) : document.getElementById("offline").textContent);
    refresh();
  }
  link.removeAttribute("aria-busy");
}
