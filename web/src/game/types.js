/** The values of the protocol. Seats, boards and rows count from 0; games from 1. */

/** @typedef {number} Peg A colour from 1 to 9, or 0 for the gap. */
/** @typedef {"classic" | "per_peg"} Scoring */

/**
 * @typedef {object} Rules
 * @property {number} pegs
 * @property {number} colors
 * @property {number} rows
 * @property {boolean} repeats Whether the code may repeat a colour. Guesses always may.
 * @property {boolean} gap Whether an empty hole is one more colour.
 * @property {Scoring} scoring
 */

/**
 * @typedef {object} Settings
 * @property {"classic" | "solo" | "duel" | "race"} mode
 * @property {"manual" | "auto"} clues
 * @property {number} first_maker
 * @property {number | null} [clock] Minutes of breaker's time for each board.
 * @property {"live" | "relaxed"} [pace] Live unless given. A relaxed room has no clock.
 * @property {Rules} rules
 */

/** @typedef {{ exact: number, misplaced: number }} Clues */

/**
 * @typedef {object} Row A confirmed row.
 * @property {Peg[] | null} pegs Null for a viewer who may not see them.
 * @property {number | null} exact Null until the clues are given.
 * @property {number | null} misplaced
 */

/**
 * @typedef {object} Draft The unconfirmed row.
 * @property {number} row The row it is meant for. On any other it counts as empty.
 * @property {(Peg | null)[]} pegs Null for an empty hole.
 */

/** @typedef {"setting" | "guessing" | "clues" | "solved" | "failed"} BoardPhase */
/**
 * @typedef {"solved" | "out_of_rows" | "out_of_time" | GivingUp | `maker_${GivingUp}`} Ending
 * @typedef {"resigned" | "left" | "absent"} GivingUp
 */

/**
 * @typedef {object} Board
 * @property {number | null} maker Null when the computer made the code.
 * @property {number} breaker
 * @property {BoardPhase} phase
 * @property {Ending | null} ending
 * @property {"open" | "closed"} shield
 * @property {boolean} peeked
 * @property {boolean} code_set
 * @property {Peg[] | null} code Null for a viewer who may not see it.
 * @property {Row[]} rows
 * @property {number | null} rank In a duel or race, once solved: its place so far, from 1.
 * @property {{ left_ms: number, running: boolean }} [clock] As of when the view was sent.
 * @property {number[]} [marked] Only in an exercise: the rows that its coach is talking about.
 * @property {number} [time_ms] The breaker's time, once a duel or race is over.
 */

/** @typedef {"easy" | "medium" | "expert"} Strength */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {boolean} named False while the name is the default one.
 * @property {number} score
 * @property {boolean} ready Has asked for the next game.
 * @property {number} since The first game that this player takes part in.
 * @property {Strength} [computer] Only for a computer player.
 */

/**
 * @typedef {object} Participant Someone with a part in a game.
 * @property {number} seat
 * @property {string} [name] Missing for a default name.
 * @property {Strength} [computer]
 */

/**
 * @typedef {object} Result How a game ended, for its breaker or for the winner of a duel or race.
 * @property {number} game
 * @property {Settings["mode"]} mode
 * @property {Ending | "peeked" | "fewest_rows" | "least_time" | "only_solver" | "walkover" | "draw"} outcome
 * @property {number} [seat]
 * @property {string} [name] Missing for a default name.
 * @property {Strength} [computer] Only if the seat was a computer player's.
 * @property {number} [rows]
 * @property {"nobody_solved" | "level_rows" | "level_rows_and_time" | "solvers_left"} [reason]
 * @property {Participant[]} [players] As they were called at the end. Old results lack them.
 */

/**
 * @typedef {object} Room
 * @property {string} id
 * @property {number} version
 * @property {number} game
 * @property {"waiting" | "playing" | "over"} phase
 * @property {number | null} host
 * @property {number | null} winner
 * @property {Settings} settings
 * @property {Settings} [next_settings] What the host has chosen for the next game.
 * @property {Settings} [upcoming] In a room on the server: those of the next game to start.
 * @property {Participant[]} [departed] Those who have left the game under way.
 * @property {May} may
 * @property {boolean} joinable Whether a newcomer could take a seat now.
 * @property {boolean} [decided] A duel or race is still being played, but its winner is certain.
 * @property {boolean} [listed]
 * @property {boolean} [paired] It was made for two strangers.
 * @property {string} [daily] The UTC day whose code this room has, as `2026-12-25`.
 * @property {"party" | "challenge"} [party] Only where one player's part in a party stands in for a room.
 * @property {number} [member] That player's number in the party.
 * @property {boolean} [challengeOpen] Others may still take up this challenge.
 * @property {Result[]} [results] Oldest first.
 * @property {(Seat | null)[]} seats
 * @property {Board[]} boards
 */

/**
 * @typedef {"player_joined" | "player_left" | "player_ready" | "seat_moved" | "settings_changed"
 *   | "game_started" | "code_set"
 *   | "row_locked" | "clue_panel_opened" | "clues_placed" | "shield_opened" | "shield_closed"
 *   | "board_finished" | "game_over"} EventType
 */
/** @typedef {{ type: EventType, board?: number, row?: number, seat?: number, how?: "left" | "freed" | "claimed" }} RoomEvent */
/** @typedef {"freed" | "claimed" | "moved"} Lost How a player came to lose their seat. */
/** @typedef {{ events: RoomEvent[], room: Room, seat: number | null }} RoomUpdate */
/** @typedef {{ online: boolean[], spectators: number, claimable?: number[] }} Presence */

/**
 * @typedef {"invalid" | "not_found" | "room_full" | "forbidden" | "stale" | "wrong_clues"
 *   | "contradiction" | "rate_limited" | "unavailable"} ErrorCode
 */
/** @typedef {{ code?: ErrorCode, message: string, reason: string }} Refusal Only a server gives a code. */

/**
 * The answer to a command.
 * @template [Result={}]
 * @typedef {({ ok: true } & Result) | { ok: false, error: Refusal }} Ack
 */

/**
 * @typedef {{ type: "code:set", game: number, code: Peg[] }
 *   | { type: "row:confirm", game: number, row: number, pegs: Peg[] }
 *   | { type: "clues:confirm", game: number, row: number, literal?: boolean } & Clues
 *   | { type: "shield:set", game: number, open: boolean }
 *   | { type: "game:resign", game: number }
 *   | { type: "game:next", game: number, settings?: Settings }} GameCommand
 */

/**
 * @typedef {readonly (GameCommand["type"] | "game:start" | "room:configure" | "seat:computer"
 *   | "seat:free")[]} May The commands that a viewer could send now.
 */

export {};
