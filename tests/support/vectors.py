import json
from pathlib import Path


def vectors(name):
    return json.loads((Path(__file__).parent.parent / "vectors" / f"{name}.json").read_text())
