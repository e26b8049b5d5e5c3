import { useRef } from "preact/hooks";

interface Sweep {
  /** Names the position while input is open, and is null otherwise. */
  position: string | null;
  /** Where the pointer is, from 0 to 1 across and down the element. */
  onPoint: (x: number, y: number, first: boolean) => void;
  onRelease: () => void;
}

/** Handlers for a tap or a drag. A gesture counts only on the position that it began on. */
export function useSweep({ position, onPoint, onRelease }: Sweep) {
  const beganOn = useRef<string | null>(null);
  if (beganOn.current !== position) beganOn.current = null;

  function track(event: PointerEvent, first = false) {
    if (beganOn.current === null || !event.isPrimary) return;
    const box = (event.currentTarget as Element).getBoundingClientRect();
    onPoint((event.clientX - box.x) / box.width, (event.clientY - box.y) / box.height, first);
  }

  return {
    onPointerDown(event: PointerEvent) {
      beganOn.current = event.button === 0 && event.isPrimary ? position : null;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      track(event, true);
    },
    onPointerMove: (event: PointerEvent) => track(event),
    onPointerUp() {
      if (beganOn.current !== null) onRelease();
      beganOn.current = null;
    },
    onPointerCancel: () => (beganOn.current = null),
  };
}

/** How each arrow key moves a cursor: across, then down. */
export const ARROW_STEPS: Record<string, readonly [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowRight: [1, 0],
};
