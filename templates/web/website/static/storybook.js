// Shows the printed storybook one screen at a time. Its words, its forks and its endings all come from Python.

import "./awake.js";

const ways = JSON.parse(document.body.dataset.ways);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const [back, next] = ["back", "next"].map((id) => document.getElementById(id));
const screens = all(".scene");
const numbered = all("[data-scene]");
const opening = all(".storybook > :not(.scene)");
const KEY = `${location.pathname}${location.search} place`;
const edition = document.querySelector("main").textContent.replace(/\s+/g, " ").length + document.body.dataset.ways;

// `path` has the screens that led here, after the opening. `picks` has what was tapped in each row of buttons.
const { path, picks } = recalled() ?? { path: [], picks: {} };
const rows = [];

function recalled() {
  try {
    const kept = JSON.parse(localStorage.getItem(KEY));
    return kept?.edition === edition ? kept : null;
  } catch {
    return null;
  }
}

function keep() {
  try {
    localStorage.setItem(KEY, JSON.stringify({ edition, path, picks }));
  } catch {
    // The place then lasts as long as the page.
  }
}

// Puts a button for each of the parts before them, and gives a function that says which was tapped.
function addRow(parts, labels, onTap) {
  const number = rows.length;
  const row = Object.assign(document.createElement("div"), { className: "taps" });
  labels.forEach((label, index) => {
    const button = row.appendChild(document.createElement("button"));
    button.append(label);
    button.dataset.for = parts[index].dataset.outcome ?? parts[index].dataset.ending ?? "side";
    button.addEventListener("click", () => {
      picks[number] = index;
      show();
      parts[index].scrollIntoView({ block: "nearest" });
      onTap?.(parts[index]);
    });
  });
  parts[0].before(row);
  rows.push({ row, parts });
  return () => picks[number];
}

for (const task of all(".task:has([data-outcome])")) {
  const lines = all("[data-outcome]", task);
  addRow(lines, lines.map((line) => line.querySelector(".label")));
}
const sideTaken = numbered.map((scene, index) => {
  const { sides } = ways.scenes[index];
  return sides.length ? addRow(all("[data-task]", scene), sides) : () => 0;
});
const endings = all("[data-ending]");
if (endings.length) addRow(endings, endings.map((line) => line.querySelector(".tag")), remember);

function exitOf(screen) {
  const index = numbered.indexOf(screen);
  return ways.scenes[index]?.exits[sideTaken[index]()];
}

// The screen after this one.
function after(screen) {
  if (!numbered.includes(screen)) return screens[screens.indexOf(screen) + 1];
  return numbered[exitOf(screen).scene] ?? screens.at(-1);
}

const isTold = (part) => path.includes(screens.indexOf(part.closest(".scene"))) && !part.closest(".untold");

function show() {
  const here = screens[path.at(-1)];
  for (const part of opening) part.hidden = Boolean(here);
  for (const screen of screens) screen.hidden = screen !== here;
  rows.forEach(({ row, parts }, number) => {
    parts.forEach((part, index) => {
      part.classList.toggle("untold", picks[number] !== index);
      row.children[index].setAttribute("aria-pressed", picks[number] === index);
    });
  });
  const tokens = all("[data-earns]").filter(isTold).length;
  document.getElementById("tokens")?.replaceChildren(tokens);
  showEnding(tokens);
  back.disabled = !here;
  next.hidden = here === screens.at(-1);
  keep();
}

// Marks the ending that they have earned, and keeps only the lines about the sides that they took.
function showEnding(tokens) {
  const earned = exitOf(screens[path.at(-2)])?.ending ?? ways.endings[Math.min(tokens, ways.endings.length - 1)];
  for (const button of all(".scene:has([data-ending]) .taps button")) button.classList.toggle("earned", button.dataset.for === earned);
  const isLost = endings.some((line) => "lost" in line.dataset && isTold(line));
  const taken = all("[data-task]").filter(isTold).map((task) => task.dataset.task);
  for (const line of all("[data-if-chosen]")) line.hidden = isLost || !taken.includes(line.dataset.ifChosen);
  for (const task of all("[data-if-lost]")) task.hidden = !isLost;
}

// Tells the journal, just as the editor's Print step does.
async function remember(line) {
  const body = new URLSearchParams({ edit: JSON.stringify({ do: "ending", value: line.dataset.ending }) });
  const response = await fetch(document.body.dataset.editor, { method: "POST", body }).catch(() => null);
  const page = new DOMParser().parseFromString(response ? await response.text() : "", "text/html");
  const said = page.getElementById(response?.ok ? "said" : "trouble");
  document.getElementById("remembered").textContent = said?.textContent ?? document.body.dataset.failed;
}

function turn(change) {
  change();
  document.getElementById("remembered").textContent = "";
  show();
  document.querySelector("main").focus({ preventScroll: true });
  scrollTo(0, 0);
}

// A scene is left only once its tasks have been tried, or the tokens would be miscounted.
function goOn() {
  const here = screens[path.at(-1)];
  const open = numbered.includes(here) && all(".taps:not(:has([aria-pressed=true]))", here).find(isTold);
  if (!open) return turn(() => path.push(screens.indexOf(after(here))));
  open.scrollIntoView({ block: "center" });
  open.animate({ scale: [1, 1.06, 1] }, 300);
}

next.addEventListener("click", goOn);
for (const mark of all(".opponent > :not(.heading) img")) mark.addEventListener("click", () => mark.classList.toggle("marked"));
back.addEventListener("click", () => turn(() => path.pop()));
show();
