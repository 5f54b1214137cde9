"""Commands that waste or outgrow what a script asks for: its GPUs, its memory, its array and its time."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from bot.diagnosis.evidence import Evidence
from bot.diagnosis.scripts.arrays import array_faults, loop_faults
from bot.diagnosis.scripts.commands import Program
from bot.diagnosis.scripts.order import late_set_up
from bot.diagnosis.scripts.pitfalls import misspelt_variables, pitfalls, unset_variables
from bot.diagnosis.scripts.ranks import lone_ranks
from bot.diagnosis.scripts.records import Request
from bot.diagnosis.scripts.shell import Command
from bot.diagnosis.scripts.slips import slips
from bot.diagnosis.scripts.symptoms import node_memory, shortfalls
from bot.finding import Finding
from bot.tables import pattern, table
from bot.wording import GIB, KIB, MIB, TIB, count, quoted, size, slurm_memory

_HEADROOM = 0.8  # of the job's memory, for a limit that leaves out the program's own overhead
_LITTLE = 0.25
_LARGEST_USUAL_NODE = TIB
_LONG_SECONDS = 12 * 3600
_CPUS_A_GPU = 4
_SEVERAL_GPUS = (
    r"(?i)gpus|devices|parallel|ddp|distrib|multi|fsdp|deepspeed|lightning|jax|cuda:all|VISIBLE|--tp\b|vllm"
)


def waste(request: Request, program: Program, evidence: Evidence) -> Iterator[Finding]:
    is_slow = pattern(table("layout")["slow"]).search(evidence.prose)
    for look in (
        _container,
        _unused_gpus,
        _memory,
        _cpu_variable,
        _whole_node,
        _one_core,
        _unfed_gpus,
        array_faults,
        loop_faults,
        lone_ranks,
        pitfalls,
        slips,
        unset_variables,
        misspelt_variables,
        late_set_up,
        shortfalls,
    ):
        for finding in look(request, program, evidence):
            # What may be harmless is the likely cause once the user finds the job slow.
            explains = is_slow and evidence.catalogue.rules[finding.code].tier == "slowdown"
            yield replace(finding, severity="problem") if explains else finding


def _container(request: Request, program: Program, evidence: Evidence) -> Iterator[Finding]:
    contained = [each for each in program.commands if each.container and each.tool.get("gpu") != "no"]
    given = re.search(
        r"--(?:nv|nvccli|rocm)\b|(?:APPTAINER|SINGULARITY)_(?:NV|ROCM)=|module load \S*bindings",
        " ".join(request.body),
    )
    if (
        request.job.gpus
        and contained
        and not given
        and "$" not in re.sub(r"(?:-B|--\w+)[ =]\S+", "", contained[-1].container)
    ):
        option = (
            "--rocm"
            if re.search(r"(?i)rocm|\bmi\d{3}", f"{request.job.gpu_type} {contained[-1].line}")
            else "--nv"
        )
        line = re.sub(
            r"(?:apptainer|singularity) (?:exec|run)", rf"\g<0> {option}", contained[-1].line, count=1
        )
        yield evidence.finding("script-container-no-gpu", option=option, line=line)


def _unused_gpus(request: Request, program: Program, evidence: Evidence) -> Iterator[Finding]:
    gpus, commands = request.job.gpus, program.commands
    if not gpus or not commands:
        return
    main, text = commands[-1], " ".join(request.body)
    values: dict[str, Any] = {"gpus": count(gpus, "GPU"), "program": quoted(main.name), "idle": gpus - 1}
    several = len(program.background) > 1 or (main.in_background and main.loop)
    if all(each.tool.get("gpu") == "no" for each in commands):
        variant = (
            "amber"
            if main.name.startswith(("pmemd", "sander"))
            else "told"
            if " cpu" in main.text.replace("=", " ")
            else ""
        )
        yield evidence.finding("script-gpu-unused", [quoted(main.line)], variant=variant, **values)
    elif all(re.match(r"R(?:script)?$|stata", each.name) for each in commands) and not re.search(
        r"(?i)gpu|cuda|torch|keras|tensorflow", text
    ):
        yield evidence.finding("script-gpu-unused", [quoted(main.line)], variant="unlikely", **values)
    elif gpus == 1 or program.launcher or main.launchers:
        return
    elif several and not re.search(r"(?i)VISIBLE_DEVICES|gpu|device|cuda:", text):
        yield evidence.finding("script-gpu-unused", [quoted(main.line)], variant="first", **values)
    elif not several and main.tool.get("gpu") == "one":
        yield evidence.finding("script-gpu-unused", [quoted(main.line)], variant="one", **values)
    elif not several and main.name.startswith("python") and not re.search(_SEVERAL_GPUS, text):
        yield evidence.finding(
            "script-gpu-unused", [quoted(main.line)], variant="python", number=gpus, **values
        )


def _memory(request: Request, program: Program, evidence: Evidence) -> Iterator[Finding]:
    job, asked = request.job, node_memory(request.job)
    if not asked:
        return
    if (
        job.memory_per_cpu_bytes
        and (job.cpus_per_task or 1) * job.memory_per_cpu_bytes >= _LARGEST_USUAL_NODE
    ):
        each = job.memory_per_cpu_bytes
        total = size(each * (job.cpus_per_task or 1))
        yield evidence.finding(
            "script-memory-multiplied", each=slurm_memory(each), cpus=job.cpus_per_task, total=total
        )
    limits = [found for command in program.commands if (found := _own_limit(command))]
    if not limits:
        return
    limit, shares, option, command = max(limits, key=lambda each: each[0])
    if limit >= asked or (limit <= _LITTLE * asked and asked >= 16 * GIB and len(program.commands) == 1):
        fitting = _HEADROOM * asked / shares
        yield evidence.finding(
            "script-memory-option",
            [quoted(command.line)],
            variant="" if limit > asked else "equal" if limit == asked else "low",
            option=quoted(option),
            limit=size(limit),
            shares=shares if shares > 1 else None,
            asked=size(asked),
            fitting=f"{fitting // GIB:.0f} GB" if fitting >= 2 * GIB else f"{fitting // MIB:.0f} MB",
            needed=slurm_memory(limit / _HEADROOM),
        )


def _own_limit(command: Command) -> tuple[float, int, str, Command] | None:
    """The memory that a command is told to take, in how many shares, and by which words."""
    own = [command.tool["memory"]] if "memory" in command.tool else []
    for option in (*own, *table("tools")["memory"]):
        found = re.search(
            rf"(?<![\w-])(?:{option['pattern']})\"?([0-9]{{1,15}})([KMGTkmgt]?)[Bb]?\b", command.text
        )
        if found and (unit := found[2].upper() or option["unit"]):
            threads = command.threads.number if command.threads and option.get("per_thread") else 1
            pool = command.launcher("pool")
            shares = max(1, threads * (pool.ranks.number if pool and pool.ranks else 1))
            return int(found[1]) * KIB ** "BKMGT".index(unit) * shares, shares, found[0], command
    return None


def _cpu_variable(request: Request, program: Program, evidence: Evidence) -> Iterator[Finding]:
    uses = (line for line in request.body if re.search(r"\$\{?SLURM_CPUS_PER_TASK(?!:?-)", line))
    line = next((line for line in uses if not line.startswith("echo")), None)
    if line and not any(name.startswith("cpus-per") for name in request.intended) and not program.uses_mpi:
        yield evidence.finding("script-cpus-unset", [quoted(line)])


def _whole_node(request: Request, program: Program, evidence: Evidence) -> Iterator[Finding]:
    job = request.job
    alone = program.commands and not (program.launcher or program.background or job.gpus)
    small = job.cpus == 1 or (not job.cpus and (program.is_interpreted or "array" in request.intended))
    if "exclusive" in request.intended and alone and small and (program.threads or 1) == 1:
        yield evidence.finding(
            "script-whole-node", [quoted(program.main)], each="tasks" if "array" in request.intended else None
        )


def _one_core(request: Request, program: Program, evidence: Evidence) -> Iterator[Finding]:
    """A long run of a program that is made for many."""
    job = request.job
    parallel = [each for each in program.commands if each.tool.get("spans") == "mpi" or "mdrun" in each.text]
    is_small = (job.cpus or job.tasks or job.node_count or 1) == 1 and not job.gpus
    is_long = (job.time_limit_seconds or 0) >= _LONG_SECONDS
    if parallel and is_small and is_long and not request.intended.keys() & {"array", "exclusive"}:
        gpu_line = next((quoted(each) for each in request.disabled if "gpu" in each), None)
        yield evidence.finding(
            "script-one-core", [quoted(parallel[0].line)], program=quoted(parallel[0].name), gpu_line=gpu_line
        )


def _unfed_gpus(request: Request, program: Program, evidence: Evidence) -> Iterator[Finding]:
    """Many sites give each GPU some CPUs unasked, so it counts only if the user finds the job slow."""
    job = request.job
    is_slow = pattern(table("layout")["slow"]).search(evidence.prose)
    is_python = all(each.name.startswith("python") for each in program.commands)
    sized = re.search("cpus|exclusive", " ".join(request.intended))
    if job.gpus and is_slow and is_python and not sized and (job.tasks or 1) <= job.gpus:
        cpus = _CPUS_A_GPU * job.gpus // (job.tasks or job.node_count or 1)
        yield evidence.finding("script-unfed-gpus", gpus=count(job.gpus, "GPU"), cpus=cpus)
