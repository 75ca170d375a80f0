import pytest


@pytest.fixture(autouse=True)
def monday(site):
    site.clock.skip_to("2127-01-06")
