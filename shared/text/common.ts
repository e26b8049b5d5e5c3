/** Wordings that any screen may need. They are part of every first screen, so keep them few. */
export const commonText = {
  site: "Turnpost",
  home: "My games",
  close: "Close",
  loading: "Loading…",
  retry: "Try again",
  notFound: "Nothing here",
  notFoundDetail: "The link may be incomplete.",
  loadFailed: "This did not load",
  loadFailedDetail: "Check your connection. Nothing is lost.",
  unreachable: "Cannot reach the server.",
  share: "Share",
  copy: "Copy",
  copied: "Copied",
  copyByHand: "Select the link and copy it.",
};
