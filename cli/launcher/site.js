import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { run } from "./child.js";
import { choosePort, isLoopback, lanAddress, originOf } from "./network.js";
import { ROOT, scriptOf } from "./paths.js";
import { localPushKeys } from "./push-keys.js";

const FOLLOW_PARENT = pathToFileURL(join(ROOT, "cli/launcher/follow-parent.js")).href;

/**
 * Splits one of Wrangler's flags from the rest, whether it is written `--name value`, `--name=value` or in camel case.
 * @param {string[]} flags
 * @param {string} name
 * @returns {[string | undefined, string[]]}
 */
export function takeFlag(flags, name) {
  const spellings = [name, name.replace(/(?<=\w)-(\w)/g, (_, letter) => letter.toUpperCase())];
  const rest = [];
  let value;
  for (let i = 0; i < flags.length; i++) {
    const flag = flags[i] ?? "";
    const [given = ""] = flag.split("=");
    if (spellings.includes(given)) value = flag === given ? (flags[++i] ?? "") : flag.slice(given.length + 1);
    else rest.push(flag);
  }
  return [value, rest];
}

/** @param {string} origin */
async function announce(origin) {
  const { renderUnicodeCompact } = await import("uqr");
  // The code is drawn for light ink on a dark ground, so a terminal with a light theme is told to use those.
  const inColour = process.stdout.isTTY && !process.env.NO_COLOR;
  const rows = renderUnicodeCompact(origin, { border: 2 }).split("\n");
  const code = rows.map((row) => (inColour ? `\x1b[97;40m${row}\x1b[0m` : row)).join("\n");
  console.log(`\nOn a phone on the same network, open ${origin}\n\n${code}\n`);
}

/**
 * Serves the site with `wrangler dev` until it is stopped, and gives its exit status.
 * @param {import("./toolchain.js").Toolchain} toolchain
 * @param {string} folder where Wrangler's configuration is
 * @param {string[]} flags for `wrangler dev`
 */
export async function serveSite({ node, env }, folder, flags) {
  const wrangler = ["--import", FOLLOW_PARENT, scriptOf("wrangler"), "dev"];
  if (flags.includes("--help") || flags.includes("-h")) return run(node, [...wrangler, "--help"], { env });

  const [ip = "localhost"] = takeFlag(flags, "--ip");
  const [protocol = "http"] = takeFlag(flags, "--local-protocol");
  const [persistTo = ".wrangler/state"] = takeFlag(flags, "--persist-to");
  const [wantedPort, others] = takeFlag(flags, "--port");
  const data = resolve(folder, persistTo);
  const port = await choosePort(ip, wantedPort);

  const ours = [`--port=${port}`, `--env-file=${await localPushKeys(data)}`];
  // Naming any file of variables makes Wrangler skip its usual one.
  if (existsSync(join(folder, ".dev.vars"))) ours.push("--env-file=.dev.vars");
  if (takeFlag(flags, "--inspector-port")[0] === undefined) ours.push("--inspector-port=0");

  const address = lanAddress(ip);
  if (address) {
    const origin = originOf(protocol, address, port);
    ours.push(`--var=LAN_ORIGIN:${origin}`);
    await announce(origin);
  } else if (!isLoopback(ip)) {
    console.error("This computer has no network address, so no phone can reach it. Join a network and start again.");
  }

  // Copies that shared Wrangler's registry of running Workers would take each other for the same one.
  const registry = join(folder, ".wrangler/registry", String(port));
  return run(node, [...wrangler, ...ours, ...others], {
    cwd: folder,
    env: { ...env, WRANGLER_REGISTRY_PATH: registry },
  });
}
