"""LSF's job report, and the end of bjobs -l."""

import re
from collections.abc import Iterator

from bot.diagnosis.jobs.records import Job
from bot.diagnosis.jobs.slurm_values import is_discussed, parse_count, parse_memory
from bot.diagnosis.pastes.paste import Paste

TRIGGERS = (
    "term_",
    "resource usage summary",
    "lsf system",
    "max memory :",
    "max mem:",
    "total requested memory",
)

_SIZE = r"(\d[\d.]* ?[KMGT]B?)"
_PATTERNS = {
    "id": r"(?:^Subject: Job |^Job <)(\d{1,10})",
    "term": r"\b(TERM_(?:MEMLIMIT|SWAP|RUNLIMIT|CPULIMIT|OWNER|FORCE_\w+|ADMIN|PREEMPT|REQUEUE_\w+|ZOMBIE"
    r"|HOST\w*|EXTERNAL_SIGNAL)\b(?:: [^.]*)?)",
    "code": r"Exited with exit code (\d{1,3})\.",
    "signal": r"Exited (?:with signal termination:|by signal) (\d{1,2})",
    "done": r"(Successfully completed|Done successfully)\.",
    "cpu": r"CPU time (?::|used is) (\d{1,12})(?:\.\d+)? sec",
    "elapsed": r"^Run time : (\d{1,12}) sec",
    "used": rf"(?:^Max Memory :|MAX MEM:) {_SIZE}",
    "asked": rf"^Total Requested Memory : {_SIZE}",
    "cores": r"^#BSUB -n ?(\d{1,6})",
    "limit": r"^#BSUB -W ?(\d{1,5}(?::\d\d)?)",
}
_OTHER_LINES = re.compile(
    r"Sender: LSF|Resource usage summary|(?:Average|Delta|Max|Turnaround) \w+ :|Job was exec|#BSUB"
    r"|(?:Started|Terminated|Results reported) (?:at|on)|The output \(if any\)|Your job looked like"
)
_STATES = {
    "TERM_MEMLIMIT": "OUT_OF_MEMORY",
    "TERM_SWAP": "OUT_OF_MEMORY",
    "TERM_RUNLIMIT": "TIMEOUT",
    "TERM_CPULIMIT": "TIMEOUT",
    "TERM_PREEMPT": "PREEMPTED",
    "TERM_REQUEUE": "REQUEUED",
    "TERM_ZOMBIE": "NODE_FAIL",
    "TERM_HOST": "NODE_FAIL",
}


def parse(paste: Paste) -> Iterator[Job]:
    reports: list[dict[str, str]] = [{}]
    lines = []
    for index, line in enumerate(paste.lines):
        found = {name: match[1] for name, pattern in _PATTERNS.items() if (match := re.search(pattern, line))}
        if "term" in found and is_discussed(line.partition("TERM_")[0]):
            continue
        if "term" in found and not line.startswith("TERM_") and "done" in reports[-1]:
            del found["term"]  # quoted in a sentence, below the report of a job that completed
        if found.keys() & reports[-1].keys() & {"id", "cpu"}:
            reports.append({})
        reports[-1] |= found
        if slots := re.findall(r"<(\d{1,4})\*[\w.-]+>", line):
            reports[-1]["slots"] = str(int(reports[-1].get("slots", 0)) + sum(map(int, slots)))
        if (
            found
            and re.match("TERM_|[A-Z][a-z]+[ :].*(?: : |[.>]|Exited|Done)", line)
            and not line.startswith(("My ", "The ", "It "))
        ) or _OTHER_LINES.match(line):
            lines.append(index)
    for report in reports:
        if report.keys() & {"term", "cpu", "used"}:
            paste.claimed.update(lines)
            yield _job(report)


def _job(report: dict[str, str]) -> Job:
    term = report.get("term", "")
    state = next(
        (state for word, state in _STATES.items() if term.startswith(word)), "CANCELLED" if term else None
    )
    ended = "FAILED" if report.keys() & {"code", "signal"} else "COMPLETED" if "done" in report else None
    hours, _, minutes = report.get("limit", "0").rpartition(":")
    return Job(
        id=report.get("id"),
        source="lsf",
        state=state or ended,
        message=term or None,
        cancelled_by="0" if "ADMIN" in term else None,
        exit_code=parse_count(report.get("code")),
        signal=parse_count(report.get("signal")),
        cpus=parse_count(report.get("slots") or report.get("cores")),
        cpu_seconds=parse_count(report.get("cpu")),
        elapsed_seconds=parse_count(report.get("elapsed")),
        time_limit_seconds=(int(hours or 0) * 60 + int(minutes)) * 60 or None,
        memory_bytes=parse_memory(report.get("asked")),
        memory_used_bytes=parse_memory(report.get("used")),
    )
