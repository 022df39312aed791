// Fetches the kit while saying so, since it takes a few seconds, and hands it to the browser to save.

import { parse } from "./morph.js";
import { complain, say, troubleIn } from "./toasts.js";
import { editor } from "./edits.js";

export async function download(link) {
  if (link.ariaBusy) return;
  link.ariaBusy = "true";
  say(link.dataset.making);
  const response = await fetch(link.href).catch(() => null);
  if (!response) complain(editor.dataset.offline);
  else if (!response.ok) complain(troubleIn(parse(await response.text())));
  else {
    const name = response.headers.get("Content-Disposition").split("filename=")[1];
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), { href, download: name }).click();
    say(link.dataset.made);
  }
  link.ariaBusy = null;
}
