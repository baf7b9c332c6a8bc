// The late parts of the compiled code. canvas_arcade/runtime/split.py makes them.
import { arrived, demand, demandBlocking, forget } from "./downloads.js";
import { fail, HALT, page } from "./machine.js";
import { turnsHost } from "./turns.js";

// In the order of their numbers. Each needs those before it.
let roles;
const compiling = [];
let early;
let joined = 0;

export function prepareLateCode(exports) {
  early = exports;
  roles = Object.keys(page.late).filter((role) => role.includes("Code")).sort();
}

/** Fills in the part's slots of the table, and its data. That must happen only once. */
function join(part, module) {
  if (joined !== part) return;
  new WebAssembly.Instance(module, { early });
  forget(roles[joined++]);
}

function damaged(error) {
  fail("load", "Part of the game arrived damaged.", String(error));
}

async function compile(part) {
  const bytes = arrived(roles[part]);
  if (bytes) join(part, await WebAssembly.compile(bytes));
}

function compileOnce(part) {
  return (compiling[part] ??= compile(part).catch(damaged));
}

export async function waitForCode(part) {
  for (let next = joined; next <= part; next++) {
    await demand(roles[next]);
    await compileOnce(next);
  }
}

/** The rare part waits until it is called, since its tables take megabytes. */
export function onLatePart(role) {
  if (role.startsWith("lateCode") && arrived(role)) return compileOnce(roles.indexOf(role));
}

export const codeHost = {
  loadCode(part) {
    if (joined > part || turnsHost.canWait()) return joined > part;
    while (joined <= part) {
      const bytes = demandBlocking(roles[joined]);
      try {
        join(joined, new WebAssembly.Module(bytes));
      } catch (error) {
        damaged(error);
        throw HALT;
      }
    }
    return true;
  },
};
