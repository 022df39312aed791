// For families' copies of sips-dice.html that only add up.
rollers.sips = (main) => {
  const chosen = (name) => Number(main.querySelector(`[name=${name}]:checked`).value);
  const stage = main.querySelector(".stage");
  const show = (id) => stage.appendChild(document.getElementById(id).content.firstElementChild.cloneNode(true));
  const throwDie = (faces) => rollOn(show(`d${faces}`), faces);
  stage.replaceChildren();
  let sum = throwDie(chosen("die")) + chosen("skill");
  if (chosen("skill")) stage.append(textIn("strong", `+${chosen("skill")}`));
  if (chosen("power")) {
    stage.append(textIn("strong", "+"));
    sum += throwDie(chosen("power"));
  }
  show("total").querySelector("b").textContent = sum;
};
