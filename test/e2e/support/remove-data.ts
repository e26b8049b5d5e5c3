import { rmSync } from "node:fs";

export default function removeData() {
  // The server is stopped only after this returns.
  const data = process.env.E2E_DATA;
  if (data) process.once("exit", () => rmSync(data, { recursive: true, force: true }));
}
