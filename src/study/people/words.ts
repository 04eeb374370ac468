import type { Figure } from "../answer.js";
import { sayNumber, sayShare } from "../words.js";

export const sayPeople = (count: number) => sayNumber(Math.round(count));

export const shareOf = (part: number, whole: number) => (whole ? Math.min(1, part / whole) : 0);

const coarse = (share: number) => (share < 0.1 ? Math.round(1000 * share) / 1000 : share);

/** 1,200 (35%). */
export const sayPart = (part: number, whole: number) =>
  whole ? `${sayPeople(part)} (${sayShare(coarse(shareOf(part, whole)))})` : "0";

/** 1,200 of 3,400 people (35%). */
export const sayOfAll = (part: number, whole: number) =>
  `${sayPeople(part)} of ${sayPeople(whole)} people (${sayShare(shareOf(part, whole))})`;

/** For a table's cell. It is empty where there is nobody to take a share of. */
export const percentOf = (part: number, whole: number) =>
  whole ? Number((100 * shareOf(part, whole)).toFixed(2)) : undefined;

export const sayBlocked = (blocked: number, moved = 0): string[] => [
  ...(moved >= 0.5 ? [`${sayPeople(moved)} people are moved off blocked cells.`] : []),
  ...(blocked >= 0.5 ? [`${sayPeople(blocked)} people live on blocked cells, and so are not reached.`] : []),
];

/** Some of so many people, as variants compare them. */
export const peopleFigure = (name: string, value: number, total: number): Figure => ({
  ...{ name, value, say: (count) => sayPart(count, total) },
  sayChange: (count) => `${sayPeople(count)} (by ${(100 * shareOf(count, total)).toFixed(1)} points)`,
});
