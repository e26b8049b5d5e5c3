/** The number on the installed app's icon; 0 clears it. */
export function showBadge(gamesWaiting: number): void {
  if ("setAppBadge" in navigator) navigator.setAppBadge(gamesWaiting).catch(() => {});
}
