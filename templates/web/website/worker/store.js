// The family's files, by their names, in IndexedDB. Every version of the site at one address opens the same store.

const FILES = "files";

function opened() {
  const opening = indexedDB.open(`printgen ${new URL(registration.scope).pathname}`, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(FILES);
  return new Promise((resolve, reject) => {
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
}

// Gives what `use` gives, once all that it did is on the disk. If that fails, none of it is.
async function inOneGo(mode, use) {
  const database = await opened();
  const transaction = database.transaction(FILES, mode, { durability: "strict" });
  return new Promise((resolve, reject) => {
    transaction.onabort = () => reject(transaction.error);
    try {
      const result = use(transaction.objectStore(FILES));
      transaction.oncomplete = () => resolve(result);
    } catch (trouble) {
      reject(trouble);
      transaction.abort();
    }
  }).finally(() => database.close());
}

export async function readAll() {
  const [names, contents] = await inOneGo("readonly", (files) => [files.getAllKeys(), files.getAll()]);
  return names.result.map((name, index) => [name, contents.result[index]]);
}

// Each change is a name with its bytes, or with nothing for a file that is gone.
export async function write(changes) {
  if (!changes.length) return;
  await inOneGo("readwrite", (files) => {
    for (const [name, data] of changes) data ? files.put(data, name) : files.delete(name);
  });
}
