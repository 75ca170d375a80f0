"""Released builds, taken from the repository's history."""

import io
import subprocess
import tarfile
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]
FIRST, SECOND = "c68ea92", "535ab83"
LATEST = SECOND


def unpack(release, folder, *paths):
    archive = subprocess.run(["git", "archive", release, *paths], cwd=CHECKOUT, capture_output=True)
    if archive.returncode:
        pytest.skip(f"This clone does not reach back to {release}: git fetch --unshallow")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
