/** The cards for starting a club, and for joining one. */

import "./entrances.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { Peg } from "../../board/Peg.jsx";
import { prefer, preferences } from "../../device/preferences.js";
import { ClubMark } from "../../features/club/ClubMark.jsx";
import { clubTitle } from "../../features/club/words.js";
import { LanguageSelect } from "../../features/settings/LanguageSelect.jsx";
import { ClueExample } from "../../features/visit/ClueExample.jsx";
import { WelcomeFooter } from "../../features/visit/WelcomeFooter.jsx";
import { fittedName, shownName } from "../../game/names.js";
import { clubPath } from "../../session/clubId.js";
import { askOnce } from "../../session/socket.js";
import { refusalText, t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { useStored, useTitle } from "../../ui/hooks.js";
import { isOffline } from "../../ui/network.js";
import { Problem } from "../../ui/Problem.jsx";
import { navigate } from "../../ui/router.js";
import { Face, TextField } from "./parts.jsx";
import { namesAmong } from "./words.js";

/** @import { ComponentChildren } from "preact" */

export const TITLE_LENGTH = 60;
/** Nothing is pushed to an outsider, who may be waiting for a leader to unlock. */
const LOOK_AGAIN_MS = 4000;
const HOLES = 6;

/**
 * The club as a row of the board: a peg for each member, and the newcomer's, which takes their initial.
 * @param {{members: number, name?: string}} props Without a `name`, there is no hole for them.
 */
function Rack({ members, name }) {
  const taken = Math.min(members, name === undefined ? HOLES : HOLES - 1);
  /** @param {number} hole */
  function pegIn(hole) {
    if (hole < taken) return <Peg peg={hole + 1} label={false} />;
    const who = { member: `m${hole + 1}`, name: shownName(name ?? ""), named: true };
    return hole === taken && who.name && <Face who={who} />;
  }
  return (
    <div class="club-rack" aria-hidden="true">
      {Array.from({ length: HOLES }, (_, hole) => (
        <span key={hole} class="peg-hole" data-yours={hole === taken && name !== undefined}>
          {pegIn(hole)}
        </span>
      ))}
    </div>
  );
}

/** @param {{mark: ComponentChildren, title: string, detail: string, onSubmit: () => void, children: ComponentChildren}} props */
function Card({ mark, title, detail, onSubmit, children }) {
  useTitle(title);

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    onSubmit();
  }

  return (
    <main class="welcome club-entrance">
      <LanguageSelect />
      <form class="card" onSubmit={submit}>
        <header>
          {mark}
          <h1>{title}</h1>
          <p class="muted">{detail}</p>
        </header>
        {children}
      </form>
      <WelcomeFooter />
    </main>
  );
}

/** A name for this club. It starts as the player's usual one, and becomes that if they have none. */
function useName() {
  const usual = useStored(preferences).name;
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const value = typed ?? usual;
  return {
    value,
    field: (
      <TextField
        label={t("settings-name")}
        value={value}
        onInput={(text) => setTyped(fittedName(text))}
      />
    ),
    take() {
      if (!usual && shownName(value)) prefer({ name: value });
      return value;
    },
  };
}

export function StartClub() {
  const [title, setTitle] = useState("");
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  const name = useName();
  const isShown = useRef(true);
  useEffect(() => () => (isShown.current = false), []);

  async function start() {
    if (busy) return;
    if (!shownName(title)) return setProblem(t("club-start-untitled"));
    if (isOffline()) return setProblem(t("page-offlineText"));
    setBusy(true);
    const answer = await askOnce("club:create", { title, name: name.take() });
    setBusy(false);
    if (!answer.ok) setProblem(refusalText(answer.error));
    else if (isShown.current) navigate(clubPath(answer.club.id), { replace: true });
  }

  const mark = <ClubMark title={shownName(title) || "?"} />;
  return (
    <div class="club" data-club="2">
      <Card mark={mark} title={t("home-club")} detail={t("club-about")} onSubmit={start}>
        <Rack members={0} name={name.value} />
        <TextField
          label={t("prepare-title")}
          placeholder={t("club-title-placeholder")}
          maxLength={TITLE_LENGTH}
          value={title}
          onInput={(text) => {
            setTitle(text);
            setProblem("");
          }}
        />
        {name.field}
        <p class="field-hint">{t("club-seen")}</p>
        <Problem text={problem} />
        <Button submit kind="primary" busy={busy}>
          {t("home-club")}
        </Button>
      </Card>
    </div>
  );
}

/**
 * @param {object} props
 * @param {import("../../session/club.js").ClubSession} props.session
 * @param {import("../../game/protocol.js").ClubLook} props.entrance
 * @param {import("../../game/types.js").Refusal | null} props.refusal
 * @param {boolean} props.hasLink They came by a private link.
 */
export function Entrance({ session, entrance, refusal, hasLink }) {
  const { club, offered } = entrance;
  const [busy, setBusy] = useState(false);
  const name = useName();
  const isRemoved = refusal?.reason === "removed_from_club";
  const isShut = !offered && (isRemoved || club.locked);
  useEffect(() => setBusy(false), [entrance]);
  useEffect(() => {
    if (!isShut) return;
    const timer = setTimeout(() => document.hidden || session.refresh(), LOOK_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [entrance]);

  function enter() {
    if (busy || isShut) return;
    setBusy(true);
    session.enter(offered ? undefined : name.take());
  }

  const isNews = refusal && refusal.reason !== "not_a_member";
  const why = isNews ? refusalText(refusal) : isShut && t("error-club_locked");
  const about = offered && { name: namesAmong([])(offered) };
  return (
    <Card
      mark={<ClubMark title={clubTitle(club)} />}
      title={clubTitle(club)}
      detail={t("club-members", { count: club.members })}
      onSubmit={enter}
    >
      <Rack members={club.members} name={offered || isShut ? undefined : name.value} />
      {hasLink && !offered && !isNews && <Problem text={t("club-move-gone")} />}
      {about && (
        <>
          <h2>{t("club-move", about)}</h2>
          <p>{t("club-move-text")}</p>
        </>
      )}
      {!offered && !isShut && (
        <>
          <h2>{t("club-about")}</h2>
          <ClueExample />
          {name.field}
          <p class="field-hint">{t("club-seen")}</p>
        </>
      )}
      <Problem text={why} />
      {!isShut && (
        <Button submit kind="primary" busy={busy}>
          {about ? t("club-move-action", about) : t("club-join")}
        </Button>
      )}
    </Card>
  );
}
