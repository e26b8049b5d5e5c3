export const PORT = Number(process.env.E2E_PORT ?? 8799);
export const ORIGIN = `http://localhost:${PORT}`;

/** The browser maps this name to loopback. It is not a secure context, just like a LAN address over plain http. */
export const LAN_HOST = "turnpost.test";
export const LAN_ORIGIN = `http://${LAN_HOST}:${PORT}`;
