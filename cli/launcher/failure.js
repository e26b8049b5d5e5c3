/** A problem that the user can put right. It is shown as its message alone, with no stack. */
export class Failure extends Error {}

/**
 * The system's code for an error, such as `ENOENT`.
 * @param {unknown} error
 */
export function codeOf(error) {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}
