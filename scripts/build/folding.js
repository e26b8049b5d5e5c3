/** Rolldown's options. V8 folds neither a `var` nor an import, which would cost the Gomoku search a fifth of its speed. */
export const FOLDING = /** @type {const} */ ({
  optimization: { inlineConst: { mode: "all", pass: 4 } },
  output: { topLevelVar: false },
});
