"use strict";

// The dice are laid out from worst to best, and all but the kept one fade.
rollers.keepOne = (main) => {
  const faces = JSON.parse(main.dataset.faces);
  const { keeps, results } = chosen("level").dataset;
  const dice = [...main.querySelectorAll(".handful .die")];
  const rolled = dice.map(() => fairIndex(faces.length)).sort();
  dice.forEach((die, index) => {
    die.querySelector("b").textContent = faces[rolled[index]];
    die.classList.toggle("spare", index !== Number(keeps));
    wobble(die, 40);
  });
  showVerdicts(results.split(" ")[rolled[keeps]]);
};
