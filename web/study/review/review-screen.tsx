import "./review.css";
import { commonText } from "../../../shared/text/common.ts";
import { reviewText as text } from "../../../shared/text/review.ts";
import type { GameContext } from "../../game/context.ts";
import { studyOf } from "../../kinds/studies.ts";
import { Button } from "../../ui/button.tsx";
import { mayReview } from "../access.ts";
import { Screen } from "../screen.tsx";
import { useReview } from "./use-review.ts";

function Review({ game }: { game: GameContext }) {
  const { review, progress, failed, retry } = useReview(game.view);
  const study = studyOf(game.view.kind);
  if (review && study.Review) return <study.Review game={game} review={review} study={study} />;
  return failed ? (
    <div class="message">
      <h2>{text.failed}</h2>
      <p class="muted" role="alert">
        {commonText.loadFailedDetail}
      </p>
      <Button onClick={retry}>{commonText.retry}</Button>
    </div>
  ) : (
    <div class="message">
      <i class="stones" />
      <h2>{text.working}</h2>
      <progress class="review-progress" aria-label={text.working} value={progress} />
      <p class="muted">{text.workingDetail}</p>
    </div>
  );
}

export function ReviewOverlay(game: GameContext) {
  return (
    <Screen title={text.title} look="review" onClose={() => game.open(null)}>
      {mayReview(game) ? <Review game={game} /> : <p class="message">{text.notYet}</p>}
    </Screen>
  );
}
