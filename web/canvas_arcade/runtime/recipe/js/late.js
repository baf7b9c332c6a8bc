// The parts that the first frame does not wait for: the rest of the code and of the library.
import { bytesAt, fail, HALT, page, program } from "./machine.js";

const PREFETCH_DELAY_MS = 1000;

const lateBytes = new Map();
let lateImports;

export function prepareLateCode(imports, exports) {
  lateImports = { ...imports, early: exports };
}

/** Fetches the late files in the background, one at a time, so that Python need not wait. */
export function prefetchLateFiles() {
  setTimeout(async () => {
    for (const [role, url] of Object.entries(page.late)) {
      if (typeof url !== "string" || lateBytes.has(role)) continue;
      try {
        const response = await fetch(url, { priority: "low" });
        if (response.ok) lateBytes.set(role, new Uint8Array(await response.arrayBuffer()));
      } catch {
        // If the file is ever needed, it is asked for again and that failure is reported.
      }
    }
  }, PREFETCH_DELAY_MS);
}

function fetchNow(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  // A synchronous request can only return text. This encoding keeps each byte in one character.
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  if (request.status !== 200) throw new Error(`${url} gave status ${request.status}`);
  const text = request.responseText;
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

function latePart(role) {
  if (!lateBytes.has(role)) {
    const source = page.late[role];
    lateBytes.set(role, typeof source === "string" ? fetchNow(source) : source());
  }
  return lateBytes.get(role);
}

export function readLateFile(size, role, offset, packedSize) {
  const packed = latePart(role).subarray(offset, offset + packedSize);
  const input = program._malloc(packedSize + size);
  try {
    if (!input) throw new Error("Out of memory");
    program.HEAPU8.set(packed, input);
    const output = input + packedSize;
    if (program._inflate_file(output, size, input, packed.length)) {
      return bytesAt(output, size).slice();
    }
    lateBytes.delete(role);
    throw new Error(`The game's ${role} file is damaged`);
  } finally {
    program._free(input);
  }
}

export const lateHost = {
  loadLateCode() {
    try {
      new WebAssembly.Instance(new WebAssembly.Module(latePart("lateWasm")), lateImports);
    } catch (error) {
      fail("load", "Part of the game could not be loaded.", String(error));
      throw HALT;
    }
  },
};
