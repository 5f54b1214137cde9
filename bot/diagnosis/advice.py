"""Turns known log messages into findings, in the words of their records. Rules in Python use these too."""

import re
from collections.abc import Iterator, Mapping, Sequence

from bot.diagnosis.evidence import Evidence
from bot.diagnosis.records import LogMessage, ProgramError
from bot.diagnosis.rule import Rule
from bot.finding import Finding
from bot.wording import quoted

_ON_CLUSTER = (
    r"(?i)\b(?:(?:my|the|batch) (?:\w+ ){0,2}jobs?|(?:compute|login|head|master|gpu) nodes?|cluster|hpc"
    r"|supercomputer|slurm|sbatch|srun|qsub|bsub)\b"
)
_MENDED = r"(?i)\b(?:I|we|that|it)(?:.ve| have| has)? (?:fixed|solved|resolved)\b|\bis gone\b"
_NOT_MENDED = r"(?i)\b(?:but|still|again|now|thought)\b"


def messages(evidence: Evidence, *kinds: str) -> list[LogMessage]:
    return [each for each in evidence.all(LogMessage) if each.kind in kinds]


def from_a_job(evidence: Evidence, found: Sequence[LogMessage]) -> list[LogMessage]:
    """Those that were pasted as output, or quoted by someone who speaks of the cluster."""
    on_cluster = re.search(_ON_CLUSTER, evidence.prose)
    over = re.search(_MENDED, evidence.prose) and not re.search(_NOT_MENDED, evidence.prose)
    return [each for each in found if (on_cluster and not over) or not each.in_sentence]


def in_container(evidence: Evidence) -> bool:
    said = re.search(r"(?i)container|apptainer|singularity", evidence.prose)
    return bool(said or messages(evidence, "container-detail"))


def values_of(evidence: Evidence, *kinds: str) -> dict[str, str]:
    """The first value given for each name."""
    return {name: value for each in messages(evidence, *kinds)[::-1] for name, value in each.values.items()}


def quote(message: LogMessage) -> str:
    return quoted(message.line, 220)


def unknown_errors(evidence: Evidence) -> list[ProgramError]:
    """Exceptions that are none of the known messages."""
    known = {each.matched for each in evidence.all(LogMessage) if not each.kind.endswith("-detail")}
    return [
        error for error in evidence.all(ProgramError) if not any(words in error.message for words in known)
    ]


def match_values(evidence: Evidence, rule: Rule, own: Mapping[str, str] | None = None) -> dict[str, str]:
    """For `{{ match.NAME }}`: the groups of the message itself, and then those of its details."""
    values = {**values_of(evidence, rule.code, *rule.details), **(own or {})}
    return {f"match.{name}": value for name, value in values.items()}


def explain(evidence: Evidence, code: str, found: Sequence[LogMessage], **extra: str) -> Finding:
    """The finding of a record, with these messages as its evidence. `extra` adds to their groups."""
    rule = evidence.catalogue.rules[code]
    # The user's retelling adds nothing to the output that it retells.
    pasted = [each.values.items() for each in found if not each.in_sentence]
    telling = [
        each
        for each in found
        if not (each.in_sentence and any(each.values.items() <= values for values in pasted))
    ]
    # Ranks repeat a message with other numbers, which is worth quoting only once.
    distinct = {re.sub(r"\d+", "", each.line): each for each in telling[::-1]}
    shown = list({each.line: each for each in telling if each in distinct.values()}.values())[:3]
    lines = [quote(each) for each in shown if sum(each.line in other.line for other in shown) == 1][:2]
    if rule.severity == "problem" and not rule.vague:
        # It displaces the program's own error, which may yet be a separate fault.
        lines += [f"Also in the log: {quoted(each.message, 220)}" for each in unknown_errors(evidence)[:1]]
    return evidence.catalogue.finding(code, lines, match_values(evidence, rule, found[0].values | extra))


def as_recorded(evidence: Evidence, code: str) -> Iterator[Finding]:
    """The finding of a record, if its message is there and its conditions hold."""
    rule = evidence.catalogue.rules[code]
    found = messages(evidence, code)
    if rule.common:
        found = from_a_job(evidence, found)
    if (
        found
        and not messages(evidence, *rule.unless)
        and not (rule.follows_errors and unknown_errors(evidence))
    ):
        yield explain(evidence, code, found)


def known_messages(evidence: Evidence) -> Iterator[Finding]:
    """The check for every record that needs no rule in Python."""
    for kind in dict.fromkeys(each.kind for each in evidence.all(LogMessage)):
        rule = evidence.catalogue.rules.get(kind)
        if rule and rule.summary and not rule.computed:
            yield from as_recorded(evidence, kind)
