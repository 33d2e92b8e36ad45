// Turns the Python in `app` and `stdlib` into bytecode, which only the Python that will run it can make.
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL("package/pyodide.mjs"));
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", CONQUIAN_HOME: "/tmp/home" } });
for (const name of ["app", "stdlib"]) pyodide.mountNodeFS(`/${name}`, name);
pyodide.runPython(`
import py_compile, sys
from pathlib import Path

# The others lose their docstrings, which saves a megabyte.
for folder, optimize in (("/app/tutor", 0), ("/app", 2), ("/stdlib", 2)):
    for file in list(Path(folder).rglob("*.py")):
        mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
        py_compile.compile(file, file.with_suffix(".pyc"), doraise=True, optimize=optimize, invalidation_mode=mode)
        file.unlink()

sys.path.append("/app")
from tutor.site.host import compile_templates
compile_templates()
`);
