import "./rack.css";
import "../../board/Peg.css";
import { useState } from "preact/hooks";
import { askServer } from "../../session/playerSocket.js";
import { locale, refusalText, t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Icon } from "../../ui/Icon.jsx";
import { Confirm } from "../../ui/Sheet.jsx";
import { toast } from "../../ui/Toasts.jsx";

/** @import { DeviceView } from "../../game/protocol.js" */
/** @typedef {{name: string, devices: DeviceView[]}} Place One peg of the rack. */

const PEGS = [2, 1, 3, 4, 6, 7, 5, 8];

/**
 * This device first, then the latest used. Tokens that no browser has used, such as those that an
 * earlier release shared, are no device that the player would know, and so take one place together.
 * @param {DeviceView[]} all
 * @returns {Place[]}
 */
function placesOf(all) {
  const sorted = all.toSorted(
    (one, other) => Number(other.this) - Number(one.this) || other.last_seen - one.last_seen,
  );
  const rest = sorted.filter((one) => !one.this && !one.label);
  return [
    ...sorted
      .filter((one) => !rest.includes(one))
      .map((one) => ({ name: one.label, devices: [one] })),
    ...(rest.length > 0 ? [{ name: t("devices-earlier"), devices: rest }] : []),
  ];
}

/**
 * The player's devices as pegs in a rack, whose next hole links another.
 * @param {import("./useDevices.js").Player & {onLink: () => void}} props
 */
export function DeviceList({ known, unreachable, refresh, onLink }) {
  const [chosen, choose] = useState(/** @type {Place | null} */ (null));

  /** @param {Place} place */
  async function remove({ name, devices }) {
    const answers = await Promise.all(
      devices.map(({ device }) => askServer("player:unlink", { device })),
    );
    const refused = answers.find((answer) => !answer.ok);
    toast(refused ? refusalText(refused.error) : t("devices-removed", { name }));
    refresh();
  }

  if (unreachable) return <p class="problem">{t("devices-offline")}</p>;
  return (
    <div class="device-rack">
      <ul class="device-list">
        {placesOf(known?.devices ?? []).map((place, index) => (
          <Device
            key={place.devices[0].device}
            {...place}
            peg={PEGS[index % PEGS.length]}
            onRemove={() => choose(place)}
          />
        ))}
      </ul>
      <button type="button" class="device-new" onClick={onLink}>
        <span>
          <Icon name="plus" />
        </span>
        {t("linking-title")}
      </button>
      {chosen && (
        <Confirm
          title={t("list-remove-label", { name: chosen.name })}
          text={t("devices-remove-text")}
          action={t("board-remove")}
          onConfirm={() => remove(chosen)}
          onClose={() => choose(null)}
        />
      )}
    </div>
  );
}

/** @param {Place & {peg: number, onRemove: () => void}} props */
function Device({ name, devices: [device], peg, onRemove }) {
  const date = new Date(device.last_seen).toLocaleDateString(locale(), { dateStyle: "medium" });
  return (
    <li>
      <span class="peg" data-look="colors" data-peg={device.label ? peg : 9}>
        <i data-phone={/Android|iPhone|iOS/.test(name)} />
      </span>
      <strong>{name}</strong>{" "}
      <small>{device.this ? t("devices-this") : t("devices-seen", { date })}</small>
      {!device.this && (
        <Button kind="quiet" label={t("list-remove-label", { name })} onClick={onRemove}>
          {t("board-remove")}
        </Button>
      )}
    </li>
  );
}
