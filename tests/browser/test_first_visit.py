"""What a first visit fetches: on a slow link, each step of a chain costs a round trip."""

import pytest
from playwright.sync_api import expect

FETCHED = """performance.getEntriesByType("resource")
  .map(({ name }) => new URL(name).pathname).filter((path) => path.endsWith(".js"))"""
ANNOUNCED = """[...document.querySelectorAll("script, link[rel=modulepreload]")]
  .map((tag) => new URL(tag.src ?? tag.href).pathname)"""
MOST_SCRIPTS_TO_START = 3


def test_the_first_screen_needs_few_scripts(visit):
    visitor = visit("/")
    visitor.sees("Play now")
    assert 0 < len(visitor.page.evaluate(FETCHED)) <= MOST_SCRIPTS_TO_START


@pytest.mark.parametrize("path", ["/new", "/r/K7QM2X"])
def test_a_linked_screen_has_all_its_scripts_announced_in_the_page(visit, path):
    page = visit(path).page
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    fetched = set(page.evaluate(FETCHED))
    assert len(fetched) > MOST_SCRIPTS_TO_START
    assert fetched <= set(page.evaluate(ANNOUNCED))
