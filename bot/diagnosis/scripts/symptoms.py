"""Reads a script with what its author says went wrong: requests that leave out or fall short of what is needed."""

import re
from collections.abc import Iterator
from dataclasses import replace

from bot.diagnosis.evidence import Evidence
from bot.diagnosis.jobs.records import Job
from bot.diagnosis.scripts.commands import Program
from bot.diagnosis.scripts.records import Request
from bot.finding import Finding
from bot.tables import pattern, table
from bot.wording import GIB, duration, quoted, size, slurm_memory, slurm_time

_USUAL_CPU_MEMORY = 4 * GIB


def describes(sign: str, prose: str) -> bool:
    return bool(pattern(table("script-symptoms")["signs"][sign]).search(prose))


def complains(sign: str, prose: str) -> bool:
    """Whether that trouble has happened."""
    return describes(sign, prose) and (describes("failure", prose) or not describes("review", prose))


def confirmed(finding: Finding, prose: str) -> Finding:
    sign = table("script-symptoms")["confirms"].get(finding.code)
    return replace(finding, severity="problem") if sign and complains(sign, prose) else finding


def node_memory(job: Job) -> float | None:
    if job.memory_per_cpu_bytes:
        return job.memory_per_cpu_bytes * (job.cpus or 1) / (job.node_count or 1)
    return job.memory_per_node_bytes


def shortfalls(request: Request, program: Program, evidence: Evidence) -> Iterator[Finding]:
    # Accounting knows what the job really had, and an excerpt may leave the line out.
    if program.main and evidence.prose and not evidence.first(Job):
        for look in (_memory, _time, _inputs, _bare_name, _environment):
            yield from look(request, program, evidence)


def _needed(name: str, evidence: Evidence) -> tuple[float, float]:
    """What the user says the program needs or meant it to get, and what to ask for. Zeros if unsaid."""
    signs = table("script-symptoms")["signs"]
    for sign, headroom in (("needs", evidence.thresholds.headroom_factor), ("meant", 1)):
        for fact in evidence.facts.all(name):
            if re.search(signs[sign] + re.escape(fact.source), evidence.prose, re.IGNORECASE):
                return float(fact.value), float(fact.value) * headroom
    return 0, 0


def _memory(request: Request, program: Program, evidence: Evidence) -> Iterator[Finding]:
    prose, job = evidence.prose, request.job
    if not complains("out_of_memory", prose) or describes("gpu_memory", prose):
        return
    (needed, ample), asked = _needed("memory", evidence), node_memory(job)
    tasks = job.tasks_per_node or (job.tasks or 1) // (job.node_count or job.tasks or 1)
    enough = slurm_memory(ample) if needed else None
    if not any(name.startswith("mem") or name == "exclusive" for name in request.intended):
        if "--mem" not in prose and (needed or not job.gpus or re.search(r"(?i)oom.kill|\bram\b", prose)):
            yield evidence.finding("script-memory-short", memory=enough or "16G")
    elif needed and asked and needed > asked and (job.node_count or 1) == 1:
        yield evidence.finding(
            "script-memory-short", variant="stated", asked=size(asked), needed=size(needed), memory=enough
        )
    elif asked and job.memory_per_node_bytes and tasks > 1 and asked / tasks < GIB:
        yield evidence.finding(
            "script-memory-short",
            variant="shared",
            asked=size(asked),
            tasks=tasks,
            each=size(asked / tasks),
            memory=slurm_memory(min(asked, _USUAL_CPU_MEMORY)),
        )
    elif asked and asked <= GIB:
        yield evidence.finding("script-memory-short", variant="tiny", asked=size(asked), memory="8G")


def ends_after(seconds: float, evidence: Evidence) -> bool:
    """Whether the user says that the job is stopped after just that long."""
    prose = evidence.prose
    return (complains("stopped", prose) or complains("out_of_time", prose)) and any(
        fact.value == seconds and re.search(rf"(?i)\b(?:after|at) (?:\w+ )?{re.escape(fact.source)}", prose)
        for fact in evidence.facts.all("time")
    )


def _time(request: Request, program: Program, evidence: Evidence) -> Iterator[Finding]:
    prose, limit = evidence.prose, request.job.time_limit_seconds
    timed_out = complains("out_of_time", prose) and not describes("waits", prose)
    if not (timed_out or complains("stopped", prose)):
        return
    needed, ample = _needed("time", evidence)
    enough = slurm_time(ample) if needed else None
    if "time" not in request.intended:
        if timed_out and "--time" not in prose:
            yield evidence.finding("script-time-short", time=enough or "12:00:00")
    elif limit and needed and needed > limit:
        yield evidence.finding(
            "script-time-short", variant="stated", limit=duration(limit), needed=duration(needed), time=enough
        )
    elif limit and ends_after(limit, evidence):
        yield evidence.finding(
            "script-time-short", variant="reached", limit=duration(limit), time=slurm_time(2 * limit)
        )


def _inputs(request: Request, program: Program, evidence: Evidence) -> Iterator[Finding]:
    span = re.fullmatch(r"([01])-(\d{1,7})(%\d+)?", request.intended.get("array", ""))
    items = max((int(each.value) for each in evidence.facts.all("items")), default=0)
    # A task may take several inputs.
    in_batches = any(each.loop for each in program.commands) or "$((" in " ".join(request.body)
    if span and not in_batches and complains("left_out", evidence.prose):
        first, tasks = int(span[1]), int(span[2]) - int(span[1]) + 1
        if items > tasks and re.search(rf"\b{tasks}\b", evidence.prose):
            yield evidence.finding(
                "script-array-short",
                tasks=tasks,
                items=items,
                range=f"{first}-{first + items - 1}{span[3] or ''}",
            )


def _bare_name(request: Request, program: Program, evidence: Evidence) -> Iterator[Finding]:
    """The user's own program, started without ./ before it."""
    prose = evidence.prose
    if not describes("not_found", prose) or any("PATH=" in line for line in request.body):
        return
    for command in program.commands:
        name = rf"(?<![\w./-]){re.escape(command.name)}(?![\w-])"
        is_own = describes("is_beside", prose) or re.search(r"\.(?:sh|out)$", command.name)
        is_missed = re.search(rf"{name}\W+(?:command |is )?not found", prose)
        if is_own and is_missed and not command.tool and re.search(name, command.line):
            line = re.sub(name, r"./\g<0>", command.line, count=1)
            yield evidence.finding("script-bare-name", program=quoted(command.name), line=line)
            return


def _environment(request: Request, program: Program, evidence: Evidence) -> Iterator[Finding]:
    sets_up = re.search(
        r"(?m)activate|^(?:source|\.|module|ml|eval|spack) |PATH=|bin/python"
        r"|\b(?:conda|mamba|uv|poetry|pixi|pipenv) |pip",
        "\n".join(request.body),
    )
    python = next((each for each in program.commands if each.name.startswith("python")), None)
    if python and not (sets_up or python.container) and complains("no_import", evidence.prose):
        yield evidence.finding("script-no-environment", [quoted(python.line)])
