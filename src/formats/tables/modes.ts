/** How a class is crossed. A walker follows the slope model and a bicycle its own curve; a motor ignores slopes. */
export type Mode = "walking" | "cycling" | "motor";

const WORDS: [Mode, RegExp][] = [
  ["walking", /^(walk.*|hik(e|ing)|foot|pedestrians?|)$/],
  ["cycling", /^(bicycl.*|cycl(e|ing|ist)|bik(e|es|ing))$/],
  ["motor", /^(motor.*|driv(e|ing)|(car|auto|automobile|vehicle|truck|van|taxi|jeep|ambulance|moped|scooter)s?)$/],
  ["motor", /^(bus|lorry|4x4|4wd|train|rail|railway|boat|boating|ferry|ship|canoe)$/],
];

/** The mode that a folded word stands for, as in "by car" or "on foot". No word means walking. */
export const modeNamed = (word: string): Mode | undefined =>
  WORDS.find(([, words]) => words.test(word.replace(/^(by|on) /, "")))?.[0];
