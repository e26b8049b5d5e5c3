import "./review.css";
import { useState } from "preact/hooks";
import type { GuessReview, MastermindReview } from "../../../shared/computer/mastermind/review.ts";
import type { Mastermind } from "../../../shared/rules/mastermind/types.ts";
import { mastermindStudyText as text } from "../../../shared/text/mastermind-study.ts";
import { RadioField } from "../../new-game/fields.tsx";
import type { ReviewProps } from "../../study/kind-study.ts";
import type mastermindPage from "./mastermind.ts";

type PegParts = (typeof mastermindPage)["parts"];

const BAR_PITCH = 26;
/** As a percentage of the plot. */
const SHORTEST_BAR = 2;

/** A good guess divides the codes, so the scale is logarithmic: equal steps are equally good guesses. */
function CodesChart({ codes, guesses }: { codes: number; guesses: readonly GuessReview[] }) {
  const after = guesses.map(({ possibleAfter }) => possibleAfter);
  const reach = (count: number) =>
    `${SHORTEST_BAR + ((100 - SHORTEST_BAR) * Math.log(Math.max(count, 1))) / Math.log(codes)}%`;
  const powers = Array.from({ length: Math.floor(Math.log10(codes)) }, (_, index) => 10 ** (index + 1));
  return (
    <section class="panel codes-chart">
      <h2>{text.chart}</h2>
      <svg
        role="img"
        style={{ "--digits": text.figure(codes).length }}
        aria-label={text.chartLabel(codes, after)}
        height={BAR_PITCH * (after.length + 1)}
      >
        {powers.map((power) => (
          <line x1={reach(power)} x2={reach(power)} y2="100%" />
        ))}
        {[codes, ...after].map((count, index) => (
          <g transform={`translate(0 ${BAR_PITCH * (index + 0.5)})`}>
            <text class="axis" x="-8">
              {index ? text.guess(index) : text.start}
            </text>
            <rect y="-8" width={reach(count)} height="16" rx="4" />
            <text x={reach(count)} dx="6">
              {text.figure(count)}
            </text>
          </g>
        ))}
      </svg>
      {powers.length > 0 && <p>{text.chartScale}</p>}
    </section>
  );
}

function Code({ code, parts: { Pegs, boardText } }: { code: string; parts: PegParts }) {
  return (
    <span class="small-code" role="img" aria-label={boardText.spell(code)}>
      <Pegs letters={code} count={code.length} />
    </span>
  );
}

/** The best play ends the game soonest, which is not always the same as leaving the fewest codes. */
function compare({ best, possibleBefore, leavesOnAverage }: GuessReview): string {
  if (possibleBefore === 1) return text.onlyCode;
  const leavesFewer =
    best.leavesOnAverage < leavesOnAverage && text.figure(best.leavesOnAverage) !== text.figure(leavesOnAverage);
  return leavesFewer ? text.comparison(best.leavesOnAverage, leavesOnAverage) : text.narrowsAsWell;
}

function GuessCard({ guesses, index, parts }: { guesses: readonly GuessReview[]; index: number; parts: PegParts }) {
  const { Pegs, KeyPegs, boardText } = parts;
  const made = guesses[index]!;
  const { guess, black, white, best, remaining, possibleBefore, possibleAfter } = made;
  const found = black === guess.length;
  const [first, ...others] = made.contradicts;
  const ruledOutBy = first && guesses[first.earlier];
  return (
    <li class="panel guess-card">
      <h2>
        {text.guess(index + 1)}{" "}
        <small>{found ? text.found(possibleBefore) : text.narrowed(possibleBefore, possibleAfter)}</small>
      </h2>
      <div
        class="peg-row"
        role="img"
        aria-label={boardText.row(index + 1, guess, black, white)}
        style={{ "--pegs": guess.length }}
      >
        <Pegs letters={guess} count={guess.length} />
        <KeyPegs clue={made} count={guess.length} />
      </div>
      {ruledOutBy && (
        <p class="contradiction">
          {text.contradicts(first.earlier + 1, text.clue(ruledOutBy), text.clue(first.wouldHaveBeen))}{" "}
          {others.length > 0 && text.contradictsToo(others.map(({ earlier }) => earlier + 1))}
        </p>
      )}
      {best.guess === guess ? (
        <p class="was-best">{text.wasBest(best.proved)}</p>
      ) : (
        <div>
          <p class="code-list">
            <b>{text.best(best.proved)}</b> <Code parts={parts} code={best.guess} />
          </p>
          <p>{compare(made)}</p>
        </div>
      )}
      {remaining && !found && (
        <p class="code-list">
          <b class="whole-line">{text.remaining}</b>
          {remaining.map((code) => (
            <Code parts={parts} code={code} />
          ))}
        </p>
      )}
    </li>
  );
}

export function Review({
  game: { view, names, kind },
  review: { codes, boards },
}: ReviewProps<Mastermind, MastermindReview>) {
  const [board, setBoard] = useState(boards.find(({ breaker }) => breaker === view.you) ?? boards[0]);
  const { parts } = kind as unknown as typeof mastermindPage;
  const guesses = board?.guesses ?? [];
  return (
    <div class="code-review" tabIndex={0} role="region" aria-label={text.guesses}>
      <div class="sections close">
        {boards.length > 1 && (
          <RadioField
            label={text.breaker}
            look="segments"
            choices={boards}
            value={board}
            show={({ breaker }) => names[breaker]}
            onChange={setBoard}
          />
        )}
        {guesses.length === 0 ? (
          <p class="review-remark">{text.noGuesses}</p>
        ) : (
          <>
            <CodesChart codes={codes} guesses={guesses} />
            <ol class="stack">
              {guesses.map((_, index) => (
                <GuessCard parts={parts} guesses={guesses} index={index} />
              ))}
            </ol>
          </>
        )}
      </div>
    </div>
  );
}
