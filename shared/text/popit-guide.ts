export const popitGuideText = {
  blurb: "Pop any bubble but the last.",
  howToPlay: [
    "Take turns to pop as many bubbles as you like, all in one row.",
    "Whoever has to pop the last bubble loses.",
    "A row pops from the left: tap a bubble or sweep to it, then confirm.",
  ],
};
