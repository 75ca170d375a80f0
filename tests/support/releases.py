"""Released builds, taken from the repository's history."""

import io
import shutil
import subprocess
import tarfile
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]
FIRST, SECOND = "c68ea92", "535ab83"


def unpack(release, folder, *paths):
    archive = subprocess.run(["git", "archive", release, *paths], cwd=CHECKOUT, capture_output=True)
    if archive.returncode:
        pytest.skip(f"This clone does not reach back to {release}: git fetch --unshallow")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")


def build(release, folder):
    """Build it with its own dependencies. A server that starts in the folder returned runs it."""
    unpack(release, folder, "web", "server", "package.json", "package-lock.json", "tsconfig.json")
    install = ["ci", "--omit=dev", "--prefer-offline", "--no-audit", "--no-fund"]
    for command in install, ["run", "build"]:
        subprocess.run([shutil.which("npm"), "--silent", *command], cwd=folder, check=True)
    return Path(folder) / "server"
