import "./ui/tokens.css";
import "./ui/base.css";
import { render } from "preact";
import { boot } from "./api/api.ts";
import { preloadKind } from "./kinds/index.ts";
import { keepSendingQueuedMoves } from "./game/browser-world.ts";
import { launch } from "./app/launch.ts";
import { Pages } from "./pages.tsx";
import { Toast } from "./ui/notice.tsx";

function start() {
  render(
    <>
      <Pages />
      <Toast />
    </>,
    document.getElementById("app") ?? document.body,
  );
}

keepSendingQueuedMoves();
launch();
// A shared game's board has come with this script, so drawing a loading screen first would only delay it.
if (boot?.view) void preloadKind(boot.view.kind).then(start);
else start();
