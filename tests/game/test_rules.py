from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pegbreak.game.errors import Refusal
from pegbreak.game.names import clean_name
from pegbreak.game.room_id import ALPHABET, draw_room_id, parse_room_id
from pegbreak.game.rules import Rules, check_code, draw_code
from pegbreak.game.scoring import score

rows = st.integers(3, 6).flatmap(lambda n: st.tuples(*[st.tuples(*[st.integers(0, 9)] * n)] * 2))
scorings = st.sampled_from(["classic", "per_peg"])


@given(rows, scorings)
def test_clues_never_outnumber_the_pegs_and_only_the_code_wins(pair, scoring):
    code, guess = pair
    exact, misplaced = score(scoring, code, guess)
    assert misplaced >= 0
    assert exact + misplaced <= len(code)
    assert (exact == len(code)) == (code == guess)


@given(rows)
def test_classic_scoring_is_symmetric_and_never_above_per_peg(pair):
    code, guess = pair
    assert score("classic", code, guess) == score("classic", guess, code)
    assert score("classic", code, guess) <= score("per_peg", code, guess)


@given(rows, scorings, st.randoms())
def test_clues_say_nothing_about_positions(pair, scoring, random):
    holes = list(zip(*pair, strict=True))
    random.shuffle(holes)
    assert score(scoring, *zip(*holes, strict=True)) == score(scoring, *pair)


@pytest.mark.parametrize(
    ("rules", "codes"),
    [(Rules(pegs=3, colors=2, gap=True), 27), (Rules(pegs=3, colors=4, repeats=False), 24)],
)
def test_every_legal_code_is_drawn_about_equally_often(rules, codes):
    random = Random(7)
    drawn = Counter(draw_code(rules, random) for _ in range(codes * 400))
    for code in drawn:
        check_code(rules, code)
    assert len(drawn) == codes
    assert 320 < min(drawn.values()) <= max(drawn.values()) < 480


@given(st.randoms())
def test_a_room_id_survives_being_typed_or_pasted(random):
    room_id = draw_room_id(random)
    assert not set(ALPHABET) & set("0O1IL")
    for text in (
        room_id.lower(),
        f" {room_id[:3]}-{room_id[3:]}\n",
        " ".join(room_id),
        f"http://192.168.1.9:8000/r/{room_id}?watch",
        f"Play with me: https://example.org/r/{room_id.lower()}/#more",
    ):
        assert parse_room_id(text) == room_id


@pytest.mark.parametrize("text", ["", "ABCDE", "ABCDEFG", "ABC{}F", "ÄBCDEF", "http://x/r/"])
def test_other_room_ids_are_invalid(text):
    with pytest.raises(Refusal, match="six"):
        parse_room_id(text)


@pytest.mark.parametrize(
    "name", ["Zoë", "李雷", "مريم", "👩‍👩‍👧‍👦 family", "<img src=x onerror=alert(1)>", "می‌خواهم"]
)
def test_names_are_kept_as_typed(name):
    assert clean_name(name) == name


def test_names_lose_their_control_characters():
    assert clean_name(" a\x00b\n\x1b[0m\u202ec\ud800 ") == "ab[0mc"
    with pytest.raises(Refusal, match="at most 40"):
        clean_name("x" * 41)
