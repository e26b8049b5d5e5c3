// boardgame.io with its file store, for comparison. It is installed on first use, outside the project's dependencies.
import { execSync, fork } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { httpClient } from "../../support/http.ts";
import { ROOT, scratchFolder } from "../../support/runtime.ts";

const HOME = join(ROOT, ".cache/boardgame-io");
const requireThere = (name) => createRequire(join(HOME, "package.json"))(name);

/** It only places stones: no win check, which favours it. */
const STONES = {
  name: "stones",
  setup: () => ({ cells: Array(225).fill(null) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: { place: ({ G, playerID }, cell) => void (G.cells[cell] = playerID) },
};

function install() {
  if (existsSync(join(HOME, "node_modules/node-persist"))) return;
  mkdirSync(HOME, { recursive: true });
  writeFileSync(join(HOME, "package.json"), "{}");
  execSync("npm install --silent --ignore-scripts boardgame.io@0.50.2 node-persist@3", { cwd: HOME, stdio: "inherit" });
}

async function serve(dir) {
  const { Server, FlatFile } = requireThere("boardgame.io/server");
  const server = Server({ games: [STONES], db: new FlatFile({ dir }), origins: [] });
  const listen = server.app.listen;
  server.app.listen = (port, ready) => listen.call(server.app, port, "127.0.0.1", ready);
  const { appServer } = await server.run(0);
  process.on("disconnect", () => process.exit());
  process.send(appServer.address().port);
}

export async function startBoardgameIo() {
  install();
  const dir = scratchFolder();
  const child = fork(import.meta.filename, [dir], {
    stdio: ["ignore", "ignore", "inherit", "ipc"],
    env: { ...process.env, NODE_ENV: "production" },
  });
  const [port] = await once(child, "message");
  const lobby = httpClient(port);
  const io = requireThere("socket.io-client");
  const sockets = [];

  async function sit(matchID, playerID) {
    const body = { playerID, playerName: playerID };
    const headers = { "Content-Type": "application/json" };
    const { playerCredentials } = await lobby.json("POST", `/games/stones/${matchID}/join`, { body, headers });
    const socket = io(`http://127.0.0.1:${port}/stones`, { transports: ["websocket"], forceNew: true });
    sockets.push(socket);
    socket.emit("sync", matchID, playerID, playerCredentials, 2);
    await new Promise((resolve) => socket.once("sync", resolve));
    return { socket, playerID, credentials: playerCredentials };
  }

  /** A move counts once its own player hears of the new state, which is all the acknowledgement there is. */
  async function newGame() {
    const options = { body: { numPlayers: 2 }, headers: { "Content-Type": "application/json" } };
    const { matchID } = await lobby.json("POST", "/games/stones/create", options);
    const seats = [await sit(matchID, "0"), await sit(matchID, "1")];
    const move = (index) =>
      new Promise((resolve) => {
        const { socket, playerID, credentials } = seats[index % 2];
        socket.on("update", function heard(_, state) {
          if (state._stateID === index + 1) resolve(socket.off("update", heard));
        });
        socket.emit(
          "update",
          { type: "MAKE_MOVE", payload: { type: "place", args: [index], playerID, credentials } },
          index,
          matchID,
          playerID,
        );
      });
    return { move };
  }

  async function stop() {
    for (const socket of sockets) socket.close();
    lobby.close();
    child.kill();
    await once(child, "exit");
    rmSync(dir, { recursive: true, force: true });
  }
  return { newGame, stop };
}

if (process.argv[1] === import.meta.filename) await serve(process.argv[2]);
