/** A visit to a club: at its entrance for an outsider, and inside for a member. */

import { ask, isTemporary, keepConnected } from "./connection.js";
import { feed } from "./feed.js";

/** @import * as Wire from "../game/protocol.js" */
/** @import { Ack, Commands, Refusal } from "../game/types.js" */

/**
 * @typedef {object} ClubSnapshot
 * @property {Wire.ClubView | null} club Null for an outsider.
 * @property {Wire.ClubLook | null} entrance
 * @property {Refusal | null} turnedAway Why they are outside.
 * @property {number} news Goes up whenever anything in the club may have changed.
 * @property {number} own The same for this visitor's own doings, and for a new connection.
 * @property {import("./types.js").Snapshot["link"]} link
 * @property {Refusal | null} problem
 */

/** @typedef {Exclude<Extract<keyof Commands, `club:${string}`>, "club:create">} ClubCommand */
/** @typedef {ReturnType<typeof clubSession>} ClubSession */

/**
 * @param {import("./connection.js").Socket} socket Not yet connected.
 * @param {{id: string, transfer?: string}} visit With the secret of a private link, even a member
 *   waits at the entrance.
 */
export function clubSession(socket, { id, transfer }) {
  /** @type {ClubSnapshot} */
  let now = {
    club: null,
    entrance: null,
    turnedAway: null,
    news: 0,
    own: 0,
    link: "connecting",
    problem: null,
  };
  /** @type {{name?: string, transfer?: string} | undefined} What was asked for at the entrance. */
  let wish;
  let offer = transfer;

  const { subscribe, publish } = feed(() => now);

  /** @param {Partial<ClubSnapshot>} changes */
  function change(changes) {
    now = { ...now, ...changes };
    publish();
  }

  /** @param {Refusal | null} turnedAway */
  async function look(turnedAway) {
    const entrance = await ask(socket, "club:look", { club: id, transfer: offer });
    if (entrance.ok) change({ club: null, entrance, turnedAway });
    return entrance;
  }

  /** @returns {Promise<Ack<{}>>} */
  async function join() {
    if (offer && !wish) {
      const entrance = await look(null);
      if (!entrance.ok || entrance.offered) return entrance;
      // Whoever has used the link may well keep it as their way in.
      offer = undefined;
    }
    const answer = await ask(socket, "club:join", { club: id, ...(wish ?? { resume: true }) });
    // What may pass is tried again, but a limit that a tap has met is for the entrance to tell.
    const mayPass = !answer.ok && isTemporary(answer.error);
    if (mayPass && !(wish && answer.error.code === "rate_limited")) return answer;
    wish = undefined;
    if (!answer.ok) return look(answer.error);
    offer = undefined;
    change({ club: answer.club, own: now.own + 1 });
    return answer;
  }

  const connection = keepConnected(socket, { join, onLink: change });
  socket.on("club:update", ({ club }) => change({ club, news: now.news + 1 }));
  socket.on("club:out", connection.refresh);

  /**
   * @template {ClubCommand} Name
   * @param {Name} name
   * @param {Omit<Commands[Name]["argument"], "club">} argument
   */
  function request(name, argument) {
    return connection.request(name, { ...argument, club: id });
  }

  return {
    get: () => now,
    subscribe,
    ask: request,
    /** @type {typeof request} For a command that changes something. */
    async send(name, argument) {
      const answer = await request(name, argument);
      if (answer.ok) change({ own: now.own + 1 });
      return answer;
    },
    /** @param {string} [name] Without one, they take the place that is offered. */
    enter(name) {
      wish = name === undefined ? { transfer: offer } : { name };
      connection.refresh();
    },
    refresh: connection.refresh,
    close: connection.close,
  };
}
