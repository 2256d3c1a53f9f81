"""The delays between retries."""

import random

_INITIAL_DELAY_S = 0.5
_LOGIN_DELAYS_S = (5, 300, 600, 1200, 1800)


class Backoff:
    """Doubles the delay up to ``max_delay_seconds``. Jitter desynchronizes concurrent retries."""

    def __init__(self, max_delay_seconds: float) -> None:
        self._max_delay, self._next_delay = max_delay_seconds, _INITIAL_DELAY_S

    def reset(self) -> None:
        self._next_delay = _INITIAL_DELAY_S

    def get_next_delay(self) -> float:
        delay, self._next_delay = self._next_delay, min(2 * self._next_delay, self._max_delay)
        return delay * random.uniform(0.7, 1)


class LoginBackoff:
    """Allows two quick attempts. Cameras lock an account after 5 to 7 failures in half an hour."""

    def __init__(self) -> None:
        self._failure_count = 0

    def reset(self) -> None:
        self._failure_count = 0

    def get_next_delay(self) -> float:
        self._failure_count += 1
        return _LOGIN_DELAYS_S[min(self._failure_count, len(_LOGIN_DELAYS_S)) - 1]
