"""Names as people see them, a removal, and the page about privacy."""

import subprocess
import sys

from playwright.sync_api import expect

from pegbreak.common.nicknames import translated
from pegbreak.common.words import words_for
from tests.browser.visitor import check
from tests.support.processes import Server, clean_environment

FAMILY = "👩‍👩‍👧‍👦"


def test_a_stranger_has_a_nickname_in_my_language_and_the_operator_can_end_it(visit, server, bot):
    stranger = bot()
    room = stranger.enter("room:create", name="evil.test", listed=True, settings={"mode": "duel"})
    nickname = translated(stranger.client.room["seats"][0]["name"], words_for("es"))
    player = visit(f"/r/{room}", locale="es")
    player.sees(nickname)
    player.sit_down()
    stranger.do("game:resign")
    player.sees(nickname)
    player.open("/").sees(nickname)
    player.open("/history").sees(nickname)

    player.open(f"/r/{room}").sees(nickname)
    remove = [sys.executable, "-m", "pegbreak", "remove", room, "--data-dir", server.folder]
    subprocess.run(remove, env=clean_environment(), check=True, timeout=60)
    check(player, "Lo ha eliminado quien administra este servidor.")


def test_a_refused_name_is_explained_and_a_long_one_is_counted_as_people_count(visit):
    host = visit("/friend")
    room = host.create_room(name="f u c k")
    host.sees("That name isn’t allowed here")
    host.menu("Settings")
    field = host.sheet.get_by_label("Your name")
    field.fill("Player 2")
    check(host, "That name could be taken for someone else’s")
    field.fill("x" * 50)
    field.press("y")
    expect(field).to_have_value("x" * 40)
    field.fill(FAMILY * 6)
    expect(field).to_have_attribute("aria-invalid", "false")
    visit(room).sees(FAMILY * 6)


def test_about_is_in_the_menu_names_the_contact_and_leads_back(visit, tmp_path):
    with Server(tmp_path, "--contact", "help@game.test") as server:
        player = visit("/play", server=server)
        player.press("Menu and settings")
        player.follow("About and privacy")
        check(player, "help@game.test")
        mail = player.page.get_by_role("link", name="help@game.test")
        expect(mail).to_have_attribute("href", "mailto:help@game.test")
        player.follow("Back")
        expect(player.button("Menu and settings")).to_be_visible()
        player.page.close()
