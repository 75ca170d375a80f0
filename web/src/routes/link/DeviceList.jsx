import { useState } from "preact/hooks";
import { askServer } from "../../session/line.js";
import { locale, refusalText, t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Confirm } from "../../ui/Sheet.jsx";
import { toast } from "../../ui/Toasts.jsx";

/** @import { DeviceView } from "../../game/protocol.js" */

/** @param {{label: string}} device */
export const nameOf = ({ label }) => label || t("devices-unnamed");

/** @param {DeviceView} device */
function detailOf(device) {
  if (device.this) return t("devices-this");
  const format = new Intl.DateTimeFormat(locale(), { dateStyle: "medium" });
  return t(device.label ? "devices-seen" : "devices-earlier", {
    date: format.format(device.last_seen),
  });
}

/** @param {import("./useDevices.js").Player} props */
export function DeviceList({ known, unreachable, refresh }) {
  const [chosen, choose] = useState(/** @type {DeviceView | null} */ (null));

  /** @param {DeviceView} device */
  async function remove(device) {
    const answer = await askServer("player:unlink", { device: device.device });
    toast(answer.ok ? t("devices-removed", { name: nameOf(device) }) : refusalText(answer.error));
    refresh();
  }

  if (unreachable) return <p class="field-hint">{t("devices-offline")}</p>;
  const devices = [...(known?.devices ?? [])].sort(
    (one, other) => Number(other.this) - Number(one.this) || other.last_seen - one.last_seen,
  );
  return (
    <>
      <ul class="device-list">
        {devices.map((device) => (
          <li key={device.device}>
            <span>
              <strong>{nameOf(device)}</strong> <small>{detailOf(device)}</small>
            </span>
            {!device.this && (
              <Button
                kind="quiet"
                label={t("devices-remove-named", { name: nameOf(device) })}
                onClick={() => choose(device)}
              >
                {t("devices-remove")}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {chosen && (
        <Confirm
          title={t("devices-remove-named", { name: nameOf(chosen) })}
          text={t("devices-remove-text")}
          action={t("devices-remove")}
          onConfirm={() => remove(chosen)}
          onClose={() => choose(null)}
        />
      )}
    </>
  );
}
