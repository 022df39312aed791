// Goes to the first page in the language that was chosen, or else in the browser's. It runs before anything shows.
"use strict";

{
  const offered = document.currentScript.dataset.languages.split(" ");
  const wishes = [new URLSearchParams(location.search).get("language") ?? "", ...navigator.languages];
  const best = wishes.map((tag) => tag.split("-")[0].toLowerCase()).find((code) => offered.includes(code));
  if (best && best !== document.documentElement.lang) location.replace(`${best}.html`);
}
