// Many machines, through Redis and BullMQ. Nothing here is loaded without --queue.
export { connect } from "./server.js";
export { QueueExecutor } from "./submit.js";
export { QueueWorker } from "./worker.js";
