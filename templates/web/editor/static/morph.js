// Makes an element like another without replacing it, so that focus, scrolling and half-typed words stay put.

export function parse(html) {
  return new DOMParser().parseFromString(html, "text/html");
}

// `isAhead` tells the controls whose value is newer than the server's. `shownIn` is told what each box then shows.
export function morph(old, fresh, isAhead = () => false, shownIn = new WeakMap()) {
  const isControl = old.matches("input, textarea, select") && !("own" in old.dataset);
  const [value, isChecked] = [old.value, old.checked];
  const [wanted, isWanted] = [fresh.value, fresh.checked];
  if (!("keep" in old.dataset)) copyAttributes(old, fresh);
  if (!old.matches("[data-load], [data-keep], textarea")) morphChildren(old, fresh, isAhead, shownIn);
  if (old.matches("details:has(.problem.red)")) old.open = true;
  if (!isControl || old.type === "file") return;
  if (old.type === "radio") return void (old.checked = isAhead(old) ? isChecked : isWanted);
  const shown = isAhead(old) || tidy(value) === tidy(wanted) ? value : wanted;
  if (old.matches("textarea")) old.defaultValue = fresh.defaultValue;
  if (old.value !== shown) old.value = shown;
  shownIn.set(old, shown);
}

const tidy = (text) => text.trim().replace(/ +/g, " ");

export function morphChildren(parent, fresh, isAhead, shownIn) {
  if (!fresh.childElementCount && parent.innerHTML === fresh.innerHTML) return;
  const spare = new Map([...parent.children].map((child) => [kind(child), []]));
  for (const child of parent.children) spare.get(kind(child)).push(child);
  const pairs = [...fresh.childNodes].map((node) => [spare.get(kind(node))?.shift(), node]);
  const kept = new Set(pairs.map(([twin]) => twin));
  for (const old of [...parent.childNodes]) if (!kept.has(old)) old.remove();
  let next = parent.firstChild;
  for (const [twin, node] of pairs) {
    if (twin && twin === next) next = next.nextSibling;
    else parent.insertBefore(twin ?? node, next);
    if (twin) morph(twin, node, isAhead, shownIn);
  }
}

// An element is only ever made into one that stands for the same thing.
function kind(node) {
  return `${node.nodeName}#${node.id || node.dataset?.key || node.classList?.[0]}`;
}

function copyAttributes(old, fresh) {
  const isOurs = (name) => name === "open" || name === "aria-busy";
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name) && !isOurs(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && !isOurs(name)) old.setAttribute(name, value);
  }
}
