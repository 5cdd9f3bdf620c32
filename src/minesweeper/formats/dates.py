"""When a file says that its game was played, as Unix milliseconds. 0 stands for no usable date."""

from datetime import datetime

_EARLIEST_MS, _LATEST_MS = 631_152_000_000, 4_102_444_800_000  # 1990 and 2100


def unix_date(time_ms: int) -> int:
    return time_ms if _EARLIEST_MS <= time_ms <= _LATEST_MS else 0


def local_date(year: int, month: int, day: int, hour: int, minute: int, second: int) -> int:
    """Such files name no time zone, so this device's is the best guess."""
    try:
        return unix_date(int(datetime(year, month, day, hour, minute, second).timestamp()) * 1000)
    except (ValueError, OverflowError, OSError):
        return 0
