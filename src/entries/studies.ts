// `leastcost/studies`: people, capacity, siting, linkages and path density, which games seldom need and so do not load.
export { type StudyRouter, withStudies } from "../extensions/studies.js";
export type * from "../types/studies.js";
