/** A "no" as a plain value, so that it survives RPC and JSON. `detail` is fit to show a player. */
export interface Refusal<Code extends string = string> {
  ok: false;
  code: Code;
  detail: string;
}

export type Checked<Value, Code extends string = string> = { ok: true; value: Value } | Refusal<Code>;

export function accept<Value>(value: Value): { ok: true; value: Value } {
  return { ok: true, value };
}

export function refuse<Code extends string>(code: Code, detail: string): Refusal<Code> {
  return { ok: false, code, detail };
}
