"use strict";

rollers.severalDice = (main) => {
  let total = Number(main.dataset.bonus);
  for (const die of main.querySelectorAll("[data-times]")) {
    total += Number(die.dataset.times) * rollOn(die, Number(die.dataset.faces));
  }
  const rows = [...main.querySelectorAll("li")];
  const hit = rows.find((row) => Number(row.dataset.first) <= total && total <= Number(row.dataset.last));
  for (const row of rows) row.setAttribute("aria-current", row === hit);
  const rolled = textIn("small", main.dataset.rolled.replace("{face}", total));
  main.querySelector(".answer").replaceChildren(rolled, " ", hit.querySelector(".result").cloneNode(true));
  hit.scrollIntoView({ block: "nearest" });
};
