import type { SeatView, Thinking } from "../../shared/computer/computer.ts";
import type { Kind } from "../../shared/rules/kinds.ts";
import { loadComputer } from "./computers.ts";

/** Tells the page how far a task has come, from 0 to 1. */
export type Report = (fraction: number) => void;

/** What the Web Worker can be asked. A task's input and result cross threads, so both are plain data. */
export const TASKS = {
  async move({ kind, view, thinking }: { kind: Kind; view: SeatView; thinking: Thinking }): Promise<string> {
    return (await loadComputer(kind)).chooseMove(view, thinking);
  },
} satisfies Record<string, (input: never, report: Report) => Promise<unknown>>;

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type TaskResult<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;

export interface Question {
  name: TaskName;
  input: unknown;
}

export type Reply = { progress: number } | { result: unknown } | { error: string };
