import { notificationsText as text } from "../../shared/text/app.ts";
import { Button } from "../ui/button.tsx";
import { BELL } from "../ui/more-icons.ts";
import { HomeScreenSteps } from "./install.tsx";
import { usePush } from "./use-push.ts";

export function NotificationsPanel() {
  const { state, turnOn, turnOff } = usePush();
  return (
    <section class="panel stack">
      <h2>{text.title}</h2>
      <p class="muted">{text.states[state ?? "off"]}</p>
      {state === "needsInstall" && <HomeScreenSteps />}
      {(state === null || state === "on" || state === "off") && (
        <Button icon={BELL} disabled={state === null} onClick={state === "on" ? turnOff : turnOn}>
          {state === "on" ? text.turnOff : text.turnOn}
        </Button>
      )}
    </section>
  );
}
