/** @import { Session, View } from "./types.js" */

/**
 * A one-player session as another kind of game, which offers fewer commands.
 * @param {Session} session
 * @param {Pick<View, "mode" | "slot">} kind
 * @param {View["may"]} withheld
 * @returns {Session}
 */
export function shownAs({ subscribe, send, foresee, close }, kind, withheld) {
  /** @param {View["may"]} may */
  const less = (may) => may.filter((command) => !withheld.includes(command));
  /** @param {View} view */
  function shown(view) {
    const boards = view.boards.map((board) => ({ ...board, may: less(board.may) }));
    return { ...view, ...kind, boards, may: less(view.may) };
  }
  return {
    subscribe: (listener) =>
      subscribe(({ view, ...rest }, events) =>
        listener({ ...rest, view: view && shown(view) }, events),
      ),
    send,
    foresee,
    close,
  };
}
