import { parseInvite, roomPath, transferPath, transferSecretIn } from "../../session/roomId.js";
import { t } from "../../text/index.js";
import { CodeForm } from "../../ui/CodeForm.jsx";
import { useOffline } from "../../ui/hooks.js";
import { navigate } from "../../ui/router.js";

export function JoinForm() {
  const label = t(useOffline() ? "join-offline" : "join-label");
  return <CodeForm label={label} action={t("join-action")} follow={join} />;
}

/** @param {string} text The code or link of a room, a party, or a device to link with. */
async function join(text) {
  const invite = parseInvite(text);
  const secret = transferSecretIn(text);
  if (invite) return void navigate(secret ? transferPath(invite.id, secret) : roomPath(invite));
  const linking = await import("../../features/linking/code.js").catch(() => {});
  if (!linking) return t("page-failedText");
  const code = linking.readLinkCode(text);
  if (!code) return t("join-invalid");
  navigate(`/link#${code}`);
}
