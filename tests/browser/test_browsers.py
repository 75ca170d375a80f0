"""Browsers that darken the page, translate it, or are old."""

import base64

import pytest
from playwright.sync_api import expect

from tests.browser.board import saved_game

MIDDLE_PIXEL = """async (png) => {
  const image = new Image();
  image.src = `data:image/png;base64,${png}`;
  await image.decode();
  const canvas = new OffscreenCanvas(1, 1).getContext("2d");
  canvas.drawImage(image, -Math.floor(image.width / 2), -Math.floor(image.height / 2));
  return [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}"""
# As Chrome does it: every text, now and to come, is swapped for a <font>. Only the words stay.
TRANSLATE = """() => {
  function translate() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter((text) => text.data.trim())) {
      if (text.parentNode.localName === "font") continue;
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
    }
  }
  translate();
  new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
}"""
WITHOUT_CONTAINER_UNITS = """const supports = CSS.supports;
CSS.supports = (...test) => !test.join().includes("cqw") && supports(...test);"""


def middle_pixel(target):
    return target.page.evaluate(MIDDLE_PIXEL, base64.b64encode(target.screenshot()).decode())


@pytest.mark.parametrize("theme", ["system", "light", "dark"])
def test_each_theme_keeps_its_colours_when_the_browser_darkens_pages(visit, theme):
    player = visit("/play", script=saved_game(preferences={"theme": theme}))
    player.board.type("1 3 5 5 Enter")
    for system in ["light", "dark"]:
        player.page.emulate_media(color_scheme=system)
        paper = player.page.evaluate("getComputedStyle(document.body).backgroundColor")
        dark = int(paper.removeprefix("rgb(").split(",")[0]) < 128
        assert dark == ((system if theme == "system" else theme) == "dark")

    # A page may refuse only while the browser prefers dark, as it now does.
    devtools = player.context.new_cdp_session(player.page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    row = player.board.rows.first
    assert min(middle_pixel(row.locator('.clue[data-kind="misplaced"]'))) > 200
    assert max(middle_pixel(row.locator('.clue[data-kind="exact"]'))) < 100
    # What the Dark Reader extension looks for.
    expect(player.page.locator('meta[name="darkreader-lock"]')).to_be_attached()


def test_a_translated_page_goes_on_saying_what_any_other_does(visit):
    plain, translated = players = [visit("/play", script=saved_game()) for _ in range(2)]
    expect(translated.board.root).to_be_visible()
    translated.page.evaluate(TRANSLATE)

    def both(act, outcome):
        for player in players:
            act(player)
            player.sees(outcome)
        plain.until(lambda: len({p.page.text_content("#screen") for p in players}) == 1)

    both(lambda player: player.board.type("1 1 2 2 Enter"), "row 2")
    both(lambda player: player.press("Hints", "Show hints"), "208 codes left")
    both(lambda player: player.press("Suggest a guess"), "Place")
    both(lambda player: player.board.type("1 2 3 4 Enter"), "Played with hints")
    both(lambda player: player.menu("Settings"), "Pegs")
    both(lambda player: player.page.locator(".language select").select_option("es"), "Ajustes")
    assert translated.page.locator("font").count() > 10


def test_it_plays_with_sound_and_no_user_activation_api(visit):
    script = "delete Navigator.prototype.userActivation;" + saved_game(preferences={"sound": True})
    player = visit("/play", script=script)
    player.board.type("1 1 2 2 Enter")
    expect(player.board.rows).to_have_count(1)


@pytest.mark.parametrize(
    ("script", "locale", "sentence"),
    [
        ("delete Array.prototype.with", "en-GB", "too old for Pegbreak, which needs Safari 16.2"),
        (WITHOUT_CONTAINER_UNITS, "es-MX", "Este navegador es demasiado antiguo"),
        ("delete HTMLScriptElement.prototype.noModule", "fi", "This browser is too old"),
    ],
    ids=["methods", "styles", "modules"],
)
def test_a_browser_that_is_too_old_is_told_so(visit, script, locale, sentence):
    visitor = visit("/play", script=script, locale=locale)
    visitor.sees(sentence)
    expect(visitor.board.root).to_have_count(0)
