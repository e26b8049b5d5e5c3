/** Virtual time: tasks run one after another, in the order they fall due, and no real time passes in between. */
export class Agenda {
  #tasks = [];

  constructor(now) {
    this.now = now;
  }

  after = (ms, run) => {
    const task = { at: this.now + ms, run };
    this.#tasks.splice(this.#tasks.findLastIndex(({ at }) => at <= task.at) + 1, 0, task);
    return () => void (task.run = null);
  };

  async runFor(ms) {
    const end = this.now + ms;
    while (this.#tasks[0]?.at <= end) {
      const { at, run } = this.#tasks.shift();
      this.now = Math.max(this.now, at);
      if (!run) continue;
      await run();
      // Lets the promise chains that the task set off come to rest, so that the order of events follows from the seed.
      for (let turn = 0; turn < 40; turn++) await Promise.resolve();
    }
    this.now = end;
  }
}
