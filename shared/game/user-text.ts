/** Controls, broken surrogates, and the marks that reorder the text around them. Joiners stay: emoji need them. */
const UNSAFE = /[^\P{Cc}\n\t]|[\p{Cs}\u202a-\u202e\u2066-\u2069\ufeff]/gu;

export function cleanMessage(text: string): string {
  return text
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(UNSAFE, "")
    .normalize("NFC")
    .trim();
}

export function cleanName(text: string): string {
  const name = cleanMessage(text).replace(/\s+/g, " ");
  return /^[\p{Cf} ]*$/u.test(name) ? "" : name;
}

export function countCharacters(text: string): number {
  return Array.from(text).length;
}
