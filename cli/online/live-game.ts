import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Client } from "../../shared/api/client.ts";
import type { GameView } from "../../shared/game/view-types.ts";
import { oneLine } from "../terminal/escapes.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { persist } from "./connection.ts";
import { harmless, newsLines } from "./screen.ts";

const QUICKEST_POLL_MS = 500;
const SLOWEST_POLL_MS = 15_000;
/** The wait between polls is this share of the time since anything happened. */
const POLL_SHARE = 0.05;

/** The latest view of an online game, kept fresh and on the screen. */
export class LiveGame {
  readonly #terminal: Terminal;
  readonly #changes = new EventEmitter();
  #view: GameView;
  #etag: string | null = null;
  #activeAt = performance.now();
  #nap = new AbortController();

  constructor(terminal: Terminal, view: GameView) {
    this.#terminal = terminal;
    this.#view = harmless(view);
    terminal.print(newsLines(terminal, null, this.#view).join("\n"));
  }

  get view(): GameView {
    return this.#view;
  }

  #show(view: GameView): void {
    const before = this.#view;
    this.#view = harmless(view);
    // A half-typed move was meant for the position that has just gone.
    if (before.turn !== null && view.turn !== before.turn) this.#terminal.forgetTyping();
    const lines = newsLines(this.#terminal, before, this.#view);
    if (lines.length > 0) this.#terminal.print(lines.join("\n"));
    this.#activeAt = performance.now();
    this.#changes.emit("change");
  }

  /** Takes the answer to a request of ours, unless a poll has overtaken it. */
  update(view: GameView): void {
    if (view.version >= this.#view.version) this.#show(view);
    this.pollSoon();
  }

  /** Somebody is at the keyboard, so the slow polling of a quiet game is over. */
  pollSoon(): void {
    this.#activeAt = performance.now();
    this.#nap.abort();
  }

  async until(holds: (view: GameView) => boolean): Promise<void> {
    while (!holds(this.#view)) await once(this.#changes, "change");
  }

  /** Polls until it is stopped, the game is gone, or the site has been out of reach for too long. It only ever rejects. */
  async follow(client: Client, patienceMs: number, signal: AbortSignal): Promise<never> {
    signal.addEventListener("abort", () => this.#nap.abort());
    for (;;) {
      const quietMs = performance.now() - this.#activeAt;
      this.#nap = new AbortController();
      const napMs = Math.min(Math.max(quietMs * POLL_SHARE, QUICKEST_POLL_MS), SLOWEST_POLL_MS);
      await sleep(napMs, undefined, { signal: this.#nap.signal }).catch(() => {});
      signal.throwIfAborted();

      const asked = this.#view;
      let wasCutOff = false;
      const onTrouble = (reason: string) => {
        wasCutOff = true;
        this.#terminal.print(`${oneLine(reason)} The board may be out of date; still trying.`);
      };
      const fresh = await persist(() => client.pollGame(asked.id, this.#etag), {
        forMs: patienceMs,
        onTrouble,
        signal,
      });
      if (wasCutOff) this.#terminal.print("Connected again.");
      // Versions can go back, after a restore, so a poll is distrusted only if an answer came in while it was out.
      if (!fresh || this.#view !== asked) continue;
      this.#etag = fresh.etag;
      this.#show(fresh.view);
    }
  }
}
