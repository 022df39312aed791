// Sets each page in the largest type at which it fits. Columns the size of the paper stand in for sheets.

import "./awake.js";

function sheetsOf(version) {
  version.classList.add("measured");
  const sheets = Math.round(version.scrollWidth / version.clientWidth);
  version.classList.remove("measured");
  return sheets;
}

// As `render.flow.shrinking` chooses: type is made smaller only where that saves paper.
function fit(run) {
  const versions = [...run.children];
  const sheets = versions.map(sheetsOf);
  const enough = Math.max(Number(run.dataset.mostPages), Math.min(...sheets));
  const best = sheets.findIndex((count) => count <= enough);
  run.replaceChildren(versions[best]);
  return sheets[best];
}

// The contents are drawn last, when the sheets have been counted.
async function addContents(sheets) {
  const room = document.getElementById("contents");
  if (!room) return;
  const address = new URL(document.body.dataset.contents, location);
  for (const [part, count] of sheets) address.searchParams.set(part, count);
  const picture = Object.assign(new Image(), { src: address, alt: "" });
  room.append(picture);
  await picture.decode().catch(() => picture.remove());
}

addEventListener("load", async () => {
  await Promise.allSettled([...document.fonts].map((font) => font.load()));
  const sheets = new Map();
  for (const run of document.querySelectorAll(".run")) {
    sheets.set(run.dataset.part, (sheets.get(run.dataset.part) ?? 0) + fit(run));
  }
  await addContents(sheets);
  const button = document.getElementById("print");
  button?.addEventListener("click", () => print());
  button?.removeAttribute("disabled");
});
