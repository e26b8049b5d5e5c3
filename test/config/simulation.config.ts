import { defineConfig } from "vitest/config";
import buildWeb from "./build-web.ts";
import { inWorkerd, root } from "./workerd.ts";

buildWeb();

export default defineConfig({
  root,
  plugins: [inWorkerd()],
  test: {
    include: ["test/worker/simulation/long-run.ts"],
    testTimeout: 1_800_000,
    reporters: "verbose",
    provide: {
      simulation: { firstSeed: Number(process.env.SEED ?? 1), commands: Number(process.env.COMMANDS ?? 100_000) },
    },
  },
});
