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

export const en = {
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
