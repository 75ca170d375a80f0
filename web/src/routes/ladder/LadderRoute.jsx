import "./stage.css";
import { STAGES } from "../../game/ladder.js";
import { tidyPath } from "../../game/tidyPath.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { DeadEnd } from "../../ui/DeadEnd.jsx";
import { Climb } from "./Climb.jsx";
import { GameStage } from "./GameStage.jsx";
import { PuzzleStage } from "./PuzzleStage.jsx";

/**
 * The ladder at /ladder, and a stage at /ladder/N. A link opens any stage, so a teacher can set one.
 * @param {{address: URL}} props
 */
export function LadderRoute({ address }) {
  // A chat may have put punctuation after the link.
  const named = tidyPath(address.pathname).replace(/^\/ladder\/?|[^\p{L}\d]+$/gu, "");
  if (!named) return <Climb />;
  const stage = STAGES.find(({ number }) => `${number}` === named);
  if (!stage) {
    return (
      <DeadEnd title={t("notFound-title")} text={t("notFound-text")}>
        <Button kind="primary" href="/ladder">
          {t("home-ladder")}
        </Button>
      </DeadEnd>
    );
  }
  const Stage = stage.par ? GameStage : PuzzleStage;
  return <Stage key={stage.number} stage={stage} />;
}
