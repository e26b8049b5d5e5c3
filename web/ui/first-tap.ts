let tapped = false;

/** Settles at the first tap or key press. Whatever loads after it is no part of the first screen. */
export const firstTap = new Promise<void>((resolve) => {
  for (const type of ["pointerup", "keydown"]) {
    const settle = () => {
      tapped = true;
      resolve();
    };
    addEventListener(type, settle, { once: true, capture: true });
  }
});

export const hasTapped = () => tapped;
