import { useEffect } from "preact/hooks";
import { recentParties } from "../../device/recentParties.js";
import { amendRoom, forgetRoom, recentRooms } from "../../device/recentRooms.js";
import { sizeName } from "../../features/rules/summary.js";
import { roomPath } from "../../session/roomId.js";
import { t } from "../../text/index.js";
import { useStored } from "../../ui/hooks.js";
import { Way } from "./Way.jsx";

const ROOM_ICONS = /** @type {const} */ ({
  watching: "eye",
  playing: "play",
  playingComputer: "computer",
});

/** @param {{offline: boolean}} props */
export function RecentRooms({ offline }) {
  const rooms = useStored(recentRooms);
  const parties = useStored(recentParties);
  useEffect(() => {
    if (!offline) checkSeats().catch(() => {});
  }, [offline]);
  if (rooms.length + parties.length === 0) return null;
  return (
    <section class="home-recent">
      <h2 class="visually-hidden">{t("home.rooms")}</h2>
      {rooms.map((room) => {
        const part = room.watch ? "watching" : room.computer ? "playingComputer" : "playing";
        return (
          <Way
            key={room.id}
            href={roomPath(room)}
            unreachable={offline}
            icon={ROOM_ICONS[part]}
            title={t("room.name", { id: room.id })}
            text={t(room.lost ? `home.lost.${room.lost}` : `home.${part}`, {
              size: sizeName(room.rules),
            })}
          />
        );
      })}
      {parties.map(({ id, kind, host, rules }) => (
        <Way
          key={id}
          href={roomPath({ id })}
          unreachable={offline}
          icon={kind === "party" ? "screen" : "link"}
          title={t(`home.${kind}.name`, { id })}
          text={t(`home.${host ? kind : "guest"}.text`, { size: sizeName(rules) })}
        />
      ))}
    </section>
  );
}

/** A seat may have been freed or moved, or its room have expired, while this device was away. */
async function checkSeats() {
  const rooms = recentRooms.get().filter(({ watch }) => !watch);
  if (rooms.length === 0) return;
  const { lookInto } = await import("../../session/seats.js");
  for (const [index, { answer }] of (await lookInto(rooms)).entries()) {
    const { id } = rooms[index];
    if (answer.ok && answer.seat === null) amendRoom(id, { watch: true, lost: answer.lost });
    if (!answer.ok && answer.error.code === "not_found") forgetRoom(id);
  }
}
