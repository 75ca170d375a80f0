import { useState } from "preact/hooks";
import { AlertOffer } from "../../features/alerts/AlertOffer.jsx";
import { ClubMark } from "../../features/club/ClubMark.jsx";
import { OpenParty } from "../../features/club/OpenParty.jsx";
import { isDay } from "../../game/days.js";
import { clubPath } from "../../session/clubId.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Notice } from "../../ui/Notice.jsx";
import { Panel } from "../../ui/Panel.jsx";
import { navigate } from "../../ui/router.js";
import { Sheet } from "../../ui/Sheet.jsx";
import { DayCard } from "./DayCard.jsx";
import { useClub } from "./inClub.js";
import { Invitation } from "./invitations.jsx";
import { PartiesCard } from "./PartiesCard.jsx";
import { TableCard } from "./TableCard.jsx";

/** @param {{day: string | null}} props Where members come each day. A link can name the first that shows. */
export function ClubPage({ day }) {
  const { club, daily, nameOf } = useClub();
  const { id, title, you } = club;
  const [inviting, setInviting] = useState(false);
  // Null follows the date past midnight.
  const [chosen, setChosen] = useState(isDay(day) && day < daily.today ? day : null);
  const choose = (/** @type {string} */ day) => setChosen(day === daily.today ? null : day);
  const open = club.parties.filter(({ phase }) => phase !== "over");
  const manage = `${clubPath(id)}?members`;
  const isNew = club.members === 1;
  // A teacher comes for these, and a family for the day's code.
  const isTeaching = you.leader && club.parties.length > 0;

  /** @param {string} day */
  function showDay(day) {
    choose(day);
    document.querySelector(".club-day")?.scrollIntoView({ block: "nearest" });
  }

  return (
    <main class="page">
      <header class="page-header club-header">
        <Button kind="quiet" icon="back" label={t("menu-home")} href="/" />
        <ClubMark title={title} />
        <h1>{title}</h1>
        <Button
          kind="quiet"
          icon="invite"
          label={t("invite-title")}
          onClick={() => setInviting(true)}
        />
        <Button kind="quiet" icon="settings" label={t("club-manage")} href={manage} />
      </header>
      {!you.named && !you.renamed && !club.locked && (
        <Notice
          text={t("party-nickname", { name: nameOf(you) })}
          action={t("club-addName")}
          onAction={() => navigate(manage)}
        />
      )}
      {open.length > 0 && (
        <div class="link-list club-lines">
          {open.map((party) => (
            <OpenParty key={party.party} party={party} leader={you.leader} />
          ))}
        </div>
      )}
      <div class="page-cards club-columns">
        <div>
          {isTeaching && <PartiesCard />}
          {isNew && (
            <Panel title={t("club-invite-first")}>
              <Invitation />
            </Panel>
          )}
          {!isNew && <DayCard day={chosen ?? daily.today} onDay={choose} />}
          {!isNew && <AlertOffer why="clubs" />}
        </div>
        <div>
          {isNew && <DayCard day={chosen ?? daily.today} onDay={choose} />}
          <TableCard onDay={showDay} />
          {!isTeaching && <PartiesCard />}
        </div>
      </div>
      {inviting && (
        <Sheet title={t("invite-title")} onClose={() => setInviting(false)}>
          <Invitation />
        </Sheet>
      )}
    </main>
  );
}
