import { expect, test } from "vitest";
import { Job } from "../runtime/jobs.js";
import { interleave } from "./interleave.js";
import { runNow } from "./task.js";

test("of several tasks that fail, the oldest is heard, though it fails last", () => {
  const runtime = { jobs: { isShort: true }, threads: 2 };
  const slow = Object.create(Job.prototype, { isDone: { value: false, writable: true } });
  slow.advance = () => (slow.isDone = true);
  const failed = [];
  function* start(index) {
    if (!index) yield slow;
    failed.push(index);
    throw new Error(`task ${index}`);
  }
  expect(() => runNow(interleave(runtime, 3, start, () => {}))).toThrow("task 0");
  expect(failed).toEqual([1, 0]);
});
