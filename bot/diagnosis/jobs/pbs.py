"""PBS and Torque: qstat -f, epilogues and mails, the resource usage table, and kill messages."""

import re
from collections.abc import Iterator

from bot.diagnosis.jobs.records import Job
from bot.diagnosis.jobs.slurm_values import parse_count, parse_duration, parse_memory
from bot.diagnosis.pastes.paste import Paste

TRIGGERS = (
    "pbs",
    "resources_used",
    "resources used",
    "walltime used",
    "exit_status",
    "cput=",
    "memory allocation on node",
)

_FIELD = re.compile(
    r"(?i)(Resource_List\.\w+|resources_used\.\w+|Exit[_ ]status|job_state|Job Id|NCPUs Requested"
    r"|NGPUs Requested|CPU Time Used"
    r"|(?:Memory|Walltime) (?:Requested|Used)) ?[=:] ?(\S+)"
)
_LIST = re.compile(
    r"(?i)(Resources?(?:[ _]?(?:Used|Requested|List))?|Limits|Req\w* Resources|Used Resources"
    r"|Rsrc Used) ?: ?(\w+=\S+)"
)
_NAMES = {
    "ncpus requested": "resource_list.ncpus",
    "ngpus requested": "resource_list.ngpus",
    "cpu time used": "resources_used.cput",
    "memory requested": "resource_list.mem",
    "memory used": "resources_used.mem",
    "walltime requested": "resource_list.walltime",
    "walltime used": "resources_used.walltime",
    "exit status": "exit_status",
}
_KILL = re.compile(
    r"(?i)job killed: (walltime|cput|p?v?mem)(?: job total)? (\d+ ?\w*) exceeded limit (\d+ ?[kmgb]*)"
)
_STATE_OF_MESSAGE = (
    (r"exceeded (?:its )?wall(?:time|clock) limit", "TIMEOUT"),
    (
        r"exceeded (?:its )?(?:memory (?:limit|allocation on node)|MEM usage)|Cgroup mem\w* limit exceeded",
        "OUT_OF_MEMORY",
    ),
    (r"Job deleted at request of", "CANCELLED"),
)
# JOB_EXEC_* in OpenPBS. -10 and -11 are Torque's, and mean something else in OpenPBS.
_STATE_OF_STATUS = {
    -29: "TIMEOUT",
    -11: "TIMEOUT",
    -27: "OUT_OF_MEMORY",
    -26: "OUT_OF_MEMORY",
    -10: "OUT_OF_MEMORY",
    -14: "NODE_FAIL",
    -20: "NODE_FAIL",
}


def parse(paste: Paste) -> Iterator[Job]:
    fields: dict[str, str] = {}
    lines = []
    for index, line in enumerate(paste.lines):
        found = _fields(line[:1000])
        if "job id" in found and fields.get("job id", found["job id"]) != found["job id"]:
            yield from _job(fields)
            fields = {}
        # A limit says more than the deletion that enforces it.
        settled = "state" in found and fields.get("state", "CANCELLED") != "CANCELLED"
        fields = found | fields if settled else fields | found
        lines += (
            [index] if found and (_FIELD.match(line) or _LIST.match(line) or line.startswith("=>>")) else []
        )
    for job in _job(fields):
        paste.claimed.update(lines)
        yield job


def _fields(line: str) -> dict[str, str]:
    fields = {_NAMES.get(name.lower(), name.lower()): value for name, value in _FIELD.findall(line)}
    if match := _LIST.match(line):
        used = "used" in match[1].lower() or "cput=" in match[2]
        for name, value in re.findall(r"(\w+)=([^,=]+(?:=[^,]*)?)", match[2]):
            fields[f"{'resources_used' if used else 'resource_list'}.{name}"] = value
    if match := _KILL.search(line):
        name = "mem" if "mem" in match[1].lower() else match[1].lower()
        fields |= {f"resources_used.{name}": match[2], f"resource_list.{name}": match[3].strip()}
        return fields | {
            "state": "OUT_OF_MEMORY" if name == "mem" else "TIMEOUT",
            "message": f"PBS: {match[0].strip()}",
        }
    for pattern, state in _STATE_OF_MESSAGE:
        if match := re.search(f'(?i)(?:job )?(?:{pattern})[^"”`]*', line):
            return fields | {"state": state, "message": match[0]}
    return fields


def _job(fields: dict[str, str]) -> Iterator[Job]:
    if "state" not in fields and not any(name.startswith("resources_used") for name in fields):
        return

    def seconds(name: str) -> float | None:
        return parse_duration(fields.get(name)) or parse_count(fields.get(name))

    status = int(fields["exit_status"]) if re.fullmatch(r"-?\d{1,3}", fields.get("exit_status", "")) else None
    elapsed, limit = seconds("resources_used.walltime"), seconds("resource_list.walltime")
    state = "RUNNING" if fields.get("job_state") == "R" else None
    if status is not None:
        overran = status and elapsed and limit and elapsed >= limit
        state = _STATE_OF_STATUS.get(status) or (
            "TIMEOUT" if overran else "FAILED" if status else "COMPLETED"
        )
    if status == -11 and limit and (elapsed or 0) < limit:
        state = "REQUEUED"
    elif status == -10 and not parse_memory(fields.get("resources_used.mem")):
        state = "FAILED"
    shape = re.match(r"(\d{1,6}):ppn=(\d{1,4})", fields.get("resource_list.nodes", ""))
    job_id = re.match(r"\d{1,10}", fields.get("job id", ""))
    yield Job(
        id=job_id[0] if job_id else None,
        source="pbs",
        state=state
        if fields.get("state") == "CANCELLED" and state == "TIMEOUT"
        else fields.get("state", state),
        message=fields.get("message"),
        exit_code=status,
        node_count=parse_count(shape[1] if shape else fields.get("resource_list.nodect")),
        cpus=int(shape[1]) * int(shape[2])
        if shape
        else parse_count(fields.get("resource_list.ncpus") or fields.get("resources_used.ncpus")),
        gpus=parse_count(fields.get("resource_list.ngpus")),
        memory_bytes=parse_memory(fields.get("resource_list.mem"), 1),
        memory_used_bytes=parse_memory(fields.get("resources_used.mem"), 1),
        time_limit_seconds=limit,
        elapsed_seconds=elapsed,
        cpu_seconds=seconds("resources_used.cput"),
    )
