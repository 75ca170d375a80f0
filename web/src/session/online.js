/** A session in a room on the server. */

import { modeOf } from "../game/modes.js";
import { ask, keepConnected } from "./connection.js";
import { feed } from "./feed.js";
import { onUpdate } from "./updates.js";
import { buildView } from "./view.js";

/** @import { LinkState, Socket } from "./connection.js" */
/** @import { Ack, Draft, Presence, Refusal, Room, Settings } from "../game/types.js" */
/** @import { Answer, Command, Entrance, OnlineSession, Reacted } from "./types.js" */

/**
 * Looks at a room without entering it. If its private link is refused, it looks without,
 * and gives that refusal as `problem`.
 * @param {Socket} socket
 * @param {string} room
 * @param {string} [transfer]
 * @returns {Promise<Ack<Entrance>>}
 */
async function lookAt(socket, room, transfer) {
  const answer = await ask(socket, "room:look", { room, transfer });
  if (answer.ok || !transfer || !["forbidden", "invalid"].includes(answer.error.code ?? "")) {
    return answer;
  }
  const plain = await lookAt(socket, room);
  const reason = answer.error.code === "invalid" ? "offer_gone" : answer.error.reason;
  return plain.ok ? { ...plain, problem: { ...answer.error, reason } } : plain;
}

/**
 * @param {Socket} socket Not yet connected.
 * @param {object} visit
 * @param {string} visit.id
 * @param {boolean} visit.watch Only watch, even if a seat is free.
 * @param {boolean} [visit.knock] Wait at the entrance for `enter`, unless a seat is theirs already.
 * @param {Settings} [visit.agreed] Take a seat only under these. Under others, knock.
 * @param {string} [visit.transfer] The secret of a private link to a seat.
 * @param {() => string} visit.name Asked at each join; empty for the default.
 * @param {(attempt: number) => Promise<unknown>} [pause]
 * @returns {OnlineSession}
 */
export function onlineSession(socket, { id, watch, knock, agreed, transfer, name }, pause) {
  /** @type {Set<(reacted: Reacted) => void>} */
  const audience = new Set();
  /** @type {Room | null} */
  let room = null;
  /** @type {number | null} */
  let seat = null;
  /** @type {Presence | null} */
  let presence = null;
  /** @type {Draft[]} */
  let drafts = [];
  /** @type {{game: number, row: number} | null} */
  let ownDraft = null;
  /** @type {LinkState} */
  let linkState = { link: "connecting", problem: null };
  /** The newest push since the last join was sent: it can overtake that join's answer. */
  let pushedVersion = 0;
  /** @type {Entrance | null} */
  let entrance = null;
  /** @type {string | undefined} */
  let carry;
  let sittingDown = false;
  /** @type {Refusal | null} Why a tap on Play gave no seat. */
  let turnedAway = null;
  /** @type {AbortController | null} For taking back a leave that has yet to be answered. */
  let departure = null;
  let leaveSent = false;

  const { subscribe, publish } = feed(() => ({
    view: room && buildView(room, seat, { presence, drafts }),
    link: linkState.link,
    problem: linkState.problem ?? turnedAway,
    leaving: departure !== null,
    entrance,
    carry,
  }));

  /** @param {{room: Room, seat: number | null}} next */
  function adopt(next) {
    if (next.room.game !== room?.game || next.room.phase !== "playing") drafts = [];
    ({ room, seat } = next);
  }

  /** @param {"player" | "spectator"} as */
  const joinAs = (as) => ({ room: id, as, name: name() || undefined });

  /** @returns {Promise<Answer>} */
  async function join() {
    // A leave that is being resent needs no join, and one could take the seat again.
    if (leaveSent) return { ok: true };
    if (knock) {
      const looked = await lookAt(socket, id, transfer);
      if (!looked.ok) return looked;
      entrance = looked;
      if (knock && entrance.seat === null) return looked;
      knock = false;
    }
    pushedVersion = 0;
    // A reconnection never takes a seat: not for one who watched, nor one who lost theirs meanwhile.
    const wantsSeat = room ? seat !== null : !watch;
    const resume = room !== null || typeof entrance?.seat === "number";
    const secret = !resume && entrance?.offered !== undefined ? transfer : undefined;
    const request = { ...joinAs(wantsSeat ? "player" : "spectator"), resume, transfer: secret };
    let answer = await ask(socket, "room:join", { ...request, settings: agreed });
    if (!answer.ok && answer.error.reason === "settings_changed") {
      [knock, turnedAway] = [true, answer.error];
      return join();
    }
    if (wantsSeat && !answer.ok && answer.error.code === "room_full") {
      answer = await ask(socket, "room:join", joinAs("spectator"));
    }
    arrive(answer);
    return answer;
  }

  /**
   * The answer to a join replaces even a later version, which a restored store may have lost.
   * @param {Answer} answer
   */
  function arrive(answer) {
    if (!answer.ok || !answer.room) return;
    carry ??= answer.carry;
    if (answer.room.version >= pushedVersion)
      adopt({ room: answer.room, seat: answer.seat ?? null });
  }

  onUpdate(socket, (update) => {
    pushedVersion = Math.max(pushedVersion, update.room.version);
    if (room && update.room.version <= room.version) return;
    adopt(update);
    // Until the answer to its join, this viewer would hear of its own arrival as someone else's.
    publish(update.events.filter(({ type }) => !sittingDown || type !== "player_joined"));
  });

  socket.on("room:draft", ({ board, row, pegs }) => {
    drafts[board] = { row, pegs };
    publish();
  });

  socket.on("room:reaction", (reacted) => {
    for (const listener of audience) listener(reacted);
  });

  socket.on("room:presence", (next) => {
    presence = next;
    publish();
    // Drafts are not stored, so whoever just arrived has not seen this one.
    const board = room?.boards.find(({ breaker }) => breaker === seat);
    const current = room?.phase === "playing" && ownDraft?.game === room.game;
    if (ownDraft && current && ownDraft.row === board?.rows.length) {
      connection.tell("row:draft", ownDraft);
    }
  });

  /** @param {LinkState} state */
  function onLink(state) {
    linkState = state;
    publish();
  }
  const connection = keepConnected(socket, { join, onLink }, pause);

  async function leave() {
    departure ??= new AbortController();
    const { signal } = departure;
    publish();
    // Moves that are still on their way need the seat.
    await connection.allAnswered();
    leaveSent = !signal.aborted;
    const answer = await connection.request("room:leave", { room: id }, signal);
    if (answer.ok) [seat, leaveSent] = [null, false];
    else if (!signal.aborted) stay();
    return answer;
  }

  function stay() {
    departure?.abort();
    [departure, leaveSent] = [null, false];
    publish();
    connection.refresh();
  }

  /**
   * @param {Command} command
   * @returns {Promise<Answer>}
   */
  async function send(command) {
    if (command.type === "row:draft") {
      if (room && !modeOf(room).relaysDrafts) return { ok: true };
      const { type, ...draft } = command;
      ownDraft = draft;
      connection.tell(type, draft);
      return { ok: true };
    }
    if (command.type === "room:join") {
      pushedVersion = 0;
      sittingDown = seat === null;
      const { type, ...argument } = command;
      const answer = await connection.request(type, { room: id, ...argument });
      sittingDown = false;
      arrive(answer);
      publish();
      return answer;
    }
    if (command.type === "room:leave") return leave();
    if (command.type === "room:look") return connection.request(command.type, { room: id });
    const { type, ...argument } = command;
    return connection.request(type, argument);
  }

  return {
    subscribe,
    send,
    react: (reaction) => connection.tell("room:react", { reaction }),
    onReaction(listener) {
      audience.add(listener);
      return () => void audience.delete(listener);
    },
    enter(as, shown) {
      [knock, watch, agreed, turnedAway] = [false, as === "spectator", shown, null];
      connection.refresh();
    },
    stay,
    refresh: connection.refresh,
    close: connection.close,
  };
}
