import { encryptNotification, vapidHeaders, type PushSubscription, type VapidKeys } from "@block65/webcrypto-web-push";
import type { PushPayload } from "../../shared/api/wire.ts";
import { sha256Hex } from "../../shared/rules/sha256.ts";
import type { Env } from "../env.ts";
import { logError, logEvent } from "../log.ts";
import type { Device } from "../player/schema.ts";
import type { PushMessage } from "./message.ts";

const TTL_SECONDS = 14 * 86_400;
const TIMEOUT_MS = 10_000;
const LONGEST_WAIT_MS = 86_400_000;
/** Apple asks that a token be renewed no more than hourly; ours last twelve. */
const TOKEN_REUSE_MS = 3_600_000;
/** Apple refuses a `-` in a topic, so it is hex. */
const TOPIC_DIGITS = 32;

export type Sent = { outcome: "done" | "gone" } | { outcome: "retry"; afterMs: number };

/** Null where push is not set up. */
export function pushKeys(env: Env): (VapidKeys & { publicKey: string }) | null {
  const { VAPID_PUBLIC_KEY: publicKey, VAPID_PRIVATE_KEY: privateKey, VAPID_SUBJECT: subject } = env;
  return publicKey && privateKey && subject ? { publicKey, privateKey, subject } : null;
}

const tokens = new Map<string, { authorization: string; madeAt: number }>();

async function authorizationFor(subscription: PushSubscription, keys: VapidKeys): Promise<string> {
  const service = `${new URL(subscription.endpoint).origin} ${keys.publicKey}`;
  const known = tokens.get(service);
  if (known && Math.abs(Date.now() - known.madeAt) < TOKEN_REUSE_MS) return known.authorization;
  const { authorization } = (await vapidHeaders(subscription, keys)).headers;
  tokens.set(service, { authorization, madeAt: Date.now() });
  return authorization;
}

/** `Retry-After` is seconds or a date. */
function waitAskedFor(response: Response): number {
  const header = response.headers.get("Retry-After") ?? "";
  const wait = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return wait > 0 ? Math.min(wait, LONGEST_WAIT_MS) : 0;
}

export async function sendPush(env: Env, device: Device, message: PushMessage & { badge: number }): Promise<Sent> {
  const keys = pushKeys(env);
  if (!keys) return { outcome: "done" };
  const { gameId, title, body, badge } = message;
  const subscription = { endpoint: device.endpoint, keys: device.keys, expirationTime: null };
  const notification = { title, body, navigate: `${device.origin}/g/${gameId}`, tag: gameId };
  const payload: PushPayload = { web_push: 8030, notification, gameId, badge };
  const about = { game: gameId, host: new URL(device.endpoint).hostname };

  const encrypted = await encryptNotification(subscription, new TextEncoder().encode(JSON.stringify(payload))).catch(
    (error: unknown) => logError("push_key_unusable", error, about),
  );
  if (!encrypted) return { outcome: "gone" };
  try {
    const response = await fetch(device.endpoint, {
      method: "POST",
      headers: {
        Authorization: await authorizationFor(subscription, keys),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        TTL: String(TTL_SECONDS),
        Urgency: "normal",
        Topic: sha256Hex(gameId).slice(0, TOPIC_DIGITS),
      },
      body: encrypted,
      redirect: "manual",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    await response.body?.cancel();
    const { status } = response;
    logEvent("push_sent", { ...about, status });
    if (status === 404 || status === 410) return { outcome: "gone" };
    return status === 429 || status >= 500
      ? { outcome: "retry", afterMs: waitAskedFor(response) }
      : { outcome: "done" };
  } catch (error) {
    logError("push_failed", error, about);
    return { outcome: "retry", afterMs: 0 };
  }
}
