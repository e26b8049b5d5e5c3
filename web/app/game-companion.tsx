import { useEffect, useState } from "preact/hooks";
import { installText, notificationsText as text } from "../../shared/text/app.ts";
import { settingsText } from "../../shared/text/identity.ts";
import type { GameContext } from "../game/context.ts";
import { opponentOf } from "../game/wording.ts";
import { noteSeenGame } from "../home/last-seen.ts";
import { Button } from "../ui/button.tsx";
import { CLOSE } from "../ui/more-icons.ts";
import { Notice } from "../ui/notice.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { clearNotifications, recountBadge } from "./badge.ts";
import { HomeScreenSteps } from "./install.tsx";
import { declinePushOffer, ensureSubscription, hasAnsweredPushOffer } from "./push.ts";
import { usePush } from "./use-push.ts";

function PushOffer() {
  const { state, turnOn } = usePush();
  const [declined, setDeclined] = useState(hasAnsweredPushOffer);
  const [explaining, setExplaining] = useState(false);
  if (declined || (state !== "off" && state !== "needsInstall")) return null;

  function decline() {
    declinePushOffer();
    setDeclined(true);
  }

  return (
    <div class="arrives">
      <Notice text={state === "off" ? text.offer : text.offerInstall}>
        <Button look="primary" onClick={state === "off" ? turnOn : () => setExplaining(true)}>
          {state === "off" ? text.turnOn : text.showHow}
        </Button>
        <Button look="quiet" icon={CLOSE} label={text.notNow} onClick={decline} />
      </Notice>
      {explaining && (
        <Sheet title={installText.title} onClose={() => setExplaining(false)}>
          <HomeScreenSteps />
          <Button href="/settings">{settingsText.title}</Button>
        </Sheet>
      )}
    </div>
  );
}

/** Keeps the rest of the device in step with an open game on the server: its list, notifications and badge. */
export function GameCompanion({ table, view }: GameContext) {
  const { id, you, turn, status, version } = view;
  const { pending, offline, unconfirmed } = table.state();
  const isSeated = you !== null;
  const hasNoMove = turn === null;

  useEffect(() => {
    if (!unconfirmed) noteSeenGame(view, table.now());
  }, [version, you, unconfirmed]);
  useEffect(() => {
    if (isSeated) void ensureSubscription();
  }, [isSeated]);
  useEffect(() => {
    if (isSeated && !document.hidden) clearNotifications(id).catch(() => {});
  }, [isSeated, version]);
  useEffect(() => {
    if (isSeated && hasNoMove) void recountBadge(id);
  }, [isSeated, hasNoMove]);

  // The moment to ask is when the player has begun to wait for a person. An open invite has enough to say already.
  const isWaiting = isSeated && hasNoMove && status === "playing" && !opponentOf(view)?.level;
  return isWaiting && !pending && !offline && !view.offer ? <PushOffer /> : null;
}
