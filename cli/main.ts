import { CommanderError } from "commander";
import { codeOf, Failure } from "./launcher/failure.js";
import { buildProgram } from "./program.ts";
import { oneLine } from "./terminal/escapes.ts";

// A reader that has had enough, as `head` does, is not an error.
process.stdout.on("error", (error) => {
  if (codeOf(error) !== "EPIPE") throw error;
  process.exit();
});

try {
  await buildProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode;
  } else if (error instanceof Failure || (error instanceof Error && "syscall" in error)) {
    console.error(`error: ${oneLine(error.message)}`);
    process.exitCode = 1;
  } else {
    throw error;
  }
}
