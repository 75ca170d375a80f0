import { Peg } from "../../board/Peg.jsx";
import { ladder } from "../../device/ladder.js";
import { chooseOpponent, opponent, STRENGTHS } from "../../device/opponent.js";
import { preferences } from "../../device/preferences.js";
import { nextPuzzle, puzzles } from "../../device/puzzles.js";
import { OnePlayerWay } from "../../features/games/LocalWays.jsx";
import { RulesForm } from "../../features/rules/RulesForm.jsx";
import { modeName, rulesText } from "../../features/rules/summary.js";
import { RulesLine } from "../../features/setup/RulesLine.jsx";
import { OFFERED_MODES } from "../../game/modes.js";
import { PUZZLE_LEVELS, puzzlePath } from "../../game/puzzleLink.js";
import { createRoom } from "../../session/socket.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Choice } from "../../ui/fields.jsx";
import { useStored } from "../../ui/hooks.js";
import { Way } from "../../ui/Way.jsx";
import { Door, Tray } from "./Door.jsx";
import { useOpening } from "./useOpening.js";

const COMPUTERS_SEAT = 1;

export function Alone() {
  const { total } = useStored(ladder);
  return (
    <Door title={t("door-alone")}>
      <Tray>
        <OnePlayerWay />
        <Way
          href="/ladder"
          icon="ladder"
          title={t("home-ladder")}
          text={total ? t("alone-stars", { count: total }) : t("alone-ladder")}
        />
      </Tray>
      <Puzzles />
      <Computer />
      <footer class="aside-links">
        <Button kind="quiet" icon="help" href="/learn">
          {t("help-learn")}
        </Button>
        <Button kind="quiet" icon="calendar" href="/daily/archive">
          {t("daily-archive")}
        </Button>
      </footer>
    </Door>
  );
}

function Puzzles() {
  const progress = useStored(puzzles);
  return (
    <Tray title={t("puzzle-name")} text={t("alone-puzzles")}>
      <div class="levels">
        {PUZZLE_LEVELS.map((level, index) => (
          <Button key={level} href={puzzlePath(nextPuzzle(progress, { level }))}>
            <Grade of={index} />
            {t(`puzzle-level-${level}`)}
          </Button>
        ))}
      </div>
    </Tray>
  );
}

function Computer() {
  const chosen = useStored(opponent);
  const { mode, rules } = chosen;
  const { busy, open } = useOpening();

  /** @param {typeof chosen.strength} strength */
  function play(strength) {
    chooseOpponent({ strength });
    open(() =>
      createRoom({
        computer: strength,
        settings: { mode, clues: "auto", first_maker: COMPUTERS_SEAT, rules },
        name: preferences.get().name,
      }),
    );
  }

  return (
    <Tray title={t("pairing-computer")} text={t(`computer-mode-${mode}`)}>
      <div class="levels">
        {STRENGTHS.map((strength, index) => (
          <Button key={strength} busy={busy} onClick={() => play(strength)}>
            <Grade of={index} />
            {t(`strength-${strength}`)}
          </Button>
        ))}
      </div>
      <RulesLine
        summary={`${modeName(mode)} · ${rulesText({ rules })}`}
        chosen={chosen}
        onChoose={chooseOpponent}
      >
        {(draft, change) => (
          <>
            <Choice
              label={t("create-mode")}
              hideLabel
              value={draft.mode}
              options={OFFERED_MODES.map((value) => ({ value, label: modeName(value) }))}
              hint={t(`computer-mode-${draft.mode}`)}
              onChange={(mode) => change({ mode })}
            />
            <RulesForm rules={draft.rules} onChange={(rules) => change({ rules })} />
          </>
        )}
      </RulesLine>
    </Tray>
  );
}

/** @param {{of: number}} props One, two or three pegs, as it gets harder. */
function Grade({ of }) {
  const peg = [3, 4, 1][of];
  return (
    <span class="grade" aria-hidden="true">
      {Array.from({ length: of + 1 }, (_, place) => (
        <Peg key={place} peg={peg} label={false} />
      ))}
    </span>
  );
}
