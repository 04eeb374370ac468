// A zip file's directory is read here, since fflate can neither read a part of a file nor check what it unpacks.
import { LeastcostError } from "../errors.js";
import { type ByteSource, damaged, memorySource, readAll } from "./bytes.js";
import { Cursor, checkInside } from "./cursor.js";
import { decodeText } from "./text.js";
import { MAX_UNPACKED, unpacked } from "./unpack.js";

const MARKS = { local: 0x04034b50, entry: 0x02014b50, end: 0x06054b50, end64: 0x06064b50, locator64: 0x07064b50 };
const END_BYTES = 22;
const MAX_COMMENT = 0xffff;
/** In a field of 32 bits: the value is among those of 64. */
const SEE_ZIP64 = 0xffffffff;
const METHODS: Record<number, "stored" | "deflate" | undefined> = { 0: "stored", 8: "deflate" };

const broken = ({ name }: ByteSource) => damaged(name, "it does not unzip");

function recordAt(source: ByteSource, offset: number, length: number, mark: number): Cursor {
  const record = Cursor.at(source, offset, length);
  if (record.uint32() !== mark) throw broken(source);
  return record;
}

export const isZipped = (source: ByteSource): boolean =>
  source.size >= END_BYTES && Cursor.at(source, 0, 4).uint32() === MARKS.local;

function findDirectory(source: ByteSource): [offset: number, size: number] {
  // Most files have no comment, and so end with the record.
  for (const room of [END_BYTES, END_BYTES + MAX_COMMENT]) {
    const start = Math.max(0, source.size - room);
    const tail = Cursor.at(source, start, source.size - start);
    for (let at = tail.left - END_BYTES; at >= 0; at--) {
      if (tail.seek(at).uint32() !== MARKS.end) continue;
      const [size, offset] = [tail.seek(at + 12).uint32(), tail.uint32()];
      if (size !== SEE_ZIP64 && offset !== SEE_ZIP64) return [offset, size];
      const place = recordAt(source, start + at - 20, 20, MARKS.locator64)
        .seek(8)
        .uint64();
      const end = recordAt(source, place, 56, MARKS.end64);
      return [end.seek(48).uint64(), end.seek(40).uint64()];
    }
  }
  throw broken(source);
}

/** A member's size, packed size and offset, from its entry or from the ZIP64 field among its extras. */
function measuresOf(entry: Cursor, extras: Cursor): number[] {
  const measures = [24, 20, 42].map((place) => entry.seek(place).uint32());
  if (!measures.includes(SEE_ZIP64)) return measures;
  while (extras.uint16() !== 1) extras.skip(extras.uint16());
  extras.skip(2);
  return measures.map((value) => (value === SEE_ZIP64 ? extras.uint64() : value));
}

/** How to open each file in a zip file, by its path there. The copies that macOS adds are left out. */
export function readZip(source: ByteSource): Map<string, () => ByteSource> {
  const directory = Cursor.at(source, ...findDirectory(source));
  const next = (size: number) => new Cursor(directory.bytes(size), source.name);
  const members = new Map<string, () => ByteSource>();
  while (directory.left) {
    const entry = next(46);
    if (entry.uint32() !== MARKS.entry) throw broken(source);
    const [isEncrypted, method] = [entry.seek(8).uint16() & 1, METHODS[entry.uint16()]];
    const checksum = entry.seek(16).uint32();
    const [nameSize, extraSize, commentSize] = [entry.seek(28).uint16(), entry.uint16(), entry.uint16()];
    const path = decodeText(directory.bytes(nameSize))
      .replaceAll("\\", "/")
      .replace(/^(\.?\/)+/, "");
    const [size, packedSize, start] = measuresOf(entry, next(extraSize));
    directory.skip(commentSize);
    if (/(^|\/)(__MACOSX\/|\._|$)/.test(path)) continue;
    members.set(path, () => {
      const name = `${source.name}/${path}`;
      if (isEncrypted || !method)
        throw new LeastcostError(
          `${name} ${isEncrypted ? "is encrypted" : "is not packed with Deflate"}: unzip it first.`,
        );
      const local = recordAt(source, start, 30, MARKS.local).seek(26);
      const offset = start + 30 + local.uint16() + local.uint16();
      checkInside(source, offset, packedSize);
      return unpacked({ name, source, method, streams: [{ offset, packedSize, size, checksum }] });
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
