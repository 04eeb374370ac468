// `leastcost/studies`: people, capacity, siting, linkages and path density, which games seldom need and so do not load.
export { type StudyRouter, withStudies } from "../study-router.js";
export type * from "../study-types.js";
