/** Why a request's field was refused. Each reads after the field's name and a colon. */
export const optionsText = {
  wholeNumber: (min: number, max: number) => `Must be a whole number from ${min} to ${max}.`,
  oneOf: (choices: readonly unknown[]) => `Must be one of ${choices.map((each) => JSON.stringify(each)).join(", ")}.`,
  notAnObject: "Must be a JSON object.",
  unknown: "There is no such field.",
  missing: "This field is required.",
  notText: "Must be text.",
  notBoolean: "Must be true or false.",
  tooLong: (max: number) => `Must be at most ${max} characters.`,
  empty: "Must not be empty.",
  notAList: (max: number) => `Must be a list of at most ${max}.`,
};
