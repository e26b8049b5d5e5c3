import type { Env } from "../env.ts";

export type Limiter = "CREATE_LIMIT" | "WRITE_LIMIT" | "READ_LIMIT";

/** One household or phone has a whole /64 of IPv6 addresses to choose from. */
export function networkOf(address: string): string {
  if (!address.includes(":") || address.includes(".")) return address;
  const [head = [], tail = []] = address.split("::").map((half) => (half ? half.split(":") : []));
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => "0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}

/** Counted by address, since identities cost nothing to make. */
export async function isOverLimit(env: Env, limiter: Limiter, request: Request): Promise<boolean> {
  if (env.RATE_LIMITS === "off") return false;
  const { success } = await env[limiter].limit({ key: networkOf(request.headers.get("CF-Connecting-IP") ?? "") });
  return !success;
}
