"""Which language the server speaks, and how."""

import pytest

from pegbreak.common import words
from pegbreak.common.nicknames import nickname, translated
from pegbreak.common.words import Words, in_every_language, language_for, languages

ROWS = """rows={ $count ->
 [zero] zero
 [one] one
 [two] two
 [few] few
 [many] many
 *[other] other
 }
joined={$name} joined.
"""


@pytest.fixture
def offered(monkeypatch):
    monkeypatch.setattr(words, "languages", lambda: ["ar", "en", "pt-BR", "uk", "zh-Hans"])
    monkeypatch.setattr(words, "_source_of", lambda _: ROWS)


@pytest.mark.usefixtures("offered")
def test_a_language_is_matched_by_its_script():
    for wanted, expected in {
        "pt": "pt-BR",
        "pt-PT": "pt-BR",
        "PT-br": "pt-BR",
        "zh": "zh-Hans",
        "zh-SG": "zh-Hans",
        "zh-hans": "zh-Hans",
        "zh-Hant-CN": "en",
        "zh-TW zh uk": "uk",
        "xx ukr 1 ar-EG": "ar",
    }.items():
        assert language_for(*wanted.split()) == expected, wanted
    assert [Words(code).with_region for code in ("pt-BR", "zh-Hans")] == ["pt_BR", "zh_CN"]


@pytest.mark.usefixtures("offered")
def test_plurals_lists_and_names_follow_the_language():
    for code, forms in {
        "ar": "zero one two few many many other",
        "uk": "many one few few many one many",
        "zh-Hans": "other other other other other other other",
    }.items():
        say = Words(code)
        assert " ".join(say("rows", count=count) for count in (0, 1, 2, 3, 11, 21, 100)) == forms
    assert Words("zh-Hans").listed(["Ann", "Ben", "Cy"]) == "Ann、Ben和Cy"
    assert Words("en")("joined", name="Ann") == "Ann joined."
    assert Words("en")("joined", name="مريم") == "\u2068مريم\u2069 joined."


def test_every_built_language_has_its_nicknames_dates_and_reserved_names():
    for code in languages():
        say = Words(code)
        assert language_for(code) == code
        assert len({translated(nickname("", number), say) for number in range(1024)}) == 1024
        assert all(say.listed(["@"] * count).count("@") == count for count in range(5))
        assert "1970" in say.day(0)
    assert len(in_every_language("preview-player")) == len(languages())
