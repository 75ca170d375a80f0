/** Runs while the entry downloads, and does what need not wait for it. */

// The code of a linked screen comes beside the entry, not a round trip after it.
const [, scripts = []] =
  SCREEN_SCRIPTS.find(([start]) => location.pathname.startsWith(start)) ?? [];
for (const href of scripts) {
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "modulepreload", href }),
  );
}

// The first number formatter is slow to make, and the processor is idle until the entry arrives.
new Intl.NumberFormat("en");
