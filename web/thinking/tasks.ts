import type { SeatView, Thinking } from "../../shared/computer/computer.ts";
import type { Kind } from "../../shared/rules/kinds.ts";
import type { PlayView } from "../../shared/rules/rules.ts";
import { loadersOf } from "../kinds/computers.ts";

/** Tells the page how far a task has come, from 0 to 1. */
export type Report = (fraction: number) => void;

/** What the Web Worker can be asked. A task's input and result cross threads, so both are plain data. */
export const TASKS = {
  async move({ kind, view, thinking }: { kind: Kind; view: SeatView; thinking: Thinking }): Promise<string> {
    return (await loadersOf(kind).computer()).chooseMove(view, thinking);
  },
  async review({ kind, view, budgetMs }: { kind: Kind; view: PlayView; budgetMs: number }, onProgress: Report) {
    const review = await loadersOf(kind).reviewer?.();
    if (!review) throw new Error(`There is no review of ${kind}.`);
    return review(view, { budgetMs, onProgress });
  },
  async records(input: Uint8Array | string) {
    return (await import("../study/import/read-games.ts")).readGames(input);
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
