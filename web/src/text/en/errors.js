/** One message for each reason that the server gives, and `no_answer` for when it gives none. */
export const errors = {
  "error.no_answer": "The server did not answer. Check your connection and try again.",

  "error.malformed": "The server could not read that. Reload the page and try again.",
  "error.unknown_command": "This server cannot do that. Reload the page.",
  "error.bad_token":
    "The server did not accept this browser's key. Clear this site's data and try again.",
  "error.bad_room_id": "A room code has six letters and digits.",
  "error.name_too_long": "That name is too long.",
  "error.no_possible_code": "Without repeats, a code needs at least as many colours as pegs.",
  "error.wrong_length": "That row has the wrong number of pegs.",
  "error.unknown_color": "One of those colours is not in this game.",
  "error.repeated_color": "In this game the code may not repeat a colour.",
  "error.too_many_clues": "A row cannot have more clues than pegs.",
  "error.no_such_seat": "This room has no such seat.",

  "error.no_such_room": "There is no such room. It may have expired.",
  "error.no_such_route": "There is nothing at this address.",

  "error.seats_taken": "Every seat is taken. You can watch.",
  "error.game_in_progress": "A game is being played. You can take a seat when it ends.",
  "error.too_many_players": "That mode has too few seats for everyone here. Free a seat first.",
  "error.too_many_spectators": "This room cannot take more spectators. Try again later.",

  "error.not_in_room": "You are not in this room any more. Reload the page.",
  "error.not_a_player": "Only a player in this game can do that.",
  "error.not_the_maker": "Only the maker can do that.",
  "error.not_the_breaker": "Only the breaker can do that.",
  "error.not_the_host": "Only the host can do that.",
  "error.no_peeking": "There is no peeking in a duel or a race.",
  "error.own_claim": "You cannot claim against yourself.",
  "error.offer_gone": "That link has been used or has expired. Make a new one where you played.",
  "error.already_seated": "This browser already has another seat in the room.",

  "error.claim_too_early": "They are back, so there is nothing to claim.",
  "error.other_game": "That game is over, and another has begun.",
  "error.other_row": "That row is no longer in play.",
  "error.not_started": "The game has not started yet.",
  "error.already_started": "Too late: the game has started.",
  "error.starts_by_itself": "This game starts by itself once its seats are taken.",
  "error.too_few_players": "A race needs at least two players.",
  "error.code_not_set": "The code has not been set yet.",
  "error.code_already_set": "The code has already been set.",
  "error.awaiting_clues": "The last row is still waiting for its clues.",
  "error.no_clues_due": "That row already has its clues.",
  "error.game_finished": "This game has finished.",
  "error.game_not_over": "This game is not over yet.",

  "error.wrong_clues": "Those clues do not fit your code. Count them again.",

  "error.too_many_commands": "That was too quick. Wait a moment and try again.",
  "error.too_many_reactions": "That is a lot of reactions. Wait a moment.",
  "error.too_many_connections": "Too many connections come from your network. Close a few tabs.",
  "error.too_many_new_rooms": "Your network has made many rooms. Try again in a minute.",
  "error.too_many_failed_joins": "Too many wrong room codes. Wait a moment.",
  "error.server_full": "This server is full. Try again later.",

  "error.store_unavailable": "The server cannot reach its rooms just now. Try again shortly.",
  "error.room_damaged": "This room's saved game is damaged. Create a new room.",
  "error.room_too_new": "This room was saved by a newer version of Pegbreak.",
  "error.server_error": "Something went wrong on the server. Try again.",
};
