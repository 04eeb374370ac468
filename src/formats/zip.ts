// A zip file's directory is read here, since fflate can neither read a part of a file nor check what it unpacks.
import { LeastcostError } from "../errors.js";
import { type ByteSource, damaged, memorySource, readAll, viewOf } from "./bytes.js";
import { decodeText } from "./text.js";
import { MAX_UNPACKED, unpacked } from "./unpack.js";

const MARKS = { local: 0x04034b50, entry: 0x02014b50, end: 0x06054b50, end64: 0x06064b50, locator64: 0x07064b50 };
const END_BYTES = 22;
const MAX_COMMENT = 0xffff;
/** In a field of 32 bits: the value is among those of 64. */
const SEE_ZIP64 = 0xffffffff;
const METHODS: Record<number, "stored" | "deflate" | undefined> = { 0: "stored", 8: "deflate" };

const broken = ({ name }: ByteSource) => damaged(name, "it does not unzip");

function viewAt(source: ByteSource, offset: number, length: number, mark?: number): DataView {
  if (!(offset >= 0 && offset + length <= source.size)) throw broken(source);
  const view = viewOf(source.read(offset, length));
  if (mark && view.getUint32(0, true) !== mark) throw broken(source);
  return view;
}

const longAt = (view: DataView, at: number) => Number(view.getBigUint64(at, true));

function findDirectory(source: ByteSource): [offset: number, size: number] {
  // Most files have no comment, and so end with the record.
  for (const room of [END_BYTES, END_BYTES + MAX_COMMENT]) {
    const start = Math.max(0, source.size - room);
    const tail = viewAt(source, start, source.size - start);
    for (let at = tail.byteLength - END_BYTES; at >= 0; at--) {
      if (tail.getUint32(at, true) !== MARKS.end) continue;
      const [size, offset] = [tail.getUint32(at + 12, true), tail.getUint32(at + 16, true)];
      if (size !== SEE_ZIP64 && offset !== SEE_ZIP64) return [offset, size];
      const end = viewAt(source, longAt(viewAt(source, start + at - 20, 20, MARKS.locator64), 8), 56, MARKS.end64);
      return [longAt(end, 48), longAt(end, 40)];
    }
  }
  throw broken(source);
}

/** A member's size, packed size and offset, from its entry or from the ZIP64 field among its extras. */
function measuresOf(entry: DataView, extras: DataView): number[] {
  let at = 0;
  while (at + 4 <= extras.byteLength && extras.getUint16(at, true) !== 1) at += 4 + extras.getUint16(at + 2, true);
  at -= 4;
  return [24, 20, 42].map((place) => {
    const value = entry.getUint32(place, true);
    if (value !== SEE_ZIP64) return value;
    at += 8;
    return at + 8 <= extras.byteLength ? longAt(extras, at) : Number.NaN;
  });
}

/** How to open each file in a zip file, by its path there. The copies that macOS adds are left out. */
export function readZip(source: ByteSource): Map<string, () => ByteSource> {
  const { buffer, byteOffset, byteLength } = viewAt(source, ...findDirectory(source));
  const directory = memorySource(source.name, new Uint8Array(buffer, byteOffset, byteLength));
  const members = new Map<string, () => ByteSource>();
  for (let at = 0; at < directory.size; ) {
    const entry = viewAt(directory, at, 46, MARKS.entry);
    const [nameSize, extraSize, commentSize] = [28, 30, 32].map((place) => entry.getUint16(place, true));
    const [size, packedSize, start] = measuresOf(entry, viewAt(directory, at + 46 + nameSize, extraSize));
    const path = decodeText(directory.read(at + 46, nameSize))
      .replaceAll("\\", "/")
      .replace(/^(\.?\/)+/, "");
    const [isEncrypted, method] = [entry.getUint16(8, true) & 1, METHODS[entry.getUint16(10, true)]];
    const checksum = entry.getInt32(16, true);
    at += 46 + nameSize + extraSize + commentSize;
    if (/(^|\/)(__MACOSX\/|\._|$)/.test(path)) continue;
    members.set(path, () => {
      const name = `${source.name}/${path}`;
      if (isEncrypted || !method)
        throw new LeastcostError(
          `${name} ${isEncrypted ? "is encrypted" : "is not packed with Deflate"}: unzip it first.`,
        );
      const local = viewAt(source, start, 30, MARKS.local);
      const offset = start + 30 + local.getUint16(26, true) + local.getUint16(28, true);
      if (!(offset + packedSize <= source.size && size >= 0)) throw broken(source);
      return unpacked({ name, source, offset, packedSize, size, checksum, method });
    });
  }
  return members;
}

/** The contents of the members whose names match. */
export function unzip(bytes: Uint8Array, name: string, wanted: RegExp): Map<string, Uint8Array> {
  const members = [...readZip(memorySource(name, bytes))].flatMap(([path, open]) =>
    wanted.test(path) ? [[path, open()] as const] : [],
  );
  if (members.reduce((sum, [, { size }]) => sum + size, 0) > MAX_UNPACKED)
    throw new LeastcostError(`${name} unpacks to over 2 GB: clip its features to the study area.`, "too-large");
  return new Map(members.map(([path, member]) => [path, readAll(member)]));
}
