"""Why a delivery failed, in words that are safe to log."""

import os
import ssl
from http import HTTPStatus

# These blame the request's content. Any other failure would befall every event alike.
REFUSAL_STATUSES = {
    HTTPStatus.BAD_REQUEST,
    HTTPStatus.CONFLICT,
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    HTTPStatus.UNSUPPORTED_MEDIA_TYPE,
    HTTPStatus.UNPROCESSABLE_ENTITY,
}


class DeliveryError(Exception):
    """Its message is safe to log, unlike library errors, which contain URLs with credentials."""

    def __init__(self, message: str, retry_after_s: float = 0) -> None:
        super().__init__(message)
        self.retry_after_s = retry_after_s


class EventRefusedError(DeliveryError):
    """The receiver works, but does not accept this event."""


def describe_root_cause(error: BaseException) -> str:
    if isinstance(error, TimeoutError):
        return "it did not answer in time"
    while cause := error.__cause__ or error.__context__:
        error = cause
    if isinstance(error, ssl.SSLCertVerificationError):
        return f"its certificate is not trusted ({error.verify_message})"
    if isinstance(error, ConnectionError) and error.errno:
        return os.strerror(error.errno)
    return getattr(error, "strerror", None) or type(error).__name__
