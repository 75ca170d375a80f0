import { useEffect } from "preact/hooks";
import { useAddress } from "../router.js";
import { parseInvite, transferSecretIn } from "../session/roomId.js";
import { t } from "../text/index.js";
import { Toasts } from "../ui/Toasts.jsx";
import { DeadEnd, NoSuchRoom } from "./DeadEnd.jsx";
import { Home } from "./home/Home.jsx";
import { lazy } from "./lazy.jsx";
import { LocalScreen } from "./local/LocalScreen.jsx";

const CreateRoom = lazy(async () => (await import("./room/CreateRoom.jsx")).CreateRoom);
const RoomScreen = lazy(async () => (await import("./room/RoomScreen.jsx")).RoomScreen);
const Daily = lazy(async () => (await import("./room/DailyScreen.jsx")).DailyScreen);
const Records = lazy(async () => (await import("./records/RecordsScreen.jsx")).RecordsScreen);
const Watch = lazy(async () => (await import("./watch/WatchScreen.jsx")).WatchScreen);

/** @param {URL} address */
function screenAt({ pathname, search, hash }) {
  const path = pathname.replace(/\/$/, "");
  if (path === "" || path === "/join") return <Home />;
  if (path === "/records") return <Records />;
  if (path === "/play") return <LocalScreen key={search} search={search} />;
  if (path === "/new") return <CreateRoom search={search} />;
  if (path === "/daily") return <Daily />;
  if (path === "/watch") return <Watch />;
  if (path.startsWith("/r/")) {
    const invite = parseInvite(path + search);
    return invite ? (
      <RoomScreen key={invite.id} {...invite} transfer={transferSecretIn(hash)} />
    ) : (
      <NoSuchRoom />
    );
  }
  return <DeadEnd title={t("notFound.title")} text={t("notFound.text")} />;
}

export function App() {
  const address = useAddress();
  // As after a real page load, Tab and screen readers start again from the top.
  useEffect(() => {
    document.getElementById("screen")?.focus({ preventScroll: true });
  }, [address.pathname]);
  return (
    <>
      <div id="screen" tabIndex={-1}>
        {screenAt(address)}
      </div>
      <Toasts />
    </>
  );
}
