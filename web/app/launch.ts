import { firstTap } from "../ui/first-tap.ts";
import { canReload, isOutdated } from "./release.ts";

/** The little of the app that is in the first screen. On a shared game the rest waits for a tap. */
export function launch(): void {
  addEventListener("vite:preloadError", () => {
    void isOutdated().then((outdated) => outdated && canReload() && location.reload());
  });
  void Promise.resolve(location.pathname.startsWith("/g/") && firstTap)
    .then(() => import("./start.ts"))
    .then(({ start }) => start())
    .catch(() => {});
}
