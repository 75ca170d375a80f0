import { board } from "./board.js";
import { errors } from "./errors.js";
import { records } from "./records.js";
import { room } from "./room.js";
import { screens } from "./screens.js";

export const en = { ...board, ...errors, ...records, ...room, ...screens };
