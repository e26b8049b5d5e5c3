import type { ComponentChildren } from "preact";
import { commonText } from "../../shared/text/common.ts";
import { Button } from "./button.tsx";
import { useTab } from "./tab.ts";
import { TopBar } from "./top-bar.tsx";

/** A whole page that says one thing. Without children it offers the way home. */
export function MessagePage({
  title,
  detail,
  children,
}: {
  title: string;
  detail: string;
  children?: ComponentChildren;
}) {
  useTab(title);
  return (
    <div class="page">
      <TopBar title={commonText.site} />
      <main class="message">
        <i class="stones" />
        <h2>{title}</h2>
        <p class="muted">{detail}</p>
        {children ?? (
          <Button look="primary" href="/">
            {commonText.home}
          </Button>
        )}
      </main>
    </div>
  );
}

/** A browser remembers that a module failed, and after a deploy it has a new name, so only a reload can fetch it. */
export function ReloadButton() {
  return <Button onClick={() => location.reload()}>{commonText.retry}</Button>;
}

export function LoadFailed() {
  return (
    <MessagePage title={commonText.loadFailed} detail={commonText.loadFailedDetail}>
      <ReloadButton />
    </MessagePage>
  );
}

export function Loading() {
  return (
    <main class="message loading">
      <i class="stones" />
      <h1 class="unseen">{commonText.loading}</h1>
    </main>
  );
}
