/** Pegbreak's classic game with automatic clues, as one would write it for Colyseus. */

const { Room, defineRoom, defineServer } = require("@colyseus/core");
const { StateView, schema } = require("@colyseus/schema");
const { WebSocketTransport } = require("@colyseus/ws-transport");
const { PEGS, ROWS, isRow, makerOf, score } = require("./rules.cjs");

// bench/load/colyseus.py has the same fields, in the same order.
const Row = schema({ pegs: ["uint8"], exact: "uint8", misplaced: "uint8" });
const Board = schema({
  rows: [Row],
  codeSet: "boolean",
  over: "boolean",
  revealed: ["uint8"],
  code: { array: "uint8", view: true },
});
const State = schema({ game: "number", board: Board, scores: ["number"], ready: ["boolean"] });

class Pegbreak extends Room {
  state = new State({ game: 0, scores: [0, 0], ready: [false, false] });
  // Each move is sent at once. The default tick of 50 ms would add delay and idle work, and no
  // rate at all makes every room tick 60 times a second.
  patchRate = 60_000;
  players = [];

  messages = {
    setCode: (client, code) => {
      const { board } = this.state;
      if (client !== this.maker || board.codeSet || !isRow(code)) return;
      board.code.push(...code);
      board.codeSet = true;
      this.broadcastPatch();
    },
    confirmRow: (client, pegs) => {
      const { board, scores } = this.state;
      const maker = makerOf(this.state);
      if (client !== this.players[1 - maker] || !board.codeSet || board.over || !isRow(pegs))
        return;
      const code = board.code.toArray();
      const clues = score(code, pegs);
      board.rows.push(new Row({ pegs, ...clues }));
      if (clues.exact === PEGS || board.rows.length === ROWS) {
        board.over = true;
        board.revealed.push(...code);
        scores[maker] += clues.exact === PEGS ? board.rows.length : ROWS + 1;
      }
      this.broadcastPatch();
    },
    next: (client) => {
      const { board, ready } = this.state;
      if (!board.over || !this.players.includes(client)) return;
      ready[this.players.indexOf(client)] = true;
      if (ready.every(Boolean)) this.deal();
      this.broadcastPatch();
    },
  };

  get maker() {
    return this.players[makerOf(this.state)];
  }

  onCreate() {
    this.deal();
  }

  onJoin(client, { watch }) {
    if (watch || this.players.length === 2) return;
    this.players.push(client);
    client.view = new StateView();
    if (client === this.maker) client.view.add(this.state.board);
  }

  deal() {
    const { state } = this;
    state.game++;
    state.ready[0] = state.ready[1] = false;
    state.board = new Board({ codeSet: false, over: false });
    this.maker?.view.add(state.board);
  }
}

defineServer({
  transport: new WebSocketTransport(),
  rooms: { pegbreak: defineRoom(Pegbreak) },
  greet: false,
}).listen(Number(process.argv[2]), "127.0.0.1", 2048);
