// The whole site as `npm start` serves it, on a free loopback port with data of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer } from "node:net";
import { httpClient, until } from "./http.ts";
import { ROOT, scratchFolder } from "./runtime.ts";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

export async function startSite() {
  const [port, data] = [await freePort(), scratchFolder()];
  const flags = ["--ip=127.0.0.1", `--port=${port}`, `--persist-to=${data}`, "--var=RATE_LIMITS:off"];
  const server = spawn(process.execPath, ["cli/launcher/main.js", "start", ...flags], { cwd: ROOT, stdio: "ignore" });
  const exited = once(server, "exit");
  const client = httpClient(port);
  async function stop() {
    client.close();
    server.kill();
    await exited;
    rmSync(data, { recursive: true, force: true });
  }
  const isUp = () => client.json("GET", "/api/health").catch(() => false);
  await until("the site is up", isUp, 180_000).catch((error) => stop().then(() => Promise.reject(error)));
  return { ...client, origin: `http://127.0.0.1:${port}`, stop };
}
