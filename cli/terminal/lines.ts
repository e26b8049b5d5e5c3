/** A longer line is cut here, so that input with no line breaks cannot fill the memory. */
export const LONGEST_LINE = 4096;
const MARK_BYTES = 2;

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  if (second === 0) return "utf-16le";
  return first === 0 ? "utf-16be" : "utf-8";
}

async function* decode(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let start = Buffer.alloc(0);
  for await (const chunk of chunks) {
    if (decoder) {
      yield decoder.decode(chunk, { stream: true });
      continue;
    }
    start = Buffer.concat([start, chunk]);
    if (start.length < MARK_BYTES) continue;
    decoder = new TextDecoder(encodingOf(start));
    yield decoder.decode(start, { stream: true });
  }
  yield decoder ? decoder.decode() : start.toString();
}

/** The lines of a pipe or a file, with any line ends, in UTF-8 or in the UTF-16 that PowerShell writes. */
export async function* linesOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string, void> {
  let unfinished = "";
  let endedInReturn = false;
  for await (const text of decode(chunks)) {
    if (text === "") continue;
    const lines = (unfinished + (endedInReturn ? text.replace(/^\n/, "") : text)).split(/\r{0,2}\n|\r/);
    endedInReturn = text.endsWith("\r");
    unfinished = (lines.pop() ?? "").slice(0, LONGEST_LINE);
    for (const line of lines) yield line.slice(0, LONGEST_LINE);
  }
  if (unfinished !== "") yield unfinished;
}
