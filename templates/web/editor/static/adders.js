// The boxes in which something new is named. What is typed there stays in the browser until it has been added.

import { recall, remember } from "./outbox.js";
import { send } from "./server.js";
import { editor } from "./view.js";

const keyOf = (id) => `${editor.dataset.night} adder ${id}`;

editor.addEventListener("input", ({ target }) => {
  if (target.matches(".adder input")) remember(keyOf(target.id), target.value || null);
});

editor.addEventListener("submit", (event) => {
  if (!event.target.matches(".adder")) return;
  event.preventDefault();
  const [box] = event.target.elements;
  send(event.target, { text: box.value }, { box: box.id });
  remember(keyOf(box.id), null);
  box.value = "";
});

editor.addEventListener("refused", ({ detail: { edit, box } }) => {
  if (!box || edit.do === "type") return;
  const since = document.getElementById(box)?.value ?? "";
  remember(keyOf(box), since ? `${edit.text} ${since}` : edit.text);
  if (since) document.getElementById(box).value = "";
  fillAdders();
});

function fillAdders() {
  for (const box of editor.querySelectorAll(".adder input")) {
    if (box.value) remember(keyOf(box.id), box.value);
    else box.value = recall(keyOf(box.id)) ?? "";
  }
}

editor.addEventListener("shown", fillAdders);
fillAdders();
