"""squeue with any columns, with or without its header, and reason codes quoted in a sentence."""

import re
from collections.abc import Iterator

from bot.diagnosis.jobs.records import Job, SchedulerMessage
from bot.diagnosis.jobs.slurm_tables import (
    DURATION,
    MEMORY,
    NUMBER,
    STATE,
    TEXT,
    TIMESTAMP,
    WORDS,
    Row,
    Table,
    cell,
    split_words,
)
from bot.diagnosis.jobs.slurm_values import (
    JOB_ID,
    is_discussed,
    parse_count,
    parse_duration,
    parse_gpus,
    parse_memory,
    parse_state,
    parse_timestamp,
    shown,
    split_reason,
)
from bot.diagnosis.pastes.paste import Paste
from bot.job_id import JobId

TRIGGERS = (
    "jobid",
    "nodelist",
    " pd ",
    " cg ",
    " r ",
    "pending",
    "qosm",
    "qosg",
    "qosn",
    "assocg",
    "assocm",
    "reqnodenot",
    "neversatisfied",
    "jobheld",
    "requeued held",
    "badconstraints",
    "partitiont",
    "partitionn",
    "partitionc",
    "partitiond",
    "peraccount",
    "arraytasklimit",
    "nodes required for job",
)

_GRES = ("tres_per_node", "gres", "tres_per_job", "tres_alloc")
_KINDS = {
    "jobid": rf"{JOB_ID}_?",
    "name": WORDS,
    "partition": TEXT,
    **dict.fromkeys(("st", "state"), STATE),
    **dict.fromkeys(("time", "time_limit", "time_left"), DURATION),
    **dict.fromkeys(("nodes", "cpus", "min_cpus", "priority", "tasks"), NUMBER),
    **dict.fromkeys(("start_time", "submit_time", "end_time"), TIMESTAMP),
    "min_memory": MEMORY,
    "nodelist": r"[A-Za-z]\S*\d\S*",
    "schednodes": r"\(null\)|[A-Za-z]\S*",
    "nodelist(reason)": r"\(.*|[A-Za-z]\S*",
    "reason": WORDS,
    "dependency": r"\(null\)|(?:after|singleton)\S*",
    **dict.fromkeys(_GRES, r"N/A|\(null\)|\S*[:=]\S*"),
}
_OF_SACCT = {"jobname", "exitcode", "elapsed", "maxrss", "alloccpus", "reqmem", "totalcpu"}
_OF_SQUEUE = {"st", "nodelist(reason)", "reason", "time", "time_left", "start_time", "time_limit", "name"}
_TABLE = Table(
    _KINDS,
    is_header=lambda names: (
        ("jobid" in names or "nodelist(reason)" in names or "st" in names)
        and bool(_OF_SQUEUE.intersection(names))
        and len(names) > 1
        and not _OF_SACCT.intersection(names)
    ),
    is_row=lambda row: (
        len(row) > 1
        and ("jobid" in row or "st" in row)
        and bool(row.keys() & {"st", "state", "reason", "nodelist(reason)", "start_time"})
    ),
)
# Codes that no sentence would contain by chance, unlike Priority or Resources.
_QUOTED_CODE = re.compile(
    r"\b(?:(?:QOS|Assoc)(?:Max|Grp|Min|Not)[A-Za-z]+|Max[A-Za-z]{3,30}PerAccount|DependencyNeverSatisfied"
    r"|JobHeld(?:User|Admin)"
    r"|Partition(?:TimeLimit|NodeLimit|Config|Down)|BadConstraints|JobArrayTaskLimit"
    r"|[a-z ]{0,19}failed requeued held"
    r"|ReqNodeNotAvail(?:, ?(?:Reserved for maintenance|May be reserved for other job"
    r"|UnavailableNodes:[\w\[\],-]*))?"
    r"|Nodes required for job are DOWN)"
)
_DENIED = re.compile(r"(?i)(?:\bnot|n't|rather than|instead of) \W?$")


def parse(paste: Paste) -> Iterator[Job | SchedulerMessage]:
    read = set()
    for index, row in _TABLE.rows(paste):
        read.add(index)
        yield _job(row)
    for index, line in enumerate(paste.lines):
        if index not in read and line[:1].isdigit() and (bare := _without_header(line)):
            paste.claim(index)
            read.add(index)
            yield _job(bare)
    if not read and _is_empty(paste.lines):
        yield SchedulerMessage("empty-queue", "")
    if not read and not any(
        re.search(r"(?i)JobState=|submission failed|violates acc|(sbatch|srun|salloc): error", line)
        for line in paste.lines
    ):
        codes = (
            match[0]
            for line in paste.lines[:300]
            for match in _QUOTED_CODE.finditer(line)
            if not (is_discussed(before := line[: match.start()]) or _DENIED.search(before[-20:]))
        )
        waits = any(re.search(r"(?i)pending|\bPD\b|reason|squeue", line) for line in paste.lines[:300])
        for code in dict.fromkeys(re.sub(".*(?=launch|user env)", "", code) for code in codes):
            if "Submit" in code and not waits:  # such a limit refuses a job, and does not hold it
                yield SchedulerMessage("limit-code", code, {"name": code})
                continue
            reason, detail = split_reason(code)
            yield Job(source="squeue", state="PENDING", reason=reason, reason_detail=detail)


def _is_empty(lines: list[str]) -> bool:
    """Whether squeue was run and printed only its header. Without the command, the rows may just be lost."""
    return any(
        "squeue" in command and header.startswith("JOBID ") and not re.match(r"\S*\d", after)
        for command, header, after in zip(lines, lines[1:], [*lines[2:], ""], strict=False)
    )


def _without_header(line: str) -> Row | None:
    words = split_words(line.replace("|", " "))
    if len(words) < 3 or not re.fullmatch(_KINDS["jobid"], words[0]):
        return None
    states = [
        index
        for index, word in enumerate(words)
        if word in ("PD", "R", "CG", "CF", "S", "PENDING", "RUNNING", "COMPLETING")
    ]
    if not states or any(re.fullmatch(r"\d{1,3}:\d", word) for word in words):  # sacct's exit code
        return None
    at = states[-1]
    row = {"jobid": words[0], "st": words[at]}
    if at >= 4:
        row |= {"partition": words[1], "user": words[at - 1]}
    after = words[at + 1 :]
    times = [word for word in after if parse_duration(word) is not None]
    row |= dict(zip(("time", "time_limit"), times, strict=False))
    if after and re.fullmatch(TIMESTAMP, after[0]):
        row["start_time"] = after[0]
    reasons = [word for word in after if word.startswith("(") and word != "(null)"]
    if parse_state(words[at]) == "PENDING":
        reasons = reasons or [word for word in after if re.fullmatch("[A-Z][A-Za-z]*[a-z][A-Za-z]*,?", word)]
        return row | {"reason": reasons[0].rstrip(",")} if reasons else row if times else None
    # top's rows also have a number, an R and a time.
    ends_with_nodes = len(after) > 2 and after[0] in times and "." not in after[0] and not after[-1].isdigit()
    return row | {"nodelist": after[-1]} if ends_with_nodes else None


def _job(row: Row) -> Job:
    either = row.get("nodelist(reason)", "")
    reason, detail = split_reason(either if either.startswith("(") else row.get("reason"))
    nodes = None if either.startswith("(") else either or row.get("nodelist")
    state = parse_state(cell(row, "st", "state")) or ("RUNNING" if nodes else "PENDING")
    gpus, gpu_type = parse_gpus(cell(row, *_GRES))
    job_id = row.get("jobid", "").rstrip("_") or None
    tasks = JobId(job_id) if job_id and "[" in job_id else None
    elapsed, left = parse_duration(row.get("time")), parse_duration(row.get("time_left"))
    return Job(
        id=job_id,
        source="squeue",
        name=row.get("name"),
        user=row.get("user"),
        account=row.get("account"),
        partition=row.get("partition"),
        qos=row.get("qos"),
        state=state,
        reason=reason,
        reason_detail=detail,
        priority=parse_count(row.get("priority")),
        node_count=parse_count(row.get("nodes")),
        cpus=parse_count(row.get("cpus")),
        memory_per_node_bytes=parse_memory(row.get("min_memory")),
        gpus_per_node=gpus,
        gpu_type=gpu_type,
        time_limit_seconds=parse_duration(row.get("time_limit")) or (left and left + (elapsed or 0)),
        dependency=shown(row.get("dependency")),
        array_throttle=tasks.throttle if tasks else None,
        array_size=tasks.size if tasks else 1,
        submitted=parse_timestamp(row.get("submit_time")),
        started=parse_timestamp(row.get("start_time")),
        no_estimate=row.get("start_time") == "N/A",
        nodes=nodes,
        elapsed_seconds=elapsed,
    )
