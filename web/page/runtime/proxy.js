// The JavaScript end of `platform.window`. See c/python/browser.c and python/_runtime/proxy.py.
import { bytesAt, encoder, exit, fail, guarded, HALT, program, state } from "./machine.js";
import { REQUESTS } from "./requests.js";
import { callBetweenTurns, CAN_SUSPEND, resetWatch } from "./turns.js";

const KIND = { none: 0, boolean: 1, integer: 2, float: 3, text: 4, bytes: 5, handle: 6, error: 7 };

// Values cross unchanged, so a leading byte order mark is kept.
const exactDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
const handles = new Map();
const pushed = [];
const callbacks = new Map();
let nextHandle = 1;
let resultNumber;
let resultBytes;
let currentCall;
let applying = 0;

function callPython(id, values) {
  return applying ? callNow(id, values) : callBetweenTurns(() => callNow(id, values));
}

function callNow(id, values) {
  const outer = currentCall;
  if (!outer && !applying) resetWatch();
  const call = (currentCall = { id, values });
  guarded(program.python_callback);
  currentCall = outer;
  return call.result;
}

// Python keeps a callable for as long as JavaScript can still reach its function.
const collected = new FinalizationRegistry((id) => {
  if (callbacks.get(id)?.deref()) return;
  if (callbacks.delete(id)) callPython(id, null);
});

const OPERATIONS = {
  window: () => window,
  get: (object, key) => object[key],
  set(object, key, value) {
    object[key] = value;
  },
  delete: (object, key) => delete object[key],
  call: (callee, self, ...values) => Reflect.apply(callee, self, values),
  new: (constructor, ...values) => new constructor(...values),
  same: (a, b) => a === b,
  text: (value) => String(value),
  bytes: (value) => new Uint8Array(value),
  list: (value) => [...value],
  array: (...values) => values,
  object: (entries) => Object.fromEntries(entries),
  function(id) {
    let callback = callbacks.get(id)?.deref();
    if (!callback) {
      callback = (...values) => callPython(id, values);
      callbacks.set(id, new WeakRef(callback));
      collected.register(callback, id);
    }
    return callback;
  },
  currentCall: () => currentCall,
  canSuspend: () => CAN_SUSPEND,
  fail,
  exit,
  ...REQUESTS,
};

function setResult(kind, number, bytes) {
  resultNumber = number;
  resultBytes = bytes;
  return kind;
}

function setText(kind, text) {
  const bytes = encoder.encode(text);
  return setResult(kind, bytes.length, bytes);
}

function describe(value, operation) {
  if (value === undefined || value === null) return setResult(KIND.none, 0);
  if (typeof value === "boolean") return setResult(KIND.boolean, Number(value));
  if (typeof value === "string") return setText(KIND.text, value);
  if (typeof value === "number") {
    return setResult(Number.isSafeInteger(value) ? KIND.integer : KIND.float, value);
  }
  if (operation === "bytes") return setResult(KIND.bytes, value.length, value);
  handles.set(nextHandle, value);
  return setResult(KIND.handle, nextHandle++);
}

export const proxyHost = {
  pushNumber(kind, number) {
    if (kind === KIND.handle) pushed.push(handles.get(number));
    else if (kind === KIND.boolean) pushed.push(Boolean(number));
    else pushed.push(kind === KIND.none ? null : number);
  },
  pushData(kind, address, size) {
    const bytes = bytesAt(address, size);
    pushed.push(kind === KIND.text ? exactDecoder.decode(bytes) : bytes.slice());
  },
  apply() {
    const [operation, ...values] = pushed.splice(0);
    let kind;
    applying++;
    try {
      kind = describe(OPERATIONS[operation](...values), operation);
    } catch (error) {
      kind = setText(KIND.error, String(error));
    }
    applying--;
    if (state.stopped) throw HALT;
    return kind;
  },
  resultNumber: () => resultNumber,
  resultData(address) {
    bytesAt(address, resultBytes.length).set(resultBytes);
  },
  release(handle) {
    handles.delete(handle);
  },
};
