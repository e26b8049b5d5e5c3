import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const root = fileURLToPath(new URL("../..", import.meta.url));

export default defineConfig({
  test: {
    root,
    projects: [{ root, test: { name: "node", include: ["test/{shared,web,cli}/**/*.test.ts"], testTimeout: 60_000 } }],
  },
});
