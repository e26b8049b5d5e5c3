/** By peg letter. Each is light enough for a dark letter to be read on it. */
export const PEG_COLOURS: Record<string, string> = {
  G: "#43c06b",
  R: "#f9645a",
  B: "#5a9cff",
  Y: "#ffd83d",
  O: "#ff9c33",
  P: "#b587f7",
  C: "#52dbe3",
  M: "#fb7fcb",
  T: "#cfae84",
  W: "#f7f5ef",
};
