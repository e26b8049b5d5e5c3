import { studyEntryText } from "../../shared/text/study-entry.ts";
import { studyText as text } from "../../shared/text/study.ts";
import type { GameContext } from "../game/context.ts";
import { BRANCH, DOWNLOAD } from "../ui/more-icons.ts";
import { MenuLine } from "../ui/sheet.tsx";
import { mayPlan, mayReview } from "./access.ts";
import { GRAPH, PLAY } from "./icons.ts";
import { Review, studyOverlay } from "./launch.tsx";

const Scratch = studyOverlay("ScratchOverlay");
const PlayFromHere = studyOverlay("PlayFromHereOverlay");
const Export = studyOverlay("ExportOverlay");

export function StudyLines(game: GameContext) {
  const { openInformation } = game.kind.rules;
  const lines = [
    [game.kind.hasReview && mayReview(game) && game.view.moves.length > 0, GRAPH, studyEntryText.review, Review],
    [openInformation, BRANCH, mayPlan(game) ? text.scratchAndPlan : text.scratch, Scratch],
    [openInformation, PLAY, text.playFromHere, PlayFromHere],
    [true, DOWNLOAD, text.export, Export],
  ] as const;
  return lines.map(
    ([applies, icon, label, Overlay]) =>
      applies && (
        <MenuLine icon={icon} onClick={() => game.open(Overlay)}>
          {label}
        </MenuLine>
      ),
  );
}
