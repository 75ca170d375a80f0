import { setQueued } from "../../device/identity.js";
import { holdsSeatIn } from "../../device/yourGames.js";
import { modeName, rulesText, settingsText } from "../../features/rules/summary.js";
import { roomPath } from "../../session/roomId.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Tray } from "./Door.jsx";
import { useListedRooms } from "./useListedRooms.js";

/** @import { ListedRoom } from "./useListedRooms.js" */

/**
 * The rooms that anyone may enter, those with a free seat first.
 * @param {{evenIfNone?: boolean}} props
 */
export function ListedRooms({ evenIfNone }) {
  const listing = useListedRooms();
  const rooms = typeof listing === "string" ? [] : listing;
  if (rooms.length === 0) {
    const why = { loading: t("page-loading"), unreachable: t("link-unreachable") };
    const text = typeof listing === "string" ? why[listing] : t("listing-none");
    return evenIfNone && <Tray title={t("listing-title")} text={text} />;
  }
  return (
    <Tray title={t("listing-title")}>
      <ul class="listing">
        {rooms
          .toSorted((one, other) => Number(other.joinable) - Number(one.joinable))
          .map((room) => (
            <Entry key={room.id} {...room} />
          ))}
      </ul>
    </Tray>
  );
}

/** @param {ListedRoom} room */
function Entry({ id, settings, players, seats, joinable }) {
  const name = t(holdsSeatIn(id) ? "listing-yours" : "room-name", { id });
  const room = `${settingsText(settings)} · ${name}`;
  return (
    <li>
      <p>
        <strong>{modeName(settings.mode)}</strong>
        <span>{rulesText(settings)}</span>
        <span>{name}</span>
        {joinable && <small class="field-hint">{t("listing-seats", { players, seats })}</small>}
      </p>
      <Button href={roomPath({ id, watch: true })} label={t("listing-watch-label", { room })}>
        {t("listing-watch")}
      </Button>
      {joinable && (
        <Button
          kind="primary"
          href={roomPath({ id })}
          onClick={() => setQueued(id, settings)}
          label={t("listing-join-label", { room })}
        >
          {t("join-action")}
        </Button>
      )}
    </li>
  );
}
