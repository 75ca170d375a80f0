/** A club's link for anyone, and the private one that hands a place to a new device. */

import { useEffect, useState } from "preact/hooks";
import { randomHex } from "../../device/random.js";
import { Codes } from "../../features/invitation/Codes.jsx";
import { ShareLink } from "../../features/invitation/ShareLink.jsx";
import { clubPath } from "../../session/clubId.js";
import { refusalText, t } from "../../text/index.js";
import { Problem } from "../../ui/Problem.jsx";
import { forThisSite } from "../../ui/usePublicAddress.js";
import { useClub } from "./inClub.js";

/** @param {string} id */
const qrPath = (id) => forThisSite(`/api/clubs/${id}/qr.svg`);

export function Invitation() {
  const { id, title, locked } = useClub().club;
  return (
    <div class="invite club-invite">
      <Problem text={locked && t("club-invite-locked")} />
      <Codes
        qr={qrPath(id)}
        alt={t("invite-qr-play")}
        label={t("club-invite-code")}
        code={id.replace(/.{4}/, "$&-")}
        hint={t("invite-how")}
      />
      <ShareLink
        primary
        path={clubPath(id)}
        label={t("club-invite-link")}
        message={t("club-invite-message", { title })}
      />
      <p class="field-hint">{t("club-invite-hint")}</p>
    </div>
  );
}

/** @param {{who: import("./words.js").Who}} props */
export function HandOver({ who }) {
  const { session, club, nameOf } = useClub();
  const [made, setMade] = useState(
    /** @type {{secret?: string, qr?: string, problem?: string}} */ ({}),
  );

  async function offer() {
    const secret = randomHex(16);
    const answer = await session.ask("club:offer", { member: who.member, secret });
    if (!answer.ok) return setMade({ problem: refusalText(answer.error) });
    // The secret goes in a body, since proxies log addresses.
    const request = { method: "POST", body: JSON.stringify({ secret }) };
    const response = await fetch(qrPath(club.id), request).catch(() => null);
    const svg = response?.ok && (await response.text());
    setMade({ secret, qr: svg ? `data:image/svg+xml,${encodeURIComponent(svg)}` : undefined });
  }
  useEffect(() => void offer(), []);

  return (
    <div class="invite club-handOver">
      <p>{t("club-handOver-text", { name: nameOf(who) })}</p>
      {made.qr ? (
        <img class="invite-qr" src={made.qr} alt={t("invite-qr-play")} />
      ) : (
        <i class="invite-qr" />
      )}
      {made.secret && (
        <ShareLink primary path={clubPath(club.id, made.secret)} label={t("linking-link")} />
      )}
      <Problem text={made.problem} />
      <p class="field-hint">{t("club-handOver-hint")}</p>
    </div>
  );
}
