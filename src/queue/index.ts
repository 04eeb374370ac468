// Many machines, through Redis and BullMQ. Nothing here is loaded without --queue.
export { QueueSearches } from "./searches.js";
export { connect } from "./server.js";
export { QueueWorker } from "./worker.js";
