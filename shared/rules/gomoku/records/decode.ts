/** Every runtime of ours has it, but this folder is given no platform's types. */
declare const TextDecoder: new (encoding: string, options: { fatal: boolean }) => { decode(bytes: Uint8Array): string };

const SNIFFED_BYTES = 4096;

function decodeAs(encoding: string, bytes: Uint8Array, fatal = true): string | null {
  try {
    return new TextDecoder(encoding, { fatal }).decode(bytes);
  } catch {
    // Either the bytes are not in this encoding, or the runtime does not know it.
    return null;
  }
}

/** By its byte order mark, or else by the zero byte that it gives every ASCII character. */
function utf16Order(bytes: Uint8Array): string | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const start = bytes.subarray(0, SNIFFED_BYTES);
  const isOftenZero = (parity: number) =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length > start.length / 4;
  if (isOftenZero(0) === isOftenZero(1)) return null;
  return isOftenZero(1) ? "utf-16le" : "utf-16be";
}

/** Accented Latin letters stand alone, Cyrillic runs in high bytes, and Shift JIS leads with low ones. */
function likelyEncodings(bytes: Uint8Array): string[] {
  let high = 0;
  let inRuns = 0;
  let cyrillic = 0;
  let japanese = 0;
  for (const [index, byte] of bytes.entries()) {
    if (byte < 0x80) continue;
    high++;
    if ((bytes[index - 1] ?? 0) >= 0x80 || (bytes[index + 1] ?? 0) >= 0x80) inRuns++;
    if (byte >= 0xe0) cyrillic++;
    if (byte < 0xa0) japanese++;
  }
  const eastern = japanese > high / 4 ? ["shift_jis", "gb18030"] : ["gb18030", "shift_jis"];
  if (inRuns < high / 2) return ["windows-1252", ...eastern];
  return cyrillic > 0.6 * high ? ["windows-1251", ...eastern] : [...eastern, "windows-1252"];
}

/**
 * What the bytes may say, the likeliest reading first. A legacy encoding cannot be known for sure, and in a wrong one
 * half of a character can pass for a bracket, or swallow one.
 */
export function readings(bytes: Uint8Array): string[] {
  const utf16 = utf16Order(bytes);
  const unicode = utf16 ? decodeAs(utf16, bytes, false) : decodeAs("utf-8", bytes);
  if (unicode !== null) return [unicode];
  const lossy = decodeAs("utf-8", bytes, false) ?? "";
  const declared = /(?:\bCA\[|\bencoding=["'])([\w-]{1,20})/i.exec(lossy)?.[1];
  const encodings = [...(declared && !/^utf/i.test(declared) ? [declared] : []), ...likelyEncodings(bytes)];
  return [...encodings.flatMap((encoding) => decodeAs(encoding, bytes) ?? []), lossy];
}

/** One kind of line break, one kind of space, and none of the marks that editors and chat apps leave unseen. */
export function plainLines(text: string): string {
  return text
    .replace(/\r\r?\n|[\r\f\v\u0085\u2028\u2029]/g, "\n")
    .replace(/[\t\p{Zs}]/gu, " ")
    .replace(/[\ufeff\u200b\u200e\u200f]|[^\P{Cc}\n]/gu, "");
}
