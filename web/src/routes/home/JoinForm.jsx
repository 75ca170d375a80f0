import { clubPath, parseClubId } from "../../session/clubId.js";
import { parseInvite, roomPath, transferPath, transferSecretIn } from "../../session/roomId.js";
import { t } from "../../text/index.js";
import { CodeForm } from "../../ui/CodeForm.jsx";
import { useOffline } from "../../ui/hooks.js";
import { navigate } from "../../ui/router.js";

export function JoinForm() {
  const label = t(useOffline() ? "join-offline" : "join-label");
  return <CodeForm label={label} action={t("join-action")} follow={join} />;
}

/** @param {string} text The code or link of a room, a party, a club or a device to link with, or a recovery code. */
async function join(text) {
  const invite = parseInvite(text);
  const secret = transferSecretIn(text);
  if (invite) return void navigate(secret ? transferPath(invite.id, secret) : roomPath(invite));
  const club = parseClubId(text);
  if (club) return void navigate(clubPath(club, transferSecretIn(text, "member")));
  const codes = await import("../../session/linkCode.js").catch(() => {});
  if (!codes) return t("page-failedText");
  const given = codes.readCode(text);
  if (!given || given.kind === "move") return t("join-invalid");
  navigate(`/link#${codes.grouped(given.code)}`);
}
