import { LeastcostError } from "../errors.js";
import { excerpt } from "../excerpt.js";

/** The words of a judge's input, with the line that each is on. */
export class Reader {
  private readonly words: RegExp = /[^\s\u0085]+/g;
  private start = 0;

  constructor(
    private readonly text: string,
    private readonly file?: string,
  ) {}

  get atEnd(): boolean {
    const position = this.words.lastIndex;
    const none = !this.words.test(this.text);
    this.words.lastIndex = position;
    return none;
  }

  fail(problem: string): never {
    const line = this.text.slice(0, this.start).split(/\r\n?|\n/).length;
    throw new LeastcostError(`On line ${line}${this.file ? ` of ${this.file}` : ""}, ${problem}.`);
  }

  word(what: string): string {
    const match = this.words.exec(this.text);
    if (!match) this.fail(`the input ends where ${what} should follow`);
    this.start = match.index;
    return match[0];
  }

  integer(what: string, least: number, most = 2 ** 31 - 1): number {
    const word = this.word(what);
    const value = /^[+-]?\d+$/.test(word) ? Number(word) : Number.NaN;
    if (!(value >= least && value <= most)) {
      this.fail(`${what} must be a whole number from ${least} to ${most}, not "${excerpt(word)}"`);
    }
    return value;
  }

  /** Refuses a size that the rest of the input could not fill, before memory is taken for it. */
  expectRoomFor(count: number, what: string): void {
    if (count > this.text.length - this.start)
      this.fail(`the size promises ${count} ${what}, but the input is shorter`);
  }

  integers(count: number, what: string, least: number, most: number): Float32Array {
    this.expectRoomFor(count, "numbers");
    const values = new Float32Array(count);
    for (let index = 0; index < count; index++) values[index] = this.integer(what, least, most);
    return values;
  }

  expectEnd(): void {
    if (this.atEnd) return;
    this.fail(`"${excerpt(this.word("more"))}" follows the last case: check the sizes and counts before it`);
  }
}
