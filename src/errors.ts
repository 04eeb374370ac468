/** `input`: the request or its data is wrong. `no-route`: nothing joins the places. `too-large`: it cannot fit in memory. */
export type ErrorCode = "input" | "no-route" | "too-large";

/** A fault that the user can mend. Its message is one sentence that says where and how. */
export class LeastcostError extends Error {
  override readonly name = "LeastcostError";
  readonly code: ErrorCode;

  constructor(message: string, code: ErrorCode = "input") {
    super(message);
    this.code = code;
  }
}
