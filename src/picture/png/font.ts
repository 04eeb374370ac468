import { unzlibSync } from "fflate";
import { viewOf } from "../../formats/bytes.js";
import { EM, GLYPHS } from "../../generated/glyphs.js";
import { fromBase64 } from "../pack.js";

/** In ems, with y up from the baseline. */
interface Glyph {
  advance: number;
  contours: number[][];
}

function readGlyphs(): Map<string, Glyph> {
  const view = viewOf(unzlibSync(fromBase64(GLYPHS)));
  const glyphs = new Map<string, Glyph>();
  let at = -2;
  const next = () => {
    at += 2;
    return view.getInt16(at, true);
  };
  const contour = () => {
    const path = Array.from({ length: 2 * next() }, () => next() / EM);
    for (let i = 2; i < path.length; i++) path[i] += path[i - 2];
    return path;
  };
  while (at + 2 < view.byteLength)
    glyphs.set(String.fromCharCode(next()), {
      advance: next() / EM,
      contours: Array.from({ length: next() }, contour),
    });
  return glyphs;
}

const glyphs = readGlyphs();

/** Accents are joined to their letters, and those that have no letter to join are dropped. */
const lettersOf = (text: string) => [
  ...text
    .normalize("NFC")
    .replace(/[\s\p{Cc}]/gu, " ")
    .replace(/[\p{M}\p{Cf}]/gu, ""),
];

/** One ellipsis stands for each run of letters that the font lacks. */
const glyphsOf = (text: string) =>
  lettersOf(text).flatMap(
    (letter, at, all) => glyphs.get(letter) ?? (at === 0 || glyphs.has(all[at - 1]) ? (glyphs.get("…") as Glyph) : []),
  );

export const canWrite = (text: string): boolean => lettersOf(text).every((letter) => glyphs.has(letter));

export const measure = (text: string, size: number): number =>
  size * glyphsOf(text).reduce((sum, { advance }) => sum + advance, 0);

/** The closed outlines of `text`, which starts at `x` on the baseline `y`. */
export function outlinesOf(text: string, x: number, y: number, size: number): number[][] {
  return glyphsOf(text).flatMap(({ advance, contours }) => {
    const left = x;
    x += advance * size;
    return contours.map((path) =>
      [...path, path[0], path[1]].map((value, i) => (i % 2 ? y - value * size : left + value * size)),
    );
  });
}
