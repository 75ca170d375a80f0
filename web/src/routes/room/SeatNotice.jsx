import { useEffect, useState } from "preact/hooks";
import { storageWorks } from "../../device/storage.js";
import { breakerName, playerName, seatName } from "../../features/players/names.js";
import { attempt, useGame } from "../../features/table/index.js";
import { participants, roleOf } from "../../session/view.js";
import { t } from "../../text/index.js";
import { Notice } from "../../ui/Notice.jsx";
import { leaveFor } from "./leave.js";

/** @import { Game } from "../../features/table/index.js" */
/** @import { Visitor } from "../../features/visit/Visit.jsx" */
/** @import { Standing } from "./useSeat.js" */
/** @typedef {Parameters<typeof Notice>[0] & {passing?: boolean}} Advice A passing one can be dismissed. */

const PROMPT_LEAVE_MS = 700;

/**
 * The one thing that this visitor most needs to be told about their seat, or else the children.
 * @param {{visitor: Visitor, standing: Standing, children?: import("preact").ComponentChildren}} props
 */
export function SeatNotice({ visitor, standing, children }) {
  const game = useGame();
  const [dismissed, dismiss] = useState("");
  const [canSave] = useState(storageWorks);
  const leaveWaits = useLasting(Boolean(visitor.leaving), PROMPT_LEAVE_MS);
  const unsaved = canSave ? undefined : { text: t("notice-noStorage"), passing: true };
  const advice =
    game.view.seat === null
      ? forSpectator(game, standing)
      : (forStranger(visitor) ?? forPlayer(game, visitor, standing) ?? unsaved);
  if (leaveWaits) {
    return (
      <div role="alert">
        <Notice
          text={t("leave-waiting")}
          action={t("leave-stay")}
          onAction={visitor.session.stay}
        />
      </div>
    );
  }
  if (!advice || advice.text === dismissed) return children;
  return <Notice {...advice} onDismiss={advice.passing ? () => dismiss(advice.text) : undefined} />;
}

/**
 * Whether something has held for this long.
 * @param {boolean} holds
 * @param {number} ms
 */
function useLasting(holds, ms) {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    if (!holds) return setLasted(false);
    const timer = setTimeout(setLasted, ms, true);
    return () => clearTimeout(timer);
  }, [holds]);
  return holds && lasted;
}

/**
 * @param {Game} game
 * @param {Standing} standing
 * @returns {Advice | undefined}
 */
function forSpectator({ view: { room } }, { held, lost, queued, queue, takeSeat }) {
  const story = lost && t(`lost-${lost}`);
  if (held) return { text: t("notice-held"), action: t("notice-backToSeat"), onAction: takeSeat };
  if (room.joinable) {
    return {
      text: story ?? t("notice-seatFree"),
      action: t("notice-takeSeat"),
      onAction: takeSeat,
    };
  }
  if (queued && room.seats.includes(null)) {
    return { text: t("latecomer-queued"), action: t("ui-cancel"), onAction: () => queue(false) };
  }
  if (room.seats.includes(null)) {
    const text = story ?? t("latecomer-text");
    return { text, action: t("latecomer-action"), onAction: () => queue(true), passing: true };
  }
  const text = story ?? (queued && t("welcome-full"));
  return text ? { text, passing: true } : undefined;
}

/**
 * Someone who was paired has nobody to invite, so their way on is another search.
 * @param {Visitor} visitor
 * @returns {Advice | undefined}
 */
function forStranger(visitor) {
  const { room, seat, presence, boards } = visitor.view;
  if (!room.paired) return;
  const action = t("pairing-again");
  const lookAgain = () => leaveFor(visitor, "/pair");
  const idler = presence?.claimable?.find((other) => other !== seat);
  if (idler !== undefined && boards.some(({ maker, code_set }) => maker === idler && !code_set)) {
    const claim = /** @type {const} */ ({ type: "game:claim", game: room.game, seat: idler });
    const onAction = async () => (await attempt(visitor.session, claim)).ok && lookAgain();
    return { text: t("pairing-noCode", { name: seatName(room, idler) }), action, onAction };
  }
  if (room.phase === "playing") return;
  const text = t(room.seats.includes(null) ? "pairing-left" : "pairing-over");
  return { text, action, onAction: lookAgain, passing: true };
}

/**
 * The host may replace a player who was claimed against, unless they are back for the next game.
 * @param {Game} game
 * @returns {Advice | undefined}
 */
function afterClaim({ session, view, openSheet }) {
  const { room, presence, boards, may } = view;
  const { game, version, upcoming } = room;
  const seat = room.seats.findIndex((player, other) => {
    const wasClaimed = boards.some((board) => {
      const role = roleOf(room, board, other);
      return (
        role !== "spectator" && board.ending === (role === "maker" ? "maker_absent" : "absent")
      );
    });
    return wasClaimed && other !== view.seat && !(player?.ready && presence?.online[other]);
  });
  if (seat < 0 || !may.includes("seat:free")) return;

  async function onAction() {
    if (!(await attempt(session, { type: "seat:free", game, version, seat })).ok) return;
    openSheet("invite");
    // With nobody else here, the room starts afresh for whoever comes.
    if (room.phase === "over" && room.seats.filter(Boolean).length === 2) {
      session.send({ type: "game:next", game, settings: upcoming });
    }
  }
  const name = seatName(room, seat);
  const text = t(presence?.online[seat] ? "claim-idle" : "claim-gone", { name });
  return { text, action: t("claim-invite"), onAction, passing: true };
}

/**
 * @param {Game} game
 * @returns {Advice | undefined}
 */
function toClaim({ session, view: { room, seat: own, presence } }) {
  const seat = presence?.claimable?.find((other) => other !== own && room.seats[other]);
  if (seat === undefined) return;
  return {
    text: t("claim-text", { name: seatName(room, seat) }),
    action: t(room.phase === "playing" ? "claim-game" : "claim-seat"),
    onAction: () => attempt(session, { type: "game:claim", game: room.game, seat }),
  };
}

/**
 * A way out of a contest that is decided, or that has nobody left to play against.
 * @param {Game} game
 * @returns {Advice | undefined}
 */
function toStop({ session, view: { room, boards, may } }) {
  const leader = boards.find(({ rank }) => rank === 1);
  const isLast = boards.every(({ role, ending }) => role === "breaker" || ending);
  const leaver = isLast && room.departed?.at(-1);
  const text = leader
    ? room.decided && t("contest-decided", { name: breakerName(room, leader) })
    : leaver && t("contest-deserted", { name: playerName(participants(room), leaver) });
  if (!text || !may.includes("game:resign")) return;
  const onAction = () => attempt(session, { type: "game:resign", game: room.game });
  return { text, action: t("contest-stop"), onAction, passing: true };
}

/**
 * @param {Game} game
 * @param {Visitor} visitor
 * @param {Standing} standing
 * @returns {Advice | undefined}
 */
function forPlayer(game, { tab, onBecomeGuest }, { resumed }) {
  const { room, seat, boards } = game.view;
  const wayOn = afterClaim(game) ?? toClaim(game) ?? toStop(game);
  if (wayOn) return wayOn;
  if (room.phase === "playing" && boards.every(({ role }) => role === "spectator")) {
    return { text: t("contest-sittingOut"), passing: true };
  }
  if (tab === "other" && resumed && room.phase === "waiting" && room.joinable) {
    return {
      text: t("notice-resumed", { name: seatName(room, seat ?? 0) }),
      action: t("notice-joinAsAnother"),
      onAction: onBecomeGuest,
      passing: true,
    };
  }
}
