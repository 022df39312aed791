"""All that differs when the editor runs inside a visitor's browser, through Pyodide."""
