import { SOCKET_AWAY, SOCKET_HERE, SOCKET_WHO, type ProblemCode } from "../../shared/api/wire.ts";
import { loadComputer } from "../../shared/computer/index.ts";
import { flag, takeDowntime, takeHoliday } from "../../shared/game/clock.ts";
import type { Command } from "../../shared/game/commands.ts";
import { createGame, type NewGame } from "../../shared/game/create.ts";
import { decide } from "../../shared/game/decide.ts";
import type { Holiday } from "../../shared/game/events.ts";
import { exportFormats, exportGame, hidesMoves, type ExportedFile } from "../../shared/game/exports.ts";
import { noteContinuation, proposeChallenge, proposeContinuation } from "../../shared/game/follow-ups.ts";
import { keptSeat, seatOf, type Continuation, type Game } from "../../shared/game/game.ts";
import { followOrder, reportOf, type GameOrder, type GameReport } from "../../shared/game/group-game.ts";
import { handOver, type Handover } from "../../shared/game/handover.ts";
import { recoveryBy } from "../../shared/game/recovery.ts";
import { GAME_FORMAT, openGame, type SavedGame } from "../../shared/game/saved.ts";
import { maySee, relativesOf, unseal } from "../../shared/game/secrets.ts";
import { roleOf, versionFor, viewForExport, viewGame } from "../../shared/game/view.ts";
import { withSeat, type Seat } from "../../shared/rules/rules.ts";
import { accept, refuse, type Checked } from "../../shared/base/refusal.ts";
import { notOneOf, refuseField } from "../../shared/base/schema.ts";
import { problemResponse } from "../http/respond.ts";
import { logError } from "../log.ts";
import { thisMoment } from "../moment.ts";
import type { ListUpdate } from "../player/list-update.ts";
import type { Receipt } from "../shell/receipts.ts";
import { matchesEtag, type RenderedView } from "../shell/rendered.ts";
import { Shell } from "../shell/shell.ts";
import { StoredObject } from "../shell/stored-object.ts";
import { playerConnecting } from "../shell/sockets.ts";
import { computerTurn, playComputerMove, thinkingBudget } from "./computer-turn.ts";
import { KeptGame, nextDue } from "./kept-game.ts";
import { linksOf } from "./links.ts";
import { updateFor, wordsOf } from "./outbox.ts";
import { isTicking, onlineIn } from "./presence.ts";
import { RelatedGames } from "./related-games.ts";
import { renderView } from "./rendered-view.ts";
import { receiptsOf } from "./seat-receipts.ts";
import { GAME_TABLES, GameStore } from "./store.ts";

type Answer<Value = RenderedView> = Checked<Value, ProblemCode>;

/** What comes with a request besides its content. */
export interface Asking {
  /** How many of the latest messages the answer should hold. */
  mostChat?: number | undefined;
  /** Of a player who is taking a seat. */
  holiday?: Holiday | null;
}

const NOT_FOUND = refuse("not_found", "game_not_found");
const KEY_REUSED = refuse("key_reused", "key_reused");

function withHoliday(game: Game, player: string, holiday: Holiday | null | undefined): Game {
  const seat = holiday ? seatOf(game, player) : null;
  return holiday && seat !== null ? takeHoliday(game, seat, holiday, Date.now()) : game;
}

/** A challenge was answered, or a seat granted or taken back. Whoever did that may look at a list next. */
function hasChangedHands(before: Game, after: Game): boolean {
  const formersOf = ({ people }: Game) => String(people.sitters.map(({ formers }) => formers.length));
  return formersOf(before) !== formersOf(after) || (keptSeat(before) !== null && keptSeat(after) === null);
}

/**
 * One game. It reads, decides and writes with no `await` between, and the runtime holds each answer and nudge
 * until that write is durable. `player` is always the hash of a token, never the token.
 */
export class GameObject extends StoredObject<Game> {
  readonly #store = new GameStore(this.ctx.storage.sql);
  protected readonly shell: Shell<Game> = new Shell(this.ctx, this.env, {
    sort: "games",
    format: GAME_FORMAT,
    tables: GAME_TABLES,
    migrate: (from, id) => this.#store.migrate(from, id),
    read: (id) => this.#store.read(id),
    links: linksOf,
    describeLoaded: (id, format) => {
      const game = this.#store.read(id, format);
      const isBusy = !game.play.result || nextDue(game) !== null || this.#related.isOwed(game);
      return { isBusy, told: wordsOf(game), heard: [] };
    },
    afterDowntime: (span) => void this.#kept.commit(takeDowntime(this.shell.open()!, span, Date.now())),
    nextDue: (game) => (this.#related.isOwed(game) ? Date.now() : nextDue(game)),
    doWhatIsDue: async () => {
      const moved = await this.#moveComputer();
      // A live move sees to its own delivery.
      if (!moved || !isTicking(moved)) await this.#kept.deliver();
      await this.#related.tellAll();
    },
  });
  readonly #kept = new KeptGame(this.env, this.#store, this.shell);
  readonly #related = new RelatedGames(this.env, this.#kept);

  async create(
    id: string,
    player: string,
    request: NewGame,
    receipt: Receipt | null,
    continues: string | null,
    { mostChat, holiday }: Asking = {},
  ): Promise<Answer> {
    let game = this.#kept.current();
    if (game && receipt && this.#store.recall(receipt) === "different") return KEY_REUSED;
    if (!game) {
      const created = createGame(id, player, request, thisMoment(), continues);
      if (!created.ok) return created;
      game = this.#kept.commit(withHoliday(created.value, player, holiday), receipt);
    }
    // Nobody may be given the link before the original knows that its secret is shared.
    await this.#related.tellOriginal();
    if (keptSeat(game) !== null) await this.#hurry(this.#kept.deliver());
    return this.#viewFor(player, mostChat);
  }

  /** Stores a game that another object has set up, unless it is here already. */
  adopt(saved: SavedGame): void {
    if (!this.#kept.current()) this.#kept.commit(openGame(saved));
  }

  /** Becomes what its group wants: made, forfeited or unsealed. */
  followOrder(order: GameOrder): GameReport {
    const game = followOrder(this.#kept.current(), order, thisMoment());
    return reportOf(this.#kept.commit(game));
  }

  /** `json` is null when the caller's ETag still holds. */
  read(
    player: string | null,
    ifNoneMatch: string | null = null,
    mostChat?: number,
  ): Answer<{ etag: string; json: string | null }> {
    const game = this.#openFor(player);
    if (!game.ok) return game;
    const { etag, json } = renderView(game.value, roleOf(game.value, player), mostChat);
    return accept({ etag, json: matchesEtag(ifNoneMatch, etag) ? null : json });
  }

  isPlayedBy(player: string): Answer<null> {
    const game = this.#openFor(player);
    if (!game.ok) return game;
    return seatOf(game.value, player) === null ? refuse("not_seated", "not_seated") : accept(null);
  }

  /** One file, in a format that the game's kind has. */
  exportAs(player: string | null, format: string): Answer<ExportedFile> {
    const game = this.#openFor(player);
    if (!game.ok) return game;
    const seat = seatOf(game.value, player);
    const view = hidesMoves(game.value.setup.kind, format)
      ? viewGame(game.value, seat)
      : viewForExport(game.value, seat);
    const file = exportGame(view, format);
    return file ? accept(file) : refuseField("format", ...notOneOf(exportFormats(view.kind)));
  }

  /** The game's part of a player's download, written out already. */
  readForExport(player: string | null): Answer<string> {
    const game = this.#openFor(player);
    return game.ok ? accept(JSON.stringify(viewForExport(game.value, seatOf(game.value, player)))) : game;
  }

  async command(
    player: string,
    command: Command,
    receipt: Receipt | null,
    { mostChat, holiday }: Asking = {},
  ): Promise<Answer> {
    // A continuation is in its maker's list even if its original has not heard of it, and may yet show their code.
    if (command.type === "join" && this.#openFor(player).ok) await this.#related.tellOriginal();
    const opened = this.#openFor(player);
    if (!opened.ok) return opened;
    const game = opened.value;
    const { own, earlier } = receiptsOf(game, player, receipt);
    const recalled = [...own, ...earlier].map((each) => this.#store.recall(each));
    if (recalled.includes("same")) return this.#viewFor(player, mostChat);
    if (recalled.slice(0, own.length).includes("different")) return KEY_REUSED;
    const decision = decide(game, player, command, thisMoment());
    if (!decision.ok) {
      // The flag was waiting for this very move.
      const seat = seatOf(game, player);
      if (decision.reason === "out_of_time" && seat !== null) this.#kept.commit(flag(game, seat, Date.now()));
      return decision;
    }
    const decided = this.#kept.commit(withHoliday(decision.value, player, holiday), own[0]);

    // A move waits for this object alone.
    if (command.type !== "move") await this.#hurry(this.#related.tellAll());
    if (hasChangedHands(game, decided)) await this.#hurry(this.#kept.deliver());
    return this.#viewFor(player, mostChat);
  }

  askRecovery(player: string, seat: Seat, name: string): Answer<{ id: string; check: string }> {
    const game = this.#openFor(player);
    const asked = game.ok ? decide(game.value, player, { type: "recover", seat, name }, thisMoment()) : game;
    if (!asked.ok) return asked;
    const { id, check } = recoveryBy(this.#kept.commit(asked.value), player)!;
    return accept({ id, check });
  }

  /** The game that this player may make from this one. */
  propose(player: string, what: "continuation" | "challenge"): Answer<NewGame> {
    const game = this.#openFor(player);
    if (!game.ok) return game;
    return (what === "challenge" ? proposeChallenge : proposeContinuation)(game.value, player);
  }

  /** `maker` is given only for a new continuation. False when it comes too late: its secret may have been shown. */
  linkContinuation(
    maker: string | null,
    id: string,
    { sharesSecret = false, full = false, cancelled }: Partial<Continuation> = {},
  ): boolean {
    const game = this.#kept.current();
    const isKnown = game?.people.continuations.some((known) => known.id === id);
    if (sharesSecret && !isKnown && (game ? game.play.result : maker !== null)) return false;
    if (game) this.#kept.commit(noteContinuation(game, { id, sharesSecret, full, cancelled }, maker, Date.now()));
    return true;
  }

  describeKin(): { live: boolean; relatives: string[] } {
    const game = this.#kept.current();
    return { live: game?.play.result === null, relatives: game ? relativesOf(game) : [] };
  }

  unseal(): void {
    const game = this.#kept.current();
    if (game) this.#kept.commit(unseal(game, Date.now()));
  }

  /** Answers once every list has heard. The player still holds a seat when the heir holds the other. */
  async handOver(player: string, handover: Handover): Promise<void> {
    const game = this.#kept.current();
    if (game) await this.#passOnAtOnce(handOver(game, player, handover, Date.now()));
  }

  /** Takes a player's holiday, and says how the game stands for their list. */
  async catchUp(player: string, holiday: Holiday | null): Promise<ListUpdate | null> {
    const game = this.#kept.current();
    const after = game && withHoliday(game, player, holiday);
    // Even when nothing changed, the attempt that made the change may not have got this far.
    if (after && holiday && !after.play.result) await this.#passOnAtOnce(after);
    return after && updateFor(after, player);
  }

  /** For the health check, on an object that is no game. The answer is held until the write is durable, and fails if that does. */
  checkStorage(): void {
    this.ctx.storage.kv.put("checked", Date.now());
  }

  override fetch(request: Request): Response {
    const player = playerConnecting(request);
    const game = this.#openFor(player);
    if (!game.ok) return problemResponse(game);
    const role = roleOf(game.value, player);
    const isPlayer = typeof role === "number";
    const online = isPlayer ? withSeat(onlineIn(game.value, this.shell.sockets), role, true) : undefined;
    const response = this.shell.sockets.open(player, versionFor(game.value, role), isPlayer, request, online);
    if (isPlayer) this.#kept.notePresence();
    return response;
  }

  /** A connection that drops says nothing, so its opponent's page asks now and then. */
  override webSocketMessage(socket: WebSocket, message?: string | ArrayBuffer): void {
    if (message === SOCKET_AWAY || message === SOCKET_HERE) this.shell.sockets.setAway(socket, message === SOCKET_AWAY);
    else if (message !== SOCKET_WHO) return this.webSocketClose(socket);
    this.#kept.notePresence();
  }

  override webSocketClose(socket: WebSocket): void {
    super.webSocketClose(socket);
    this.#kept.notePresence();
  }

  override webSocketError(socket: WebSocket): void {
    this.webSocketClose(socket);
  }

  /** For the operator. */
  async remove(): Promise<Answer<null>> {
    const game = this.shell.open();
    if (!game) return NOT_FOUND;
    if (await this.#isInItsGroup(game))
      return refuse("not_allowed", "remove_its_group", { group: game.setup.group!.id });
    await this.#kept.remove();
    return accept(null);
  }

  /** A game that a group made while the backup ran may be unknown to the group's copy, and is then left out. */
  override async resume(since: number): Promise<void> {
    const game = this.shell.open();
    if (game?.setup.group && game.createdAt >= since && !(await this.#isInItsGroup(game))) return this.#kept.remove();
    await this.#related.tellAgain(since);
    return super.resume(since);
  }

  async #isInItsGroup({ id, setup: { group } }: Game): Promise<boolean> {
    return group !== undefined && ((await this.env.GROUPS.getByName(group.id).links()).games ?? []).includes(id);
  }

  /** The one gate for whatever shows the game to somebody. */
  #openFor(player: string | null): Answer<Game> {
    const game = this.#kept.current();
    if (!game) return NOT_FOUND;
    if (maySee(game, player)) return accept(game);
    return refuse("not_seated", "group_secret");
  }

  #viewFor(player: string, mostChat: number | undefined): Answer {
    const game = this.#kept.current();
    return game ? accept(renderView(game, roleOf(game, player), mostChat)) : NOT_FOUND;
  }

  async #passOnAtOnce(after: Game): Promise<void> {
    await this.#kept.commitAndDeliver(after);
    await this.#related.tellAll();
  }

  /** The alarm would do this work too; trying now lets the answer show its outcome. */
  async #hurry(work: Promise<void>): Promise<void> {
    await work.catch((error: unknown) => logError("left_to_alarm", error, { game: this.#kept.current()?.id ?? "" }));
  }

  /** Gives the game if the computer has moved in it. */
  async #moveComputer(): Promise<Game | null> {
    const before = this.#kept.current();
    const turn = before && computerTurn(before);
    if (!turn) return null;
    const computer = await loadComputer(before.setup.kind);
    // Made durable first, so that a run which is killed mid-thought still counts.
    const budgetMs = thinkingBudget(this.env, before, this.#store.countAttempt(turn.id));
    await this.ctx.storage.sync();
    const game = this.#kept.current();
    if (!game || computerTurn(game)?.id !== turn.id) return null;
    return this.#kept.commit(playComputerMove(game, computer, budgetMs, thisMoment()));
  }
}
