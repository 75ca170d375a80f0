import { useState } from "preact/hooks";
import { yourClubs } from "../../device/yourClubs.js";
import { ClubAlertSwitch } from "../../features/alerts/AlertSwitches.jsx";
import { fittedName } from "../../game/names.js";
import { clubPath } from "../../session/clubId.js";
import { t } from "../../text/index.js";
import { paragraphText } from "../../text/paragraph.js";
import { Button } from "../../ui/Button.jsx";
import { Switch } from "../../ui/fields.jsx";
import { Page } from "../../ui/Page.jsx";
import { Panel } from "../../ui/Panel.jsx";
import { navigate } from "../../ui/router.js";
import { Confirm } from "../../ui/Sheet.jsx";
import { TITLE_LENGTH } from "./entrances.jsx";
import { useClub, worked } from "./inClub.js";
import { Members } from "./Members.jsx";
import { SavedField } from "./parts.jsx";

/** A member's own settings, a leader's, and who is in the club. */
export function ManagePage() {
  const { club } = useClub();
  return (
    <Page title={t("club-manage")} back={{ href: clubPath(club.id), label: club.title }}>
      <div class="page-cards club-columns">
        <div>
          {club.you.leader && <Leading />}
          <Own />
        </div>
        <div>
          <Members />
        </div>
      </div>
    </Page>
  );
}

function Leading() {
  const { session, club } = useClub();
  return (
    <Panel title={club.title}>
      <SavedField
        label={t("prepare-title")}
        value={club.title}
        maxLength={TITLE_LENGTH}
        required
        save={(title) => worked(session.send("club:configure", { title }))}
      />
      <Setting
        name="lock"
        value={club.locked}
        save={(locked) => worked(session.send("club:lock", { locked }))}
      />
      <Setting
        name="hide"
        value={club.table_hidden}
        save={(table_hidden) => worked(session.send("club:configure", { table_hidden }))}
      />
    </Panel>
  );
}

/**
 * A switch that moves at the tap, and goes back if that is refused.
 * @param {{name: "lock" | "hide", value: boolean, save: (value: boolean) => Promise<boolean>}} props
 */
function Setting({ name, value, save }) {
  const [wanted, setWanted] = useState(/** @type {boolean | null} */ (null));
  if (wanted === value) setWanted(null);

  /** @param {boolean} chosen */
  async function change(chosen) {
    setWanted(chosen);
    if (!(await save(chosen))) setWanted(null);
  }

  return (
    <Switch
      label={t(`club-${name}`)}
      hint={t(`club-${name}-hint`)}
      value={wanted ?? value}
      onChange={change}
    />
  );
}

function Own() {
  const { session, club, members, nameOf } = useClub();
  const { you } = club;
  const [leaving, setLeaving] = useState(false);
  const isFixed = !you.leader && (you.renamed || club.locked);

  /** @param {string} name */
  const rename = (name) =>
    worked(
      you.renamed || club.locked
        ? session.send("club:rename", { member: you.member, name })
        : session.send("club:join", { name }),
    );

  async function leave() {
    if (!(await worked(session.ask("club:leave", {})))) return;
    yourClubs.set(yourClubs.get().filter((one) => one.club !== club.id));
    navigate("/", { replace: true });
  }

  const isOnlyLeader = you.leader && members.filter(({ leader }) => leader).length === 1;
  const outcome = [
    t(club.locked ? "club-leave-locked" : "club-leave-text"),
    isOnlyLeader && club.members > 1 && t("club-leave-leader"),
  ];
  return (
    <Panel title={t("seat-you")}>
      {isFixed ? (
        <p>
          {nameOf(you)} <small class="field-hint">{t("club-name-fixed")}</small>
        </p>
      ) : (
        <SavedField
          label={t("club-name")}
          value={you.named ? you.name : ""}
          fit={fittedName}
          save={rename}
        />
      )}
      <ClubAlertSwitch />
      <Button icon="leave" onClick={() => setLeaving(true)}>
        {t("club-leave")}
      </Button>
      {leaving && (
        <Confirm
          title={t("club-leave")}
          text={paragraphText(outcome.flatMap((sentence) => sentence || []))}
          action={t("club-leave")}
          onConfirm={leave}
          onClose={() => setLeaving(false)}
        />
      )}
    </Panel>
  );
}
