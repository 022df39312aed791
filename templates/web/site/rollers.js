// A classic script, not a module, so that the pages also work when opened from a folder.
"use strict";

// From 0 to count - 1, each exactly as likely: draws that would favour the low numbers are thrown away.
function fairIndex(count) {
  const limit = 2 ** 32 - (2 ** 32 % count);
  for (;;) {
    const [draw] = crypto.getRandomValues(new Uint32Array(1));
    if (draw < limit) return draw % count;
  }
}

function rollOn(die, faces) {
  const face = fairIndex(faces) + 1;
  die.querySelector("b").textContent = face;
  wobble(die, 40);
  return face;
}

function wobble(element, degrees) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  element.animate([{ rotate: `${-degrees}deg`, scale: 0.8 }, { rotate: `${degrees / 3}deg` }, {}], 350);
}

function textIn(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

// By the data-roller of a page's <main>. A game's own script adds to them.
const rollers = {
  table(main) {
    const face = rollOn(main.querySelector(".die"), Number(main.dataset.faces));
    for (const row of main.querySelectorAll("li")) {
      const hit = Number(row.dataset.first) <= face && face <= Number(row.dataset.last);
      row.setAttribute("aria-current", hit);
      if (!hit) continue;
      const rolled = textIn("small", main.dataset.rolled.replace("{face}", face));
      main.querySelector(".answer").replaceChildren(rolled, " ", row.querySelector(".result").cloneNode(true));
      row.scrollIntoView({ block: "nearest" });
    }
  },
};

// A double tap counts once, or its first card or roll would never be seen.
const DOUBLE_TAP = 450; // milliseconds
let lastTap = -Infinity;

addEventListener("click", ({ target, timeStamp, isTrusted }) => {
  const main = target.closest("button")?.closest("[data-roller]");
  if (!main || (isTrusted && timeStamp - lastTap < DOUBLE_TAP)) return;
  lastTap = timeStamp;
  rollers[main.dataset.roller](main);
});
