// Starts Pyodide with printgen in it, and gives the calls of `printgen.in_browser.server.Server`.

const BLOCK = 512; // bytes, in a tar file
const BRIDGE = `
import gc, sys
gc.disable()
sys.path.append("/site")
from pyodide.ffi import to_js
from printgen.in_browser import stand_ins

def start(address, split_letters):
    stand_ins.install(split_letters)
    from printgen.in_browser.server import Answer, Server
    from printgen.in_browser.stand_ins.photos import LARGEST_SIDE, take_decoded
    server = Server(address)
    warming = server.warm_up()
    gc.freeze()
    gc.set_threshold(200_000, 50, 100)
    gc.enable()
    return to_js({
        "largestSide": LARGEST_SIDE,
        "load": lambda files: server.load((name, data.to_bytes()) for name, data in files),
        "answer": lambda method, url, headers, body: to_js(tuple(server.answer(method, url, headers.to_py(), body.to_bytes()))),
        "changes": lambda: to_js(server.changes()),
        "unstored": lambda method, answer: to_js(tuple(server.unstored(method, Answer(*answer.to_py())))),
        "pictureToDecode": lambda: to_js(next(server.pictures_to_decode(), None)),
        "takeDecoded": lambda data, jpeg, pixels: take_decoded(data.to_bytes(), jpeg.to_bytes(), pixels),
        "warmUp": lambda: next(warming, False) is None,
    })

start`;

export async function startPython(site, startPyodide) {
  const archives = site.archives.map(unzipped);
  const fonts = site.fonts.map(async (path) => [path, new Uint8Array(await (await fetch(registration.scope + path)).arrayBuffer())]);
  const pyodide = await startPyodide({ env: { PYDANTIC_DISABLE_PLUGINS: "1", PYTHONDONTWRITEBYTECODE: "1", LANG: "C.UTF-8" } });
  for (const archive of await Promise.all(archives)) unpack(archive, pyodide.FS);
  pyodide.FS.mkdirTree("/site/printgen/fonts");
  for (const [path, data] of await Promise.all(fonts)) pyodide.FS.writeFile(`/site/printgen/${path}`, data, { canOwn: true });
  const letters = new Intl.Segmenter();
  const splitLetters = (text) => Array.from(letters.segment(text), ({ segment }) => segment);
  return pyodide.runPython(BRIDGE)(registration.scope, splitLetters);
}

async function unzipped(path) {
  const { body } = await fetch(registration.scope + path);
  return new Uint8Array(await new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

// A tar file in the ustar format. Python's own `tarfile` takes ten times as long.
function unpack(archive, files) {
  const decoder = new TextDecoder();
  const field = (start, length) => decoder.decode(archive.subarray(start, start + length)).split("\0")[0];
  for (let at = 0; archive[at]; ) {
    const path = `/site/${field(at + 345, 155)}/${field(at, 100)}`;
    const size = parseInt(field(at + 124, 12), 8);
    at += BLOCK;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, archive.subarray(at, at + size), { canOwn: true });
    at += Math.ceil(size / BLOCK) * BLOCK;
  }
}
