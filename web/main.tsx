import "./ui/tokens.css";
import "./ui/base.css";
import { render } from "preact";
import { keepSendingQueuedMoves } from "./game/browser-world.ts";
import { launch } from "./app/launch.ts";
import { Pages } from "./pages.tsx";
import { Toast } from "./ui/notice.tsx";
import { showTabIcon } from "./ui/tab.ts";

showTabIcon(false);
keepSendingQueuedMoves();
render(
  <>
    <Pages />
    <Toast />
  </>,
  document.getElementById("app") ?? document.body,
);
launch();
