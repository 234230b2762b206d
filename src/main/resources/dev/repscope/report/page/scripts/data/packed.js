// Reads what Packed.java writes.

/** @param {string} packed */
export function unpackBytes(packed) {
  const letters = atob(packed);
  const zipped = new Uint8Array(letters.length);
  for (let i = 0; i < letters.length; i++) {
    zipped[i] = letters.charCodeAt(i);
  }
  return new Response(new Blob([zipped]).stream().pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}

/** @param {string} packed */
export async function unpackJson(packed) {
  return JSON.parse(new TextDecoder().decode(await unpackBytes(packed)));
}
