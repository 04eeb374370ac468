import type { Contest } from "./state.js";

const SAMPLES: Record<string, string> = {
  cave: `8
2 1 8 9 3 1 0 1
7 0 9 2 1 0 9 0
8 1 0 1 0 9 7 1
9 9 8 9 9 8 1 0
3 1 0 1 0 1 0 9
2 0 9 8 9 9 9 6
5 1 1 0 1 0 1 9
9 8 7 9 8 9 1 3
0`,
  driving: `1
5 6 10 24
2 3 9 9 9
8 2 2 8 7
9 8 3 2 9
7 9 9 3 8
9 8 9 4 2
6 3 2 9 8 9
9 8 7 2 9 8
8 9 8 7 2 9
9 7 9 8 3 9`,
  hiking: `7 9 4 110
ABCEHKMNM
BBDGKOSRP
BCFJNTYWS
CDGLRZfbV
CEHMQWcZU
BDFIMQUTR
ABDFILNON`,
};

export const inputOf = ({ problem, input }: Contest) =>
  input ?? (Object.hasOwn(SAMPLES, problem) ? SAMPLES[problem] : "");
