import "./thumbnail.css";
import type { ComponentType } from "preact";
import type { Kind, TypesByKind } from "../../shared/rules/kinds.ts";
import { GomokuThumbnail } from "./gomoku/thumbnail.tsx";
import type { ThumbnailProps } from "./kind.ts";
import { MastermindThumbnail } from "./mastermind/thumbnail.tsx";
import { PopitThumbnail } from "./popit/thumbnail.tsx";

const THUMBNAILS: { [K in Kind]: ComponentType<ThumbnailProps<TypesByKind[K]>> } = {
  mastermind: MastermindThumbnail,
  gomoku: GomokuThumbnail,
  popit: PopitThumbnail,
};

/** A small, still, square picture of a position, as wide as its parent. It loads no board and no rules. */
export function Thumbnail({ kind, ...props }: ThumbnailProps & { kind: Kind }) {
  const Picture = THUMBNAILS[kind] as ComponentType<ThumbnailProps>;
  return (
    <svg class="thumbnail" viewBox="0 0 60 60" aria-hidden="true">
      <Picture {...props} />
    </svg>
  );
}
