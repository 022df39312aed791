// For families' copies of pirate-deck.html that write out their own cards.
let pile = [];
rollers.deck = (main) => {
  if (!pile.length) pile = [...main.querySelectorAll("template")];
  const [drawn] = pile.splice(fairIndex(pile.length), 1);
  const card = main.querySelector(".card");
  card.replaceChildren(drawn.content.cloneNode(true));
  wobble(card, 5);
  main.querySelector(".left").textContent = main.dataset.left.replace("{left}", pile.length);
};
