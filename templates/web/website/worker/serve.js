// The service worker is the website's server. It keeps the site's files, and hands all other requests to Python.
// There is one for all tabs, so they share one editor, just as they do with `printgen serve`.

import { Editor } from "./editor.js";

const home = registration.scope;
const fromNetwork = fetch.bind(self);
const FROM_THE_HOST = ["gallery/", "licences.txt"];

// `site` has the site's `version`, its `files`, and its `engine`, whose files are named after their contents.
export function serve(site, startPyodide) {
  const shelf = `${home} ${site.version}`;
  const kept = async (address) => (await caches.match(address, { cacheName: shelf })) ?? fromNetwork(address);
  const files = new Set([...site.files, ...Object.keys(site.engine)]);
  const editor = new Editor(site, startPyodide);
  self.fetch = kept; // for Pyodide, which fetches its own files

  addEventListener("install", (event) => event.waitUntil(download(site, shelf)));
  addEventListener("activate", (event) => event.waitUntil(clearOthers(shelf).then(() => clients.claim())));
  // Any message also keeps the browser from stopping this worker, and Python with it.
  addEventListener("message", (event) => {
    if (event.data === "take over") event.waitUntil(takeOverIfAlone(event.ports[0]));
    if (event.data === "claim") event.waitUntil(clients.claim());
  });
  addEventListener("fetch", (event) => {
    const { request } = event;
    if (!request.url.startsWith(home)) return;
    const path = request.url.slice(home.length).split(/[?#]/)[0];
    const isFolder = request.mode === "navigate" && (!path || path.endsWith("/"));
    const file = isFolder ? `${path}index.html` : path;
    if (files.has(file)) event.respondWith(kept(home + file));
    else if (!FROM_THE_HOST.some((start) => path.startsWith(start))) event.respondWith(answer(editor, request));
  });
}

async function answer(editor, request) {
  try {
    return await editor.answer(request);
  } catch (trouble) {
    console.error(trouble);
    // The first page tries again, and says so if this browser can't do it. An open editor keeps its edits waiting.
    return request.mode === "navigate" ? Response.redirect(home, 303) : Response.error();
  }
}

// All of a version or none of it. An engine's file that an older version has is not fetched again.
async function download(site, shelf) {
  const cache = await caches.open(shelf);
  const keep = async (path, integrity) => {
    const address = home + path;
    const response = (integrity && (await caches.match(address))) || (await fromNetwork(address, { cache: "no-cache", integrity }));
    if (!response.ok) throw new Error(`${path} could not be fetched.`);
    // Some hosts redirect index.html to its folder, and a page can't be opened from a response that says so.
    await cache.put(address, new Response(response.body, response));
  };
  await Promise.all([...Object.entries(site.engine), ...site.files.map((path) => [path])].map((file) => keep(...file)));
}

async function clearOthers(shelf) {
  const others = (await caches.keys()).filter((name) => name.startsWith(`${home} `) && name !== shelf);
  await Promise.all(others.map((name) => caches.delete(name)));
}

// A new version never starts under a tab that has the old one's scripts.
async function takeOverIfAlone(reply) {
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  const isAlone = tabs.filter((tab) => tab.url.startsWith(home)).length <= 1;
  reply.postMessage(isAlone);
  if (isAlone) await skipWaiting();
}
