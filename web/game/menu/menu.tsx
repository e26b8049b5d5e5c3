import { menuText } from "../../../shared/text/game-menu.ts";
import { Sheet } from "../../ui/sheet.tsx";
import type { GameContext } from "../context.ts";
import { MENU_LINES } from "./lines.ts";

export default function Menu(game: GameContext) {
  return (
    <Sheet title={menuText.title} onClose={() => game.open(null)}>
      <div class="menu">
        {MENU_LINES.map((Line) => (
          <Line {...game} />
        ))}
      </div>
    </Sheet>
  );
}
