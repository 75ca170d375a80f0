"""Programs that some tests need from the machine."""

import os
import shutil

import pytest


def missing(name, how):
    """Skip the test with a line on how to get the program. In CI a skip is a failure."""
    message = f"{name} is not installed: {how}"
    if os.environ.get("CI"):
        pytest.fail(message, pytrace=False)
    pytest.skip(message)


def program(name, package=None):
    search = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin"])
    return shutil.which(name, path=search) or missing(name, f"apt install {package or name}")
