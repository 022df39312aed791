"use strict";

rollers.sipsTask = (main) => {
  const hand = main.querySelector(".handful");
  const throwDie = (faces) => rollOn(addCopy(hand, `d${faces}`), faces);
  const [skill, power] = [chosenNumber("skill"), chosenNumber("power")];
  hand.replaceChildren();
  let total = throwDie(chosenNumber("die")) + skill;
  if (skill) hand.append(textIn("strong", `+${skill}`));
  if (power) {
    hand.append(textIn("strong", "+"));
    total += throwDie(power);
  }
  addCopy(hand, "total").querySelector("b").textContent = total;

  const least = Number(chosen("difficulty").dataset.least) + chosenNumber("penalty");
  main.querySelector(".needed").textContent = main.dataset.needed.replace("{least}", least);
  if (total >= least) showVerdicts("works");
  else showVerdicts("fails", power ? "two-cards" : "card");
};
