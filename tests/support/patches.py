"""What docs/protocol.md tells a client to do with `room:patch`."""

from typing import Any


def patched(value: Any, patch: dict[str, Any]) -> Any:
    result = value.copy()
    for name, change in patch.items():
        key = int(name) if isinstance(value, list) else name
        if isinstance(change, dict):
            result[key] = patched(value[key], change)
        elif not change:
            del result[key]
        elif key == len(result):
            result.append(change[0])
        else:
            result[key] = change[0]
    return result
