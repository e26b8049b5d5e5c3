import { expect, it } from "vitest";
import { killUnderLoad } from "./kill-under-load.ts";

it(
  "keeps every acknowledged move through kill -9, and every game and list comes back",
  { timeout: 180_000 },
  async () => {
    const totals = await killUnderLoad({ kills: 2, gameCount: 30 });
    expect(totals).toMatchObject({ kills: 2, lost: 0, doubled: 0, unreadable: 0 });
    expect(totals.acknowledged).toBeGreaterThanOrEqual(60);
  },
);
