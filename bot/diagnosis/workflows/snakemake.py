"""Snakemake's report of a failed rule."""

import re
from collections.abc import Iterator

from bot.diagnosis.jobs.slurm_values import parse_count, parse_memory
from bot.diagnosis.pastes.paste import Paste
from bot.diagnosis.workflows.records import WorkflowFailure
from bot.diagnosis.workflows.reports import find_cause, first_match, telling_line

TRIGGERS = (
    "error in rule",
    "error executing rule",
    "missingoutputexception",
    "missinginputexception",
    "lockexception",
    "directory cannot be locked",
    "incompletefilesexception",
    "slurm job submission failed",
    "slurm sbatch failed",
    "error submitting jobscript",
    "slurm status is",
)

_FAILED_RULE = re.compile(
    r"(?:Error (?:in|executing) rule|Exception in rule|Missing input files for rule) (\w+)"
)
# An exception's bare name in a sentence is no report.
_REPORT = re.compile(
    r"Error (?:in|executing) rule \w|Exception(?::|$| in (?:line|rule|file) )|Directory cannot be locked"
    r"|SLURM (?:job submission failed|sbatch failed|status is)|Error submitting jobscript|Missing files after"
)
_RULE = re.compile(r"(?:local)?(?:rule|checkpoint) (\w+):")
_OWN_LINE = re.compile(
    r"(?:message|jobid|input|output|log|shell|conda-env|resources|threads|wildcards|reason|benchmark"
    r"|cluster_jobid|external_jobid):"
    r"|Error (?:in|executing) rule|(?:local)?rule \w+:$|\((?:one of the )?commands? exited|Exiting because"
    r"|Shutting down|Complete log|WorkflowError|At least one job"
    r"|Building DAG|Select jobs|Removing output|Trying to restart|For further error|RuleException"
    r"|CalledProcessError|Command '|Job \d+ (?:has been|completed)|Missing\w+Exception"
)
_BEFORE, _AFTER = 30, 40


def parse(paste: Paste) -> Iterator[WorkflowFailure]:
    lines = [line[:1000] for line in paste.lines]
    if not any(map(_REPORT.search, lines)):
        return
    paste.claimed.update(index for index, line in enumerate(lines) if _OWN_LINE.match(line))
    starts: dict[str | None, int] = {}
    for index, line in enumerate(lines):
        if match := _FAILED_RULE.search(line):
            starts.setdefault(match[1], index)
    if not starts:
        first = next(
            (index for index, line in enumerate(lines) if any(each in line.lower() for each in TRIGGERS)), 0
        )
        starts[first_match(_RULE.pattern, lines[first::-1])] = first
    places = list(starts.values())
    for number, (rule, start) in enumerate(list(starts.items())[:10]):
        alone = len(places) == 1
        begin = 0 if alone else max(0, start - _BEFORE) if not number else start
        end = len(lines) if alone else min([start + _AFTER, *places[number + 1 :]])
        yield _failure(rule, lines[begin:end], lines[start:end], lines)


def _failure(
    rule: str | None, nearby: list[str], report: list[str], everything: list[str]
) -> WorkflowFailure:
    cause, cause_line = find_cause(nearby)
    announced = [
        index
        for index, line in enumerate(everything)
        if (match := _RULE.fullmatch(line)) and match[1] == rule
    ]
    resources = [*report[:12], *(everything[announced[-1] : announced[-1] + 12] if announced else [])]
    minutes = parse_count(first_match(r"\bruntime ?= ?(\d+)(?![\dhd:])", resources))
    slurm_log = first_match(r"(\S*slurm_logs/[^\s,)]+)", report)
    return WorkflowFailure(
        tool="Snakemake",
        step=rule,
        cause=cause,
        cause_line=cause_line,
        exit_status=parse_count(first_match(r"(?:non-zero exit status|jobscript \(exit code) (\d+)", nearby)),
        error=telling_line(
            [
                line
                for line in nearby
                if re.search(r"\w: |\] ", line) and not _OWN_LINE.match(line) and not line.startswith("srun:")
            ]
        ),
        memory_bytes=parse_memory(first_match(r"\bmem_mb ?= ?(\d+)", resources)),
        time_limit_seconds=minutes and minutes * 60,
        waited_seconds=parse_count(first_match(r"Missing files after (\d+) seconds", nearby)),
        log=first_match(r"^log: ([^\s,]+)", report) or slurm_log,
        slurm_job=first_match(
            r"(?:SLURM-job '|external_jobid: |cluster_jobid: (?:Submitted batch job )?|external: )(\d{1,10})",
            report,
        ),
    )
