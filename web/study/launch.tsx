// The little of the study pages that is in a game's first screen. All the rest is one download, at the first use.
import type { ComponentChildren, ComponentType } from "preact";
import { commonText } from "../../shared/text/common.ts";
import { studyEntryText as text } from "../../shared/text/study-entry.ts";
import { loadApp } from "../app/launch.ts";
import type { GameContext } from "../game/context.ts";
import { opponentOf } from "../game/wording.ts";
import { Button } from "../ui/button.tsx";
import { lazy, lazyPage } from "../ui/lazy.tsx";
import { notify } from "../ui/notice.tsx";

const BULB = "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4";

const loadStudy = async () => (await loadApp()).loadStudy();
type Study = Awaited<ReturnType<typeof loadStudy>>;

export function studyPage(name: keyof Study & `${string}Page`): ComponentType<{ id: string }> {
  return lazyPage(async () => ({ default: (await loadStudy())[name] }));
}

export function studyOverlay(name: keyof Study & `${string}Overlay`): ComponentType<GameContext> {
  return lazy<GameContext>(async () => ({ default: (await loadStudy())[name] }));
}

export const Review = studyOverlay("ReviewOverlay");
const Plan = studyOverlay("PlanOverlay");

/** Under the board: the review of a game that is over, or the sign that a plan is waiting. Failing both, `children`. */
export function StudyButton({
  view: { result, moves, plan },
  kind,
  open,
  children,
}: GameContext & { children: ComponentChildren }) {
  return (result ? kind.hasReview && moves.length > 0 : plan.length > 0) ? (
    <Button onClick={() => open(result ? Review : Plan)}>{result ? text.review : text.planWaiting}</Button>
  ) : (
    children
  );
}

/** Only against the computer. `onHint` is absent while there is no move to make. */
export function HintButton({ game, onHint }: { game: GameContext; onHint: ((move: string) => void) | undefined }) {
  const ask = () =>
    loadStudy().then(
      (study) => onHint && study.giveHint(game, onHint),
      () => notify(commonText.loadFailed),
    );
  return opponentOf(game.view)?.level && !game.view.result ? (
    <Button look="quiet" icon={BULB} label={text.hint} disabled={!onHint} onClick={ask} />
  ) : null;
}
