import { SOCKET_PING, SOCKET_PONG, type Nudge } from "../../shared/api/wire.ts";
import { seatOf, type Game } from "../../shared/game/game.ts";
import { versionFor } from "../../shared/game/view.ts";

const MOST_SOCKETS = 2000;
const MOST_SOCKETS_A_PLAYER = 16;
const NORMAL_CLOSE = 1000;

function send(socket: WebSocket, version: number): void {
  try {
    socket.send(JSON.stringify({ version } satisfies Nudge));
  } catch {
    // It is closing. A nudge is only a hint: its page will poll.
  }
}

/** A game's hibernating sockets, each tagged with its player's id. All they ever learn is that a version exists. */
export class Sockets {
  readonly #ctx: DurableObjectState;

  constructor(ctx: DurableObjectState) {
    this.#ctx = ctx;
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(SOCKET_PING, SOCKET_PONG));
  }

  /** The client's end, or null when there is no room. Spectators cannot crowd a player out. */
  open(game: Game, player: string | null): WebSocket | null {
    const viewer = seatOf(game, player);
    if (viewer === null && this.#ctx.getWebSockets().length >= MOST_SOCKETS) return null;
    const [client, server] = Object.values(new WebSocketPair()) as [WebSocket, WebSocket];
    // Phones leave dead sockets behind, so a player at the limit starts afresh; live pages reconnect.
    const own = player === null ? [] : this.#ctx.getWebSockets(player);
    if (own.length >= MOST_SOCKETS_A_PLAYER) own.forEach((socket) => socket.close(NORMAL_CLOSE));
    this.#ctx.acceptWebSocket(server, player === null ? [] : [player]);
    send(server, versionFor(game, viewer));
    return client;
  }

  /** Tells only those whose own view has changed. */
  nudge(before: Game, after: Game): void {
    for (const socket of this.#ctx.getWebSockets()) {
      const [player = null] = this.#ctx.getTags(socket);
      const was = seatOf(before, player);
      const is = seatOf(after, player);
      if (was !== is || versionFor(before, was) !== versionFor(after, is)) send(socket, versionFor(after, is));
    }
  }

  closeAll(): void {
    for (const socket of this.#ctx.getWebSockets()) this.close(socket);
  }

  /** Always with 1000: some of the codes that a client closes with may not be echoed. */
  close(socket: WebSocket): void {
    socket.close(NORMAL_CLOSE);
  }
}
