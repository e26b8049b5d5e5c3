import type { ExportRequest } from "../group/export.ts";
import { queryOf, type Call, type Reply } from "../http/call.ts";
import { languageOf } from "../http/language.ts";
import { respond } from "../http/respond.ts";

const MEDIA_TYPES: Record<string, string> = { json: "application/json", csv: "text/csv", sgf: "application/x-go-sgf" };
const LOCALE = /^[a-z]{2,3}(-[a-z]{2}|-\d{3})?\b/i;

export async function exportGroup({ env, request, caller, id }: Call<"exportGroup">): Promise<Reply> {
  const format = queryOf(request, "format")?.toLowerCase() ?? "json";
  // A spreadsheet follows its device's region, whether or not the site speaks that language.
  const [locale = "en"] = LOCALE.exec(queryOf(request, "lang") ?? request.headers.get("Accept-Language") ?? "") ?? [];
  const wanted: ExportRequest = { format, player: caller?.id ?? null, language: languageOf(request), locale };
  const pieceAfter = (after: number) => env.GROUPS.getByName(id).readForExport(wanted, after);
  const first = await pieceAfter(0);
  if (!first.ok) return first;

  let piece = first.value;
  const bytes = new ReadableStream<Uint8Array>({
    async pull(stream) {
      stream.enqueue(new TextEncoder().encode(piece.text));
      if (piece.next === null) return stream.close();
      const following = await pieceAfter(piece.next);
      if (!following.ok) throw new Error("A group went away while it was exported.");
      piece = following.value;
    },
  });
  const { headers } = respond(null, 200, {
    "Content-Type": `${MEDIA_TYPES[format]}; charset=utf-8`,
    "Content-Disposition": `attachment; filename="group-${id}.${format}"`,
  });
  return new Response(bytes, { headers });
}
