"""The filter of names and ids, both ways. `python -m bench.names` measures it on other lists."""

import importlib
import pkgutil
import re
from random import Random

import faker.providers.person
import pytest

from pegbreak.common.errors import Refusal
from pegbreak.common.names import clean_name, clean_text, objection_to
from pegbreak.common.room_id import draw_any_id, draw_recovery_key, draw_room_id
from pegbreak.common.rudeness import is_rude

FAMILY = "👩‍👩‍👧‍👦"

OBSCENITIES = """
fuck shit cunt bitch asshole wanker twat slut whore nigger faggot retard penis dildo
porn hitler nazi puta mierda joder coño cabrón pendejo gilipollas maricón verga culo
chingar hijoputa merde putain connard salope enculé pute pédé couille niquer arschloch
scheiße fotze hurensohn wichser schlampe ficken schwuchtel caralho porra buceta foda
merda viado boquete punheta cazzo stronzo vaffanculo kurwa klootzak orospu vittu
knulla putangina madarchod хуй блядь شرموطة 傻逼 操你妈 씨발 まんこ ควย
""".split()  # noqa: SIM905

DISGUISES = """
FuCk, f u c k, f.u.c.k, F-U-C-K you, fu ck, bi tch, sh1t, $h!t, 5hit, a$$, b1tch,
n1gg3r, f*ck, sh*t, ｆｕｃｋ, 𝐟𝐮𝐜𝐤, ⓕⓤⓒⓚ, ꜰᴜᴄᴋ, 🅵🆄🅲🅺, fück,
f̶u̶c̶k̶, fu\u200bck, fuuuuck, shiiiit, asssss, сunt, xуй,
fvck, xXfuckerXx, mrbitchman, shit69, sh1t69, 69cunt, BigDick, big dick, bigdick69,
dickhead, suck my dick, ass_hole, hijo de puta, fils de pute, Mr Penis, p u t a,
Ana es una PUTA, 你是傻逼啊, 🖕, sh'it
"""  # noqa: RUF001

REAL_NAMES = """
Dick, Dick van Dyke, Fanny, Phuc, Phúc, Phuoc, Bich, Dung, Kuntal, Nazir, Nazim, Nazia,
Anita, Mona, Regina, Concha, Pinto, Pau, Kike, Randi, Lund, Wang, Dong, Pornthip,
Titus, Gaylord, Scunthorpe, Penistone, Cockburn, Hancock, Babcock, Dickens, Dickson,
Cummings, Cumming, Butt, Assange, Hassan, Cassandra, Sexton, Essex, Yamashita,
Takeshita, Kshitij, Shital, Analía, Wankhede, Slutsky, Montenegro, Nigel, Niger, Nigar,
Péter, Pelé, Bonner, Ana L., Ana L, 3B Ana, Ana 455, P'tit Louis, Player, Computer Kid,
Семён, Хренов, 李成人, カントー, فرج
"""

TITLES = """
Year 7 Maths, Class 5A, Who reads wins, Computer, Mates con Ana, Senos y cosenos, Tour des Pays-Bas,
La queue du chat, Klasse 4b hört zu, Caça ao código, Therapists' quiz, Assessment 2, Analysis 101
"""


def each_of(text):
    return re.split(r",\s", text.strip())


def test_obscenities_are_caught_in_many_languages_and_disguises():
    assert [text for text in (*OBSCENITIES, *each_of(DISGUISES)) if clean_name(text)] == []


def test_names_and_titles_that_only_look_rude_pass():
    assert [name for name in each_of(REAL_NAMES) if clean_name(name) != name] == []
    assert [title for title in each_of(TITLES) if clean_text(title, 60) != title] == []


def test_hardly_a_real_name_is_refused():
    names = set()
    for locale in pkgutil.iter_modules(faker.providers.person.__path__):
        provider = importlib.import_module(f"faker.providers.person.{locale.name}").Provider
        for kind in "first_names", "last_names":
            if isinstance(listed := getattr(provider, kind), tuple | list | dict):
                names.update(listed)
    assert len(names) > 40_000
    assert len(refused := sorted(filter(is_rude, names))) < 15, refused


@pytest.mark.parametrize(
    "name",
    each_of("Computer, COMPUTER 2, C0mputer, Сomputer, Computer 🤖, Máquina, maquina 3")  # noqa: RUF001
    + each_of("Player 2, player2, PIayer 2, Ｐｌａｙｅｒ ２, Player\u200b 12., Jugador 1"),  # noqa: RUF001
)
def test_nobody_passes_for_a_computer_or_for_another_seat(name):
    assert (clean_name(name), objection_to(name)) == ("", "reserved")


def test_names_are_counted_as_people_count_them_within_a_bound_on_bytes():
    for name in FAMILY * 6, "e\u0301" * 40, "🇪🇸" * 40, "😀" * 40:
        assert clean_name(name) == name
    for name in "e\u0301" * 41, FAMILY * 17, "e" + "\u0301" * 200:
        with pytest.raises(Refusal, match="at most 40"):
            clean_name(name)
    assert clean_text("abc" * 20, 60)
    with pytest.raises(Refusal, match="at most 60"):
        clean_text("abc" * 20 + "d", 60)


def test_new_ids_spell_nothing_rude():
    rude = re.compile("FUCK|FUK|FCK|CUNT|CUM|A[S5][S5]|F[A4]G|[S5][E3]X|KKK|WTF|XXX|TWAT|WANK|PUTA")
    random = Random(1)
    assert sum(bool(rude.search(draw_any_id(random))) for _ in range(30_000)) > 20
    assert not any(rude.search(draw_room_id(random)) for _ in range(30_000))
    assert not any(rude.search(draw_recovery_key(random)) for _ in range(5_000))
