export const gomokuGuideText = {
  blurb: "Get five stones in a row.",
  turns: "Take turns to place a stone where two lines cross.",
  goal: (count: number, exactly: boolean) =>
    `The first to get ${exactly ? `exactly ${count}` : `${count} or more`} in a row wins: across, down or diagonally.`,
  controls: "Tap a point, nudge the stone with the arrows if you missed, then confirm.",
  renju:
    "Renju: Black needs exactly five, and may not make two open threes, two fours, or six in a row with one stone. Those points are crossed out. You may pass, and two passes in a row draw.",
  swap2:
    "Swap2: one player places black, white, black. The other takes Black, takes White, or adds two stones and hands the choice back. White then moves.",
};
