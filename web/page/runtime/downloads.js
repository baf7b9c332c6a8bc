// The late parts of a site, which the first frame does not wait for. Each is fetched in the
// background, or at once if the game needs it sooner.
import { fail, HALT, page, state } from "./machine.js";

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 8000;
// After so many whole copies that are damaged, it is the server's own.
const MOST_DAMAGES = 3;
const STALL_MS = 15000;
// Without JSPI the page is blocked while it tries, so it gives up after this long.
const BLOCKED_LIMIT_MS = 20000;
// A wait shorter than this passes without a sign.
const SIGN_DELAY_MS = 300;
const MISSING = [403, 404, 410]; // itch.io answers 403

const parts = new Map();
const awaited = new Set();

/** `sizes` holds each part's, by its role, in the order in which they are to be fetched. */
export function listParts(sizes) {
  for (const [role, size] of Object.entries(sizes)) {
    const source = page.late[role];
    parts.set(role, { source, size, received: 0, failures: 0, damages: 0 });
  }
}

/** The part's bytes, if they are here. */
export function arrived(role) {
  const part = parts.get(role);
  if (typeof part.source === "function") part.bytes ??= part.source();
  return part.bytes;
}

export function forget(role) {
  Object.assign(parts.get(role), { bytes: undefined, source: undefined });
}

function showWait() {
  const all = [...awaited];
  const sum = (field) => all.reduce((total, part) => total + part[field], 0);
  const retry = () => all.forEach((part) => part.retry?.());
  const sign = { fraction: sum("received") / sum("size"), retry: sum("failures") ? retry : null };
  page.onWaiting?.(all.length ? sign : null);
}

function giveUp(part, cause) {
  fail("load", "Part of the game could not be loaded.", `${part.source.url}: ${cause}`);
}

async function fetchOnce(part, priority) {
  const controller = new AbortController();
  let stall;
  function alive() {
    clearTimeout(stall);
    stall = setTimeout(() => controller.abort(), STALL_MS);
    if (awaited.has(part)) showWait();
  }
  try {
    part.received = 0;
    alive();
    const cache = part.failures ? "reload" : "default";
    const response = await fetch(part.source.url, { priority, cache, signal: controller.signal });
    part.isLost = MISSING.includes(response.status) && `HTTP ${response.status}`;
    if (!response.ok) return null;
    const bytes = new Uint8Array(part.size);
    const reader = response.body.getReader();
    for (let chunk; (chunk = (await reader.read()).value); alive()) {
      bytes.set(chunk, part.received);
      part.received += chunk.length;
    }
    if (part.received < part.size) return null;
    if (await part.source.isIntact(bytes)) return bytes;
    part.isLost = ++part.damages >= MOST_DAMAGES && "wrong checksum";
    return null;
  } catch {
    return null;
  } finally {
    clearTimeout(stall);
  }
}

/** Tries until the part is here, or it is plain that the server does not have it. */
function fetchPart(role, priority) {
  const part = parts.get(role);
  async function keepTrying() {
    while (part.source && !arrived(role) && !state.stopped) {
      const bytes = await fetchOnce(part, priority);
      if (bytes && part.source) part.bytes ??= bytes;
      if (bytes || part.isLost || !part.source) break;
      const delay = Math.min(FIRST_RETRY_MS * 2 ** part.failures++, LONGEST_RETRY_MS);
      if (awaited.has(part)) showWait();
      await new Promise((retry) => setTimeout((part.retry = retry), delay));
    }
  }
  return (part.fetching ??= keepTrying().finally(() => (part.fetching = undefined)));
}

/** Resolves when the part is here. If it never will be, the game stops. */
export async function demand(role) {
  const part = parts.get(role);
  const timer = setTimeout(() => showWait(awaited.add(part)), SIGN_DELAY_MS);
  part.retry?.();
  await fetchPart(role, "high");
  clearTimeout(timer);
  if (awaited.delete(part)) showWait();
  if (part.source && !part.bytes) giveUp(part, part.isLost);
}

function requestBlocking(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  // A synchronous request can only return text. This encoding keeps each byte in one character.
  request.overrideMimeType("text/plain; charset=x-user-defined");
  try {
    request.send();
  } catch {
    // Its status stays 0.
  }
  return request;
}

/** For code that cannot wait. Gives the bytes, or stops the game. */
export function demandBlocking(role) {
  const part = parts.get(role);
  const start = Date.now();
  for (let delay = FIRST_RETRY_MS; !arrived(role); delay *= 2) {
    const { status, responseText: text } = requestBlocking(part.source.url);
    if (status === 200 && text.length === part.size) {
      part.bytes = new Uint8Array(part.size);
      for (let i = 0; i < part.size; i++) part.bytes[i] = text.charCodeAt(i);
    } else if (MISSING.includes(status) || Date.now() + delay > start + BLOCKED_LIMIT_MS) {
      giveUp(part, status ? `HTTP ${status}` : "no connection");
      throw HALT;
    } else {
      for (const end = Date.now() + delay; Date.now() < end; );
    }
  }
  return part.bytes;
}

/** Leaves the part in the browser's cache, where it takes none of the page's memory. */
async function cacheOnly({ source }) {
  try {
    const response = source?.url && (await fetch(source.url, { priority: "low" }));
    await response?.body.pipeTo(new WritableStream());
  } catch {
    // It is fetched if the game ever needs it.
  }
}

export async function fetchInBackground(onArrival) {
  for (const [role, part] of parts) {
    if (role.startsWith("rare")) {
      if (!part.bytes) await cacheOnly(part);
    } else if (!role.startsWith("seldom")) {
      await fetchPart(role, "low");
      await onArrival(role);
    }
  }
}
