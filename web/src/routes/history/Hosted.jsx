/** The parties that the player has hosted, whose results outlast them. */

import { deleteHosted, playersOf } from "../../device/hosted.js";
import { setValue } from "../../device/values.js";
import { fileName, resultLines } from "../../features/crowd/lines.js";
import { Ranking } from "../../features/crowd/Ranking.jsx";
import { TeamRanking } from "../../features/crowd/teams.jsx";
import { kindText, termsText } from "../../features/crowd/words.js";
import { CsvButton } from "../../features/file/CsvButton.jsx";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Icon } from "../../ui/Icon.jsx";
import { Page } from "../../ui/Page.jsx";
import { Panel } from "../../ui/Panel.jsx";
import { offerUndo } from "../../ui/Toasts.jsx";
import { dateFormat } from "./words.js";

/** @import { Hosted } from "../../device/hosted.js" */

export const HOSTED_PATH = "/history?hosted";
/** The file has the rest. */
const MOST_SHOWN = 100;

/** @param {Hosted} party */
const titleOf = ({ setup }) => setup.title || kindText(setup.settings);

/** @param {Hosted} party */
const dateOf = ({ at }) => dateFormat({ dateStyle: "medium", timeStyle: "short" }).format(at);

/** @param {Hosted} party */
function deleteWithUndo({ id }) {
  offerUndo("hosted-deleted", [deleteHosted(id)], (parties) => {
    for (const [name, value] of parties.flat()) setValue(name, value);
  });
}

/** @param {{parties: Hosted[]}} props */
export function HostedList({ parties }) {
  if (parties.length === 0) return <p class="muted">{t("history-none")}</p>;
  return (
    <ol class="card history-tray history-games" aria-label={t("hosted-title")}>
      {parties.map((party) => (
        <li key={party.id}>
          <a href={`${HOSTED_PATH}=${party.id}`}>
            <span class="history-row">
              <Icon name="people" />
            </span>
            <span class="history-text">
              <strong>{titleOf(party)}</strong>{" "}
              <small>{`${t("games-players", { count: party.players })} · ${termsText(party.setup.settings)}`}</small>{" "}
              <small>{dateOf(party)}</small>
            </span>
          </a>
          <Button
            kind="quiet"
            icon="bin"
            label={t("hosted-delete", { title: titleOf(party), date: dateOf(party) })}
            onClick={() => deleteWithUndo(party)}
          />
        </li>
      ))}
    </ol>
  );
}

/** @param {{party: Hosted}} props */
export function HostedResults({ party }) {
  const { id, at, setup, teams } = party;
  const players = playersOf(id);
  return (
    <Page title={titleOf(party)} back={{ href: HOSTED_PATH, label: t("replay-back") }}>
      <p class="field-hint">{`${dateOf(party)} · ${termsText(setup.settings)}`}</p>
      <div class="button-row">
        <CsvButton
          name={fileName(setup.title, at)}
          lines={() => resultLines(players, setup.settings.rounds)}
        />
        <Button icon="again" href={`/new?party&like=${id}`}>
          {t("hosted-again")}
        </Button>
      </div>
      <Panel title={t("games-players", { count: party.players })}>
        <TeamRanking teams={teams} />
        <Ranking players={players.slice(0, MOST_SHOWN)} />
        {players.length > MOST_SHOWN && (
          <p class="field-hint">{t("list-cut", { count: MOST_SHOWN, players: players.length })}</p>
        )}
        {players.length < party.players && (
          <p class="field-hint">{t("hosted-cut", { count: players.length })}</p>
        )}
      </Panel>
    </Page>
  );
}
