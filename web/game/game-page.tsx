import { useKind } from "../kinds/index.ts";
import { Loading } from "../ui/message-page.tsx";

export function GamePage(_props: { id: string }) {
  useKind("gomoku");
  return <Loading />;
}
