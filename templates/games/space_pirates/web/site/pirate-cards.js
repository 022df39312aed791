// The cards drawn since the last shuffle are kept in the browser, so a reload loses nothing.
"use strict";

let drawn = null;

const deckPage = () => document.querySelector("[data-edition]");
const faces = () => deckPage().querySelectorAll("template.face");
const storageKey = () => `pirate deck ${location.pathname} ${deckPage().dataset.edition}`;

// A browser that keeps nothing still has the deck for as long as the page is open.
function recall() {
  try {
    drawn = JSON.parse(localStorage.getItem(storageKey())) ?? drawn;
  } catch {}
  return (drawn ??= []);
}

function remember(cards) {
  drawn = cards;
  try {
    localStorage.setItem(storageKey(), JSON.stringify(cards));
  } catch {}
}

function showDeck(wasShuffled = false) {
  const main = deckPage();
  const top = drawn.length ? faces()[drawn.at(-1)] : document.getElementById("back");
  main.querySelector(".drawn").replaceChildren(top.content.cloneNode(true));
  main.querySelector(".left").textContent = main.dataset.left.replace("{left}", faces().length - drawn.length);
  main.querySelector(".shuffled").textContent = wasShuffled ? main.dataset.shuffled : "";
}

rollers.pirateCards = (main) => {
  const hasRunOut = recall().length >= faces().length;
  const gone = hasRunOut ? [] : drawn;
  const left = [...faces().keys()].filter((card) => !gone.includes(card));
  remember([...gone, left[fairIndex(left.length)]]);
  showDeck(hasRunOut);
  wobble(main.querySelector(".drawn"), 5);
};

addEventListener("DOMContentLoaded", () => {
  recall();
  showDeck();
});

// Fetched ahead, so that a card shows as soon as it is drawn.
let pictures = [];
addEventListener("load", () => {
  pictures = [...faces()].map((face) => document.importNode(face.content, true));
});

addEventListener("click", ({ target }) => {
  if (!target.matches(".new-game") || !confirm(deckPage().dataset.sure)) return;
  remember([]);
  showDeck();
});
