import "./room.css";
import { useRef, useState } from "preact/hooks";
import { NextWaiting } from "../../features/games/NextWaiting.jsx";
import { useCluesWhileAway } from "../../features/games/useCluesWhileAway.js";
import { useMeanwhile } from "../../features/games/useMeanwhile.js";
import { ReactionFeed } from "../../features/reactions/Reactions.jsx";
import { GameProvider, HelpOffer } from "../../features/table/index.js";
import { isNewcomer } from "../../session/view.js";
import { t } from "../../text/index.js";
import { Notice } from "../../ui/Notice.jsx";
import { RoomAlertOffer, TabAlerts } from "./alerts.jsx";
import { NextGame } from "./Configure.jsx";
import { isForOne } from "./parts.jsx";
import { RoomMenu } from "./RoomMenu.jsx";
import { SeatNotice } from "./SeatNotice.jsx";
import { useSeat } from "./useSeat.js";
import { WaitingRoom } from "./WaitingRoom.jsx";

/** @import { Visitor } from "../../features/visit/Visit.jsx" */

/**
 * A room that has been entered: its waiting room or its game.
 * @param {{visitor: Visitor, Game: import("preact").FunctionComponent<import("../../features/table/index.js").Parent>}} props
 */
export function Room({ visitor, Game }) {
  const { session, view } = visitor;
  const { id, game, phase, seats } = view.room;
  const standing = useSeat(visitor);
  const [settingEarly, setSettingEarly] = useState(0);
  const watched = useRef(0);
  if (phase === "playing") watched.current = game;
  // A game that a newcomer neither played nor watched is nothing to them.
  const waits =
    phase === "waiting" ||
    (isNewcomer(view.room, seats[view.seat ?? -1]) && watched.current !== game);
  const atBoard = !waits || (settingEarly === game && view.may.includes("code:set"));
  const meanwhile = useMeanwhile(visitor);
  const news = meanwhile && <Notice {...meanwhile} />;
  useCluesWhileAway(visitor);
  const title = isForOne(view.room) ? t("mode-solo") : t("room-name", { id });
  return (
    <GameProvider session={session} view={view} title={title}>
      {atBoard ? (
        <Game>
          {news}
          <SeatNotice visitor={visitor} standing={standing}>
            <NextWaiting>
              {!news && (
                <RoomAlertOffer>
                  <HelpOffer />
                </RoomAlertOffer>
              )}
            </NextWaiting>
          </SeatNotice>
          <NextGame onlyIfChanged={Boolean(news || view.room.paired)} />
        </Game>
      ) : (
        <WaitingRoom ownsName={visitor.tab !== "guest"} onSetCode={() => setSettingEarly(game)}>
          {news}
          <SeatNotice visitor={visitor} standing={standing}>
            <NextWaiting />
          </SeatNotice>
        </WaitingRoom>
      )}
      <ReactionFeed />
      <TabAlerts />
      <RoomMenu visitor={visitor} />
    </GameProvider>
  );
}
