"""Steps of linking two devices, which every release has in common."""

import json
import re

from playwright.sync_api import expect


def token_of(device):
    return json.loads(device.until(lambda: device.stored("token")))["value"]


def shown_code(device):
    code = device.page.get_by_text(re.compile(r"^\w{5}-\w{5}$"))
    expect(code).to_be_visible()
    return code.inner_text()


def confirm(*devices):
    numbers = {one.page.get_by_text(re.compile(r"^\d{3} \d{3}$")).inner_text() for one in devices}
    assert len(numbers) == 1
    for device in devices:
        device.press("Confirm")
