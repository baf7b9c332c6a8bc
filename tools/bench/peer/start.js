// Runs app.zip on Pyodide or, given no pygame-ce wheel, only starts Pyodide.
/* global loadPyodide, wheels */

async function start() {
  const app = fetch("app.zip").then((response) => response.arrayBuffer());
  const pyodide = await loadPyodide({ packages: wheels, convertNullToNone: true });
  window.wasmBytes = () => pyodide._module.HEAPU8.length;
  pyodide.unpackArchive(await app, "zip");
  if (!wheels.length) {
    document.documentElement.dataset.state = "running";
    return;
  }
  pyodide._api._skip_unwind_fatal_error = true; // as Pyodide's guide to SDL asks
  pyodide.canvas.setCanvas2D(document.getElementById("canvas"));
  const contract = pyodide.pyimport("contract");
  const frame = () => {
    contract.frame();
    requestAnimationFrame(frame);
  };
  frame();
}

start().catch((error) => {
  document.documentElement.dataset.state = "error";
  console.error(String(error));
});
