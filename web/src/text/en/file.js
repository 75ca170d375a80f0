export const file = {
  "file.title": "Or use a file",
  "file.text":
    "It has your games, records, streak, puzzles and settings, but not your seats. Importing adds to what is here.",
  "file.export": "Export",
  "file.import": "Import",
  "file.added": "Added: {things}.",
  "file.added.nothing": "Nothing new: this device had it all already.",
  "file.added.games": { one: "{count} game", other: "{count} games" },
  "file.added.records": { one: "{count} record", other: "{count} records" },
  "file.added.settings": "settings",
  "file.added.streak": "the daily streak",
  "file.added.puzzles": "puzzles",
  "file.added.saved": "a saved game",
  "file.added.places": "rooms",
  "file.problem.other": "That is not a file exported from Pegbreak. Nothing was changed.",
  "file.problem.broken": "That file was cut short or edited. Export it again. Nothing was changed.",
  "file.problem.newer":
    "That file is from a newer version of Pegbreak. Reload this page and try again.",
  "file.problem.game": "Game {number} in that file is damaged. Nothing was changed.",
  "file.problem.record": "Record {number} in that file is damaged. Nothing was changed.",
  "file.problem.large": "That file is too large: the limit is {most} MB. Nothing was changed.",
  "file.problem.storage": "This browser's storage is full or blocked. Nothing was changed.",
};
