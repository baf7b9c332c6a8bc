// `startRuntime`, the one function that a page calls. docs/runtime.md describes its options.
/* global createProgram */
import { audioHost } from "./audio.js";
import { displayHost } from "./display.js";
import { forgiveNames, inflatePack, mountPack, speedUpLookups } from "./files.js";
import { framesHost, onDisplayFrame, runPython, step } from "./frames.js";
import { inputHost, listenForInput } from "./input.js";
import { lateHost, prepareLateCode } from "./late.js";
import { fail, page, program } from "./machine.js";
import { proxyHost } from "./proxy.js";

const host = {
  ...audioHost,
  ...displayHost,
  ...framesHost,
  ...inputHost,
  ...lateHost,
  ...proxyHost,
};

async function compile(source) {
  const wasm = await source;
  if (!(wasm instanceof Response)) return WebAssembly.compile(wasm);
  // Browsers cache the compiled code only of the network's own response.
  const headers = { "Content-Type": "application/wasm" };
  const isLabelled = wasm.headers.get("Content-Type") === headers["Content-Type"];
  return WebAssembly.compileStreaming(isLabelled ? wasm : new Response(wasm.body, { headers }));
}

function instantiate(source) {
  return new Promise((resolve, reject) => {
    function instantiateWasm(imports, receive) {
      compile(source)
        .then((module) => WebAssembly.instantiate(module, imports))
        .then((instance) => {
          prepareLateCode(imports, instance.exports);
          startRuntime.memory = instance.exports.sharedMemory;
          receive(instance);
        })
        .catch(reject);
      return {};
    }
    const print = (line) => console.log(line);
    const printErr = (line) => console.warn(line);
    // A page has no standard input, and Emscripten's default would open a dialog.
    Object.assign(program, { host, instantiateWasm, print, printErr, stdin: () => null });
    createProgram(program).then(() => resolve(), reject);
  });
}

export async function startRuntime(options) {
  Object.assign(page, options);
  try {
    const { wasm, ...packs } = page.files;
    const [, ...inflated] = await Promise.all([
      instantiate(wasm),
      ...Object.values(packs).map(inflatePack),
    ]);
    speedUpLookups();
    inflated.forEach(mountPack);
    forgiveNames("/app");
  } catch (error) {
    fail("load", "The game's files could not be read.", String(error));
    return;
  }
  listenForInput();
  runPython(program._python_start);
  step();
  requestAnimationFrame(onDisplayFrame);
}
