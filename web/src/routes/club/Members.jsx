import { useState } from "preact/hooks";
import { dayAt } from "../../game/days.js";
import { fittedName } from "../../game/names.js";
import { locale, t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Icon } from "../../ui/Icon.jsx";
import { Panel } from "../../ui/Panel.jsx";
import { Confirm, Sheet } from "../../ui/Sheet.jsx";
import { offerUndo } from "../../ui/Toasts.jsx";
import { useClub, worked } from "./inClub.js";
import { HandOver } from "./invitations.jsx";
import { Face, SavedField, TextField, useFolded } from "./parts.jsx";
import { dateText } from "./words.js";

/** @import { MemberLine } from "../../game/protocol.js" */

const SHOWN_AT_FIRST = 40;
const WORTH_SEARCHING = 12;

/** @param {string} text Without its capitals and accents. */
const bare = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** Who is in the club. A leader can open each of them. */
export function Members() {
  const { session, club, members, nameOf } = useClub();
  const [sought, seek] = useState("");
  const [opened, open] = useState("");
  const { compare } = new Intl.Collator(locale(), { numeric: true });
  const found = members
    .filter((one) => bare(nameOf(one)).includes(bare(sought)))
    .sort(
      (one, other) =>
        Number(other.leader) - Number(one.leader) || compare(nameOf(one), nameOf(other)),
    );
  const [shown, fold] = useFolded(
    found.filter(({ removed }) => !removed),
    SHOWN_AT_FIRST,
  );
  const removed = found.filter((one) => one.removed);
  const chosen = members.find(({ member, removed }) => member === opened && !removed);
  const restore = (/** @type {string} */ member) =>
    worked(session.send("club:restore", { member }));

  /** @param {string} member */
  async function remove(member) {
    open("");
    if (await worked(session.send("club:remove", { member })))
      offerUndo("list-removed-count", [member], (all) => all.forEach(restore));
  }

  return (
    <Panel title={t("club-members", { count: club.members })}>
      {members.length >= WORTH_SEARCHING && (
        <TextField label={t("list-search")} value={sought} onInput={seek} />
      )}
      <ul class="club-results">
        {shown.map((one) => (
          <li key={one.member} data-mine={one.member === club.you.member}>
            {club.you.leader && one.member !== club.you.member ? (
              <button type="button" class="club-line" onClick={() => open(one.member)}>
                <Member who={one} />
                <Icon name="forward" />
              </button>
            ) : (
              <div class="club-line">
                <Member who={one} />
              </div>
            )}
          </li>
        ))}
      </ul>
      {fold}
      {sought && found.length === 0 && <p class="muted">{t("club-find-none")}</p>}
      {removed.length > 0 && (
        <>
          <h2>{t("list-removed")}</h2>
          <ul class="club-results">
            {removed.map((one) => (
              <li key={one.member} class="club-line">
                <Member who={one} />
                <Button
                  kind="quiet"
                  label={t("list-restore-label", { name: nameOf(one) })}
                  onClick={() => restore(one.member)}
                >
                  {t("list-restore")}
                </Button>
              </li>
            ))}
          </ul>
        </>
      )}
      {chosen && club.you.leader && (
        <MemberSheet who={chosen} onRemove={() => remove(chosen.member)} onClose={() => open("")} />
      )}
    </Panel>
  );
}

/** @param {{who: MemberLine}} props */
function Member({ who }) {
  const { nameOf } = useClub();
  const since = dateText(dayAt(who.since), { dateStyle: "medium" });
  return (
    <>
      <Face who={who} />
      <span>
        <strong class="one-line">{nameOf(who)}</strong>{" "}
        {!who.removed && (
          <small>{who.leader ? t("club-leader") : t("club-joined", { day: since })}</small>
        )}
      </span>
    </>
  );
}

/** @param {{who: MemberLine, onRemove: () => void, onClose: () => void}} props */
function MemberSheet({ who, onRemove, onClose }) {
  const { session, nameOf } = useClub();
  const [step, setStep] = useState(/** @type {"lead" | "handOver" | null} */ (null));
  const [{ member }, name] = [who, nameOf(who)];
  if (step === "handOver") {
    return (
      <Sheet title={name} onClose={onClose}>
        <HandOver who={who} />
      </Sheet>
    );
  }
  return (
    <Sheet title={name} onClose={onClose}>
      <SavedField
        label={t("csv-name")}
        hint={t("list-rename-hint")}
        value={who.named ? who.name : ""}
        fit={fittedName}
        save={(typed) => worked(session.send("club:rename", { member, name: typed }))}
      />
      <div class="club-actions">
        <Button icon="devices" onClick={() => setStep("handOver")}>
          {t("club-handOver")}
        </Button>
        {!who.leader && (
          <Button icon="flag" onClick={() => setStep("lead")}>
            {t("club-lead")}
          </Button>
        )}
        <Button icon="unseat" onClick={onRemove}>
          {t("club-remove")}
        </Button>
      </div>
      {step === "lead" && (
        <Confirm
          harmless
          title={t("club-lead")}
          text={t("club-lead-text", { name })}
          action={t("club-lead")}
          onConfirm={() => worked(session.send("club:lead", { member }))}
          onClose={() => setStep(null)}
        />
      )}
    </Sheet>
  );
}
