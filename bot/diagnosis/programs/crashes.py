"""Programs that crash, or run out of memory, threads or file descriptors."""

import re
from collections.abc import Iterator

from bot.diagnosis.advice import (
    explain,
    from_a_job,
    messages,
    unknown_errors,
    values_of,
)
from bot.diagnosis.evidence import Evidence
from bot.diagnosis.rule import check, symptom
from bot.finding import Finding, Fix
from bot.tables import pattern, table
from bot.wording import TIB, quoted, size

_EXITS = ("task-exited", "distributed-child-failed", "mpi-aborted")
PROGRAM_ERROR = symptom(
    "program-error", "exit-codes", "The program stopped on an error of its own", explains=_EXITS
)
REFUSED = "memory-refused"
_INSTALLED = re.compile(r"/(?:site|dist)-packages/")
# The system or a parallel library reports these, so they do not clear the cluster.
_FROM_OUTSIDE = re.compile(r"\[Errno \d|\b(?:OS|IO|Timeout|Connection\w*)Error|\b(?:MPI|CUDA|NCCL)")
_ON_GPU = re.compile(r"MemoryError: (?:cu(?:MemAlloc(?!Host)|CtxCreate)|.*(?:cudaMalloc\b|CUDA error))")
# Python's own MemoryError is bare, and a library's speaks of memory. Other words are a program's guess.
_GUESSED = re.compile(r"MemoryError: (?!.*(?i:alloc|mem|\bram\b|too (?:large|big)|\d ?[KMGT]i?B))\w+ \w+ \S")


@check
def program_error(evidence: Evidence) -> Iterator[Finding]:
    if not (errors := unknown_errors(evidence)):
        return
    error = errors[0]
    hints = table("program-errors")
    advice = next(each["advice"] for each in hints if pattern(each["pattern"]).search(error.message))
    if error.place:
        statement = f", which is {quoted(error.statement, 160)}" if error.statement else ""
        advice = f"Start at {quoted(error.place, 200)}{statement}. {advice}"
        if _INSTALLED.search(error.place) and "No such file" not in error.message:
            at = f", at {quoted(error.statement, 160)}" if error.statement else ""
            advice = (
                f"It was raised inside an installed package{at}. "
                "Check the input and options that you gave it, and any earlier error in the log. If those are "
                "right, try its latest release, and send its authors the whole traceback."
            )
    message = quoted(error.message, 220)
    yield PROGRAM_ERROR.finding(
        f"Your {error.language} program stopped with {message}. The cause may lie in it or in its surroundings."
        if _FROM_OUTSIDE.search(error.message)
        else f"Your {error.language} program stopped with an error of its own: {message}. "
        "Nothing here points to the cluster.",
        [f"Raised at {quoted(error.place, 200)}"] if error.place else [],
        Fix(advice),
    )


@check
def memory_refused(evidence: Evidence) -> Iterator[Finding]:
    found = [each for each in messages(evidence, REFUSED) if not _ON_GPU.search(each.line)]
    if not (from_a_job(evidence, found) or any(each.values for each in found)):
        return
    values = values_of(evidence, REFUSED)
    wanted = {"size": size(int(values["bytes"]))} if "bytes" in values else {}
    finding = explain(evidence, REFUSED, found, **wanted)
    if _is_absurd(values):
        advice = (
            "That is more memory than most nodes have, so raising `--mem` is unlikely to help. Such a size "
            "usually comes from a mistake: a misread input file, wrong dimensions, or a sparse matrix made "
            "dense. Print the sizes just before. If they are right, use a sparse structure or work in chunks."
        )
        finding = evidence.catalogue.rules[REFUSED].finding(finding.summary, finding.evidence, Fix(advice))
    elif all(_GUESSED.search(each.line) for each in found):
        finding = evidence.finding(REFUSED, finding.evidence, variant="guessed")
    yield finding


def _is_absurd(values: dict[str, str]) -> bool:
    amount, _, unit = values.get("size", "").partition(" ")
    whole = amount.partition(".")[0]
    return (
        bool(re.match(r"[TPE]i?[Bb]", unit))
        or (unit.startswith("G") and int(whole or 0) >= 1024)  # R counts no higher than Gb
        or int(values.get("bytes", 0)) > TIB
    )
