// Unpacks the archives that web/canvas_arcade/runtime/packs.py writes into Emscripten's file system.
import { readLateFile } from "./late.js";
import { decoder, program } from "./machine.js";

const ENOENT = 44;
const EIO = 29;
const FILE_MODE = 0o100644;
const TIDY_PATH = /^(\/[^/.][^/]*)+$/;

/** Resolves to the pack's files, and its list of late ones. */
export async function inflatePack(source) {
  const packed = await source;
  const { body } = packed instanceof Response ? packed : new Response(packed);
  const plain = new Response(body.pipeThrough(new DecompressionStream("deflate")));
  const bytes = new Uint8Array(await plain.arrayBuffer());
  const indexEnd = bytes.indexOf(10);
  const { early, late } = JSON.parse(decoder.decode(bytes.subarray(0, indexEnd)));
  return { early: joinStrands(early, bytes.subarray(indexEnd + 1)), late };
}

function joinStrands(entries, data) {
  const files = entries.map(([path, sizes]) => ({ path, sizes, filled: 0 }));
  let offset = 0;
  for (let layer = 0, open = files; open.length; layer++) {
    for (const file of open) {
      const strand = data.subarray(offset, (offset += file.sizes[layer]));
      if (file.sizes.length === 1) {
        file.contents = strand;
        continue;
      }
      file.contents ??= new Uint8Array(file.sizes.reduce((a, b) => a + b));
      file.contents.set(strand, file.filled);
      file.filled += strand.length;
    }
    open = open.filter((file) => file.sizes.length > layer + 1);
  }
  return files;
}

export function mountPack({ early, late }) {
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

  function create(path, size) {
    const folder = folderOf(path);
    const node = folder.node_ops.mknod(folder, path.slice(path.lastIndexOf("/") + 1), FILE_MODE, 0);
    node.usedBytes = size;
    return node;
  }

  for (const { path, contents } of early) create(path, contents.length).contents = contents;
  let end = 0;
  for (const [path, size, role, gap, packedSize] of late) {
    loadOnOpen(create(path, size), [role, end + gap, packedSize]);
    end += gap + packedSize;
  }
}

/** Emscripten tidies each path several times before it walks it, and an import walks five. */
export function speedUpLookups() {
  const { FS } = program;
  const lookUpAnyPath = FS.lookupPath;
  FS.lookupPath = (path, options) => {
    if (options?.parent || !TIDY_PATH.test(path)) return lookUpAnyPath(path, options);
    let node = FS.root;
    for (const name of path.slice(1).split("/")) {
      node = FS.lookupNode(node, name);
      if (node.mounted || FS.isLink(node.mode)) return lookUpAnyPath(path, options);
    }
    return { path, node };
  };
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
