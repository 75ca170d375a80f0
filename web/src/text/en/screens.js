/** What any screen may need. */
export const screens = {
  "notFound.title": "Nothing behind this shield",
  "notFound.text": "There is no page at this address.",

  "page.loading": "Loading…",
  "page.failed": "This page did not load",
  "page.failedText": "Check your connection, then try again.",
  "page.offlineText": "This needs a connection. Games on this device play on without one.",
  "page.retry": "Try again",
  "page.tooOld":
    "This browser is too old for Pegbreak, which needs Safari {safari}, Chrome {chrome}, Firefox {firefox} or later.",

  "ui.close": "Close",
  "ui.dismiss": "Dismiss",
  "ui.cancel": "Cancel",
  "ui.fewer": "{label}: fewer",
  "ui.more": "{label}: more",
};
