import { ROOT } from "../../cli/launcher/paths.js";
import { FOLDING } from "./folding.js";

/**
 * Bundles an entry with all that it imports, and lists the licences of those libraries beside it.
 * @param {string} entry
 * @param {string} folder
 * @param {"node" | "webworker"} target
 */
export async function bundle(entry, folder, target) {
  const { build } = await import("vite");
  await build({
    root: ROOT,
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    ssr: { target, noExternal: true },
    build: {
      ssr: entry,
      outDir: `dist/${folder}`,
      target: "node20",
      license: { fileName: "LICENSES.md" },
      rolldownOptions: {
        external: [/^(cloudflare|workerd):/],
        optimization: FOLDING.optimization,
        output: { ...FOLDING.output, chunkFileNames: "[name]-[hash].js", codeSplitting: target === "node" },
      },
    },
  });
}
