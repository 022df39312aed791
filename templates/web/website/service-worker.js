{# The browser takes any change to this file for a new version of the site. #}
import { loadPyodide } from "./{{ pyodide }}pyodide.js";
import createPyodideModule from "./{{ pyodide }}pyodide.asm.js";
import { serve } from "./{{ worker }}serve.js";

const site = {{ site | tojson }};
const { scope } = registration;
const parts = { indexURL: `${scope}{{ pyodide }}`, stdLibURL: `${scope}{{ stdlib }}`, lockFileContents: {{ lock | tojson }} };

serve(site, (settings) => loadPyodide({ ...parts, createPyodideModule, ...settings }));
