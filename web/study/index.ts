// The study pages load as one piece, since each lazy import spells out its files in a game's first screen.
export { ExportOverlay } from "./export/export-sheet.tsx";
export { giveHint } from "./hint.ts";
export { ImportPage } from "./import/import-page.tsx";
export { RecordPage } from "./import/record-page.tsx";
export { PlanOverlay, PlayFromHereOverlay, ScratchOverlay } from "./overlays.tsx";
export { ReviewOverlay } from "./review/review-screen.tsx";
