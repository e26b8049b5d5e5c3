import type { Kind } from "../../shared/rules/kinds.ts";
import type { KindStudy } from "../study/kind-study.ts";
import { gomokuStudy } from "./gomoku/study.tsx";
import { mastermindStudy } from "./mastermind/study.ts";
import { popitStudy } from "./popit/study.tsx";

const STUDIES = { mastermind: mastermindStudy, gomoku: gomokuStudy, popit: popitStudy } satisfies Record<Kind, object>;

export function studyOf(kind: Kind): KindStudy {
  // A view's `kind` vouches for the types of its position and of its review.
  return STUDIES[kind] as unknown as KindStudy;
}
