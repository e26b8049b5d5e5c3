import type { ComponentChildren } from "preact";
import type { Table } from "../table/table.ts";
import { useTable } from "../table/use-table.ts";
import { useKind } from "../kinds/index.ts";
import { Loading } from "../ui/message-page.tsx";
import { TopBar } from "../ui/top-bar.tsx";

export interface GameScreenProps {
  table: Table;
  /** Shown instead of the board and its controls, which are then not in the page at all: a hand-over screen. */
  cover?: ComponentChildren;
}

/** A whole page: one game, at any table. */
export function GameScreen({ table, cover }: GameScreenProps) {
  const { view } = useTable(table);
  const kind = useKind(view?.kind ?? "gomoku");
  if (!view) return <Loading />;
  return (
    <div class="page">
      <TopBar title={kind?.rules.title} />
      <main>{cover}</main>
    </div>
  );
}
