// A RenLib library through the page and the command, and its own export back again.
import { rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { seededRandom } from "../../../shared/base/random.ts";
import { scratchFolder } from "../../support/runtime.ts";
import { ms, report, timed } from "./figures.ts";
import { buildCommand, cpuMsOf, mainThreadMeter, peakMbOf, usageOf } from "./meters.ts";
import { openBrowser } from "./phone.ts";
import { startServe } from "./serve.ts";

const MB = 2 ** 20;

/** As an analyst leaves it: many openings, long forced lines, labelled choices, and Russian comments. */
function library(size) {
  const [random, bytes, taken] = [seededRandom(25), Buffer.alloc(size + 1000), new Set()];
  let at = Buffer.from([0xff, ...Buffer.from("RenLib"), 0xff, 3, 4, ...Array(10).fill(0xff), 0, 0]).copy(bytes);
  function add(text) {
    at += bytes.write(text, at) + 1;
    at += at % 2;
  }
  function write(depth, width) {
    const points = new Set();
    while (points.size < width) {
      const point = 16 * random(15) + random(15) + 1;
      if (!taken.has(point)) points.add(point);
    }
    for (const [child, point] of [...points].entries()) {
      if (at >= size) return;
      const isLeaf = depth > 8 && random(5) === 0;
      const [hasComment, hasLabel] = [random(100) === 0, width > 1 && random(10) === 0];
      bytes[at++] = point;
      bytes[at++] = (child < width - 1 ? 0x80 : 0) | (isLeaf ? 0x40 : 0) | (hasComment ? 8 : 0) | Number(hasLabel);
      if (hasLabel) at += Buffer.from([0, 1]).copy(bytes, at);
      if (hasComment) add(`Чёрные выигрывают в ${random(40)} ходов`);
      if (hasLabel) add("ABCDEFGH"[child]);
      taken.add(point);
      if (!isLeaf) write(depth + 1, depth < 8 ? 5 : depth < 50 && random(5) === 0 ? 2 : 1);
      taken.delete(point);
    }
  }
  write(0, 8);
  return bytes.subarray(0, at);
}

/** Each has a browser of its own, since a process's peak is never reset. */
async function inPage(origin, file) {
  const browser = await openBrowser();
  try {
    const page = await browser.newPage({ viewport: { width: 390, height: 664 } });
    const cost = await mainThreadMeter(page);
    await page.goto(`${origin}/import`, { waitUntil: "networkidle" });
    await page.evaluate(() => {
      window.longest = 0;
      const note = (tasks) => (window.longest = Math.max(window.longest, ...tasks.getEntries().map((t) => t.duration)));
      new PerformanceObserver(note).observe({ type: "longtask" });
    });
    const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
    const renderers = processInfo
      .filter(({ type }) => type === "renderer")
      .map(({ id }) => ({ pid: id, cpuBefore: cpuMsOf(id), peakBefore: peakMbOf(id) }));
    let took;
    const open = () => page.setInputFiles("[type=file]", file).then(() => page.waitForSelector(".goban"));
    const mainMs = await cost(async () => (took = await timed(open)));
    // The browser has renderers of its own. The page's is the one that did the work.
    const [{ pid, cpuMs, peakBefore }] = renderers
      .map((each) => ({ ...each, cpuMs: cpuMsOf(each.pid) - each.cpuBefore }))
      .sort((one, other) => other.cpuMs - one.cpuMs);
    const longest = await page.evaluate(() => window.longest);
    report("  The page", `${ms(took)}; ${ms(cpuMs)} of processor, ${ms(mainMs)} on the main thread`);
    report("    its longest task", longest > 0 ? ms(longest) : "under 50 ms");
    report("    its process's peak", `${peakMbOf(pid).toFixed(0)} MB, from ${peakBefore.toFixed(0)} MB`);
    report("    a step forward", ms(await cost(() => page.keyboard.press("ArrowRight"))));
  } finally {
    await browser.close();
  }
}

async function byCommand(what, args, output) {
  const { ms: took, cpuMs, peakMb } = await usageOf(["record", ...args], { output });
  report(`  ${what}`, `${ms(took)}; ${ms(cpuMs)} of processor, in ${peakMb.toFixed(0)} MB`);
}

export async function studies({ quick }) {
  await buildCommand();
  const [site, folder] = [await startServe(), scratchFolder()];
  const [file, exported] = [join(folder, "study.lib"), join(folder, "study.sgf")];
  try {
    for (const size of quick ? [40_000] : [40_000, 4 * MB, 16 * MB - 1000]) {
      writeFileSync(file, library(size));
      console.log(`A library of ${(size / MB).toFixed(2)} MB`);
      await inPage(site.origin, file);
      await byCommand("turnpost record", [file]);
      await byCommand("turnpost record --to sgf", [file, "--to", "sgf"], exported);
      await byCommand(`The same of that SGF, of ${(statSync(exported).size / MB).toFixed(1)} MB`, [
        exported,
        "--to",
        "sgf",
      ]);
    }
  } finally {
    await site.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}
