// What the website adds to the editor's pages.

import "./awake.js";
import "./keeping.js";

const offer = document.getElementById("after-download");

// A browser that agrees won't clear the family's files to make room. Some ask the parent first.
navigator.storage?.persist?.();

// A new version may take over later than the first page waited for. Unsent edits outlast the reload.
navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());

document.getElementById("editor").addEventListener("downloaded", async ({ detail: download }) => {
  const address = download.headers.get("Printgen-Next");
  const response = address && (await fetch(address).catch(() => null));
  if (!response?.ok) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!download.headers.has("Content-Disposition")) return location.assign(page.querySelector("[data-grown-up]").href);
  offer.replaceChildren(...page.body.children);
  offer.showModal();
});

offer.addEventListener("click", ({ target }) => target === offer && offer.close());
