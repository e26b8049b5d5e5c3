/** Why an option was refused. Each reads after the field's name and a colon. */
export const mastermindOptionsText = {
  tooFewColours: "Without repeats there must be at least as many colours as pegs.",
};
