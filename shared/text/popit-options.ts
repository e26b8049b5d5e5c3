/** Why an option was refused. Each reads after the field's name and a colon. */
export const popitOptionsText = {
  badUpi: 'Must be "random", or 36 characters of 0 and 1 with an optional 37th of 1 or 2.',
  startIsOver: "This position is already over: it needs at least two unpopped bubbles.",
};
