import { now } from "../../device/daily.js";
import { yourClubs } from "../../device/yourClubs.js";
import { dayAt } from "../../game/days.js";
import { clubPath } from "../../session/clubId.js";
import { t } from "../../text/index.js";
import { useStored } from "../../ui/hooks.js";
import { Icon } from "../../ui/Icon.jsx";
import { ClubMark, lookOfClub } from "./ClubMark.jsx";
import { OpenParty } from "./OpenParty.jsx";
import { clubTitle, playedText } from "./words.js";

/**
 * A line for each of the player's clubs, which says how many have played this day's code.
 * @param {{day: string, clubs?: ReturnType<typeof yourClubs.get>, withParties?: boolean}} props
 */
export function ClubLines({ day, clubs, withParties }) {
  const all = useStored(yourClubs);
  const query = day === dayAt(now()) ? "" : `?day=${day}`;
  return (
    <ul class="link-list club-lines" aria-label={t("club-yours")}>
      {(clubs ?? all).map((one) => (
        <li key={one.club} data-club={lookOfClub(one.club)}>
          <a class="club-line" href={clubPath(one.club) + query}>
            <ClubMark title={clubTitle(one)} />
            <span>
              <strong class="one-line">{clubTitle(one)}</strong>{" "}
              <small>
                {one.day === day ? playedText(one) : t("club-members", { count: one.members })}
              </small>
            </span>
            <Icon name="forward" />
          </a>
          {withParties &&
            one.parties.map((party) => (
              <OpenParty key={party.party} party={party} leader={one.leader} />
            ))}
        </li>
      ))}
    </ul>
  );
}
