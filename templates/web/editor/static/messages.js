// What has just happened, in a strip at the foot of the window. Screen readers announce it.

import { keepingFocus } from "./focus.js";

const SHORT = 5000; // milliseconds
const LONG = 15_000;
const strip = document.getElementById("message");
const [said, trouble, offer] = ["said", "trouble", "offer"].map((id) => document.getElementById(id));
let timer;

export function say(words) {
  display(words, "", []);
}

// `typed` is text that came to nothing because of it, and stays on show for as long as it is wanted.
export function complain(words, typed = "") {
  display("", typed ? `${words} ${strip.dataset.typed.replace("{text}", () => typed)}` : words, []);
  if (typed) clearTimeout(timer);
}

// Whatever a page from the server has to say, which may be nothing.
export function announce(page) {
  const [words, problem, buttons] = ["said", "trouble", "offer"].map((id) => page.getElementById(id));
  display(words.textContent, problem.textContent, [...buttons.children]);
}

// What a page of apology says.
export function troubleIn(page) {
  return (page.getElementById("trouble") ?? page.body).textContent;
}

function display(words, problem, buttons) {
  keepingFocus(document.getElementById("editor"), () => {
    said.textContent = words;
    trouble.textContent = problem;
    offer.replaceChildren(...buttons);
  });
  clearTimeout(timer);
  if (words || problem) timer = setTimeout(fade, problem || buttons.length ? LONG : SHORT);
}

function fade() {
  if (strip.querySelector(":focus-visible")) timer = setTimeout(fade, SHORT);
  else say("");
}

strip.querySelector(".close").addEventListener("click", () => say(""));
