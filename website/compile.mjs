// node compile.mjs PYODIDE FOLDER LEVEL turns each .py file under FOLDER into bytecode, with Pyodide's own Python.
// LEVEL is that of Python's -O.

import { pathToFileURL } from "node:url";

const [package_, folder, level] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${package_}/pyodide.mjs`));
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } }); // columns for tracebacks take room
pyodide.mountNodeFS("/files", folder);
pyodide.runPython(`
import marshal, warnings
from importlib.util import MAGIC_NUMBER
from pathlib import Path

warnings.simplefilter("ignore")
for path in list(Path("/files").rglob("*.py")):
    code = compile(path.read_bytes(), str(path.relative_to("/files")), "exec", dont_inherit=True, optimize=${Number(level)})
    path.with_suffix(".pyc").write_bytes(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
    path.unlink()
`);
