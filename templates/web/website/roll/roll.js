// Shows the table that is after the "#", in the format of `printgen.graphics.table_link`.
// Anybody can write such an address, so it is held to limits, and its words are only ever text.

const MOST = { digits: 2500, letters: 50_000, rows: 1000, dice: 100, faces: 1000 };
const LONG = 60; // letters, from which a result is set smaller
const COIN = 2; // the picture for a die that nobody makes
const wording = JSON.parse(document.body.dataset.words);

function demand(condition) {
  if (!condition) throw new Error("This address holds no table.");
}

async function linesIn(hash) {
  const [, digits] = /^#1(\d+)$/.exec(hash);
  demand(digits.length <= MOST.digits);
  const bytes = Uint8Array.from(BigInt(digits).toString(16).match(/../g), (pair) => parseInt(pair, 16));
  const text = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).text();
  demand(text.length <= MOST.letters);
  return text.split("\n");
}

function wholeNumber(text) {
  demand(/^-?\d{1,9}$/.test(text));
  return Number(text);
}

function tableIn([language, throwing, heading, ...lines]) {
  const [bonus, ...handful] = throwing.split(" ");
  const dice = handful.map((die) => die.split("*").map(wholeNumber));
  const rows = lines.map((line) => {
    const [faces, text, emoji] = line.split("\t");
    const [first, last = first] = faces.split(" ").map(wholeNumber);
    demand(text);
    return { first, last, text, emoji };
  });
  demand(dice.length && dice.length <= MOST.dice && rows.length && rows.length <= MOST.rows);
  demand(dice.every(([faces, times]) => faces > 0 && faces <= MOST.faces && times));
  const [name, emoji] = heading.split("\t");
  return { language, bonus: wholeNumber(bonus), dice, name, emoji, rows };
}

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function named(text, emoji) {
  return [...(emoji ? [element("i", "emoji", emoji)] : []), element("bdi", "", text)];
}

function dieFor([faces, times]) {
  const picture = document.getElementById(`d${faces}`) ?? document.getElementById(`d${COIN}`);
  const die = element("div", "", picture.content.cloneNode(true));
  Object.assign(die.dataset, { faces, times });
  return die;
}

function rowFor({ first, last, text, emoji }) {
  const number = element("span", "number", first === last ? `${first}` : `${first}-${last}`);
  const row = element("li", "", number, element("span", text.length > LONG ? "result long" : "result", ...named(text, emoji)));
  Object.assign(row.dataset, { first, last });
  return row;
}

function speak(...wishes) {
  const code = wishes.map((tag) => tag.split("-")[0]).find((one) => Object.hasOwn(wording, one)) ?? "en";
  document.documentElement.lang = code;
  return wording[code];
}

function show(table) {
  const [main, say] = [document.querySelector("main"), speak(table.language)];
  document.title = table.name;
  document.querySelector("h1").append(...named(table.name, table.emoji));
  Object.assign(main.dataset, { bonus: table.bonus, rolled: say.rolled });
  main.querySelector(".handful").append(...table.dice.map(dieFor));
  main.querySelector(".rows").append(...table.rows.map(rowFor));
  main.querySelector("button").textContent = say.roll;
  main.hidden = false;
}

function apologise() {
  Object.assign(document.getElementById("broken"), { hidden: false, textContent: speak(...navigator.languages).no_table });
}

addEventListener("hashchange", () => location.reload());
linesIn(location.hash).then(tableIn).then(show, apologise);
