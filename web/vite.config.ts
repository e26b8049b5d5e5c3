import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { eagerCompile } from "./build/eager-compile.ts";
import { firstScreen } from "./build/first-screen.ts";
import { headersFile } from "./build/headers-file.ts";
import { serviceWorker } from "./build/service-worker.ts";

export default defineConfig({
  root: fileURLToPath(new URL(".", import.meta.url)),
  plugins: [headersFile(), eagerCompile(), firstScreen(), serviceWorker()],
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      output: {
        // One file compresses better than the many that sharing modules with other pages would make of it.
        codeSplitting: {
          groups: [
            { name: "core", tags: ["$initial"] },
            // Each is a few lines that several boards share, and would otherwise be a request of its own.
            {
              name: "input",
              test: /\/(typed-text|refusal|check-move|sweep|clamp)\.ts$/,
              includeDependenciesRecursively: false,
            },
          ],
        },
      },
    },
  },
});
