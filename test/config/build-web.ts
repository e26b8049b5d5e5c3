import { fileURLToPath } from "node:url";
import { build } from "vite";

/** The Worker's pages are made from the real build. */
export default async function buildWeb() {
  await build({ configFile: fileURLToPath(new URL("../../web/vite.config.ts", import.meta.url)), logLevel: "warn" });
}
