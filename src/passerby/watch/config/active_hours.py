"""The weekly time ranges in which a camera raises visit events."""

import re
from collections.abc import Sequence
from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo

_DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
_DAY_MINUTES, _WEEK_MINUTES = 24 * 60, 7 * 24 * 60
_DAY, _TIME = f"({'|'.join(_DAYS)})", r"([01]?\d|2[0-4]):([0-5]\d)"
_TIME_RANGE = re.compile(rf"(?:{_DAY}(?:-{_DAY})?)?(?:{_TIME}-{_TIME})?")


@cache
def parse_time_range(text: str) -> list[tuple[int, int]]:
    """Return each period of ``text`` as (start, duration), in minutes from Monday 00:00."""
    match = _TIME_RANGE.fullmatch("".join(text.lower().replace("–", "-").split()))
    if not match or not match[0]:
        raise ValueError("expected days, times or both, such as sat-sun or mon-fri 18:00-07:30")
    first_day, last_day, *time_fields = match.groups()
    start, end = 0, _DAY_MINUTES
    if time_fields[0]:
        start, end = (
            int(time_fields[offset]) * 60 + int(time_fields[offset + 1]) for offset in (0, 2)
        )
    if start == end or max(start, end) > _DAY_MINUTES:
        raise ValueError("expected two different times from 00:00 to 24:00")
    first_day_index = _DAYS.index(first_day or "mon")
    day_count = (_DAYS.index(last_day or first_day or "sun") - first_day_index) % 7 + 1
    duration = (end - start) % _DAY_MINUTES or _DAY_MINUTES
    return [
        ((first_day_index + day_offset) * _DAY_MINUTES + start, duration)
        for day_offset in range(day_count)
    ]


def is_within_hours(time_ranges: Sequence[str], timezone: str | None, timestamp: float) -> bool:
    """Return True if ``timestamp`` is in any of ``time_ranges``, or if there are none.

    A range that passes midnight belongs to the day on which it starts.
    """
    if not time_ranges:
        return True
    local_time = datetime.fromtimestamp(timestamp, ZoneInfo(timezone) if timezone else None)
    minute = local_time.weekday() * _DAY_MINUTES + local_time.hour * 60 + local_time.minute
    periods = (period for time_range in time_ranges for period in parse_time_range(time_range))
    return any((minute - start) % _WEEK_MINUTES < duration for start, duration in periods)
