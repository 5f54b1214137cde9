"""Finds the known messages in a log. Their patterns are in `knowledge/findings`."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, islice
from typing import Any

from bot.diagnosis.pastes.paste import Paste
from bot.diagnosis.pastes.prose import has_title, looks_like_output
from bot.diagnosis.pastes.scanning import to_bytes, to_text
from bot.diagnosis.patterns import compiled, group_name
from bot.diagnosis.records import LogMessage

_MOST_MATCHES = 200  # of one kind; thousands of ranks say the same thing
_LEAD = 70
# Programs do not talk like this.
_OWN_WORDS = (
    r"(?i:\b(?:my|we|our|i'm|i've|why|how|anyone|keeps?|says?|saying|getting|gives?|(?:fails|dies|crashes|"
    r"ends|stops|aborts) with)\b(?![/_.=-]\w))|\bI [a-z]+\b(?![/_]|\.\w)|\?$"
)
_PROGRAM_SPEAKS = r"[\w.]*(?:Error|Exception|Warning): |(?:ERROR|WARNING|FATAL)\b"
_NARRATION = r"(?!.*\b(?:signal|rank)\b)(?:[\w'’,.+-]+ ){3,}[\"'`“]?(?:[\w.]*Error: [^:]*)?$"


@dataclass(frozen=True)
class MessagePattern:
    kind: str
    pattern: str
    triggers: Sequence[str]
    is_detail: bool
    from_site: bool


def find_messages(paste: Paste, patterns: Iterable[MessagePattern], *, has_records: bool) -> list[LogMessage]:
    """In the order of the log. Details are too plain to mean anything unless something else was found."""
    found: dict[object, tuple[int, LogMessage]] = {}
    cleaned = raw = None
    for each in sorted(patterns, key=lambda each: each.is_detail):
        if each.is_detail and not (found or has_records):
            break
        cleaned = cleaned or _Text(paste, paste.lines)
        matches = _without_echo(paste, list(cleaned.matches(each)))
        if each.from_site and not matches:  # staff may have copied a time or rank prefix into the pattern
            raw = raw or _Text(paste, [line.removesuffix("\r") for line in paste.raw_lines])
            matches = list(raw.matches(each))
        for start, text, message in matches:
            key = (each.kind, message.in_sentence, "" if message.values else text, *message.values.items())
            found.setdefault(key, (start, message))
    return [message for _, message in sorted(found.values(), key=lambda each: (each[0], each[1].kind))]


def _without_echo(
    paste: Paste, matches: list[tuple[int, str, LogMessage]]
) -> list[tuple[int, str, LogMessage]]:
    """A title often repeats the error. The line of output is the one to quote."""
    if len(matches) < 2 or paste.name or paste.lines[1:2] != [""] or looks_like_output(paste.lines[0]):
        return matches
    (start, text, first), *rest = matches
    end = len(to_bytes(paste.lines[0]))
    echoed = start < end and any(
        at > end
        and not other.in_sentence
        and first.values.items() <= other.values.items()
        and (text == words or has_title(paste.lines))
        for at, words, other in rest
    )
    return rest if echoed else matches


class _Text:
    def __init__(self, paste: Paste, lines: Sequence[str]) -> None:
        encoded = [to_bytes(line) for line in lines]
        self._paste = paste
        self._data = b"\n".join(encoded)
        self._starts = [0, *accumulate(len(line) + 1 for line in encoded)]

    def matches(self, pattern: MessagePattern) -> Iterator[tuple[int, str, LogMessage]]:
        """Each with its offset and its words. It claims the lines that are not the user's own sentences."""
        data, starts = self._data, self._starts
        for match in islice(compiled(pattern.pattern).finditer(data), _MOST_MATCHES):
            if not (text := " ".join(to_text(match[0]).split())):
                continue
            start, end = match.end() - len(match[0].lstrip()), match.end()
            first, last = (bisect_right(starts, offset) - 1 for offset in (start, end - 1))
            before, after = to_text(data[starts[first] : start]), to_text(data[end : starts[last + 1] - 1])
            in_sentence = is_sentence(before, after)
            if not in_sentence:
                self._paste.claim(first, last)
            line = text if in_sentence else f"{before if len(before) <= _LEAD else ''}{text}{after}"
            yield start, text, LogMessage(pattern.kind, line[:1000], _values(match), in_sentence, text[:40])


def is_sentence(before: str, after: str) -> bool:
    """Whether the words on either side of a message are the user's own."""
    if re.match(_PROGRAM_SPEAKS, before):
        return after.endswith("?")
    narrated = after.endswith((".", "!")) and re.match(_NARRATION, before[:400])
    return bool(narrated or re.search(_OWN_WORDS, f"{before} {after}".strip()))


def _values(match: Any) -> dict[str, str]:
    return {group_name(name): to_text(value)[:200] for name, value in match.groupdict().items() if value}
