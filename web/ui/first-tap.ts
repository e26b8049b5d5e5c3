/** Settles at the first tap or key press. Whatever loads after it is no part of the first screen. */
export const firstTap = new Promise<void>((resolve) => {
  for (const type of ["pointerup", "keydown"]) addEventListener(type, () => resolve(), { once: true, capture: true });
});
