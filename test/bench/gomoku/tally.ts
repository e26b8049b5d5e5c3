/** One side's wins, draws and losses. */
export class Tally {
  wins = 0;
  draws = 0;
  losses = 0;

  add(points: number): void {
    if (points === 1) this.wins++;
    else if (points === 0) this.losses++;
    else this.draws++;
  }

  toString(): string {
    const games = this.wins + this.draws + this.losses;
    const share = (this.wins + this.draws / 2) / games;
    const error = Math.sqrt(((this.wins + this.draws / 4) / games - share ** 2) / games);
    return `+${this.wins} =${this.draws} -${this.losses}: ${(100 * share).toFixed(1)}% (standard error ${(100 * error).toFixed(1)})`;
  }
}
