// Edits wait here, in the browser's own storage, until the server has answered them.
// Each has its tab's name and a number, so it does no harm to send one twice.

const TAB = crypto.randomUUID();
let counted = 0;
let storedAt = null;

export const waiting = [];

export function numbered(edit) {
  return { ...edit, tab: TAB, number: ++counted };
}

// `night` tells one game night from another, in any folder.
export function store(night) {
  const edits = waiting.filter((job) => job.edit).map(({ edit, box, fileName }) => ({ edit, box, fileName }));
  const key = `${night} outbox ${TAB}`;
  remember(key, edits.length ? edits : null);
  if (storedAt && storedAt !== key) remember(storedAt, null); // the file has been given another name
  storedAt = key;
}

// What an earlier page, or a tab that was closed, didn't get through.
export function takeLeftovers(night) {
  const keys = Object.keys(storage() ?? {}).filter((key) => key.startsWith(`${night} outbox `));
  const jobs = keys.flatMap((key) => recall(key) ?? []);
  waiting.push(...jobs);
  store(night);
  for (const key of keys) remember(key, null);
}

// A photo or a spreadsheet is too big for that storage, so it waits in a cache, under its edit's number.
const shelf = () => caches.open("waiting files");
const addressOf = (edit) => `/waiting/${edit.tab}/${edit.number}`;

export async function storeFile({ edit, file }) {
  await (await shelf()).put(addressOf(edit), new Response(file));
}

export async function recallFile({ edit, fileName }) {
  const stored = await (await shelf()).match(addressOf(edit));
  return new File([await stored.blob()], fileName);
}

export async function dropFile({ edit }) {
  await (await shelf()).delete(addressOf(edit));
}

export function remember(key, value) {
  try {
    if (value === null) storage().removeItem(key);
    else storage().setItem(key, JSON.stringify(value));
  } catch {
    // With storage turned off or full, an edit still waits for as long as the page is open.
  }
}

export function recall(key) {
  return JSON.parse(storage()?.getItem(key) ?? "null");
}

function storage() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}
