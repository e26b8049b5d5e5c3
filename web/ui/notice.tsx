import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";

const TOAST_MS = 4000;
/** The places to speak, with the topmost last. */
const places: ((toast: { text: string }) => void)[] = [];

/** Says something in passing, at the top of the screen. What must not be missed belongs in a `Notice`. */
export function notify(text: string): void {
  places.at(-1)?.({ text });
}

/** Where `notify` speaks. A sheet has its own, because a modal dialog covers and silences the page's. */
export function Toast() {
  const [toast, setToast] = useState<{ text: string } | null>(null);
  useEffect(() => {
    places.push(setToast);
    return () => void places.splice(places.indexOf(setToast), 1);
  }, []);
  useEffect(() => {
    const timer = setTimeout(setToast, TOAST_MS, null);
    return () => clearTimeout(timer);
  }, [toast]);
  return (
    <div class="toast" aria-live="polite">
      {toast && <p>{toast.text}</p>}
    </div>
  );
}

/** A message that stays in the page, with any buttons that answer it. */
export function Notice({ text, warning, children }: { text: string; warning?: boolean; children?: ComponentChildren }) {
  return (
    <div class={warning ? "notice warning" : "notice"}>
      <p role="alert">{text}</p>
      {children && <div>{children}</div>}
    </div>
  );
}
