/** A session in a party or a challenge. */

import { isLive } from "../game/parties.js";
import { ask, keepConnected } from "./connection.js";
import { feed } from "./feed.js";
import { roomOf } from "./partyRoom.js";
import { buildView } from "./view.js";

/** @import { Refusal } from "../game/types.js" */
/** @import { Party, PartyEntrance } from "./partyTypes.js" */
/** @import { Answer, Snapshot } from "./types.js" */

/** @typedef {Omit<Snapshot, "entrance"> & {party: Party | null, entrance: PartyEntrance | null}} PartySnapshot */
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
  let seenRound = 0;
  /** @type {Party["boards"]} */
  let latestBoards;

  const { subscribe, publish } = feed(() => now);

  /** @param {Partial<PartySnapshot>} changes */
  function change(changes) {
    now = { ...now, ...changes };
    publish();
  }

  /** @param {Party} party */
  const show = (party) =>
    change({ party, view: buildView(roomOf(party, seenRound), party.you && 0) });

  /** @param {import("../game/protocol.js").PartyView} sent */
  function adopt(sent) {
    const { standings, starts_ms } = sent;
    // A player whose board is in play is spared the names, and keeps the last ones.
    const spared = standings.top.length === 0 && standings.players > 0;
    const top = spared ? (now.party?.standings.top ?? []) : standings.top;
    show({
      .../** @type {Party} */ (sent),
      standings: { ...standings, top },
      startsAt: starts_ms ? performance.now() + starts_ms : undefined,
      boards: latestBoards,
    });
  }

  /** @param {Party["standings"]} standings */
  function adoptStandings(standings) {
    const { party } = now;
    // In homework each player has a round of their own.
    const current = party && (standings.round === party.round || !isLive(party));
    if (current) change({ party: { ...party, standings } });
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
      brief: true,
      boards: as === "spectator" || now.entrance?.role === "host",
    });
    if (answer.ok) {
      agreed = undefined;
      adopt(answer.party);
      return answer;
    }
    if (!as || !["room_full", "forbidden", "stale"].includes(answer.error.code ?? ""))
      return answer;
    // Back to the entrance, which says why.
    [as, agreed, turnedAway] = [undefined, undefined, answer.error];
    return join();
  }

  socket.on("party:update", ({ party }) => {
    const behind = now.party && party.sequence < now.party.sequence;
    if (party.id === id && !behind) adopt(party);
  });

  socket.on("party:standings", adoptStandings);
  socket.on("party:progress", (counts) => {
    if (now.party) adoptStandings({ ...now.party.standings, ...counts });
  });
  socket.on("party:boards", ({ boards }) => {
    // They may overtake the answer to the join.
    latestBoards = boards;
    if (now.party) change({ party: { ...now.party, boards } });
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
    /** @param {"player" | "spectator"} chosen From the entrance, or for one who is watching. */
    enter(chosen) {
      [as, agreed, turnedAway] = [chosen, (now.party ?? now.entrance?.party)?.settings, null];
      connection.refresh();
    },
    /** Goes on from a finished board of homework. */
    nextRound() {
      seenRound = now.party?.you?.last?.round ?? seenRound;
      if (now.party) show(now.party);
    },
    refresh: connection.refresh,
    close: connection.close,
  };
}
