"""Timings in sentences and lists: "50 minutes on 16 cores, 45 on 64 and 70 on 128"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from bot.diagnosis.scaling.quantities import (
    MULTIPLES,
    NUMBER,
    amount,
    in_unit,
    result_at,
    size_words,
    unit_labelled,
    words,
)
from bot.diagnosis.scaling.records import Result, Run, Series
from bot.tables import pattern, table

_LONGEST_GAP = 70  # characters between a size and its result
_SHORT_GAP = 14  # where neither has a unit
_MOST_FIGURES = 120


@dataclass(frozen=True)
class _Figure:
    """A size, a result, a problem's size, or a bare number that may be either of the first two."""

    start: int
    end: int
    number: float
    written: str
    sizes: dict[str, int] = field(default_factory=dict)
    result: Result | None = None
    is_work: bool = False

    @property
    def is_bare(self) -> bool:
        return not (self.sizes or self.result)


Pairs = list[tuple[_Figure, _Figure]]  # each size with its result


def series_in(text: str) -> Series | None:
    text = re.sub(r"(?<=[^\n]{55})\n(?=\w)", " ", text)  # as mail wraps it
    text = re.sub(r"(\bon \d+) \([^()\n]{0,20}nodes?\)", r"\1", text)  # it restates the size
    text = words("reported").sub("; ", text)
    text = words("serial").sub("1 core", text)
    figures = list(_measured(text, _figures(text)))
    if len(figures) > _MOST_FIGURES or words("other_machine").search(text):
        return None
    work = [each.number for each in figures if each.is_work]
    figures = _with_labels(text, _merged(text, [each for each in figures if not each.is_work]))
    readings = (
        _two_lists(text, figures),
        _alternating(text, figures, True),
        _alternating(text, figures, False),
    )
    pairs = max(readings, key=lambda each: (len(each), -_looseness(text, each)))
    runs = list(_runs(pairs))
    if len(runs) < 2 or len({str(run.sizes) for run in runs}) < len(runs):
        return None
    edges = [edge for pair in pairs for each in pair for edge in (each.start, each.end)]
    span = text[min(edges) : max(edges)]
    if len({each.lower() for each in pattern(rf"\b(?:{table('facts')['gpu_types']})").findall(span)}) > 1:
        return None
    is_measured = runs[0].result.unit.measure != "time" or words("measured").search(text)
    two_makes = all(pattern(make).search(text) for make in table("scaling")["cpu_makes"])
    is_doubtful = two_makes or words("unlike").search(span) or words("about_queue").search(text)
    if len(runs) == 2 and (is_doubtful or not is_measured):
        return None
    if len(work) == len(runs):
        runs = [replace(run, work=each) for run, each in zip(runs, work, strict=True)]
    elif len(set(work)) > 1:
        return None
    return Series(tuple(runs))


def _figures(text: str) -> Iterator[_Figure]:
    spelt = table("facts")["numbers"]
    names = "|".join(sorted(spelt, key=len, reverse=True))
    numbers = pattern(
        rf"(?<![\w./])(?<!\w-)(?:{NUMBER}|(?:{names})\b|an?(?= (?:hour|day|minute)\b))|(?<=\dx)\d+"
    )
    position = 0
    while found := numbers.search(text, position):
        written = found[0]
        number = amount(written) if written[0].isdigit() else float(spelt.get(written.lower(), 1))
        figure = _figure(text, _Figure(found.start(), found.end(), number, written))
        position = figure.end if figure else found.end()
        if figure and (figure.result or number):
            yield figure


def _figure(text: str, bare: _Figure) -> _Figure | None:
    before = text[max(0, bare.start - 25) : bare.start]
    if re.search(r"(?:^|\n)$", before) and re.match(r"[.)] \w", text[bare.end : bare.end + 3]):
        return None  # it numbers a list
    adjectives = table("facts")["adjectives"]
    counted = pattern(rf"(?: ?x ?|[ -])?(?:(?:{adjectives}) ){{0,2}}(?:{size_words()})\b").match(
        text, bare.end
    )
    setting = pattern(rf"(?<![a-z])(?<!\d )(?:{size_words()}) ?= ?$|-np? $").search(before)
    if named := setting or counted:
        end = bare.end if setting else named.end()
        describes_node = pattern(r"(?: per | ?/ ?| a )(?:node|rank|task)| each\b|(?<!s) nodes?\b").match(
            text, end
        )
        if describes_node or not bare.number.is_integer():
            return None
        return replace(bare, end=end, sizes={named.lastgroup or "tasks": int(bare.number)})
    kinds = table("scaling")["work"]
    if work := pattern(rf" ?({'|'.join(MULTIPLES)})?[ -](?:{kinds})\b(?! ?/| per)").match(text, bare.end):
        number = bare.number * MULTIPLES.get((work[1] or "").lower(), 1)
        return replace(bare, end=work.end(), number=number, is_work=True)
    if found := result_at(text, bare.start, bare.number, bare.end):
        return None if words("only_a_bound").search(before) else replace(bare, end=found[1], result=found[0])
    if bare.written.lower() == "one" and words("before_pronoun").search(before):
        return None
    follows = words("after_bare").match(text, bare.end) or pattern(r" \d|[ ]?[x×] ?\d").match(text, bare.end)
    return bare if follows else None


def _measured(text: str, figures: Iterator[_Figure]) -> Iterator[_Figure]:
    """Leaves out what is hoped for or asked for, and the parts of a result that brackets give."""
    skipped = [found.span() for found in re.finditer(r"\([^()\n]{0,200}\)", text)]
    hopes = []
    for found in words("not_measured").finditer(text):
        end = words("clause_end").search(text, found.end())
        hopes.append((found.start(), end.start() if end else len(text)))
    follows_result = False
    for figure in figures:
        aside = not figure.sizes and follows_result and any(a < figure.start < b for a, b in skipped)
        hoped = any(a < figure.start < b for a, b in hopes)
        # In "I expected 8 nodes to take 4 hours, but it took 19", the size is still the run's.
        if not aside and not (hoped and not figure.sizes):
            follows_result = not figure.sizes
            yield figure


def _merged(text: str, figures: Sequence[_Figure]) -> list[_Figure]:
    """Makes one size of "2 nodes (96 cores)" or "4 ranks x 8 threads"."""
    merged: list[_Figure] = []
    for figure in figures:
        last = merged[-1] if merged else None
        gap = text[last.end : figure.start] if last else ""
        joins = pattern(r" ?(?:[(,/=x×*]|\(?(?:with|on|over|across|in|of|using))? ?").fullmatch(gap)
        if last and last.sizes and figure.sizes and joins and last.sizes.keys().isdisjoint(figure.sizes):
            times = last.sizes.get("nodes", 1) if gap.strip() in ("x", "×", "*", "of") else 1
            sizes = last.sizes | {name: each * times for name, each in figure.sizes.items()}
            merged[-1] = replace(last, end=figure.end, sizes=sizes)
        else:
            merged.append(figure)
    return merged


def _with_labels(text: str, figures: list[_Figure]) -> list[_Figure]:
    """Gives the first pair the units that a label states once, as in "ns/day: 1 node 22, 2 nodes 41"."""
    for index, (one, other) in enumerate(pairwise(figures)):
        if (one.sizes and other.result) or (one.result and other.sizes):
            break
        before, gap = text[max(0, one.start - _LONGEST_GAP) : one.start], text[one.end : other.start]
        if len(figures) - index < 4 or not words("plain_gap").fullmatch(gap):
            continue
        size, result = (other, one) if _is_plain_link(gap, False) else (one, other)
        counted = [each.lastgroup for each in pattern(rf"\b(?:{size_words()})\b").finditer(before)]
        if size.is_bare and counted and counted[-1] and words("label_end").search(before):
            size = replace(size, sizes={counted[-1]: int(size.number)})
        if result.is_bare and (unit := unit_labelled(before + text[figures[-1].end :][:30])):
            result = replace(result, result=in_unit(result.number, result.written, unit))
        if size.sizes and result.result:
            return [*sorted((size, result), key=lambda each: each.start), *figures[index + 2 :]]
    return figures


def _alternating(text: str, figures: Sequence[_Figure], size_first: bool) -> Pairs:
    """A bare number counts only straight after a pair, whose order and units it shares."""
    pairs: Pairs = []
    index, follows = 0, False
    while index + 1 < len(figures):
        one, other = figures[index : index + 2]
        gap = text[one.end : other.start]
        size, result = (one, other) if size_first else (other, one)
        if pairs and not (size.sizes or result.result) and _is_plain_link(gap, not size_first):
            size, result = result, size
        fits = (size.sizes or (follows and size.is_bare)) and (result.result or (follows and result.is_bare))
        apart = pattern(r"[.;?!] |\n|\b(?:and|but|or|than|while)\b(?! (?:it |that )?(?:took|takes|got|ran))")
        longest = _SHORT_GAP if size.is_bare and result.is_bare else _LONGEST_GAP
        follows = bool(fits and len(gap) <= longest and not apart.search(gap))
        if follows:
            pairs.append((size, result))
        index += 1 + follows
    return pairs


def _is_plain_link(gap: str, size_first: bool) -> bool:
    """People change the order midway: "10 hours on one node, while two nodes take 6 hours"."""
    link = r" (?:it |i )?(?:only |still )?(?:takes?|took|needs?|gives?|gave|gets?|got)(?: \w+)? "
    return bool(pattern(link if size_first else " (?:on|with|using) ").fullmatch(gap))


def _two_lists(text: str, figures: Sequence[_Figure]) -> Pairs:
    """As in "on 1, 2 and 4 nodes I got 400, 215 and 130 minutes", or "from 8 to 32 cores"."""
    lists = [[each] for each in figures[:1]]
    for last, figure in pairwise(figures):
        listed = pattern(r" ?[,/] ?|,? (?:and|to|then|vs\.?) | ?(?:->|→) ?").fullmatch(
            text[last.end : figure.start]
        )
        kinds = {bool(each.sizes) for each in (*lists[-1], figure) if not each.is_bare}
        if listed and len(kinds) < 2:
            lists[-1].append(figure)
        else:
            lists.append([figure])
    for one, other in pairwise(each for each in lists if len(each) > 1):
        for sizes, results in ((one, other), (other, one)):
            size = next((each for each in sizes if each.sizes), None)
            result = next((each.result for each in results if each.result), None)
            if size and result and len(sizes) == len(results):
                first = results[0].result or in_unit(results[0].number, results[0].written, result.unit)
                sizes[0] = replace(sizes[0], sizes=sizes[0].sizes or _like(sizes[0], size.sizes))
                return list(zip(sizes, [replace(results[0], result=first), *results[1:]], strict=True))
    return []


def _looseness(text: str, pairs: Pairs) -> int:
    gaps = (text[min(size.end, result.end) : max(size.start, result.start)] for size, result in pairs)
    return sum(len(gap) + 20 * gap.count(",") for gap in gaps)


def _like(bare: _Figure, sizes: dict[str, int]) -> dict[str, int]:
    return {next(iter(sizes)): int(bare.number)}


def _runs(pairs: Pairs) -> Iterator[Run]:
    last = None
    for size, figure in pairs:
        if last and size.number.is_integer():
            result = figure.result or in_unit(figure.number, figure.written, last.result.unit)
            last = Run(size.sizes or _like(size, last.sizes), result)
        elif figure.result and size.sizes:
            last = Run(size.sizes, figure.result)
        else:
            return
        yield last
