interface FormatText {
  name: string;
  note: string;
}

const formats: Record<string, FormatText> = {
  sgf: { name: "SGF", note: "Most Gomoku and Renju programs open this." },
  psq: { name: "PSQ", note: "The format of Piskvork and the Gomocup." },
  moves: { name: "Moves", note: "One line, to paste into a chat or another program." },
  emoji: { name: "Emoji", note: "The clues without the colours, so it spoils nothing." },
  text: { name: "Text", note: "The board in plain letters." },
  json: { name: "JSON", note: "The whole game as data, with its names and chat." },
};

export const exportText = {
  title: "Export",
  format: "Format",
  describe: (format: string): FormatText => formats[format] ?? { name: format, note: "" },
  preview: "The export",
  secretsLeftOut: "Codes are left out until the game is over.",
  download: "Download",
};
