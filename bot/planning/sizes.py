"""Reads how large a model or an array is. Messages have the latest first."""

import math
import re
from collections.abc import Mapping, Sequence
from typing import Any

from bot.tables import pattern, table

_MULTIPLES = {
    "k": 1e3,
    "thousand": 1e3,
    "m": 1e6,
    "million": 1e6,
    "b": 1e9,
    "bn": 1e9,
    "billion": 1e9,
    "trillion": 1e12,
}
_NUMBER = (
    r"(?:(?:10|2)(?:\^|\*\*)\d\d?|\d{1,3}(?:[,_]\d{3}){1,4}|\d{1,12}(?:\.\d{1,3})?(?:e\+?\d\d?)?)(?!\d)"
    r"(?:[kmb]\b|k(?=x)| ?(?:thousand|million|billion|bn|trillion)\b)?(?! ?(?:[mgt]i?b|g|gigs?|-?bits?|bytes?)\b)"
)
_START = r"(?<![\w.^])"


def first_row(rows: Sequence[Mapping[str, Any]], messages: Sequence[str]) -> Mapping[str, Any] | None:
    """Of a table's rows, the first whose sign the latest message with any has."""
    return next((row for text in messages for row in rows if pattern(row["sign"]).search(text)), None)


def parameters(messages: Sequence[str]) -> float | None:
    words = table("memory")
    messages = [pattern(words["addresses"]).sub(" ", text) for text in messages]
    is_model = any(map(pattern(words["is_model"]).search, messages))
    for text in map(_in_digits, messages):
        if known := first_row(words["models"], [text]):
            return float(known["billions"]) * 1e9
        for layout in words["parameters"] if is_model else ():
            if found := pattern(layout).search(text):
                return _value(found[1])
    return None


def shape(messages: Sequence[str]) -> list[float]:
    if not any(map(pattern(table("memory")["is_array"]).search, messages)):
        return []
    return next(filter(None, (_shape_in(_in_digits(text)) for text in messages)), [])


def _shape_in(text: str) -> list[float]:
    """A shape that is written as one, times whatever is counted beside it, as in "500 frames of 64 x 64"."""
    words = table("memory")
    written, before, after = _written_shape(text)
    counted = pattern(rf"{_START}({_NUMBER})[ -](?:{words['adjectives']} ){{0,2}}(?:{words['counted']})\b")
    counts = [_value(each) for each in counted.findall(f"{before}, {after}")]
    counts = [each for each in counts if each != math.prod(written)]  # the same, said twice
    if written and (several := pattern(words["several"]).search(before)):
        counts.append(float(several[1]))
    if written and 3 not in (*written, *counts) and pattern(words["is_colour"]).search(text):
        written = [*written, 3]
    if not written and (side := pattern(words["side"].replace("NUMBER", _NUMBER)).search(text)):
        if not counts or pattern(words["is_matrix"]).search(text):
            return [_value(side[1])] * 2 if pattern(words["is_matrix"]).search(text) else [_value(side[1])]
        counts += [_value(side[1])] * (_value(side[1]) not in counts)
    if not written and counts and pattern(words["is_pairwise"]).search(text):
        return [counts[0]] * 2
    # A number of things of unknown size is no shape.
    is_whole = written or len(counts) > 1 or pattern(words["counts_values"]).search(text)
    return [*counts, *written][:8] if is_whole else []


def _written_shape(text: str) -> tuple[list[float], str, str]:
    """And the text before and after it."""
    if power := pattern(
        rf"{_START}(?!10\^)(\d{{2,7}}) ?(?:(\^ ?3|³|\*\*3|cubed)|\^2|²|squared)(?!\d)"
    ).search(text):
        return [float(power[1])] * (3 if power[2] else 2), text[: power.start()], text[power.end() :]
    for layout in (
        rf"{_START}{_NUMBER}(?:(?: [a-z]+(?= ))?(?: ?[x×*] ?|[ -]by[ -]){_NUMBER}){{1,5}}",
        r"(?<=[(\[])\d[\d_]{0,12}(?:, ?\d[\d_]{0,12}){1,5}(?=[)\]])",
    ):
        if found := pattern(layout).search(text):
            numbers = found[0] if re.search(r"(?i)[x×*]|by", found[0]) else found[0].replace(",", " ")
            sides = [_value(each) for each in pattern(_NUMBER).findall(numbers)]
            return sides, text[: found.start()], text[found.end() :]
    return [], text, ""


def _in_digits(text: str) -> str:
    numbers = table("facts")["numbers"] | {"a": 1, "half a": 0.5}
    spelt = r"\b((?:half a|a|one)(?= [mb]illion)|two|three|four|five|six|seven|eight|nine|ten|twenty|fifty)\b"
    return pattern(spelt).sub(lambda found: str(numbers[found[1].lower()]), text)


def _value(written: str) -> float:
    written = re.sub(r"[,_ -]", "", written.lower().replace("**", "^"))
    base, _, exponent = written.partition("^")
    multiple = re.sub(r"^.*\d", "", written)
    amount = (
        float(base) ** float(exponent.removesuffix(multiple))
        if exponent
        else float(base.removesuffix(multiple))
    )
    return float(amount) * _MULTIPLES.get(multiple, 1)
