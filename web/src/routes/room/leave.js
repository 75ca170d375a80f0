import { attempt } from "../../features/table/index.js";
import { dropGame } from "../../session/gameList.js";
import { navigate } from "../../ui/router.js";

/**
 * Gives up the seat, and goes on to another address.
 * @param {import("../../features/visit/Visit.jsx").Visitor} visitor
 * @param {string} path
 */
export async function leaveFor({ session, view: { room }, tab }, path) {
  if (!(await attempt(session, { type: "room:leave" })).ok) return;
  session.close();
  if (tab !== "guest") dropGame(room.id);
  navigate(path);
}
