// The bytes of the site's files, which canvas_arcade/runtime/packs.py lays out. The file system
// itself is in C, and knows each of these files by its number.
import { arrived, demand, demandBlocking, listParts } from "./downloads.js";
import { bytesAt, decoder, program, textAt, withText } from "./machine.js";
import { turnsHost } from "./turns.js";

const FILE_IS_LATE = -1;

const files = [];

/** Resolves to the pack's index, and the bytes of its early files. */
export async function inflatePack(source) {
  const { body } = new Response(await source);
  const plain = new Response(body.pipeThrough(new DecompressionStream("deflate")));
  const bytes = new Uint8Array(await plain.arrayBuffer());
  const indexEnd = bytes.indexOf(10);
  const index = JSON.parse(decoder.decode(bytes.subarray(0, indexEnd)));
  return { index, bytes: bytes.subarray(indexEnd + 1) };
}

export function mountFiles({ index, bytes }) {
  const list = [];
  listParts(index.sizes);
  for (const [role, paths, sizes, packedSizes] of index.parts) {
    let offset = 0;
    paths.forEach((path, number) => {
      const packedSize = packedSizes[number] ?? 0;
      files.push({ role, bytes: role ? undefined : bytes, offset, packedSize });
      list.push(`${sizes[number]} ${path}\0`);
      offset += packedSize || sizes[number];
    });
  }
  withText(list.join(""), program.files_mount);
}

export const waitForFile = (number) => demand(files[number].role);

export const filesHost = {
  openFile(number) {
    const file = files[number];
    file.bytes ??= turnsHost.canWait() ? arrived(file.role) : demandBlocking(file.role);
    return file.bytes ? file.packedSize : FILE_IS_LATE;
  },
  readFile(number, offset, out, size) {
    const file = files[number];
    const start = file.offset + offset;
    bytesAt(out, size).set(file.bytes.subarray(start, start + size));
  },
  /** In either letter case, and with accents composed or not. */
  sameName(one, other) {
    const fold = (address) => textAt(address).normalize().toLowerCase();
    return fold(one) === fold(other);
  },
};
