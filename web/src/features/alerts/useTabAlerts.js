import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { roomPath } from "../../session/roomId.js";
import { t } from "../../text/index.js";
import { useEvents } from "../../ui/hooks.js";
import { useAlerts } from "./useAlerts.js";

/** @typedef {"joined" | "ended" | "move" | "rematch" | "finished"} Cause */

/**
 * The server sends no alert to a tab that is connected, so a hidden one shows its own. Looking at
 * the game takes its alert away, whoever showed it.
 * @param {string} id The room or challenge.
 * @param {string} title
 * @param {Partial<Record<Cause, number | boolean>>} signs An alert is shown for the first of
 *   these that grows, or turns true.
 */
export function useTabAlerts(id, title, signs) {
  const { on } = useAlerts();
  const before = useRef(signs);

  useLayoutEffect(() => {
    const causes = /** @type {Cause[]} */ (Object.keys(signs));
    const cause = causes.find((one) => Number(signs[one]) > Number(before.current[one]));
    before.current = signs;
    if (on && cause && document.hidden) show(id, t(`alerts-news-${cause}`), title);
  });

  const clear = () => void (on && !document.hidden && withdraw(id));
  useEffect(clear, [id]);
  useEvents(["visibilitychange"], clear, document);
}

/**
 * @param {string} id
 * @param {string} title
 * @param {string} body
 */
async function show(id, title, body) {
  const { active } = await navigator.serviceWorker.ready;
  const { lang } = document.documentElement;
  active?.postMessage({ alert: { title, body, lang, tag: id, url: roomPath({ id }) } });
}

/** @param {string} id */
async function withdraw(id) {
  const worker = await navigator.serviceWorker.ready;
  for (const shown of await worker.getNotifications()) {
    if (shown.data === roomPath({ id })) shown.close();
  }
}
