/**
 * Spanish, machine-translated. It says tú, avoids words that belong to one region, and gives no
 * player a gender. The same thing always has the same word:
 *
 *   code: código     maker: creador     breaker: descifrador    shield: escudo
 *   row: fila        clues: pistas      peg: ficha              hole: casilla
 *   gap: hueco       guess: jugada      hints: ayudas           peek: espiar
 *   room: sala       seat: puesto       game: partida           match: serie
 *   solver: motor    host: anfitrión    computer: máquina       listed: pública
 *   puzzle: acertijo
 */

import { alerts } from "./alerts.js";
import { board } from "./board.js";
import { contest } from "./contest.js";
import { daily } from "./daily.js";
import { errors } from "./errors.js";
import { file } from "./file.js";
import { games } from "./games.js";
import { help } from "./help.js";
import { history } from "./history.js";
import { home } from "./home.js";
import { learning } from "./learning.js";
import { linking } from "./linking.js";
import { lobby } from "./lobby.js";
import { local } from "./local.js";
import { party } from "./party.js";
import { records } from "./records.js";
import { replay } from "./replay.js";
import { review } from "./review.js";
import { room } from "./room.js";
import { rules } from "./rules.js";
import { screens } from "./screens.js";
import { settings } from "./settings.js";
import { table } from "./table.js";

export const es = {
  ...alerts,
  ...board,
  ...contest,
  ...daily,
  ...errors,
  ...file,
  ...games,
  ...help,
  ...history,
  ...home,
  ...learning,
  ...linking,
  ...lobby,
  ...local,
  ...party,
  ...records,
  ...replay,
  ...review,
  ...room,
  ...rules,
  ...screens,
  ...settings,
  ...table,
};
