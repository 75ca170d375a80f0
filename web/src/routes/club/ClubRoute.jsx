import "./club.css";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { yourClubs } from "../../device/yourClubs.js";
import { lookOfClub } from "../../features/club/ClubMark.jsx";
import { clubTitle } from "../../features/club/words.js";
import { useDaily } from "../../features/daily/useDaily.js";
import { useAwake } from "../../features/visit/useRoom.js";
import { Connected } from "../../features/visit/Visit.jsx";
import { addDays, dayAt } from "../../game/days.js";
import { clubSession } from "../../session/club.js";
import { clubPath, parseClubId } from "../../session/clubId.js";
import { transferSecretIn } from "../../session/roomId.js";
import { newSocket } from "../../session/socket.js";
import { refusalText, t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { DeadEnd } from "../../ui/DeadEnd.jsx";
import { useOffline, useStored, useTitle } from "../../ui/hooks.js";
import { Loading } from "../../ui/Page.jsx";
import { navigate } from "../../ui/router.js";
import { ClubPage } from "./ClubPage.jsx";
import { Entrance, StartClub } from "./entrances.jsx";
import { InClub, useAnswer } from "./inClub.js";
import { ManagePage } from "./ManagePage.jsx";
import { ReportPage } from "./ReportPage.jsx";
import { namesAmong } from "./words.js";

/** @import { ClubView } from "../../game/protocol.js" */

/**
 * `/c` starts a club, and `/c/ID` is one, with `?members` and `?report`.
 * @param {{address: URL}} props
 */
export function ClubRoute({ address: { pathname, hash, searchParams } }) {
  const id = parseClubId(pathname);
  // A new private link restarts the visit. Its removal from the address must not.
  const transfer = transferSecretIn(hash, "member");
  const lastLink = useRef("");
  lastLink.current = transfer ?? lastLink.current;
  if (/^\/c\/?$/i.test(pathname)) return <StartClub />;
  if (!id) return <NoSuchClub />;
  return <ClubVisit key={id + lastLink.current} id={id} transfer={transfer} asked={searchParams} />;
}

const NoSuchClub = () => (
  <DeadEnd title={t("club-missing")} text={t("club-missing-text")}>
    <Button kind="primary" href="/c">
      {t("home-club")}
    </Button>
  </DeadEnd>
);

/** @param {{id: string, transfer?: string, asked: URLSearchParams}} props */
function ClubVisit({ id, transfer, asked }) {
  const session = useMemo(() => clubSession(newSocket(), { id, transfer }), []);
  const { club, entrance, turnedAway, link, problem } = useStored(session);
  const offline = useOffline();
  const isMissing = problem?.code === "not_found";
  const isOutside = isMissing || Boolean(!club && turnedAway);
  useAwake(session);
  useStored(yourClubs);

  useLayoutEffect(() => {
    if (club) noteClub(club);
    else if (isOutside) yourClubs.set(yourClubs.get().filter((one) => one.club !== id));
  }, [club, isOutside]);
  // A private link is spent by now, and has no place in the history.
  useEffect(() => {
    if (club && transfer) navigate(clubPath(id), { replace: true });
  }, [Boolean(club)]);

  if (isMissing) return <NoSuchClub />;
  if (link === "refused" && problem)
    return <DeadEnd title={t("page-failed")} text={refusalText(problem)} />;
  if (!club && !entrance) {
    if (link !== "lost") return <Loading text={t("page-loading")} />;
    const trouble = problem
      ? refusalText(problem)
      : t(offline ? "page-offlineText" : "link-unreachable");
    return (
      <Loading text={trouble}>
        <Button href="/">{t("menu-home")}</Button>
      </Loading>
    );
  }
  return (
    <Connected link={link} problem={problem}>
      <div class="club" data-club={lookOfClub(id)}>
        {club && (
          <Inside session={session} club={{ ...club, title: clubTitle(club) }} asked={asked} />
        )}
        {!club && entrance && (
          <Entrance
            session={session}
            entrance={entrance}
            refusal={turnedAway}
            hasLink={Boolean(transfer)}
          />
        )}
      </div>
    </Connected>
  );
}

/** @param {ClubView} club Home and the club's parties know of it before the server next lists it. */
function noteClub({ id, title, members, you, parties }) {
  const all = yourClubs.get();
  const was = all.find(({ club }) => club === id);
  const open = parties.filter(({ phase }) => phase !== "over");
  const { leader, name } = you;
  const line = {
    day: "",
    played: 0,
    ...was,
    club: id,
    title,
    members,
    leader,
    name,
    parties: open,
  };
  yourClubs.set(was ? all.map((one) => (one === was ? line : one)) : [...all, line]);
}

/** @param {{session: import("../../session/club.js").ClubSession, club: ClubView, asked: URLSearchParams}} props */
function Inside({ session, club, asked }) {
  const daily = useDaily();
  const { answer } = useAnswer(
    session,
    [club.members, club.you],
    () => session.ask("club:members", {}),
    3,
  );
  const members = answer?.members ?? [];
  const nameOf = useMemo(() => namesAmong(members), [answer]);
  // Its first members bring their results for any date that is still current somewhere.
  const life = { from: dayAt(club.created, -12 * 60), to: addDays(daily.today, 2) };
  useTitle(club.title);

  const isReport = asked.has("report") && club.you.leader;
  const Screen = isReport ? ReportPage : asked.has("members") ? ManagePage : ClubPage;
  return (
    <InClub value={{ session, club, members, nameOf, daily, life }}>
      <Screen day={asked.get("day")} />
    </InClub>
  );
}
