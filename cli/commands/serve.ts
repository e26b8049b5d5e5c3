import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Failure } from "../launcher/failure.js";
import { choosePort } from "../launcher/network.js";
import { ROOT } from "../launcher/paths.js";
import { serveSite } from "../launcher/site.js";
import { findToolchain } from "../launcher/toolchain.js";
import { userFolder } from "../user-folders.ts";

interface Flags {
  port?: number;
  data?: string;
  lan?: boolean;
}

/** Not wrangler.toml: `--data .` in a project must not cost that project its own. */
const CONFIG_FILE = "turnpost-site.toml";
const NOTICE =
  "# Written by `turnpost serve` at every start. Put variables of your own in .dev.vars, beside this file.";

/** Our wrangler.toml for use from another folder: with absolute paths, and without the build, which a package cannot run. */
export function portableConfig(paths: { main: string; directory: string }): string {
  const config = readFileSync(join(ROOT, "wrangler.toml"), "utf8")
    .replace(/^\[build\].*\r?\n(?:[^[\r\n].*\r?\n|\r?\n)*/m, "")
    .replace(/^(main|directory) = .*/gm, (_, key: keyof typeof paths) => `${key} = ${JSON.stringify(paths[key])}`);
  return `${NOTICE}\n${config}`;
}

export async function serve({ port, data = userFolder("data"), lan }: Flags): Promise<void> {
  // npm runs us through a shell, which dies of a signal without handing it down.
  if (process.env.npm_command === "exec") await import("../launcher/follow-parent.js");
  const ip = lan ? "0.0.0.0" : "localhost";
  const freePort = await choosePort(ip, port?.toString());
  const folder = resolve(data);
  const config = portableConfig({ main: join(ROOT, "dist/worker/index.js"), directory: join(ROOT, "dist/web") });
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileSync(join(folder, CONFIG_FILE), config);
  } catch (error) {
    throw new Failure(
      `Cannot keep games in ${folder} (${(error as Error).message}). Choose another folder with --data.`,
    );
  }
  const toolchain = await findToolchain(userFolder("cache"));
  console.log(`Games are kept in ${folder}`);
  const flags = [`--config=${CONFIG_FILE}`, `--ip=${ip}`, `--port=${freePort}`, "--persist-to=state"];
  process.exitCode = await serveSite(toolchain, folder, [...flags, "--show-interactive-dev-session=false"]);
}
