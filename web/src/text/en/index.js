import { alerts } from "./alerts.js";
import { board } from "./board.js";
import { contest } from "./contest.js";
import { errors } from "./errors.js";
import { file } from "./file.js";
import { games } from "./games.js";
import { history } from "./history.js";
import { learning } from "./learning.js";
import { linking } from "./linking.js";
import { lobby } from "./lobby.js";
import { local } from "./local.js";
import { party } from "./party.js";
import { records } from "./records.js";
import { replay } from "./replay.js";
import { review } from "./review.js";
import { room } from "./room.js";
import { screens } from "./screens.js";
import { settings } from "./settings.js";

export const en = {
  ...alerts,
  ...board,
  ...contest,
  ...errors,
  ...file,
  ...games,
  ...history,
  ...learning,
  ...linking,
  ...lobby,
  ...local,
  ...party,
  ...records,
  ...replay,
  ...review,
  ...room,
  ...screens,
  ...settings,
};
