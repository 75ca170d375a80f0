/** A session in a party or a challenge. */

import { ask, keepConnected } from "./connection.js";
import { feed } from "./feed.js";
import { roomOf } from "./partyRoom.js";
import { buildView } from "./view.js";

/** @import { Refusal } from "../game/types.js" */
/** @import { Party, PartyDoor } from "./partyTypes.js" */
/** @import { Answer, Snapshot } from "./types.js" */

/** @typedef {Snapshot & {party: Party | null, entrance: PartyDoor | null}} PartySnapshot */
/** @typedef {ReturnType<typeof partySession>} PartySession */

/**
 * @param {import("./connection.js").Socket} socket Not yet connected.
 * @param {object} visit
 * @param {string} visit.id
 * @param {"player" | "spectator"} [visit.as] If they have yet to choose, it waits for `enter`.
 * @param {Party["settings"]} [visit.agreed] Take a place only under these.
 * @param {() => string} visit.name
 */
export function partySession(socket, { id, as, agreed, name }) {
  /** @type {PartySnapshot} */
  let now = { view: null, link: "connecting", problem: null, party: null, entrance: null };
  /** @type {Refusal | null} Why a tap on Play gave no place. */
  let turnedAway = null;

  const { subscribe, publish } = feed(() => now);

  /** @param {Partial<PartySnapshot>} changes */
  function change(changes) {
    now = { ...now, ...changes };
    publish();
  }

  /** @param {Party} party */
  function adopt(party) {
    change({ party, view: buildView(roomOf(party), party.you && 0) });
  }

  /** @returns {Promise<Answer>} */
  async function join() {
    if (!now.party) {
      const looked = await ask(socket, "party:look", { party: id });
      if (!looked.ok) return looked;
      change({ entrance: looked });
      if (!as && looked.role !== "host" && looked.role !== "player") return looked;
    }
    // A reconnection makes no new player, and renames nobody.
    const resume = !agreed && (now.party !== null || now.entrance?.role === "player");
    const answer = await ask(socket, "party:join", {
      party: id,
      as,
      resume,
      settings: agreed,
      name: name() || undefined,
    });
    if (answer.ok) agreed = undefined;
    if (answer.ok) adopt(answer.party);
    if (answer.ok || !["room_full", "forbidden", "stale"].includes(answer.error.code ?? "") || !as)
      return answer;
    // Back to the door, which says why.
    [as, agreed, turnedAway] = [undefined, undefined, answer.error];
    return join();
  }

  socket.on("party:update", ({ party }) => {
    const behind = now.party && party.sequence < now.party.sequence;
    if (party.id === id && !behind) adopt(party);
  });

  socket.on("party:standings", (standings) => {
    if (standings.round === now.party?.round) change({ party: { ...now.party, standings } });
  });

  const connection = keepConnected(socket, {
    join,
    onLink: ({ link, problem }) => change({ link, problem: problem ?? turnedAway }),
  });

  return {
    subscribe,
    /**
     * @param {import("./types.js").Command} command
     * @returns {Promise<Answer>}
     */
    async send({ type, ...argument }) {
      // Nobody sees a player's pegs.
      return type === "row:draft" ? { ok: true } : connection.request(type, argument);
    },
    /** @param {"player" | "spectator"} chosen From the door, or for one who is watching. */
    enter(chosen) {
      [as, agreed, turnedAway] = [chosen, (now.party ?? now.entrance?.party)?.settings, null];
      connection.refresh();
    },
    refresh: connection.refresh,
    close: connection.close,
  };
}
