/** A browser names its page's origin on every write and socket, so a request that names none is not another site's. */
export function isFromAnotherSite(request: Request): boolean {
  const origin = request.headers.get("Origin");
  if (origin !== null) return origin !== new URL(request.url).origin;
  return ["cross-site", "same-site"].includes(request.headers.get("Sec-Fetch-Site") ?? "");
}
