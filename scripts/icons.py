"""Draws the app icons from favicon.svg, for the launchers that take only PNG."""

from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch

PUBLIC = Path(__file__).parents[1] / "web" / "public"

if __name__ == "__main__":
    with sync_playwright() as driver:
        browser = launch(driver)
        for size in (192, 512):
            page = browser.new_page(viewport={"width": size, "height": size})
            # The margin keeps the pegs inside whatever shape a launcher cuts out.
            body = '<body style="margin: 0; padding: 9%; background: #e7c690; line-height: 0">'
            page.set_content(body + (PUBLIC / "favicon.svg").read_text())
            page.screenshot(path=PUBLIC / f"icon-{size}.png")
