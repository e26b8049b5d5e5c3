const PUSH_HOSTS = [
  "fcm.googleapis.com",
  "android.googleapis.com",
  "jmt17.google.com",
  "updates.push.services.mozilla.com",
];
const PUSH_DOMAINS = [".push.apple.com", ".notify.windows.com"];

/** The server posts to whatever passes this, so anything else would let a caller aim it at an address of their choice. */
export function isKnownPushEndpoint(endpoint: string): boolean {
  const url = URL.parse(endpoint);
  if (url?.protocol !== "https:" || url.port || url.username || url.password) return false;
  return PUSH_HOSTS.includes(url.hostname) || PUSH_DOMAINS.some((domain) => url.hostname.endsWith(domain));
}
