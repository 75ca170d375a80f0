import { useState } from "preact/hooks";
import { partyTitle } from "../../features/club/words.js";
import { dayAt } from "../../game/days.js";
import { clubPath } from "../../session/clubId.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Icon } from "../../ui/Icon.jsx";
import { Panel } from "../../ui/Panel.jsx";
import { Problem } from "../../ui/Problem.jsx";
import { Sheet } from "../../ui/Sheet.jsx";
import { useAnswer, useClub } from "./inClub.js";
import { useFolded } from "./parts.jsx";
import { Table } from "./Table.jsx";
import { longDay } from "./words.js";

/** @import { ClubParty } from "../../game/protocol.js" */

const SHOWN_AT_FIRST = 3;

/** What a leader can start, and the results of what has ended. */
export function PartiesCard() {
  const { id, you, parties } = useClub().club;
  const [opened, open] = useState(/** @type {ClubParty | null} */ (null));
  const over = parties.filter(({ phase }) => phase === "over");
  const [shown, fold] = useFolded(over, SHOWN_AT_FIRST);
  if (!you.leader && over.length === 0) return null;
  return (
    <Panel title={t("club-parties")}>
      {you.leader && (
        <div class="club-tools">
          <Button icon="screen" href={`/new?party&club=${id}`}>
            {t("club-startParty")}
          </Button>
          <Button icon="notes" href={`/new?party=relaxed&club=${id}`}>
            {t("club-setHomework")}
          </Button>
          <Button icon="chart" href={`${clubPath(id)}?report`}>
            {t("club-report")}
          </Button>
        </div>
      )}
      {over.length > 0 && (
        <ul class="club-results">
          {shown.map((party) => (
            <li key={party.party}>
              <button type="button" class="club-line club-party" onClick={() => open(party)}>
                <Icon name={party.pace === "live" ? "screen" : "notes"} />
                <span>
                  <strong class="one-line">{partyTitle(party)}</strong>{" "}
                  <small>{longDay(dayAt(party.at))}</small>
                </span>{" "}
                <em>{t("party-to-page")}</em>
              </button>
            </li>
          ))}
        </ul>
      )}
      {fold}
      {opened && <Results party={opened} onClose={() => open(null)} />}
    </Panel>
  );
}

/** @param {{party: ClubParty, onClose: () => void}} props */
function Results({ party, onClose }) {
  const { session } = useClub();
  const load = () => session.ask("club:party", { party: party.party });
  const { answer, problem } = useAnswer(session, party.party, load, 10);
  return (
    <Sheet title={partyTitle(party)} onClose={onClose}>
      <p class="field-hint">{longDay(dayAt(party.at))}</p>
      <Problem text={problem} />
      {answer &&
        (answer.table.length > 0 ? (
          <Table lines={answer.table} once />
        ) : (
          <p class="muted">{t("party-nobody")}</p>
        ))}
    </Sheet>
  );
}
