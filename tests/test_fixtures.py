import re
from pathlib import Path

TESTS = Path(__file__).parent


def test_every_fixture_is_opened_by_a_test():
    sources = "".join(
        path.read_text() for kind in ("py", "js") for path in TESTS.rglob(f"*.{kind}")
    )
    patterns = re.findall(r'\.glob\("([^"*][^"]*)"\)', sources)
    for fixture in (TESTS / "fixtures").iterdir():
        assert fixture.name in sources or any(map(fixture.match, patterns)), fixture.name
