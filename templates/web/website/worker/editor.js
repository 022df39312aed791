// Gives Python one request at a time, and stores what it changed before anybody sees the answer.

import { decodeFor } from "./pictures.js";
import { startPython } from "./python.js";
import { readAll, write } from "./store.js";

const WITHOUT_BODY = [204, 304];
const PAUSE = 500; // milliseconds without a request, before each step of warming up

export class Editor {
  #start;
  #python = null;
  #waiting = [];
  #isWorking = false;
  #idling;

  constructor(site, startPyodide) {
    this.#start = () => startPython(site, startPyodide);
  }

  async answer(request) {
    const form = request.headers.get("Content-Type")?.startsWith("multipart/") && request.clone();
    const body = new Uint8Array(await request.arrayBuffer());
    const uploads = form ? (await form.formData()).getAll("photo") : [];
    const [status, headers, data] = await new Promise((resolve, reject) => {
      this.#waiting.push({ request, body, uploads, resolve, reject });
      this.#work();
    });
    return new Response(WITHOUT_BODY.includes(status) ? null : data, { status, headers });
  }

  async #work() {
    if (this.#isWorking) return;
    this.#isWorking = true;
    clearTimeout(this.#idling);
    while (this.#waiting.length) {
      const [job] = this.#waiting.splice(mostUrgent(this.#waiting), 1);
      try {
        job.resolve(await answerWith((this.#python ??= await this.#opened()), job));
      } catch (trouble) {
        this.#python = null; // nothing in memory can be trusted, so the next request starts from the store
        job.reject(trouble);
      }
      await new Promise((resolve) => setTimeout(resolve)); // lets other requests come in
    }
    this.#isWorking = false;
    this.#warmUp();
  }

  async #opened() {
    const [python, files] = await Promise.all([this.#start(), readAll()]);
    python.load(files);
    return python;
  }

  #warmUp() {
    if (registration.waiting) return; // this version is about to be stopped
    this.#idling = setTimeout(() => this.#python?.warmUp() && this.#warmUp(), PAUSE);
  }
}

// Edits and downloads go first, then the small pictures, and last the previews, which are slow.
function mostUrgent(jobs) {
  const ranks = jobs.map(({ request }) => (/\/preview\?|\/pages\/\w+\/\d/.test(request.url) ? 2 : request.destination === "image" ? 1 : 0));
  return ranks.indexOf(Math.min(...ranks));
}

async function answerWith(python, { request, body, uploads }) {
  for (const upload of uploads) await decodeFor(python, new Uint8Array(await upload.arrayBuffer()));
  for (let picture; (picture = python.pictureToDecode()); ) await decodeFor(python, picture);
  const answer = python.answer(request.method, request.url, headersOf(request), body);
  try {
    await write(python.changes());
    return answer;
  } catch (trouble) {
    console.warn(trouble);
    python.load(await readAll());
    return python.unstored(request.method, answer);
  }
}

// A browser adds these only on the way to the network, and the editor's guard and wording go by them.
function headersOf(request) {
  const headers = new Headers(request.headers);
  const from = URL.canParse(request.referrer) ? new URL(request.referrer).origin : null;
  headers.set("Accept-Language", navigator.languages.join(","));
  if (request.method !== "GET") headers.set("Origin", from);
  if (from && from !== location.origin) headers.set("Sec-Fetch-Site", "cross-site");
  return [...headers];
}
