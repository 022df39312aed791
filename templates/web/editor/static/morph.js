// Makes an element like another without replacing it, so that focus, scrolling and half-typed words stay put.

export function parse(html) {
  return new DOMParser().parseFromString(html, "text/html");
}

// `isBusy` tells the controls whose value is newer than the server's.
export function morph(old, fresh, isBusy = () => false) {
  if (old.matches("input, textarea") && !("own" in old.dataset) && !isBusy(old)) copyValue(old, fresh);
  copyAttributes(old, fresh);
  if (!old.matches("[data-load], textarea")) morphChildren(old, fresh, isBusy);
}

export function morphChildren(parent, fresh, isBusy) {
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
    if (twin) morph(twin, node, isBusy);
  }
}

function kind(node) {
  return `${node.nodeName}#${node.id}`;
}

function copyValue(old, fresh) {
  if (old.type === "radio") old.checked = fresh.checked;
  else if (old.type !== "file" && old.value.trim() !== fresh.value.trim()) old.value = fresh.value;
}

function copyAttributes(old, fresh) {
  const isOurs = (name) => name === "open" || name === "aria-busy";
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name) && !isOurs(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && !isOurs(name)) old.setAttribute(name, value);
  }
}
