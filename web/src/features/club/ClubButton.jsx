import { yourClubs } from "../../device/yourClubs.js";
import { clubPath } from "../../session/clubId.js";
import { Button } from "../../ui/Button.jsx";
import { clubTitle } from "./words.js";

/** @param {{club?: string}} party The link to the club that it was made in, for a member. */
export function wayToClub(party) {
  const club = yourClubs.get().find((one) => one.club === party.club);
  return club && { href: clubPath(club.club), label: clubTitle(club) };
}

/** @param {{party: {club?: string}}} props */
export function ClubButton({ party }) {
  const way = wayToClub(party);
  if (!way) return null;
  return (
    <Button icon="people" href={way.href}>
      <bdi class="one-line">{way.label}</bdi>
    </Button>
  );
}
