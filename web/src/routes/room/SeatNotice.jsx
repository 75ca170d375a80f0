import { useState } from "preact/hooks";
import { storageWorks } from "../../device/storage.js";
import { breakerName, seatName } from "../../features/players/names.js";
import { attempt, useGame } from "../../features/table/index.js";
import { t } from "../../text/index.js";
import { Notice } from "../../ui/Notice.jsx";
import { leaveFor } from "./leave.js";

/** @import { Game } from "../../features/table/index.js" */
/** @import { Visitor } from "../../features/visit/Visit.jsx" */
/** @import { Standing } from "./useSeat.js" */
/** @typedef {Parameters<typeof Notice>[0] & {passing?: boolean}} Advice A passing one can be dismissed. */

/**
 * The one thing that this visitor most needs to be told about their seat, or else the children.
 * @param {{visitor: Visitor, standing: Standing, children?: import("preact").ComponentChildren}} props
 */
export function SeatNotice({ visitor, standing, children }) {
  const game = useGame();
  const [dismissed, dismiss] = useState("");
  const [canSave] = useState(storageWorks);
  const unsaved = canSave ? undefined : { text: t("notice.noStorage"), passing: true };
  const advice =
    game.view.seat === null
      ? forSpectator(game, standing)
      : (forStranger(visitor) ?? forPlayer(game, visitor, standing) ?? unsaved);
  if (!advice || advice.text === dismissed) return children;
  return <Notice {...advice} onDismiss={advice.passing ? () => dismiss(advice.text) : undefined} />;
}

/**
 * @param {Game} game
 * @param {Standing} standing
 * @returns {Advice | undefined}
 */
function forSpectator({ view: { room } }, { held, lost, queued, queue, takeSeat }) {
  const story = lost && t(`lost.${lost}`);
  if (held) return { text: t("notice.held"), action: t("notice.backToSeat"), onAction: takeSeat };
  if (room.joinable) {
    return {
      text: story ?? t("notice.seatFree"),
      action: t("notice.takeSeat"),
      onAction: takeSeat,
    };
  }
  if (queued && room.seats.includes(null)) {
    return { text: t("latecomer.queued"), action: t("ui.cancel"), onAction: () => queue(false) };
  }
  if (room.seats.includes(null)) {
    const text = story ?? t("latecomer.text");
    return { text, action: t("latecomer.action"), onAction: () => queue(true), passing: true };
  }
  const text = story ?? (queued && t("welcome.full"));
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
  const action = t("pairing.again");
  const lookAgain = () => leaveFor(visitor, "/pair");
  const idler = presence?.claimable?.find((other) => other !== seat);
  if (idler !== undefined && boards.some(({ maker, code_set }) => maker === idler && !code_set)) {
    const claim = /** @type {const} */ ({ type: "game:claim", game: room.game, seat: idler });
    const onAction = async () => (await attempt(visitor.session, claim)).ok && lookAgain();
    return { text: t("pairing.noCode", { name: seatName(room, idler) }), action, onAction };
  }
  if (room.phase === "playing") return;
  const text = t(room.seats.includes(null) ? "pairing.left" : "pairing.over");
  return { text, action, onAction: lookAgain, passing: true };
}

/**
 * @param {Game} game
 * @param {Visitor} visitor
 * @param {Standing} standing
 * @returns {Advice | undefined}
 */
function forPlayer({ session, view, openSheet }, { tab, onBecomeGuest }, { resumed }) {
  const { room, seat, presence, boards, may } = view;
  const { game, version } = room;
  const isOther = (/** @type {number | null} */ other) => other !== seat && room.seats[other ?? -1];

  const claimed = boards
    .map(({ ending, maker, breaker }) =>
      ending === "absent" ? breaker : ending === "maker_absent" ? maker : null,
    )
    .find((other) => isOther(other) && !presence?.online[other ?? -1]);
  if (typeof claimed === "number" && may.includes("seat:free")) {
    const onAction = async () =>
      (await attempt(session, { type: "seat:free", game, version, seat: claimed })).ok &&
      openSheet("invite");
    const text = t("claim.gone", { name: seatName(room, claimed) });
    return { text, action: t("claim.invite"), onAction };
  }

  const absent = presence?.claimable?.find(isOther);
  if (absent !== undefined) {
    return {
      text: t("claim.text", { name: seatName(room, absent) }),
      action: t(room.phase === "playing" ? "claim.game" : "claim.seat"),
      onAction: () => attempt(session, { type: "game:claim", game, seat: absent }),
    };
  }

  const leader = boards.find(({ rank }) => rank === 1);
  if (room.decided && leader && may.includes("game:resign")) {
    const onAction = () => attempt(session, { type: "game:resign", game });
    const text = t("contest.decided", { name: breakerName(room, leader) });
    return { text, action: t("contest.stop"), onAction, passing: true };
  }

  if (room.phase === "playing" && boards.every(({ role }) => role === "spectator")) {
    return { text: t("contest.sittingOut"), passing: true };
  }
  if (tab === "other" && resumed && room.phase === "waiting" && room.joinable) {
    return {
      text: t("notice.resumed", { name: seatName(room, seat ?? 0) }),
      action: t(room.seats.length > 2 ? "notice.joinAsAnother" : "notice.joinAsOther"),
      onAction: onBecomeGuest,
      passing: true,
    };
  }
}
