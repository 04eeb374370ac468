// How the kernel knows each shape of slope model. It imports this file, so it holds constants only.
export const TOBLER = 0;
export const POLYNOMIAL = 1;
export const LANGMUIR = 2;
export const IRMISCHER_CLARKE = 3;
export const CAMPBELL = 4;
export const BICYCLE = 5;
export const DISTANCE = 6;
export const RISE = 7;
