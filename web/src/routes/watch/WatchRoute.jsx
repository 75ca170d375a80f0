import "./watch.css";
import { setQueued } from "../../device/identity.js";
import { holdsSeatIn } from "../../device/yourGames.js";
import { useListedRooms } from "../../features/listing/useListedRooms.js";
import { modeName, rulesText, settingsText } from "../../features/rules/summary.js";
import { roomPath } from "../../session/roomId.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { DrawnShield } from "../../ui/DrawnShield.jsx";
import { useTitle } from "../../ui/hooks.js";
import { Loading, Page } from "../../ui/Page.jsx";
import { Panel } from "../../ui/Panel.jsx";

/** @import { ListedRoom } from "../../features/listing/useListedRooms.js" */

export function WatchRoute() {
  const listing = useListedRooms();
  useTitle(t("listing-title"));
  if (listing === "loading") return <Loading text={t("page-loading")} />;

  const rooms = listing === "unreachable" ? [] : listing;
  const why = listing === "unreachable" ? "unreachable" : "none";
  return (
    <Page title={t("listing-title")}>
      {rooms.length === 0 && (
        <section class="card card-empty">
          <DrawnShield />
          <h2>{t(`listing-${why}`)}</h2>
          <p class="muted">{t(`listing-${why}-text`)}</p>
        </section>
      )}
      <Rooms title={t("listing-toJoin")} rooms={rooms.filter((room) => room.joinable)} />
      <Rooms title={t("listing-toWatch")} rooms={rooms.filter((room) => !room.joinable)} />
      {listing !== "unreachable" && (
        <div class="listing-create">
          <Button kind={rooms.length ? "quiet" : "primary"} icon="plus" href="/new?listed">
            {t("listing-create")}
          </Button>
        </div>
      )}
    </Page>
  );
}

/** @param {{title: string, rooms: ListedRoom[]}} props */
function Rooms({ title, rooms }) {
  if (rooms.length === 0) return null;
  return (
    <Panel title={title}>
      <ul class="listing">
        {rooms.map((room) => (
          <Entry key={room.id} {...room} />
        ))}
      </ul>
    </Panel>
  );
}

/** @param {ListedRoom} room */
function Entry({ id, settings, phase, players, seats, joinable }) {
  const name = t(holdsSeatIn(id) ? "listing-yours" : "room-name", { id });
  const room = `${settingsText(settings)} · ${name}`;
  return (
    <li>
      <p>
        <strong>{modeName(settings.mode)}</strong>
        <span>{rulesText(settings)}</span>
        <span>{name}</span>
        <small class="field-hint">
          {joinable ? t("listing-seats", { players, seats }) : t(`listing-${phase}`)}
        </small>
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
          {t("listing-join")}
        </Button>
      )}
    </li>
  );
}
