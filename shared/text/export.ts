export interface FormatText {
  name: string;
  note: string;
}

/** The formats that every kind has. A kind's own are named in its study's wording. */
const formats: Record<string, FormatText> = {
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
