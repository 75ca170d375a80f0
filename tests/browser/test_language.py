"""Spanish, for those who ask for it and for nobody else."""

from playwright.sync_api import expect

from tests.browser.board import saved_game

SMALL = {"width": 360, "height": 620}
SPANISH = "**/assets/es-*.ftl"
# Notes every text that the page ever held.
WATCH = """
window.shown = "";
new MutationObserver(() => { shown += document.body?.textContent; })
  .observe(document, { childList: true, subtree: true });"""


def expect_language(visitor, code):
    expect(visitor.page.locator("html")).to_have_attribute("lang", code)


def test_a_spanish_browser_is_refused_in_spanish_and_never_sees_english(visit):
    visitor = visit("/friend", locale="es-MX", script=WATCH)
    visitor.page.get_by_role("button", name="Ahora").click()
    expect(visitor.button("Crea tu código")).to_be_visible()
    expect_language(visitor, "es")
    shown = visitor.page.evaluate("shown")
    assert "Envía un enlace" in shown
    assert "Loading" not in shown
    assert "Send a link" not in shown

    assert "/assets/en-" not in visitor.page.evaluate("JSON.stringify(performance.getEntries())")

    room = visitor.page.url.removeprefix(visitor.origin)
    assert visitor.page.get_by_label("Enlace para jugar").input_value().endswith(f"{room}?lang=es")
    visit(f"{room}#seat={'0' * 32}", locale="es").sees("Ese enlace no es válido")

    visitor.press("Menú y ajustes", "Ajustes")
    visitor.page.get_by_label("Idioma").select_option("English")
    visitor.press("Close")

    guest = visit(f"{room}?lang=es", viewport=SMALL)
    expect(guest.page.get_by_role("img", name="a disc for each peg")).to_be_visible()
    expect(guest.button("Play")).to_be_in_viewport(ratio=1)
    guest.page.get_by_label("Your name").fill("Ana")
    guest.page.get_by_label("Language").select_option("Español")
    expect(guest.page.get_by_label("Tu nombre")).to_have_value("Ana")
    guest.press("Jugar")
    visitor.expect_status("Set your code")


def test_a_chosen_language_loads_then_shows_at_once_and_is_kept(visit):
    player = visit("/play", locale="en-US", script=saved_game())
    player.board.type("1 1 2 2 Enter 3")
    player.menu("Settings")
    player.page.get_by_label("Language").select_option("Español")
    player.sees("traducción automática")
    player.press("Cerrar")
    player.sees("Fila 1: rojo, rojo, azul")
    expect(player.page.get_by_label("Casilla 1: verde")).to_be_visible()

    player.page.reload()
    player.expect_status("Te toca")
    expect_language(player, "es")

    player.expected_errors.append("ERR_FAILED")
    player.page.route(SPANISH, lambda route: route.abort())
    player.page.reload()
    player.expect_status("Your turn")
    player.sees("That language did not load.")
    expect_language(player, "en")

    player.page.unroute(SPANISH)
    player.expect_status("Te toca")
