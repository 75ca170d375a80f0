// Runs before the entry, and takes the page from it in a browser that is too old. So it is ES5.
(function (apology) {
  // Between them, these came with the versions in package.json.
  var isRecent =
    "noModule" in document.createElement("script") &&
    "with" in Array.prototype &&
    CSS.supports("width", "1cqw") &&
    CSS.supports("color", "color-mix(in oklab, red, red)") &&
    CSS.supports("selector(:has(a))");
  if (isRecent) {
    // The first of each is slow to make, and the processor is idle until the entry arrives.
    new Intl.NumberFormat("en").format(1);
    new Intl.PluralRules("en").select(1);
    new Intl.ListFormat("en").format([]);
    new Intl.Locale("en").maximize();
    return;
  }

  document.body.removeChild(/** @type {Node} */ (document.getElementById("app")));
  document.head.appendChild(document.createElement("script")).src = apology;
})(TOO_OLD_SCRIPT);
