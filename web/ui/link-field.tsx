/** A link as text that can be selected, for the browsers that can neither share nor copy. */
export function LinkField({ url, label }: { url: string; label: string }) {
  return (
    <input class="field" readOnly value={url} aria-label={label} onFocus={(event) => event.currentTarget.select()} />
  );
}
