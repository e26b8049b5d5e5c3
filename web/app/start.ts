import { finishReplacing } from "../identity/identity.ts";
import { rememberedName } from "../identity/me.ts";
import { keepInstallPrompt } from "./install-prompt.ts";
import { activeRegistration } from "./platform.ts";
import { ensureSubscription } from "./push.ts";
import { followDeploys } from "./updates.ts";

/** What happens once at each launch, after the page is on screen. */
export async function start(): Promise<void> {
  keepInstallPrompt();
  followDeploys();
  void activeRegistration();
  await finishReplacing();
  await Promise.all([rememberedName(), ensureSubscription()]);
}
