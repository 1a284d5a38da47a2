"""Lengths and times of day, as people type and read them."""

import re
import unicodedata
from datetime import datetime, time, timedelta, tzinfo

MINUTE, HOUR, DAY = 60, 3600, 86400
DAY_WORDS = ("今天", "明天", "后天")

_UNITS = {"天": DAY, "小时": HOUR, "h": HOUR, "分钟": MINUTE, "分": MINUTE, "min": MINUTE, "m": MINUTE}
_UNITS |= {"秒钟": 1, "秒": 1, "s": 1}
_PART = re.compile(rf"([0-9]{{1,9}}(?:\.[0-9]{{1,3}})?|半|一|两)个?({'|'.join(_UNITS)})")
_NUMBER_WORDS = {"半": 0.5, "一": 1, "两": 2}
_TIME = re.compile(r"(早上|上午|下午|晚上)?([0-9]{1,2})(?::([0-9]{2})|点(?:(半)|([0-9]{1,2})分?)?)")


def _tight(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text).lower().split())


def duration(text: str) -> int | None:
    """The seconds in `90秒` or `1小时30分钟`."""
    text = _tight(text)
    if not text or _PART.sub("", text):
        return None
    return round(sum((_NUMBER_WORDS.get(n) or float(n)) * _UNITS[unit] for n, unit in _PART.findall(text)))


def time_of_day(text: str) -> time | None:
    """`21:00`, `9点半` or `晚上9点`."""
    found = _TIME.fullmatch(_tight(text))
    if not found:
        return None
    hour, minute = int(found[2]), 30 if found[4] else int(found[3] or found[5] or 0)
    if found[1] in ("下午", "晚上") and hour < 12 + (found[1] == "晚上"):
        hour += 12
    return time(hour % 24, minute) if minute < 60 and hour * 60 + minute <= 24 * 60 else None


def on_day(days: int, at: time, now: int, zone: tzinfo) -> int:
    """That time of day, `days` days after today."""
    day = datetime.fromtimestamp(now, zone).date() + timedelta(days)
    return int(datetime.combine(day, at, zone).timestamp())


def first(at: time, earliest: int, zone: tzinfo) -> int:
    """The first such time of day that is not before `earliest`."""
    today = on_day(0, at, earliest, zone)
    return today if today >= earliest else on_day(1, at, earliest, zone)


def exact(seconds: int) -> str:
    """A length that `duration` reads back."""
    hours, rest = divmod(seconds, HOUR)
    parts = zip((hours, *divmod(rest, MINUTE)), ("小时", "分钟", "秒"), strict=True)
    return "".join(f"{number}{unit}" for number, unit in parts if number) or "0秒"


def rough(seconds: int) -> str:
    """A time left, without seconds where they no longer matter."""
    left = exact(seconds if seconds < 10 * MINUTE else (seconds + 30) // MINUTE * MINUTE)
    return left.replace("分钟", "分") if left.endswith("秒") else left


def near(at: int, now: int, zone: tzinfo) -> str:
    """`明天 09:00`, or `21:01:30` for a moment that is close."""
    then = datetime.fromtimestamp(at, zone)
    if abs(at - now) < HOUR:
        return f"{then:%H:%M:%S}"
    days = (then.date() - datetime.fromtimestamp(now, zone).date()).days
    return f"{DAY_WORDS[days] if days in range(3) else f'{then.month}月{then.day}日'} {then:%H:%M}"


def deadline(text: str, current: int, now: int, zone: tzinfo) -> int | None:
    """What `2小时`, `21:00` or `明天21:00` makes of the `current` deadline."""
    text = _tight(text).removeprefix("到").replace("今晚", "今天晚上").replace("明晚", "明天晚上")
    text = text.replace("明早", "明天早上")
    if text[:2] in DAY_WORDS:
        at = time_of_day(text[2:])
        # 24:00 is the end of that day.
        midnight = at == time(0) and re.match("24|晚上12", text[2:])
        return on_day(DAY_WORDS.index(text[:2]) + bool(midnight), at, now, zone) if at is not None else None
    if (at := time_of_day(text)) is not None:
        return first(at, current + 1, zone)
    seconds = duration(text)
    return current + seconds if seconds else None
