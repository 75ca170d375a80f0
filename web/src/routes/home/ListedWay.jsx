import { setQueued } from "../../device/identity.js";
import { holdsSeatIn } from "../../device/yourGames.js";
import { useListedRooms } from "../../features/listing/useListedRooms.js";
import { modeName, rulesText } from "../../features/rules/summary.js";
import { roomPath } from "../../session/roomId.js";
import { t } from "../../text/index.js";
import { Way } from "./Way.jsx";

/**
 * One listed room, with a free seat if any has one, and the way to the rest.
 * @param {{offline: boolean}} props
 */
export function ListedWay({ offline }) {
  const listing = useListedRooms();
  const rooms = offline || typeof listing === "string" ? [] : listing;
  const others = rooms.filter(({ id }) => !holdsSeatIn(id));
  const room = others.find(({ joinable }) => joinable) ?? others[0] ?? rooms[0];
  const count = rooms.length;
  return (
    <div class="home-listed">
      {room ? (
        <>
          <Way
            href={roomPath({ id: room.id, watch: !room.joinable && !holdsSeatIn(room.id) })}
            icon={room.joinable ? "invite" : "eye"}
            title={titleOf(room)}
            text={rulesText(room.settings)}
            onClick={() => setQueued(room.id, room.joinable ? room.settings : undefined)}
          />
          <a
            class="way home-listed-all"
            href="/watch"
            aria-label={t("listing-all-label", { count })}
          >
            <strong>{count}</strong> <small>{t("listing-all", { count })}</small>
          </a>
        </>
      ) : (
        <Way
          href="/watch"
          icon="eye"
          title={t("listing-title")}
          text={t(listing === "loading" ? "page-loading" : "listing-none")}
          unreachable={offline || listing === "unreachable"}
        />
      )}
    </div>
  );
}

/** @param {import("../../features/listing/useListedRooms.js").ListedRoom} room */
function titleOf({ id, joinable, settings }) {
  if (holdsSeatIn(id)) return t("listing-yours", { id });
  return t(joinable ? "listing-join-label" : "listing-watch-label", {
    room: modeName(settings.mode),
  });
}
