export const popitText = {
  title: "Pop-It",
  unreadable: "A move is a row and a count, such as 3,2.",
  noSuchRow: "Rows go from 1 to 6.",
  tooFew: "Pop at least one bubble.",
  tooMany: (row: number, left: number) => `Row ${row} has ${left === 1 ? "1 bubble" : `${left || "no"} bubbles`} left.`,
};
