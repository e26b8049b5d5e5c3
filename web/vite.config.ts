import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { FOLDING } from "../scripts/build/folding.js";
import { findLanguage, SOURCE_LANGUAGE } from "../shared/text/languages.ts";
import { apiAddresses, openApiFile } from "./build/api.ts";
import { appFiles } from "./build/app-files.ts";
import { eagerCompile } from "./build/eager-compile.ts";
import { chunkOf, firstScreen } from "./build/first-screen.ts";
import { headersFile } from "./build/headers-file.ts";
import { inlineRuntime } from "./build/inline-runtime.ts";
import { linkPreviews } from "./build/link-previews.ts";
import { preloadHelper } from "./build/preload-helper.ts";
import { serviceWorker } from "./build/service-worker.ts";

const inWeb = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** The mode names the language. English comes first, and brings the files that all languages share. */
export default defineConfig(({ mode }) => {
  const language = findLanguage(mode) ?? SOURCE_LANGUAGE;
  const isFirst = language === SOURCE_LANGUAGE;
  return {
    root: inWeb("."),
    publicDir: isFirst && "public",
    resolve: { alias: [{ find: /^#text\/(.*)/, replacement: inWeb(`../.cache/text/${language}/$1.js`) }] },
    // Calls of `h` are shorter than those of the automatic runtime, which name their children.
    oxc: {
      jsx: { runtime: "classic", pragma: "__h", pragmaFrag: "__Fragment" },
      jsxInject: 'import { h as __h, Fragment as __Fragment } from "preact"',
    },
    plugins: [
      isFirst && headersFile(),
      isFirst && linkPreviews(),
      isFirst && openApiFile(),
      apiAddresses(),
      preloadHelper(),
      inlineRuntime(),
      eagerCompile(),
      firstScreen(language),
      serviceWorker(language),
      appFiles(language),
    ],
    worker: { rolldownOptions: FOLDING },
    build: {
      outDir: "../dist/web",
      emptyOutDir: isFirst,
      reportCompressedSize: false,
      rolldownOptions: {
        optimization: FOLDING.optimization,
        output: {
          codeSplitting: { groups: [{ name: chunkOf, debugName: "chunks", includeDependenciesRecursively: false }] },
        },
      },
    },
  };
});
