import { cloudflareTest } from "@cloudflare/vitest-plugin";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { makePushKeys } from "../../cli/launcher/push-keys.js";
import { pushService } from "../worker/support/push-service.ts";

const root = fileURLToPath(new URL("../..", import.meta.url));

const inWorkerd = cloudflareTest({
  wrangler: { configPath: `${root}/wrangler.toml` },
  remoteBindings: false,
  miniflare: {
    bindings: { RATE_LIMITS: "off", ...makePushKeys("mailto:turnpost@example.com") },
    outboundService: pushService(),
  },
});

export default defineConfig({
  test: {
    root,
    silent: true,
    projects: [
      { root, test: { name: "node", include: ["test/{shared,web,cli,docs}/**/*.test.ts"], testTimeout: 60_000 } },
      {
        root,
        plugins: [inWorkerd],
        test: {
          name: "worker",
          globalSetup: "test/config/build-web.ts",
          include: ["test/worker/**/*.test.ts"],
          testTimeout: 60_000,
        },
      },
    ],
  },
});
