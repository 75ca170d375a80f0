"""Turns whatever went wrong into an error for the client."""

import logging

from pegbreak.common.errors import DamagedStoreError, Error, Reason, Refusal, StoreError

log = logging.getLogger(__name__)


def error_for(fault: Exception) -> Error:
    if isinstance(fault, Refusal):
        return fault.error
    if isinstance(fault, DamagedStoreError):
        return Refusal(Reason.ROOM_DAMAGED).error
    if isinstance(fault, StoreError):
        return Refusal(Reason.STORE_UNAVAILABLE).error
    log.error("Unexpected fault", exc_info=fault)
    return Refusal(Reason.SERVER_ERROR).error
