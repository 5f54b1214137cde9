"""Notices output that a terminal cut at its right edge, where 16777216K may be left as 1677."""

import re
from collections.abc import Sequence

from bot.diagnosis.pastes.cleaning import clean
from bot.diagnosis.pastes.prose import is_personal
from bot.diagnosis.pastes.wrapping import as_shown

COLUMNS = 80
REMARK = (
    f"This paste seems to be cut off at {COLUMNS} columns, so I may be missing what matters. Please send the "
    "output as a file (`COMMAND > output.txt`), or copy it from a wider window."
)

# A quantity with its unit, a time, a sentence, a bracket or a frame
_WHOLE_ENDING = re.compile(
    r"(?:\d[KMGT%][nc]?|\d ?[KMGT]i?B|\d\d:\d\d:\d\d|[^\d.][.!?]|[)\]'\"+\\]|[ =-]\||[=*#_]{3}|-{13}.?)$"
    r"|(?:, in <[a-z]+>|[a-z]\.{3})$"  # a traceback's frame, and a program that says what it is about to do
    # CP2K's lines and the rows of GROMACS's accounting are just this wide.
    r"|^ (?:[A-Z][A-Z\d_]+\| |- .* -$)|(?:TOTAL TIME|MAXIMUM|\d\.\d(?: +\d+\.\d{2,3}){4}|(?: +\d+\.\d{3}){2} +\d+\.\d)$"
)
# top, ps, vmstat, amd-smi and CP2K fit themselves to the edge, and lose no figure by it.
_FITS_THE_EDGE = re.compile(
    r" (?:COMMAND|CMD|id wa st|VRAM_USAGE|SELF TIME +TOTAL TIME|Total energy +Change)$|^ (?:CP2K|GLOBAL)\| "
)
_COLUMNED = re.compile(r"\S {2,}\S.* {2,}\S|\|.*\||^-+ -+ ")


def cut_lines(lines: Sequence[str]) -> list[int]:
    """The lines that stop short at the edge, if no output goes beyond it."""
    cut = []
    for index, line in enumerate(lines):
        if len(line) < COLUMNS or len(text := as_shown(line)) < COLUMNS or is_personal(text):
            continue
        if len(text) > COLUMNS:
            return []
        if not text.startswith(("#", "$ ")) and not _WHOLE_ENDING.search(text.rstrip()):
            cut.append(index)
    if cut and any(_FITS_THE_EDGE.search(as_shown(line).rstrip()) for line in lines):
        return []
    # Some messages happen to be just this long, so one line alone must show a sign.
    return [] if len(cut) == 1 and _may_be_whole(as_shown(lines[cut[0]])) else cut


def _may_be_whole(text: str) -> bool:
    is_closed = text.count("(") == text.count(")") and text.count('"') % 2 == 0
    return is_closed and bool(re.search(r" [a-z]{3,}$", text)) and not _COLUMNED.search(text)


def cut_rows(lines: Sequence[str], cut: Sequence[int]) -> list[int]:
    """Those of the cut lines that are a table's. Behind a launcher's prefix they are a log's."""
    return [i for i in cut if _COLUMNED.search(as_shown(lines[i])) and not clean([lines[i]]).output]


def without_edge_words(lines: Sequence[str], rows: Sequence[int]) -> list[str]:
    """The lines without the values that may have lost their ends. Part of a plain word misleads nobody."""
    trimmed = list(lines)
    for index in rows:
        trimmed[index] = re.sub(r"(?<![^\s|])(?![a-z]+\r?$)[^\s|]+\r?$", "", lines[index])
    return trimmed
