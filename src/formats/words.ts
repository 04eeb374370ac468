import { LeastcostError } from "../errors.js";
import { excerpt } from "../excerpt.js";
import type { ByteSource } from "./bytes.js";
import { parseNumber } from "./stored.js";

const CHUNK = 2 ** 20;
const MAX_WORD = 512;
const [NEWLINE, SPACE, COMMA, MINUS, POINT, ZERO] = [..."\n ,-.0"].map((letter) => letter.charCodeAt(0));
const POWERS = Array.from({ length: 23 }, (_, exponent) => Number(`1e${exponent}`));

/** The words of an ASCII file of any size, split at white space. */
export class Words {
  /** The current word's line, from 1. */
  line = 1;
  private readonly source: ByteSource;
  private chunk: Uint8Array = new Uint8Array();
  private chunkOffset = 0;
  private start = 0;
  private end = 0;

  constructor(source: ByteSource) {
    this.source = source;
  }

  /** Moves to the next word. False at the end of the file. */
  next(): boolean {
    for (let at = this.end; ; at = 0) {
      const { chunk } = this;
      for (; at < chunk.length && chunk[at] <= SPACE; at++) if (chunk[at] === NEWLINE) this.line++;
      const left = this.source.size - this.chunkOffset - at;
      if (chunk.length - at >= Math.min(MAX_WORD, left)) {
        this.start = at;
        while (at < chunk.length && chunk[at] > SPACE) at++;
        this.end = at;
        return left > 0;
      }
      this.chunkOffset += at;
      this.chunk = this.source.read(this.chunkOffset, Math.min(CHUNK, left));
    }
  }

  text(): string {
    return String.fromCharCode(...this.chunk.subarray(this.start, Math.min(this.end, this.start + MAX_WORD)));
  }

  number(): number {
    const { chunk, start, end } = this;
    const isNegative = chunk[start] === MINUS;
    const first = isNegative ? start + 1 : start;
    let digits = 0;
    let point = -1;
    for (let at = first; at < end; at++) {
      const digit = chunk[at] - ZERO;
      if (digit >= 0 && digit <= 9) digits = 10 * digits + digit;
      else if (point < 0 && (chunk[at] === POINT || chunk[at] === COMMA)) point = at;
      else return this.rareNumber();
    }
    const decimals = point < 0 ? 0 : end - point - 1;
    if (end - first <= (point < 0 ? 0 : 1) || decimals >= POWERS.length || end - first > 40) return this.rareNumber();
    // Up to 15 digits this is exact. Longer numbers, as GDAL writes them, come within a few steps of a float64.
    return (isNegative ? -digits : digits) / POWERS[decimals];
  }

  private rareNumber(): number {
    const text = this.text();
    const value = /^(null|na|\*)$/i.test(text) ? Number.NaN : parseNumber(text);
    if (value !== undefined && text.length < MAX_WORD) return value;
    throw new LeastcostError(`${this.source.name}, line ${this.line}: "${excerpt(text)}" is not a number.`);
  }
}
