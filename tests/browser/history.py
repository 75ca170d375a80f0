"""Histories for a page to start from."""

import json
from random import Random

from tests.browser.board import RULES

SHELVE = """async (games) => {
  const shelves = {};
  for (const game of games) {
    const hash = [...game.id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 8191, 0);
    (shelves[hash % 32] ??= []).push(game);
  }
  const lines = (shelf) =>
    shelf.sort((a, b) => b.at - a.at).map((g) => JSON.stringify(g)).join("\\n");
  const opening = indexedDB.open("pegbreak-history");
  opening.onupgradeneeded = () => opening.result.createObjectStore("shelves");
  await new Promise((opened) => { opening.onsuccess = opened; });
  const change = opening.result.transaction("shelves", "readwrite");
  for (const [number, shelf] of Object.entries(shelves))
    change.objectStore("shelves").put(lines(shelf), Number(number));
  await new Promise((done) => { change.oncomplete = done; });
  opening.result.close();
}"""


def shelve(page, games):
    """Store games as version 1 of the history does. It must go on opening."""
    page.evaluate(f"(text) => ({SHELVE})(JSON.parse(text))", json.dumps(games))


def made_up_games(count):
    random = Random(1)

    def game(number):
        rules = RULES | random.choice([{}, {}, {"pegs": 5, "colors": 8}, {"colors": 8, "rows": 8}])
        rows = {
            "".join(random.choices("123456", k=rules["pegs"])) for _ in range(random.randint(3, 8))
        }
        company = random.choice([{}, {"kind": "room", "opponent": random.choice(["Fox", "Owl"])}])
        return {
            "id": f"local-{number:016x}/1/0/breaker",
            "at": 1_798_000_000_000 - number * 3_600_000,
            "kind": "alone",
            "role": "breaker",
            "rules": rules,
            "code": max(rows),
            "guesses": sorted(rows),
            "ending": "solved",
        } | company

    return [game(number) for number in range(count)]
