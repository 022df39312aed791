"use strict";

// The special die, if there is one, comes first. Odd dice fade.
function rollPool(main, name, specialDie) {
  const hand = main.querySelector(`.${name}`);
  hand.replaceChildren();
  return Array.from({ length: chosenNumber(name) }, (_, index) => {
    const isSpecial = specialDie && index === 0;
    const die = addCopy(hand, isSpecial ? "special" : "plain");
    const face = rollOn(die, isSpecial ? specialDie : Number(main.dataset.poolDie));
    die.classList.toggle("spare", face % 2 === 1);
    return face;
  });
}

rollers.pools = (main) => {
  const evens = (faces) => faces.filter((face) => face % 2 === 0).length;
  const specialDie = chosenNumber("special");
  const faces = rollPool(main, "mine", specialDie);
  const [mine, theirs] = [evens(faces), evens(rollPool(main, "against", 0))];
  main.querySelector(".score").textContent = main.dataset.score.replace("{mine}", mine).replace("{theirs}", theirs);

  const levels = JSON.parse(main.dataset.levels);
  const level = levels[Math.min(Math.max(mine - theirs, 0), levels.length - 1)];
  showVerdicts(level, specialDie && JSON.parse(main.dataset.surprises)[faces[0]]);
};
