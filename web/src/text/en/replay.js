export const replay = {
  "replay.solved": { one: "Solved in {count} row", other: "Solved in {count} rows" },
  "replay.unsolved": { one: "Unsolved after {count} row", other: "Unsolved after {count} rows" },
  "replay.unplayed": "No row was played",
  "replay.back": "Back",
  "replay.unseen": "This device never saw the code.",
  "replay.showCode": "Show the code",
  "replay.first": "To the start",
  "replay.previous": "Previous row",
  "replay.next": "Next row",
  "replay.last": "To the end",
  "replay.start": "Start",
  "replay.empty": "The board is empty.",
  "replay.row": "{row} of {count}",
  "replay.try": "Try this code yourself",

  "replay.flawed": "This replay can’t be shown",
  "replay.flaw.malformed":
    "The link is not written like a replay’s: a size such as 6x12, then rows of digits with hyphens between.",
  "replay.flaw.no_code": "The link is cut short before the end of its code. Ask for it again.",
  "replay.flaw.unknown_option":
    "The link has an unknown option, “{letter}”. The options are n, g, v, p and h.",
  "replay.flaw.impossible_size":
    "No game has this size. There are 3 to 6 pegs, 2 to 9 colours and 4 to 12 rows, and a code without repeats needs a colour for each peg.",
  "replay.flaw.code_color": "The code has a colour that this game does not have.",
  "replay.flaw.code_repeats": "The code repeats a colour, though the link says “no repeats”.",
  "replay.flaw.cut_short": "The link is cut short in row {row}. Ask for it again.",
  "replay.flaw.wrong_length": "Row {row} does not have as many pegs as the code.",
  "replay.flaw.unknown_color": "Row {row} has a colour that this game does not have.",
  "replay.flaw.after_solution": "Row {row} comes after the code was solved.",
  "replay.flaw.too_many_rows": "The link has too many rows: the board has no row {row}.",

  "trial.title": "Try this code",
  "trial.about":
    "The same code as in the replay. It sets no record, and stays out of your history.",
  "trial.compare": "The replay: {outcome}",
  "trial.replay": "Replay",
  "trial.back": "Back to the replay",
  "trial.again": "Start over",
  "trial.again.title": "Start over?",
  "trial.again.text": "Your rows are cleared. The code stays the same.",
};
