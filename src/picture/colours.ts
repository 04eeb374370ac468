export type Rgb = [red: number, green: number, blue: number];

export const INK = "#1f2933";
export const FAINT_INK = "#5c6773";
export const RULE = "#d9dde2";
export const PAPER = "#ffffff";
export const WALL = "#39424e";
/** Blocked ground that has relief. It may be most of a map, so it is pale. */
export const CLOSED = "#c9cfd6";
/** Blocked ground on a map with no relief: darker than any friction, since pale ground is the cheapest. */
export const SHUT = "#5e5b5c";
/** What the user closed, by its value in a backdrop's `closures`. No ramp here has these hues. */
export const CLOSURES = [
  { label: "Barrier", colour: "#3f7fd1" },
  { label: "Excluded", colour: "#c76aa8" },
];
export const CROSSING = "#0a4fa8";
export const FLOW = "#7fa3c4";
export const SHORTCUT = "#b0179b";
/** Vermilion and black differ from each other, and from every ramp here, for all kinds of colour vision. */
export const ROUTE = "#dc3a0e";
/** The best route beside a given line, and where that line breaks a rule. */
export const BEST = "#1558b0";
export const BREAK = "#ffd92f";
export const WAY_BACK = INK;
const ALTERNATIVES = [ROUTE, "#0060b8", "#00875f", "#8e2fb0", "#e09b00", INK, "#21b3d6", "#e8619d"];

/** Each alternative's own colour, by its rank from 1. Past the list, its hues come again paler. */
export const alternativeColour = (rank: number): string =>
  mix(ALTERNATIVES[(rank - 1) % ALTERNATIVES.length], PAPER, 0.7 - 0.7 / Math.ceil(rank / ALTERNATIVES.length));

/** Viridis (van der Walt and Smith, CC0), from light to dark: its lightness alone gives the order. */
export const RESULT_RAMP = ["#fde725", "#addc30", "#5ec962", "#28ae80", "#21918c", "#2c728e", "#3b528b", "#472d7b"];
/** From light to dark too, and warm, since counts are not costs. */
export const COUNT_RAMP = ["#f9c66b", "#f0883e", "#d8433f", "#93205f", "#3d1152"];
/** From less, through no change, to more. Blue and orange differ for all kinds of colour vision. */
export const CHANGE_RAMP = ["#1f5fa8", "#8dbbdd", "#fbf8c4", "#f5b272", "#b8430f"];
/** Where only one of two variants has a value. */
export const ONLY_IN = ["#4a1d5c", "#0c6b4f"];
export const HEIGHT_RAMP = ["#cbdcc6", "#e0e6cd", "#eee9d2", "#ecdfca", "#f1e7dc", "#fbf9f5"];
export const FRICTION_RAMP = ["#fbf9f2", "#ebe2cc", "#d3c2a4", "#a8957f"];

export const rgbOf = (colour: string) => [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16)) as Rgb;

/** `share` of the way from one colour to another. */
export function mix(from: string, to: string, share: number): string {
  const end = rgbOf(to);
  const parts = rgbOf(from).map((start, i) => Math.round(start + (end[i] - start) * share));
  return `#${parts.map((part) => part.toString(16).padStart(2, "0")).join("")}`;
}

/** `count` colours, evenly spaced along a ramp. */
export function coloursOf(ramp: string[], count: number): string[] {
  return Array.from({ length: count }, (_, i) => {
    const at = (i / Math.max(1, count - 1)) * (ramp.length - 1);
    return mix(ramp[Math.floor(at)], ramp[Math.ceil(at)], at % 1);
  });
}

/** The light on level ground, of 255. Slopes that face the sun get more. */
export const LEVEL_LIGHT = 208;

/** Each colour in 256 strengths of light, as opaque RGBA pixels. Shadows lean to blue. */
export function litPixels(colours: string[]): Uint32Array {
  const bytes = new Uint8ClampedArray(colours.length * 1024).fill(255);
  const shadow = rgbOf("#161e38");
  colours.map(rgbOf).forEach((rgb, i) => {
    for (let light = 0; light < 256; light++) {
      const share = Math.abs(light - LEVEL_LIGHT) / LEVEL_LIGHT;
      for (let part = 0; part < 3; part++) {
        const toward = light < LEVEL_LIGHT ? shadow[part] : 255;
        bytes[i * 1024 + light * 4 + part] = rgb[part] + (toward - rgb[part]) * share;
      }
    }
  });
  return new Uint32Array(bytes.buffer);
}
