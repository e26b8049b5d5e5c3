import type { Plugin } from "vite";

/** Chrome compiles a file that starts so as it downloads, off the main thread, and not function by function on first use. */
const HINT = "//# allFunctionsCalledOnLoad\n";

/** It runs last, because Vite puts code of its own above a banner. */
export function eagerCompile(): Plugin {
  return {
    name: "eager-compile",
    generateBundle: {
      order: "post",
      handler(_options, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === "chunk") file.code = HINT + file.code;
        }
      },
    },
  };
}
