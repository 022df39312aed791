// Fetches the kit while saying so, since it takes a few seconds, and hands it to the browser to save.

import { complain, say, troubleIn } from "./messages.js";
import { parse } from "./morph.js";
import { refresh } from "./server.js";
import { editor } from "./view.js";

export async function download(link) {
  if (link.hasAttribute("aria-busy")) return;
  link.setAttribute("aria-busy", "true");
  say(link.dataset.making);
  const response = await fetch(link.href).catch(() => null);
  if (response?.ok) {
    const name = editor.dataset.prefix + response.headers.get("Content-Disposition").split("filename=")[1];
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), { href, download: name }).click();
    say(link.dataset.made);
  } else {
    complain(response ? troubleIn(parse(await response.text())) : document.getElementById("offline").textContent);
    refresh();
  }
  link.removeAttribute("aria-busy");
}
