import { Peg, PegHole } from "../../board/Peg.jsx";
import { ladder } from "../../device/ladder.js";
import { TwoPlayersWay } from "../../features/games/LocalWays.jsx";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { useOffline, useStored } from "../../ui/hooks.js";
import { Way } from "../../ui/Way.jsx";

/** The three ways in, by who it is with. Whoever has begun the ladder is offered its next stage. */
export function Doors() {
  const { total, next } = useStored(ladder);
  const offline = useOffline();
  return (
    <>
      <div class="way-pair">
        <Door name="alone" pegs={[2, null, null, null]} />
        {total > 0 && next && (
          <Button icon="ladder" href={`/ladder/${next}`} label={t("home-stage", { number: next })}>
            {next}
          </Button>
        )}
      </div>
      {/* All else behind that door needs a connection, and so may the door itself. */}
      {offline ? <TwoPlayersWay /> : <Door name="friend" pegs={[2, null, null, 1]} />}
      <Door name="group" pegs={[2, 4, 3, 1]} />
    </>
  );
}

/** @param {{name: "alone" | "friend" | "group", pegs: (number | null)[]}} props A peg is a player. */
function Door({ name, pegs }) {
  const players = (
    <span class="home-players">
      {pegs.map((peg, hole) =>
        peg ? <Peg key={hole} peg={peg} label={false} /> : <PegHole key={hole} peg={null} />,
      )}
    </span>
  );
  return (
    <Way
      href={`/${name}`}
      mark={players}
      title={t(`door-${name}`)}
      text={t(`door-${name}-text`)}
      online={name === "group"}
    />
  );
}
