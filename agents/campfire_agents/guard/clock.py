"""Finds the times of day in a sentence, however they are put."""

import re

_HOURS = {
    word: hour % 12
    for hour, word in enumerate(
        [
            *("midnight", "one", "two", "three", "four", "five", "six"),
            *("seven", "eight", "nine", "ten", "eleven", "twelve"),
        ]
    )
} | {"noon": 0}
_MINUTES = {
    "twenty-five": 25, "forty-five": 45, "five": 5, "ten": 10, "quarter": 15, "fifteen": 15,
    "twenty": 20, "half": 30, "thirty": 30, "forty": 40, "fifty": 50,
}  # fmt: skip
_H = rf"(?:{'|'.join(_HOURS)}|[012]?\d)"
_M = rf"(?:{'|'.join(_MINUTES)})"
_TIME = re.compile(
    rf"""\b(?:
        (?P<offset>{_M})(?:[ ]minutes)?[ -](?P<way>past|after|to|before)[ -](?P<of>{_H})
      | half[ ](?P<half>{_H})
      | (?P<hour>{_H})(?:[:.](?P<digits>[0-5]\d)|[ -](?P<words>fifteen|thirty|forty-five))
      | (?P<whole>{_H})[ ]?(?:o'?[ ]?clock|[ap]\.m|pm|(?<=[\d ])am(?![ ]I))
      | (?P<named>midnight|noon)
      # A bare number is an hour only if no noun follows it: "at ten," but not "at one point".
      | (?:at|by|until|till|before|after|since|around|about|struck)[ ](?P<bare>{_H})
        (?=\s*(?:[,;!?—]|\.(?!\d)|$)|[ ](?:and|or|I|you|he|she|we|when|sharp|tonight|with|in)\b)
    )(?![^\W_])""",
    re.IGNORECASE | re.VERBOSE,
)


def times_in(text: str) -> set[int]:
    """Each as minutes round a twelve-hour dial."""
    return {_minutes(match) % 720 for match in _TIME.finditer(text.replace("’", "'"))}


def _minutes(match: re.Match[str]) -> int:
    found = {name: words.lower() for name, words in match.groupdict().items() if words}
    hour = next(found[g] for g in ("of", "half", "hour", "whole", "named", "bare") if g in found)
    start = 60 * (int(hour) if hour.isdigit() else _HOURS[hour])
    if "offset" in found:
        return start + _MINUTES[found["offset"]] * (-1 if found["way"] in ("to", "before") else 1)
    if "half" in found:
        return start + 30
    return start + int(found.get("digits", 0)) + _MINUTES.get(found.get("words", ""), 0)
