import { useEffect, useRef, useState } from "preact/hooks";
import { amendGame, yourGame } from "../../device/yourGames.js";
import { movesMade } from "../../session/view.js";
import { sentencesText, t } from "../../text/index.js";
import { useEvents } from "../../ui/hooks.js";
import { glimpseOf, newsSince } from "./meanwhile.js";

/** A tab that wakes has to fetch the room anew. What comes later than this was seen to happen. */
const CATCH_UP_MS = 3000;

/**
 * What happened in a relaxed room while its player was away, until they move or dismiss it.
 * @param {{view: import("../../session/types.js").View, tab: string}} visitor
 */
export function useMeanwhile({ view, tab }) {
  const { room, seat } = view;
  const wanted = room.settings.pace === "relaxed" && seat !== null && tab !== "guest";
  const moment = `${room.game}/${movesMade(view)}`;
  const [told, tell] = useState({ news: /** @type {string[]} */ ([]), moment });
  const away = useRef({ seen: yourGame(room.id)?.seen, until: 0 });

  function look() {
    if (!wanted || document.hidden) return;
    const { seen, until } = away.current;
    if (seen && (!until || Date.now() < until)) tell({ news: newsSince(seen, view), moment });
    away.current.until ||= Date.now();
    amendGame(room.id, { seen: glimpseOf(room) });
  }

  useEffect(look, [room]);
  useEvents(["visibilitychange"], () => {
    away.current = { seen: yourGame(room.id)?.seen, until: Date.now() + CATCH_UP_MS };
    look();
  });

  if (told.news.length === 0 || told.moment !== moment) return null;
  return {
    text: t("meanwhile-text", { news: sentencesText(told.news) }),
    onDismiss: () => tell({ news: [], moment }),
  };
}
