/** Draws a path from `icons.ts` or `more-icons.ts`: a stroke on a 24 by 24 grid. */
export function Icon({ path }: { path: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
