import { useLayoutEffect, useState } from "preact/hooks";
import type { GameSummary } from "../../shared/game/view-types.ts";
import { network, request } from "../api/api.ts";
import { deviceStore } from "../storage/device.ts";
import { useListener, useRedraw } from "../ui/hooks.ts";
import { openGameFeed, type GameFeed } from "./game-feed.ts";

const lastSeen = deviceStore<readonly GameSummary[]>("list", 1);

/** The player's games, read while the page is in sight. */
export function useGameFeed(): GameFeed {
  const onChange = useRedraw();
  const [feed] = useState(() =>
    openGameFeed({ request, after: (...args) => network.after(...args), lastSeen, onChange }),
  );
  const follow = () => (document.hidden ? feed.sleep() : feed.wake());
  useListener("online", follow);
  useListener("offline", follow);
  useLayoutEffect(() => {
    follow();
    document.addEventListener("visibilitychange", follow);
    return () => {
      document.removeEventListener("visibilitychange", follow);
      feed.sleep();
    };
  }, []);
  return feed;
}
