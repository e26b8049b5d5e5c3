import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../../../cli/launcher/paths.js";

export const MAIN = join(ROOT, "cli/main.ts");
/** Most of a short run goes on stripping types from the sources, and this does that once. */
const NODE_COMPILE_CACHE = join(ROOT, ".cache/compiled");

/** A running program: what it has printed so far, and ways to wait for more, type, and end it. */
export function launch(program: string, args: string[], { env = {}, cwd = ROOT } = {}) {
  const child = spawn(program, args, { cwd, env: { ...process.env, NODE_COMPILE_CACHE, ...env } });
  const printed = { stdout: "", stderr: "" };
  let status: number | string | undefined;
  let wake = () => {};
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      printed[stream] += text;
      wake();
    });
  }
  child.stdin.on("error", () => {});
  const ended = new Promise<typeof printed & { status: typeof status }>((resolve) =>
    child.on("close", (code, signal) => {
      status = code ?? signal!;
      wake();
      resolve({ ...printed, status });
    }),
  );
  return {
    child,
    printed,
    ended,
    type: (line: string) => void child.stdin.write(`${line}\n`),
    async sees(pattern: RegExp) {
      for (;;) {
        const match = pattern.exec(printed.stdout);
        if (match) return match;
        if (status !== undefined) throw new Error(`It ended without ${pattern}:\n${printed.stdout}${printed.stderr}`);
        await new Promise<void>((resolve) => (wake = resolve));
      }
    },
    finish(input: string | Uint8Array = "") {
      child.stdin.end(input);
      return ended;
    },
    stop(signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      return ended;
    },
  };
}

export const turnpost = (args: string[], env = {}) => launch(process.execPath, [MAIN, ...args], { env });

/** A folder for a test file's temporary things. */
export function scratch() {
  const root = mkdtempSync(join(tmpdir(), "turnpost-"));
  return {
    root,
    folder: () => mkdtempSync(join(root, "each-")),
    remove: () => rmSync(root, { recursive: true, force: true, maxRetries: 5 }),
  };
}
