#!/usr/bin/env node
import { existsSync } from "node:fs";

const bundle = new URL("../dist/cli/main.js", import.meta.url);

if (existsSync(bundle)) {
  await import(bundle.href);
} else {
  console.error("turnpost is not built. In a checkout, run `npm ci`; elsewhere, install it with its scripts allowed.");
  process.exitCode = 1;
}
