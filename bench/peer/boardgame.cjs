/** Pegbreak's classic game with automatic clues, as one would write it for boardgame.io. */

const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");
const { Server, Origins } = require("boardgame.io/server");
const { PEGS, ROWS, isRow, makerOf, score } = require("./rules.cjs");

const moves = {
  setCode({ G, playerID }, code) {
    if (Number(playerID) !== makerOf(G) || G.code || !isRow(code)) return INVALID_MOVE;
    G.code = code;
  },
  confirmRow({ G, playerID }, pegs) {
    if (Number(playerID) === makerOf(G) || !G.code || G.over || !isRow(pegs)) return INVALID_MOVE;
    const clues = score(G.code, pegs);
    G.rows.push({ pegs, ...clues });
    G.over = clues.exact === PEGS || G.rows.length === ROWS;
    if (G.over) G.scores[makerOf(G)] += clues.exact === PEGS ? G.rows.length : ROWS + 1;
  },
  next({ G, playerID }) {
    if (!G.over) return INVALID_MOVE;
    G.ready[playerID] = true;
    if (G.ready.every(Boolean)) Object.assign(G, newGame(G.game + 1));
  },
};

const newGame = (game) => ({ game, code: null, rows: [], over: false, ready: [false, false] });

const pegbreak = {
  name: "pegbreak",
  setup: () => ({ ...newGame(1), scores: [0, 0] }),
  turn: { activePlayers: ActivePlayers.ALL },
  // Without `redact` the log would hand the code to everyone.
  moves: { ...moves, setCode: { move: moves.setCode, redact: true } },
  disableUndo: true,
  playerView: ({ G, playerID }) =>
    G.over || playerID === String(makerOf(G)) ? G : { ...G, code: null },
};

const server = Server({ games: [pegbreak], origins: [Origins.LOCALHOST] });
// Its `run` takes only a port, and would listen on every interface.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, done) => listen({ port, host: "127.0.0.1", backlog: 2048 }, done);
server.run(Number(process.argv[2]));
