// Usage: node in_pyodide.mjs PYODIDE_FOLDER PYXAPP < SCRIPT
// Runs a Python script under real Pyodide, with the .pyxapp's code and a stand-in localStorage.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [folder, app] = process.argv.slice(2);
const items = new Map();
globalThis.storageFault = "";
const storage = {
  getItem: (key) => items.get(key) ?? null,
  removeItem: (key) => items.delete(key),
  setItem(key, value) {
    if (storageFault === "full") throw new DOMException("full", "QuotaExceededError");
    items.set(key, String(value));
  },
};
Object.defineProperty(globalThis, "localStorage", {
  get() {
    if (storageFault === "blocked") throw new DOMException("blocked", "SecurityError");
    return storage;
  },
});

const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`));
const pyodide = await loadPyodide();
await pyodide.loadPackage("numpy", { messageCallback() {} });
pyodide.unpackArchive(new Uint8Array(readFileSync(app)), "zip", { extractDir: "/app" });
pyodide.runPython("import sys; sys.path.insert(0, '/app/mano-a-mano')");
try {
  pyodide.runPython(readFileSync(0, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
