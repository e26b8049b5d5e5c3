// What passkeys, codes, saves and a Swiss cost through the API, the page and the command, when small and when large.
import { rmSync } from "node:fs";
import { gatherLeague } from "../../support/group.ts";
import { inParallel } from "../../support/http.ts";
import { bundleWorker, ROOT, scratchFolder, startWorker } from "../../support/runtime.ts";
import { makePasskey } from "../../worker/support/authenticator.ts";
import { median, ms, report } from "./figures.ts";
import { buildCommand, cpuMsOf, mainThreadMeter, usageOf } from "./meters.ts";
import { openBrowser, openPhone } from "./phone.ts";
import { buildPages } from "./versions.ts";
import { waysBackInPage } from "./ways-back.ts";

const TIMES = 9;

async function medianOf(measure) {
  const figures = [];
  for (let time = 0; time < TIMES; time++) figures.push(await measure(time));
  return ms(median(figures));
}

function onServer(worker, job) {
  return medianOf(async (time) => {
    const before = cpuMsOf(worker.pid);
    await job(time);
    return cpuMsOf(worker.pid) - before;
  });
}

async function player(worker, browser, origin, isLarge) {
  const token = crypto.randomUUID();
  const post = (path, body) => worker.json("POST", `/api${path}`, { token, body });
  const say = async (what, job) => report(`  ${what}`, await onServer(worker, job));
  function save(id, length, version = 0) {
    const body = { data: { format: 99, data: "x".repeat(length) }, version };
    return worker.json("PUT", `/api/me/saves/scratch/${id}`, { token, body });
  }
  console.log(
    isLarge ? "A player with 500 saves of 2 MB in all, and 200 games" : "A player with one save and one game",
  );
  await inParallel(isLarge ? 499 : 0, 4, (index) => save(index, 2000));
  const [game] = await inParallel(isLarge ? 200 : 1, 4, () => worker.newGame(undefined, [token, crypto.randomUUID()]));
  await worker.json("GET", "/api/me", { token });
  await new Promise((rested) => setTimeout(rested, 5000));

  await say("Any request: GET /api/me", () => worker.json("GET", "/api/me", { token }));
  await waysBackInPage(worker, browser, token, game.id);
  let passkey;
  await say("Making a passkey", async () => {
    passkey = await makePasskey(await post("/me/passkeys/options"), origin);
    await post("/me/passkeys", { credential: passkey.credential });
  });
  await say("Signing in with it", async () =>
    post("/sign-in", { credential: await passkey.sign(await post("/sign-in/options"), origin) }),
  );
  await say("Making and using a pairing code", async () =>
    post("/sign-in", { code: (await post("/me/pairing")).code }),
  );
  await say("Asking for a game's code, and following it", async () =>
    worker.send("GET", `/j/${(await post(`/games/${game.id}/code`)).code}`),
  );
  await say(`Writing a save of ${isLarge ? "900 KB" : "100 bytes"}`, (time) => save("a", isLarge ? 9e5 : 100, time));
  await say("Fetching all the saves", async () => {
    for (let cursor = ""; cursor !== null;) {
      ({ next: cursor } = await worker.json("GET", `/api/me/saves?cursor=${encodeURIComponent(cursor)}`, { token }));
    }
  });
  return token;
}

async function playerInPage(page, origin) {
  const cost = await mainThreadMeter(page);
  const arrive = () => page.goto(`${origin}/you`, { waitUntil: "networkidle" });
  report("  The page: You on a new device, which fetches the saves", ms(await cost(arrive)));
  const open = (path) => page.locator(`nav a[href="${path}"]`).click();
  report("  The page: Play, and back", await medianOf(() => cost(() => open("/play").then(() => open("/you")))));
  await page.close();
}

async function swiss(worker, browser, origin, [players, rounds], command) {
  console.log(`A Swiss of ${players}, in round ${rounds} of as many`);
  const { path } = await gatherLeague(worker, players, { format: "swiss", rounds });
  const ask = (job, count) => worker.json("POST", `${path}/bench`, { body: { job, count } });
  await ask("playRounds", rounds);
  report("  A move, and the view", await onServer(worker, () => ask("move").then(() => worker.send("GET", path))));
  for (const format of ["csv", "sgf", "json"]) {
    report(`  As ${format}`, await onServer(worker, () => worker.send("GET", `${path}/export?format=${format}`)));
  }

  const link = origin + path.replace("api/groups", "r");
  for (const [name, address, viewport, drawn] of [
    ["The page", link, { width: 390, height: 664 }, ".rounds-table"],
    ["The wall", `${link}/wall`, { width: 1920, height: 1080 }, ".wall-boards li"],
  ] as const) {
    const page = await browser.newPage({ viewport, serviceWorkers: "block" });
    const cost = await mainThreadMeter(page);
    report(`  ${name}: opening`, ms(await cost(() => page.goto(address).then(() => page.waitForSelector(drawn)))));
    const moved = () => Promise.all([page.waitForResponse(`**${path}`).then((each) => each.finished()), ask("move")]);
    report(`  ${name}: a move`, await medianOf(() => cost(moved)));
    await page.close();
  }
  report("  turnpost play --watch", await command("play", link, "--watch"));
}

export async function features({ quick }) {
  await buildCommand();
  const pages = { root: ROOT, directory: buildPages(ROOT) };
  const worker = await startWorker(await bundleWorker("test/bench/server/old-club-worker.ts"), { pages });
  const [browser, folder, origin] = [await openBrowser(), scratchFolder(), `http://127.0.0.1:${worker.port}`];
  const command = async (...args) => ms((await usageOf(args, { env: { XDG_CONFIG_HOME: folder } })).cpuMs);
  try {
    console.log("Processor time: the server's, the page's main thread's, or the command's");
    for (const isLarge of quick ? [false] : [false, true]) {
      await playerInPage(await openPhone(browser, origin, await player(worker, browser, origin, isLarge)), origin);
    }
    const sizes = [
      [10, 3],
      [200, 15],
    ];
    for (const size of sizes.slice(0, quick ? 1 : 2)) await swiss(worker, browser, origin, size, command);
    report("turnpost --version", await command("--version"));
    report("turnpost pair", await command("pair", origin));
  } finally {
    await browser.close();
    await worker.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}
