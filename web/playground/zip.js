// Reads a ZIP's list of files; the browser inflates them.

const END_MARK = 0x06054b50;
const ENTRY_MARK = 0x02014b50;
const LONGEST_END = 22 + 0xffff;
const STORED = 0;
const DEFLATED = 8;
const MOST_BYTES = 1e9;

/** @param {Blob} blob @param {number} start @param {number} [end] */
const viewOf = async (blob, start, end) => new DataView(await blob.slice(start, end).arrayBuffer());

/** @param {Blob} zip */
async function* entriesOf(zip) {
  const tail = await viewOf(zip, -LONGEST_END);
  let end = tail.byteLength - 22;
  while (tail.getUint32(end, true) !== END_MARK) end--;
  const start = tail.getUint32(end + 16, true);
  const list = await viewOf(zip, start, start + tail.getUint32(end + 12, true));
  for (let at = 0, left = tail.getUint16(end + 10, true); left > 0; left--) {
    if (list.getUint32(at, true) !== ENTRY_MARK) throw new RangeError();
    const [flags, method, nameLength, extraLength, noteLength] =
      [8, 10, 28, 30, 32].map((offset) => list.getUint16(at + offset, true));
    const [packedSize, size, header] = [20, 24, 42].map((offset) => list.getUint32(at + offset, true));
    const name = new TextDecoder().decode(new Uint8Array(list.buffer, at + 46, nameLength));
    yield { name: name.replaceAll('\\', '/'), isLocked: flags & 1, method, packedSize, size, header };
    at += 46 + nameLength + extraLength + noteLength;
  }
}

/** @param {Blob} packed @param {number} size as the list has it, which is all that is taken */
function inflate(packed, size) {
  const counter = new TransformStream({
    transform: (chunk, stream) => ((size -= chunk.length) < 0 ? stream.error(new RangeError()) : stream.enqueue(chunk)),
  });
  return new Response(packed.stream().pipeThrough(new DecompressionStream('deflate-raw')).pipeThrough(counter)).blob();
}

/** @param {import('./files.js').Arrival} file */
export async function unzip({ name: zipName, blob: zip }) {
  const files = [];
  let cause = 'is damaged, or is not a ZIP';
  try {
    let total = 0;
    for await (const { name, isLocked, method, packedSize, size, header } of entriesOf(zip)) {
      if (/\/$|(^|\/)(\.|__MACOSX\/)/.test(name)) continue;
      const refusal = isLocked ? 'has a password'
        : ![STORED, DEFLATED].includes(method) ? 'is compressed in a way that browsers cannot undo'
          : (total += size) > MOST_BYTES && 'holds more than 1 GB';
      if (refusal) throw new Error(cause = `${refusal}; unpack it, and drop the files that you need`);
      const lengths = await viewOf(zip, header + 26, header + 30);
      const start = header + 30 + lengths.getUint16(0, true) + lengths.getUint16(2, true);
      const packed = zip.slice(start, start + packedSize);
      files.push({ name: name.replace(/^\/+/, ''), blob: method === STORED ? packed : await inflate(packed, size) });
    }
  } catch (error) {
    throw new Error(`${zipName} ${cause}.`, { cause: error });
  }
  return files;
}
