import "./visit.css";
import { useEffect, useState } from "preact/hooks";
import { becomeGuest, identityIn, queuedFor, setQueued } from "../../device/identity.js";
import { refusalText, t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { DeadEnd } from "../../ui/DeadEnd.jsx";
import { Loading } from "../../ui/Page.jsx";
import { InTouch } from "../clock/inTouch.js";
import { useNameRefusal } from "./useNameRefusal.js";
import { useRoom } from "./useRoom.js";
import { Welcome } from "./Welcome.jsx";

/** @import { ComponentChildren } from "preact" */

/**
 * @typedef {object} Visitor
 * @property {import("../../session/types.js").OnlineSession} session
 * @property {import("../../session/types.js").View} view
 * @property {"creator" | "guest" | "other"} tab
 * @property {boolean} [leaving] They have asked to leave, and the server has yet to answer.
 * @property {() => void} onBecomeGuest
 */

/**
 * Enters a room and stays connected. Whoever has no seat there, and has not chosen already to play or
 * to watch, is welcomed first.
 * @param {{id: string, watch: boolean, transfer?: string, otherwise?: ComponentChildren,
 *   onWelcome?: () => void, children: (visitor: Visitor) => ComponentChildren}} props `otherwise` is
 *   for an id that is a party's.
 */
export function Visit({ children, otherwise, onWelcome, ...invite }) {
  const [identity, setIdentity] = useState(() => ({
    ...identityIn(invite.id),
    agreed: invite.transfer ? undefined : queuedFor(invite.id),
  }));
  const { session, view, entrance, link, problem, leaving } = useRoom(invite, identity);
  useEffect(() => void (entrance && onWelcome?.()), [Boolean(entrance)]);

  function onBecomeGuest() {
    becomeGuest(invite.id);
    setIdentity({ ...identityIn(invite.id), agreed: view?.room.upcoming });
  }

  /** @param {"player" | "spectator"} as */
  function onEnter(as) {
    const shown =
      as === "player" && entrance?.offered === undefined ? entrance?.room.upcoming : undefined;
    // If the game under way leaves them watching, they still came to play.
    setQueued(invite.id, shown);
    session.enter(as, shown);
  }

  if (problem?.reason === "is_party") return otherwise;
  const waiting = entrance?.seat === null && (
    <Welcome entrance={entrance} refusal={problem} onLook={session.refresh} onEnter={onEnter} />
  );
  return (
    <Connected link={link} problem={problem}>
      {view ? children({ session, view, tab: identity.tab, leaving, onBecomeGuest }) : waiting}
    </Connected>
  );
}

/**
 * Shows its children with any trouble that the connection has, or says why there are none yet.
 * @param {Pick<import("../../session/types.js").Snapshot, "link" | "problem"> & {children?: ComponentChildren}} props
 */
export function Connected({ link, problem, children }) {
  useNameRefusal();
  if (link === "refused" && problem) {
    if (problem.reason === "place_removed") {
      return <DeadEnd title={t("removed-title")} text={refusalText(problem)} />;
    }
    if (problem.code === "not_found") return <NoSuchRoom />;
    return <DeadEnd title={t("room-refused")} text={refusalText(problem)} />;
  }
  if (!children) {
    const trouble = problem ? refusalText(problem) : t("link-unreachable");
    return (
      <Loading text={link === "lost" ? trouble : t("link-connecting")}>
        {link === "lost" && <Button href="/">{t("menu-home")}</Button>}
      </Loading>
    );
  }
  return (
    <>
      <div class="link-banner" role="status">
        {link === "lost" && <p>{t("link-lost")}</p>}
      </div>
      <InTouch value={link === "live"}>{children}</InTouch>
    </>
  );
}

export function NoSuchRoom() {
  return (
    <DeadEnd title={t("noRoom-title")} text={t("noRoom-text")}>
      <Button kind="primary" href="/friend">
        {t("noRoom-create")}
      </Button>
    </DeadEnd>
  );
}
