import { LeastcostError } from "../errors.js";
import { excerpt } from "../excerpt.js";

const WORD = /[^\s\u0085]+/g;

/** The words of a judge's input, with the line that each is on. */
export class Reader {
  private readonly words = new RegExp(WORD);
  private start = 0;
  /** Only a row that is short of its line shows that a number is missing, so rows are held to lines until one runs on. */
  hasRows: boolean;
  readonly notices: string[] = [];

  constructor(
    private readonly text: string,
    private readonly file?: string,
  ) {
    this.hasRows = /[\r\n]/.test(text.trim());
  }

  get atEnd(): boolean {
    const position = this.words.lastIndex;
    const none = !this.words.test(this.text);
    this.words.lastIndex = position;
    return none;
  }

  fail(problem: string): never {
    throw new LeastcostError(this.placed(problem));
  }

  note(notice: string): void {
    this.notices.push(this.placed(notice));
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

  rows(height: number, width: number, what: string, least: number, most: number): Float32Array {
    this.expectRoomFor(height * width, "numbers");
    const values = new Float32Array(height * width);
    for (let index = 0; index < values.length; index++) {
      values[index] = this.integer(what, least, most);
      if (index % width === 0 && this.hasRows) this.checkRow(index / width, width, height);
    }
    return values;
  }

  expectEnd(): void {
    if (this.atEnd) return;
    this.fail(`"${excerpt(this.word("more"))}" follows the last case: check the sizes and counts before it`);
  }

  /** Counts the words on the line, from the one just read. */
  private checkRow(row: number, width: number, height: number): void {
    const rest = /.*/y;
    rest.lastIndex = this.start;
    const count = rest.exec(this.text)?.[0].match(WORD)?.length ?? 0;
    const runsOn = row === height - 1 ? count > width : !row && count >= 2 * width;
    if (runsOn || (!row && count === 1 && width > 2)) this.hasRows = false;
    if (count === width || !this.hasRows) return;
    this.fail(`row ${row + 1} has ${count} ${count === 1 ? "number" : "numbers"}, and should have ${width}`);
  }

  private placed(problem: string): string {
    const line = this.text.slice(0, this.start).split(/\r\n?|\n/).length;
    return `On line ${line}${this.file ? ` of ${this.file}` : ""}, ${problem}.`;
  }
}
