// Keeps the files that a game writes, from one visit to the next. docs/runtime.md has the format.
//
// IndexedDB holds them, but a write to it is lost if the tab closes first. So a change is noted in
// localStorage too, which is written at once, until the database says that it has it.
import { afterTurn, bytesAt, copyIn, guarded, page, program, state, textAt, withText } from "./machine.js";
import { isOpen } from "./turns.js";

const DATABASE = "canvas-arcade-files";
const VERSION = 1;
const STORE = "files";
// Every game on itch.io shares one localStorage of 5 MB.
const MOST_NOTED_BYTES = 256 * 1024;
// A game that writes at every frame is saved this often.
const SAVE_INTERVAL_MS = 250;
// Some versions of Safari never answer, and the game must start all the same.
const OPEN_PATIENCE_MS = 5000;

const notePrefix = () => `${DATABASE} ${VERSION} ${JSON.stringify(page.id)} `;
const changes = [];
let database;
let hasChanges = false;
let lastSave = -Infinity;
let timer;
let hasWarned = false;
// If saves may exist but could not be read, the game starts afresh and must not write over them.
let isUnread = false;

function answerOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = () => reject(request.error);
  });
}

async function readDatabase() {
  const opening = indexedDB.open(DATABASE, VERSION);
  opening.onupgradeneeded = () =>
    opening.result.createObjectStore(STORE, { keyPath: ["game", "path"] });
  const patience = new Promise((resolve) => setTimeout(resolve, OPEN_PATIENCE_MS));
  const opened = await Promise.race([answerOf(opening), patience]);
  isUnread = true;
  const ofThisGame = IDBKeyRange.bound([page.id], [page.id, []]);
  const records = await answerOf(opened.transaction(STORE).objectStore(STORE).getAll(ofThisGame));
  isUnread = false;
  database = opened;
  return records;
}

function readNotes() {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(notePrefix()))
      .map((key) => JSON.parse(localStorage[key]))
      .map((note) => ({ ...note, data: Uint8Array.from(note.data, (c) => c.charCodeAt(0)) }));
  } catch {
    return [];
  }
}

function noteOf(record) {
  const data = Array.from(record.data, (byte) => String.fromCharCode(byte)).join("");
  return JSON.stringify({ ...record, data });
}

function tryStorage(action) {
  try {
    action(localStorage);
    return true;
  } catch {
    return false;
  }
}

function warn(error) {
  if (hasWarned) return;
  hasWarned = true;
  const cause = error?.name === "QuotaExceededError" ? "storage is full" : "storage cannot be used";
  page.onNotice?.(`Your progress cannot be saved: this browser's ${cause}.`);
}

/** All in one transaction, so that another tab sees either all of them or none. */
async function store(records) {
  if (isUnread) return warn();
  const notes = records.map((record) => {
    const key = notePrefix() + record.path;
    const text = record.data.length <= MOST_NOTED_BYTES && noteOf(record);
    const isNoted = text && tryStorage((storage) => storage.setItem(key, text));
    if (!isNoted) tryStorage((storage) => storage.removeItem(key));
    return { key, text, isNoted };
  });
  try {
    const transaction = database.transaction(STORE, "readwrite");
    for (const record of records) transaction.objectStore(STORE).put(record);
    transaction.commit?.();
    await answerOf(transaction);
    for (const { key, text } of notes) {
      tryStorage((storage) => storage[key] === text && storage.removeItem(key));
    }
  } catch (error) {
    if (!notes.every((note) => note.isNoted)) warn(error);
  }
}

/** Resolves to what earlier visits saved. */
export async function readSaves() {
  const records = await readDatabase().catch((error) => {
    isUnread ||= error?.name === "VersionError"; // a later release has changed the format
    return [];
  });
  const newest = new Map(records.map((record) => [record.path, record]));
  const notes = readNotes().filter((note) => !(note.saved < newest.get(note.path)?.saved));
  if (notes.length && database) store(notes);
  for (const note of notes) newest.set(note.path, note);
  return [...newest.values()];
}

export function restoreSaves(records) {
  for (const { path, kind, data, date } of records.sort((a, b) => b.path.length - a.path.length)) {
    withText(path, (name) => program.saves_restore(name, kind, copyIn(data), data.length, date));
  }
  const saveAll = () => isOpen() && guarded(() => save(true));
  addEventListener("pagehide", saveAll);
  document.addEventListener("visibilitychange", saveAll);
}

function save(openFilesToo) {
  clearTimeout(timer);
  timer = undefined;
  if (!hasChanges) return;
  hasChanges = false;
  program.saves_collect(openFilesToo);
  if (changes.length) {
    lastSave = performance.now();
    store(changes.splice(0));
  }
  if (hasChanges) saveSoon();
}

function saveSoon() {
  timer ??= setTimeout(() => {
    timer = undefined;
    if (isOpen()) guarded(() => save(true));
  }, SAVE_INTERVAL_MS);
}

afterTurn.push(() => {
  if (!hasChanges) return;
  if (state.stopped || performance.now() - lastSave > SAVE_INTERVAL_MS) {
    if (state.stopped || !timer) save(state.stopped);
  } else {
    saveSoon();
  }
});

export const savesHost = {
  filesChanged() {
    hasChanges = true;
  },
  save(path, kind, address, size, date) {
    const data = bytesAt(address, size).slice();
    changes.push({ game: page.id, path: textAt(path), kind, data, date, saved: Date.now() });
  },
};
