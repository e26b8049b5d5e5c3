import { appMenuText as text } from "../../shared/text/app-menu.ts";
import type { GameContext } from "../game/context.ts";
import { storedGames } from "../local/stored-games.ts";
import { navigate } from "../router.ts";
import { deviceStorage } from "../storage/device.ts";
import { ConfirmSheet, MenuLine } from "../ui/sheet.tsx";
import { BIN, KEY } from "./icons.ts";

function ConfirmRemoval({ view, open }: GameContext) {
  function remove() {
    storedGames(deviceStorage).write(view.id, null);
    navigate("/", { replace: true });
  }
  return <ConfirmSheet {...text.removal} onClose={() => open(null)} onConfirm={remove} />;
}

/** A game on the device can be thrown away. A seat on the server is the thing not to lose. */
export function DeviceLine({ table, view, open }: GameContext) {
  if (table.onDevice) {
    return (
      <MenuLine icon={BIN} onClick={() => open(ConfirmRemoval)}>
        {text.remove}
      </MenuLine>
    );
  }
  return view.you === null ? null : (
    <MenuLine icon={KEY} href="/settings">
      {text.settings}
    </MenuLine>
  );
}
