// The Web Worker's entry. It is given one question at a time: see `think.ts`.
import { TASKS, type Question, type Reply, type Report } from "./tasks.ts";

const reply = (message: Reply) => postMessage(message);

addEventListener("message", ({ data: { name, input } }: MessageEvent<Question>) => {
  const task = TASKS[name] as (input: unknown, report: Report) => Promise<unknown>;
  task(input, (progress) => reply({ progress })).then(
    (result) => reply({ result }),
    (error: unknown) => reply({ error: String(error) }),
  );
});
