// Unpacks the archives that web/runtime/packs.py writes into Emscripten's file system.
import { readLateFile } from "./late.js";
import { decoder, program } from "./machine.js";

const ENOENT = 44;
const EIO = 29;

/** Resolves to the pack's entries and the bytes that follow its index. */
export async function inflatePack(source) {
  const packed = await source;
  const { body } = packed instanceof Response ? packed : new Response(packed);
  const plain = new Response(body.pipeThrough(new DecompressionStream("deflate")));
  const bytes = new Uint8Array(await plain.arrayBuffer());
  const indexEnd = bytes.indexOf(10);
  return {
    entries: JSON.parse(decoder.decode(bytes.subarray(0, indexEnd))),
    data: bytes.subarray(indexEnd + 1),
  };
}

export function mountPack({ entries, data }) {
  const { FS } = program;
  const folders = new Map([["", FS.root]]);
  function folderOf(path) {
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) {
      FS.mkdirTree(folder);
      folders.set(folder, FS.lookupPath(folder).node);
    }
    return folders.get(folder);
  }

  let offset = 0;
  for (const [path, size, ...latePlace] of entries) {
    const folder = folderOf(path);
    const name = path.slice(path.lastIndexOf("/") + 1);
    const node = folder.node_ops.mknod(folder, name, 0o100644, 0);
    node.usedBytes = size;
    if (latePlace.length) loadOnOpen(node, latePlace);
    else node.contents = data.subarray(offset, (offset += size));
  }
}

function loadOnOpen(node, place) {
  const loaded = node.stream_ops;
  function open(stream) {
    try {
      if (node.usedBytes) node.contents = readLateFile(node.usedBytes, ...place);
    } catch (error) {
      console.warn(error.message);
      program.FS.closeStream(stream.fd);
      throw new program.FS.ErrnoError(EIO);
    }
    node.stream_ops = loaded;
  }
  node.stream_ops = { ...loaded, open };
}

/**
 * Lets the app's own files be named as they can be on Windows and macOS: in either letter case,
 * with accents composed or not, and with backslashes between folders.
 */
export function forgiveNames(root) {
  const fold = (name) => name.normalize().toLowerCase();
  const shipped = new Map();
  function lookup(folder, name) {
    const find = (parent, part) => shipped.get(parent)?.get(fold(part));
    const node = name.split("\\").reduce(find, folder);
    if (node && node.parent.contents[node.name] === node) return node;
    throw program.FS.genericErrors[ENOENT];
  }
  function visit(folder) {
    const children = Object.values(folder.contents);
    shipped.set(folder, new Map(children.map((node) => [fold(node.name), node])));
    folder.node_ops = { ...folder.node_ops, lookup };
    children.filter((node) => program.FS.isDir(node.mode)).forEach(visit);
  }
  visit(program.FS.lookupPath(root).node);
}
