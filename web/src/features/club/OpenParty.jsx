import "./club.css";
import { yourGame } from "../../device/yourGames.js";
import { roomPath } from "../../session/roomId.js";
import { t } from "../../text/index.js";
import { Icon } from "../../ui/Icon.jsx";
import { partyState, partyTitle } from "./words.js";

/**
 * The way into a club's party or homework.
 * @param {{party: import("../../game/protocol.js").ClubParty, leader: boolean}} props
 */
export function OpenParty({ party, leader }) {
  const entered = yourGame(party.party);
  const isDue = entered ? entered.yourMove : !leader;
  return (
    <a class="club-line club-party" href={roomPath({ id: party.party })}>
      <Icon name={party.pace === "live" ? "screen" : "notes"} />
      <span>
        <strong class="one-line">{partyTitle(party)}</strong> <small>{partyState(party)}</small>
      </span>{" "}
      <em data-due={isDue}>{t(isDue ? "welcome-play" : "club-party-open")}</em>
    </a>
  );
}
