/** `input`: the request or its data is wrong. `no-route`: nothing joins the places. `too-large`: it cannot fit in memory. */
export type ErrorCode = "input" | "no-route" | "too-large";

/** Cuts the query, and any password, from each URL in a text: that of a signed URL is as good as a key. */
export const withoutSecrets = (text: string): string =>
  text.replace(/(https?:\/\/)(?:[^\s/?]*@)?([^\s?]*)(\?[^\s"|]*[^\s"|.,:;])?/gi, "$1$2");

/** A fault that the user can mend. Its message is one sentence that says where and how. */
export class LeastcostError extends Error {
  override readonly name = "LeastcostError";
  readonly code: ErrorCode;
  /** The key of the job or the study that is at fault, where there is one. */
  field?: string;

  constructor(message: string, code: ErrorCode = "input", field?: string) {
    super(withoutSecrets(message));
    this.code = code;
    this.field = field;
  }
}
