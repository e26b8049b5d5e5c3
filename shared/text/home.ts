export const homeText = {
  siteName: "Turnpost",
  previewLine: "Play a friend by link. No account, no hurry.",
};
