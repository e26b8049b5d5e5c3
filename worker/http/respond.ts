import { SERVER_TIME_HEADER } from "../../shared/api/wire.ts";

/** What a caller gets depends on who they are, so no cache between us may keep it. Clients send their own ETags. */
export const UNCACHED = { "Cache-Control": "private, no-store", Vary: "Cookie, Authorization" };

export function respond(body: string | null, status = 200, headers: Record<string, string> = {}): Response {
  return new Response(body, {
    status,
    headers: {
      ...UNCACHED,
      ...(body !== null && { "Content-Type": "application/json" }),
      "X-Content-Type-Options": "nosniff",
      [SERVER_TIME_HEADER]: String(Date.now()),
      ...headers,
    },
  });
}
