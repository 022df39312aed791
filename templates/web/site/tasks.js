// What the games' rollers share.
"use strict";

const chosen = (name) => document.querySelector(`[name=${name}]:checked, select[name=${name}]`);
const chosenNumber = (name) => Number(chosen(name).value);

// Adds a copy of the <template> with that id.
function addCopy(parent, id) {
  return parent.appendChild(document.getElementById(id).content.firstElementChild.cloneNode(true));
}

// Shows the parts of the stage that are marked with these names, and hides the others.
function showVerdicts(...names) {
  for (const part of document.querySelectorAll("[data-verdict]")) part.hidden = !names.includes(part.dataset.verdict);
}
