// How the kernel knows each slope model. It imports this file, so it holds constants only.
export const TOBLER = 0;
export const LANGMUIR = 1;
export const IRMISCHER_CLARKE = 2;
export const MINETTI = 3;
export const HERZOG = 4;
export const WHEELED = 5;
export const DISTANCE = 6;
export const ASCENT = 7;
