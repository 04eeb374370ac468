import { type ByteRange, type ByteSource, damaged } from "../bytes.js";
import { Cursor, checkInside } from "../cursor.js";
import { FIELD_TYPES, TYPE } from "./tags.js";

/** More images than this in one file are not looked at: masks and overviews come first. */
const MAX_IMAGES = 64;

/** Room for the entries of any usual directory. */
const DIRECTORY_BYTES = 2048;

/** The directories of all of a file's images. From a server, they are fetched without blocking. */
export async function loadDirectories(source: ByteSource): Promise<Directory[]> {
  await source.load?.([[0, 16]]);
  const directories: Directory[] = [];
  for (let next = headerOf(source).first; next && directories.length <= MAX_IMAGES; ) {
    await source.load?.([[next, DIRECTORY_BYTES]]);
    directories.push(new Directory(source, next));
    next = directories[directories.length - 1].next;
  }
  return directories;
}

function headerOf(source: ByteSource) {
  if (source.size < 16) throw damaged(source.name, "it ends within its header");
  const header = Cursor.at(source, 0, 16);
  header.littleEndian = header.uint16() === 0x4949;
  const isBig = header.uint16() === 43;
  return { isLittleEndian: header.littleEndian, isBig, first: isBig ? header.seek(8).uint64() : header.uint32() };
}

/** The fields that describe one image of a TIFF or BigTIFF file. */
export class Directory {
  readonly source: ByteSource;
  readonly isLittleEndian: boolean;
  /** Where the next image's directory starts, or 0. */
  readonly next: number;
  private readonly fields = new Map<number, { type: number; count: number; offset: number }>();

  /** With no `start`, the first image's. */
  constructor(source: ByteSource, start = headerOf(source).first) {
    const { isLittleEndian, isBig } = headerOf(source);
    this.source = source;
    this.isLittleEndian = isLittleEndian;
    const [word, first] = isBig ? [8, start + 8] : [4, start + 2];
    const head = Cursor.at(source, start, first - start, isLittleEndian);
    const entrySize = 4 + 2 * word;
    const end = entrySize * (isBig ? head.uint64() : head.uint16());
    const entries = Cursor.at(source, first, end + word, isLittleEndian);
    const nextWord = isBig ? entries.uint64 : entries.uint32;
    while (entries.at < end) {
      const [tag, type, count] = [entries.uint16(), entries.uint16(), nextWord()];
      const size = count * (FIELD_TYPES[type]?.[0] ?? 0);
      const [inPlace, elsewhere] = [first + entries.at, nextWord()];
      const offset = size <= word ? inPlace : elsewhere;
      checkInside(source, offset, size);
      this.fields.set(tag, { type, count, offset });
    }
    this.next = nextWord();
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
    const { view } = Cursor.at(this.source, field.offset, field.count * size);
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
}
