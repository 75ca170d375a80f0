/** What the server keeps, who can see it, and whom to write to. */

import "./about.css";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../text/index.js";
import { openedFrom } from "../../ui/AboutLink.jsx";
import { Button } from "../../ui/Button.jsx";
import { useTitle } from "../../ui/hooks.js";
import { Page } from "../../ui/Page.jsx";

/** @import { ComponentChildren } from "preact" */

export function AboutRoute() {
  useTitle(t("about-title"));
  const back = openedFrom ? { href: openedFrom, label: t("replay-back") } : undefined;
  return (
    <Page title={t("about-title")} back={back} action={null}>
      <div class="page-cards about">
        <Topic name="tracking" />
        <Topic name="seen" />
        <Topic name="kept" />
        <Topic name="forget">
          <Button icon="devices" href="/link">
            {t("devices-title")}
          </Button>
        </Topic>
        <Topic name="contact">
          <Contact />
        </Topic>
      </div>
    </Page>
  );
}

/** @param {{name: "tracking" | "seen" | "kept" | "forget" | "contact", children?: ComponentChildren}} props */
function Topic({ name, children }) {
  return (
    <section class="card" data-topic={name}>
      <h2>{t(`about-${name}`)}</h2>
      {t(`about-${name}-text`)
        .split("\n")
        .map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      {children}
    </section>
  );
}

function Contact() {
  const [server, setServer] = useState(/** @type {{contact?: string} | null | false} */ (null));
  useEffect(() => {
    fetch("/api/server")
      .then((response) => response.ok && response.json())
      .then(setServer, () => setServer(false));
  }, []);
  if (server === null) return null;
  if (!server) return <p class="muted">{t("devices-offline")}</p>;
  if (!server.contact) return <p class="muted">{t("about-contact-none")}</p>;
  return (
    <a href={server.contact} target="_blank" rel="noreferrer" translate={false}>
      {server.contact.replace(/^mailto:/, "")}
    </a>
  );
}
