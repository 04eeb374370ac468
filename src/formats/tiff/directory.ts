import { type ByteRange, type ByteSource, damaged, viewOf } from "../bytes.js";
import { FIELD_TYPES, TYPE } from "./tags.js";

/** More images than this in one file are not looked at: masks and overviews come first. */
const MAX_IMAGES = 64;

/** Room for the entries of any usual directory. */
const DIRECTORY_BYTES = 2048;

/** The directories of all of a file's images. From a server, they are fetched without blocking. */
export async function loadDirectories(source: ByteSource): Promise<Directory[]> {
  await source.load?.([[0, 16]]);
  const directories: Directory[] = [];
  for (let next = firstOffset(source); next && directories.length <= MAX_IMAGES; ) {
    await source.load?.([[next, DIRECTORY_BYTES]]);
    directories.push(new Directory(source, next));
    next = directories[directories.length - 1].next;
  }
  return directories;
}

function firstOffset(source: ByteSource): number {
  if (source.size < 16) throw damaged(source.name, "it ends within its header");
  const header = viewOf(source.read(0, 16));
  const little = header.getUint8(0) === 0x49;
  return header.getUint16(2, little) === 43 ? Number(header.getBigUint64(8, little)) : header.getUint32(4, little);
}

/** The fields that describe one image of a TIFF or BigTIFF file. */
export class Directory {
  readonly source: ByteSource;
  readonly isLittleEndian: boolean;
  /** Where the next image's directory starts, or 0. */
  readonly next: number;
  private readonly fields = new Map<number, { type: number; count: number; offset: number }>();

  /** With no `start`, the first image's. */
  constructor(source: ByteSource, start = firstOffset(source)) {
    this.source = source;
    const header = this.view(0, 8);
    const little = header.getUint8(0) === 0x49;
    this.isLittleEndian = little;
    const isBig = header.getUint16(2, little) === 43;
    const [word, countSize] = isBig ? [8, 8] : [4, 2];
    const wordAt = (view: DataView, at: number) =>
      isBig ? Number(view.getBigUint64(at, little)) : view.getUint32(at, little);

    const first = start + countSize;
    const head = this.view(first - countSize, countSize);
    const entrySize = 4 + 2 * word;
    const end = entrySize * (isBig ? wordAt(head, 0) : head.getUint16(0, little));
    const entries = this.view(first, end + word);
    for (let at = 0; at < end; at += entrySize) {
      const type = entries.getUint16(at + 2, little);
      const count = wordAt(entries, at + 4);
      const size = count * (FIELD_TYPES[type]?.[0] ?? 0);
      const offset = size <= word ? first + at + 4 + word : wordAt(entries, at + 4 + word);
      this.checkInside(offset, size);
      this.fields.set(entries.getUint16(at, little), { type, count, offset });
    }
    this.next = wordAt(entries, end);
  }

  /** Where the values of its fields lie. */
  get ranges(): ByteRange[] {
    return Array.from(this.fields.values(), ({ type, count, offset }) => [
      offset,
      count * (FIELD_TYPES[type]?.[0] ?? 0),
    ]);
  }

  numbers(tag: number): Float64Array | undefined {
    const field = this.fields.get(tag);
    if (!field) return undefined;
    const type = FIELD_TYPES[field.type];
    if (!type || field.count === 0) throw damaged(this.source.name, `its field ${tag} holds no numbers`);
    const [size, get] = type;
    const view = this.view(field.offset, field.count * size);
    const values = new Float64Array(field.count);
    for (let i = 0; i < values.length; i++) values[i] = get(view, i * size, this.isLittleEndian);
    return values;
  }

  number(tag: number): number | undefined {
    return this.numbers(tag)?.[0];
  }

  bytes(tag: number): Uint8Array | undefined {
    const field = this.fields.get(tag);
    if (field && field.type !== TYPE.text) throw damaged(this.source.name, `its field ${tag} holds no text`);
    return field && new Uint8Array(this.source.read(field.offset, field.count));
  }

  text(tag: number): string | undefined {
    const bytes = this.bytes(tag);
    return bytes && new TextDecoder().decode(bytes).split("\0")[0];
  }

  /** The directories of the images after this one. */
  following(): Directory[] {
    const others: Directory[] = [];
    for (let next = this.next; next && others.length < MAX_IMAGES; next = others[others.length - 1].next) {
      others.push(new Directory(this.source, next));
    }
    return others;
  }

  checkInside(offset: number, size: number): void {
    const { name, size: held } = this.source;
    if (Number.isInteger(offset) && Number.isInteger(size) && offset >= 0 && size >= 0 && offset + size <= held) return;
    throw damaged(name, `it has ${held} bytes, but its header needs ${offset + size}`);
  }

  private view(offset: number, size: number): DataView {
    this.checkInside(offset, size);
    return viewOf(this.source.read(offset, size));
  }
}
