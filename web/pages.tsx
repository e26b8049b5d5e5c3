import { useErrorBoundary, useState } from "preact/hooks";
import { commonText } from "../shared/text/common.ts";
import { followLink } from "./router.ts";
import { ROUTES } from "./routes.ts";
import { useListener } from "./ui/hooks.ts";
import { LoadFailed, MessagePage } from "./ui/message-page.tsx";

function Page() {
  const [error] = useErrorBoundary(reportError);
  if (error) return <LoadFailed />;
  const path = location.pathname.replace(/(.)\/$/, "$1");
  for (const [pattern, Match] of ROUTES) {
    const match = pattern.exec(path);
    if (match) return <Match id={match[1] ?? ""} />;
  }
  return <MessagePage title={commonText.notFound} detail={commonText.notFoundDetail} />;
}

/** Shows the page for the address. A page starts afresh when its path or query changes. */
export function Pages() {
  const here = () => location.pathname + location.search;
  const [address, setAddress] = useState(here);
  useListener("popstate", () => setAddress(here));
  useListener("click", followLink);
  return <Page key={address} />;
}
