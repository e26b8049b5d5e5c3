/** Why an option was refused. Each reads after the field's name and a colon. */
export const gomokuOptionsText = {
  wrongColour: "Wrong color.",
  winCountTooLarge: "Must not be larger than the board.",
  renjuIsFive: "Renju is played to five in a row, on a board of 5 or more.",
  renjuIsBlackFirst: "In Renju, Black moves first.",
  swap2IsBlackFirst: "Swap2 starts with a black stone.",
  swap2NeedsFour: "Swap2 needs a win count of 4 or more, or the opening stones could win.",
};
