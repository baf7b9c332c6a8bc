// Unpacks the game's files from the page itself, for a build that is one HTML file.
/* global release */
/* exported openFiles */

function openFiles(onProgress) {
  const all = Object.entries(release.files);
  const files = {};
  const late = {};
  let done = 0;

  function decode(text) {
    if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
    const binary = atob(text);
    const bytes = new Uint8Array(binary.length);
    for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
    return bytes;
  }

  async function inflate(bytes) {
    const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
  }

  async function unpack(role, file) {
    const block = document.getElementById(`file-${role}`);
    const stored = decode(block.textContent);
    block.remove();
    const bytes = file.deflated ? await inflate(stored) : stored;
    if (bytes.length !== file.size) throw new Error("cut off");
    onProgress(++done / all.length);
    return bytes;
  }

  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const unpacking = all.map(([role, file]) => {
    const bytes = parsed
      .then(() => unpack(role, file))
      .catch(() => {
        throw new Error("This file is damaged or incomplete. Download or copy it again.");
      });
    if (file.late) return bytes.then((whole) => (late[role] = () => whole));
    files[role] = bytes;
    return bytes;
  });
  const whole = Promise.all(unpacking).then(() => {});
  return { files, late, whole, keepOffline() {} };
}
