// The little of the app that is in a shared game's first screen. There, the rest waits for a tap.
import type { ComponentType } from "preact";
import type { GameContext } from "../game/context.ts";
import { firstTap } from "../ui/first-tap.ts";
import { lazy, lazyPage } from "../ui/lazy.tsx";
import { canReload, isOutdated } from "./release.ts";

export const loadApp = () => import("./index.ts");
const startedApp = Promise.resolve(location.pathname.startsWith("/g/") && firstTap).then(loadApp);

type App = Awaited<typeof startedApp>;

export function appPage(name: keyof App & `${string}Page`): ComponentType<{ id: string }> {
  return lazyPage(async () => ({ default: (await loadApp())[name] }));
}

export const GameCompanion = lazy<GameContext>(async () => ({ default: (await startedApp).GameCompanion }), null);

export function launch(): void {
  addEventListener("vite:preloadError", () => {
    void isOutdated().then((outdated) => outdated && canReload() && location.reload());
  });
  startedApp.then((app) => app.start()).catch(() => {});
}
