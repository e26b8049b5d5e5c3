// WebKitGTK, which shares Safari's engine, through plain WebDriver on a virtual display.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { httpClient, until } from "../support/http.ts";
import { freePort } from "../support/site.ts";
import { findProgram } from "./programs.ts";

export async function openWebKit() {
  const [xvfb, webDriver, port] = [findProgram("Xvfb"), findProgram("WebKitWebDriver"), await freePort()];
  const display = spawn(xvfb, ["-displayfd", "1", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
  const env = { ...process.env, DISPLAY: `:${String(await once(display.stdout, "data")).trim()}` };
  const driver = spawn(webDriver, [`--port=${port}`], { env, stdio: "ignore" });
  process.once("exit", () => [driver, display].forEach((child) => child.kill()));

  const client = httpClient(port);
  const call = async (method, path, body) => (await client.json(method, path, { body })).value;
  await until("WebKit's driver is up", () => call("GET", "/status").catch(() => false));
  const { sessionId, capabilities } = await call("POST", "/session", { capabilities: {} });
  const session = (method, path, body) => call(method, `/session/${sessionId}${path}`, body);
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    goTo: (url) => session("POST", "/url", { url }),
    evaluate: (expression) => session("POST", "/execute/sync", { script: `return ${expression}`, args: [] }),
    click({ x, y }) {
      const moveThere = { type: "pointerMove", x: Math.round(x), y: Math.round(y) };
      const actions = [moveThere, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
      return session("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    screenshot: async () => Buffer.from(await session("GET", "/screenshot"), "base64"),
    async close() {
      await session("DELETE", "");
      client.close();
      driver.kill();
      display.kill();
    },
  };
}
