/** A refusal, for programs that use the package. Its message is fit to show a player. */
export class TurnpostError extends Error {
  override readonly name = "TurnpostError";
  /** One of the API's codes, such as `illegal_move`. New ones may be added. */
  readonly code: string;
  /** The HTTP status, when a server refused. */
  readonly status: number | undefined;
  /** Seconds to wait, when the server said. */
  readonly retryAfter: number | undefined;

  constructor(code: string, detail: string, http: { status?: number; retryAfter?: number | undefined } = {}) {
    super(detail);
    this.code = code;
    this.status = http.status;
    this.retryAfter = http.retryAfter;
  }
}
