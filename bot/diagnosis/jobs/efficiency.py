"""How much of its CPUs, memory, GPUs and time a job used, with jobstats' thresholds."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from bot.diagnosis.evidence import Evidence
from bot.diagnosis.jobs.endings import OUT_OF_MEMORY, ending
from bot.diagnosis.jobs.figures import (
    cpu_line,
    cpu_seconds,
    directive_caveat,
    family,
    finding_id,
    jobs_in,
    memory_asked,
    memory_line,
    memory_used,
    request_in,
    subject,
    time_limit,
    time_line,
)
from bot.diagnosis.jobs.records import Job
from bot.diagnosis.machine.cores import ONE_NODE_CORES
from bot.diagnosis.rule import Rule, check
from bot.diagnosis.scripts.commands import read_program
from bot.diagnosis.thresholds import Thresholds
from bot.finding import Finding, Fix, Severity
from bot.wording import GIB, MIB, count, duration, quoted, size

_SCRIPT_CAUSES = ("script-tasks-for-threads", "script-idle-nodes", "script-idle-cpus")
ONE_CORE = Rule(
    "job-one-core",
    "problem",
    "single-core-only",
    "A job used one core of many",
    tier="slowdown",
    explains=_SCRIPT_CAUSES,
)
ONE_NODE = Rule(
    "job-one-node",
    "problem",
    "tasks-vs-cpus",
    "A job used one node of several",
    tier="slowdown",
    explains=_SCRIPT_CAUSES,
)
LOW_CPU = Rule("job-low-cpu", "problem", "job-efficiency", "A job's CPU efficiency is low", tier="minor")
LOW_GPU = Rule(
    "job-low-gpu", "problem", "gpu-low-utilization", "A job's mean GPU use is low", tier="slowdown"
)
SPARE_MEMORY = Rule(
    "job-spare-memory", "note", "job-efficiency", "A job asked for far more memory than it used", tier="minor"
)
FULL_MEMORY = Rule(
    "job-memory-tight", "note", "request-memory", "A job came close to its memory limit", tier="minor"
)
UNMEASURED = Rule(
    "job-memory-unmeasured",
    "note",
    "job-efficiency",
    "A job's recorded memory is too small to be true",
    tier="minor",
)
SPARE_TIME = Rule(
    "job-spare-time", "note", "job-efficiency", "A job asked for far more time than it used", tier="minor"
)
UNFINISHED = Rule(
    "job-figures-early", "note", "job-efficiency", "Efficiency figures of a job that still runs"
)
FINE = Rule("job-fine", "ok", "job-efficiency", "A job completed and used what it asked for")
MOST_JOBS = 3
_NO_FASTER = "As it runs now, more cores or nodes will not make it faster."
_CHECK_RANKS = (
    "For an MPI program, check that its ranks start on every node and core: launch it with `srun`, and look "
    "with `top` on the job's last node. Accounting can miss ranks that `mpirun` starts on other nodes. If "
    "they do run, try fewer of them and compare the run time."
)
# Shares of one core, of one node, and of two threads a core, that count as "about".
_ABOUT_ONE = (0.75, 1.1)
_ABOUT_HALF = (45, 50.5)
_COUNT_KILLED = ("lsf", "jobstats")  # they sample CPU time, so a kill loses none
_CPUS_A_GPU = 4  # usually enough to feed it
_SHELL_BYTES = 4 * MIB  # what a batch script's shell takes by itself
_LEAST_CREDIBLE_SHARE = 1 / 5000  # of the request; accounting can miss mapped files and detached processes
_LEAST_BYTES_PER_CPU = 32 * MIB  # accounting only samples, so a fix never goes lower


@check
def efficiency(evidence: Evidence) -> Iterator[Finding]:
    thresholds = evidence.thresholds
    families: dict[str | None, list[Job]] = defaultdict(list)
    jobs = [_with_nodes(job) for job in _as_described(jobs_in(evidence), evidence.prose)]
    for job in jobs:
        if (
            job.state in ("COMPLETED", "TIMEOUT", "FAILED", "CANCELLED", None)
            and ending(job, thresholds) is not OUT_OF_MEMORY
        ):
            families[family(job)].append(job)
        elif job.state == "RUNNING" and job.source == "seff":
            yield UNFINISHED.finding(
                f"{subject([job])} is still running, and seff's figures mean nothing until it ends.",
                fix=Fix(
                    "Run seff again afterwards. This shows its use so far.",
                    f"sstat -a -j {job.id or 'JOBID'} -o JobID,AveCPU,MaxRSS",
                ),
                job=job.id,
            )
        elif job.state == "RUNNING" and job.source == "jobstats":
            yield from list(_gpu([job] if _long_enough(job, thresholds) else [], thresholds)) or [
                _so_far(job, thresholds)
            ]
    # An array with a task that was killed must not be told to ask for less.
    troubled = {family(job) for job in jobs if ending(job, thresholds)}
    largest = sorted(
        families.values(),
        key=lambda group: -sum((job.elapsed_seconds or 0) * (job.cpus or 1) for job in group),
    )
    fine: list[Job] = []
    for group in largest[:MOST_JOBS]:
        judged = [job for job in group if _long_enough(job, thresholds) and not job.interactive]
        findings = [*_cpu(judged, evidence), *_gpu(judged, thresholds)]
        if findings and (fix := findings[0].fix) and (fix.command or "").startswith("#SBATCH"):
            findings[0] = replace(findings[0], fix=_keeping_memory(fix, judged, thresholds))
            judged = [_reshaped(job, fix) for job in judged]
        if family(group[0]) not in troubled:
            findings += _memory(judged, thresholds)
            fine += [] if findings else [job for job in group if job.state == "COMPLETED"]
            findings += _time(judged, thresholds)
        yield from findings
    if fine and not troubled:
        yield _fine(
            fine if len(largest) <= MOST_JOBS else [job for job in jobs if job.state == "COMPLETED"],
            thresholds,
        )


def _so_far(job: Job, thresholds: Thresholds) -> Finding:
    """Unlike seff's, jobstats' figures hold while the job runs."""
    shares = (("CPU", job.cpu_percent), ("GPU", job.gpu_percent))
    shown = [f"{name} utilisation is {percent:.0f}%" for name, percent in shares if percent is not None]
    underfed = job.gpu_percent is not None and job.gpu_percent < thresholds.gpu_busy_percent
    return UNFINISHED.finding(
        f"{subject([job])} is still running. So far its mean {' and its '.join(shown) or 'use is not shown'}.",
        fix=Fix(f"If the GPU stays there, it may be waiting for data: {_feeding(job, thresholds)}")
        if underfed
        else None,
        job=job.id,
    )


def _feeding(job: Job, thresholds: Thresholds) -> str:
    if job.cpu_percent is not None and job.cpu_percent < thresholds.cpu_problem_percent:
        return "use more loader workers on the CPUs that it has, which are not fully used, or larger batches."
    return "use more loader workers and CPUs, or larger batches."


def _with_nodes(job: Job) -> Job:
    """Where sacct was not asked for the nodes, the steps may show them: `extern` has a task on each."""
    if job.node_count or not job.steps:
        return job
    counts = [
        step.node_count or (step.tasks if step.name.startswith("exte") else 0) or 0 for step in job.steps
    ]
    return replace(job, node_count=max(counts) or None)


def _is_unmeasured(job: Job) -> bool:
    """Whether accounting missed the program: its peak is no more than a shell's, or 1 MiB a busy core."""
    use = memory_used(job)
    busy = (job.cpus or 1) * (_cpu_percent([job]) or 0) / 100
    return use is not None and use.total_bytes < max(_SHELL_BYTES, busy * MIB)


def _reshaped(job: Job, fix: Fix) -> Job:
    """The job with its memory as a total, which stays right when the fix takes CPUs or nodes away."""
    nodes = 1 if "--nodes=1" in (fix.command or "") else job.node_count
    return replace(job, memory_bytes=memory_asked(job), memory_per_cpu_bytes=None, node_count=nodes)


def _keeping_memory(fix: Fix, jobs: list[Job], thresholds: Thresholds) -> Fix:
    """Fewer CPUs bring less memory under --mem-per-cpu, and the next run would be killed."""
    job = max(jobs, key=lambda each: memory_used(each) or (0,))
    if not job.memory_per_cpu_bytes or not (use := memory_used(job)):
        return fix
    if _is_unmeasured(job):
        return Fix(f"{fix.text} Its memory is counted per CPU, so keep the total with `--mem`.", fix.command)
    line = memory_line(_reshaped(job, fix), use.total_bytes * thresholds.headroom_factor)
    text = "Its memory is counted per CPU, so set `--mem` in place of any `--mem-per-cpu`."
    return Fix(f"{fix.text} {text}", f"{fix.command}\n{line}")


def _as_described(jobs: list[Job], prose: str) -> list[Job]:
    """seff does not show that a job had a GPU or was interactive, but its owner may say so."""
    on_gpu = re.search(r"(?i)(?<!no )\b(gpus?|cuda|[avh]100)\b", prose)
    interactive = re.search(r"(?i)\b(interactive|jupyter\w*|rstudio) (job|session)", prose)
    return [
        replace(
            job, gpus=job.gpus or (1 if on_gpu else None), interactive=job.interactive or bool(interactive)
        )
        if job.source != "live" and (on_gpu or interactive)
        else job
        for job in jobs
    ]


def _long_enough(job: Job, thresholds: Thresholds) -> bool:
    return job.elapsed_seconds is None or job.elapsed_seconds > thresholds.efficiency_after_minutes * 60


def _cpu_percent(jobs: list[Job]) -> float | None:
    measured = [job for job in jobs if cpu_seconds(job) is not None]
    available = sum((job.cpus or 0) * (job.elapsed_seconds or 0) for job in measured)
    if available:
        return 100 * sum(cpu_seconds(job) or 0 for job in measured) / available
    return next((job.cpu_percent for job in jobs if job.cpu_percent is not None), None)


def _shown(percent: float, jobs: list[Job]) -> str:
    """As the user's own report has it, where there is one."""
    if len(jobs) == 1 and jobs[0].cpu_percent is not None:
        return f"{jobs[0].cpu_percent:g}%"
    return f"{percent:.{1 if percent < 10 else 0}f}%"


def _cpu(jobs: list[Job], evidence: Evidence) -> Iterator[Finding]:
    thresholds, request = evidence.thresholds, request_in(evidence)
    percent = _cpu_percent(jobs)
    if percent is None or percent >= thresholds.cpu_note_percent:
        return
    job = max(jobs, key=lambda each: each.cpus or 0)
    cpus, nodes = job.cpus or 1, job.node_count or 1
    busy = cpus * percent / 100
    # A GPU job's cores only feed the GPU, and a killed step's CPU time is often not recorded.
    is_whole = job.state in ("COMPLETED", None) or (job.state == "TIMEOUT" and job.source in _COUNT_KILLED)
    if job.gpus or (not is_whole and busy < _ABOUT_ONE[0]):
        return
    used = f"{subject(jobs)} had a CPU efficiency of {_shown(percent, jobs)}"
    facts = [
        f"CPU time {duration(cpu_seconds(job) or 0)} in {duration(job.elapsed_seconds or 0)} on "
        f"{count(cpus, 'core')}"
    ]
    if cpu_seconds(job) is None or not job.cpus:
        facts = []
    program = read_program(request) if request else None
    unlaunched = bool(program and program.main and not program.launcher)
    if program and unlaunched:
        facts.append(f"The script runs {quoted(program.main)} as one process, without `srun` or `mpirun`")
        if program.threads and program.threads < cpus // nodes:
            facts.append(f"The script sets its threads to {program.threads}")
    spread = any((step.tasks or 1) > 1 for step in job.steps if step.name[:1].isdigit())
    mpi = spread or bool(
        (program and (program.uses_mpi or (program.launcher and nodes > 1)))
        or re.search(r"(?i)(?<!no )(?<!not )\b(?:open|intel)?mpi|\branks\b", evidence.prose)
    )
    severity: Severity = (
        "problem" if percent < thresholds.cpu_problem_percent and not job.exclusive else "note"
    )
    job_id = finding_id(jobs)
    if not job.cpus:
        fix = Fix(
            "Ask for fewer cores, or tell the program to use all of them. The whole of seff's output "
            "would let me say which."
        )
        yield LOW_CPU.finding(
            f"{used}, so its cores stood idle {100 - percent:.0f}% of the time. {_NO_FASTER}",
            facts,
            fix,
            job=job_id,
            severity=severity,
        )
    elif cpus == 2 and _ABOUT_HALF[0] <= percent <= _ABOUT_HALF[1]:
        yield ONE_CORE.finding(
            f"{used}: it used one of its 2 CPUs. Where a core has two hardware threads, Slurm gives both, so "
            "50% is the most that a serial program can show.",
            facts,
            Fix("If you asked for two, ask for one.", cpu_line(job, 1)),
            job=job_id,
            severity="note",
        )
    elif cpus > 1 and _ABOUT_ONE[0] <= busy <= _ABOUT_ONE[1]:
        text = (
            "If the program is serial, ask for one core as below: it runs as fast and starts sooner. If "
            "it can use "
            "threads, keep the cores on one node and tell it how many, with its own option or "
            "`OMP_NUM_THREADS`. An "
            "MPI program needs `srun` or `mpirun`."
        )
        if program and program.missing_option:
            text += f" For this tool the option is `{program.missing_option}`."
        if (job.tasks or 1) > 1 and unlaunched:
            text += f" For threads, ask with `--cpus-per-task={cpus // nodes}`, not `--ntasks={job.tasks}`."
        summary = (
            f"{used}: it kept about one core busy out of {cpus}, so the program ran serially "
            f"(single-threaded) and the rest stood idle. {_NO_FASTER}"
        )
        yield ONE_CORE.finding(
            summary,
            facts,
            Fix(_CHECK_RANKS) if mpi else Fix(text, cpu_line(job, 1)),
            job=job_id,
            severity="note" if job.exclusive else None,
        )
    elif nodes > 1 and not spread and (unlaunched or _ABOUT_ONE[0] <= busy * nodes / cpus <= 1.02):
        yield ONE_NODE.finding(
            f"{used}: about {busy:.0f} of its {cpus} cores were busy, which suggests that only the "
            "first of its "
            f"{nodes} nodes did any work. The rest stood idle. {_NO_FASTER}",
            facts,
            Fix(_CHECK_RANKS)
            if mpi
            else Fix(
                "Only a program written for MPI or the like, and started with `srun`, can use several "
                "nodes; otherwise "
                "ask for one node. If `mpirun` did start ranks elsewhere, accounting may have missed them.",
                None
                if job.source in ("pbs", "lsf") or cpus // nodes > ONE_NODE_CORES
                else f"#SBATCH --nodes=1\n#SBATCH --ntasks=1\n#SBATCH --cpus-per-task={cpus // nodes or 1}",
            ),
            job=job_id,
        )
    else:
        summary, fix = _low_cpu(job, percent, thresholds, mpi=mpi)
        mild = severity == "note" or (cpus == 1 and percent >= thresholds.cpu_problem_percent / 2)
        yield LOW_CPU.finding(f"{used}: {summary}", facts, fix, job=job_id, severity="note" if mild else None)


def _low_cpu(job: Job, percent: float, thresholds: Thresholds, *, mpi: bool) -> tuple[str, Fix]:
    cpus = job.cpus or 1
    busy = cpus * percent / 100
    if busy < _ABOUT_ONE[0]:
        text = (
            "Find what it waits for: usually file I/O, a download, a lock or a hang. Many small files are "
            "faster on "
            "node-local storage."
        )
        if cpus > 1:
            text += " Work started outside `srun`, as over ssh, is not counted."
        idle = (
            f"less than one core of {cpus} was busy ({busy:.2f} on average) and the rest stood idle"
            if cpus > 1
            else f"its one core stood idle {100 - percent:.0f}% of the time"
        )
        summary = f"{idle}, so it spent much of its time waiting. {_NO_FASTER}"
        return summary, Fix(
            text, cpu_line(job, 1) if cpus > 1 and not mpi and (job.node_count or 1) == 1 else None
        )
    text = (
        "Ask for fewer cores and compare the run time. Check too that the program's thread or process "
        "count matches the request."
    )
    if _ABOUT_HALF[0] <= percent <= _ABOUT_HALF[1]:
        text += (
            " If the nodes count two hardware threads for each core, 50% may already be every physical core."
        )
    if (
        not (job.tasks or mpi)
        and cpus <= ONE_NODE_CORES
        and job.source not in ("pbs", "lsf")
        and (job.node_count or 1) == 1
    ):
        text += " The lines below are for threads; for MPI, give that number to `--ntasks` instead."
    wanted = min(cpus - 1, math.ceil(busy * thresholds.headroom_factor))
    summary = (
        f"on average only {count(busy, 'core')} of its {cpus} were busy; the rest were idle. {_NO_FASTER}"
    )
    return summary, _fewer_cpus(job, max(1, wanted), text, mpi=mpi)


def _fewer_cpus(job: Job, wanted: int, text: str, *, mpi: bool) -> Fix:
    """Gives a directive only where the job's layout shows which one it must be."""
    cpus, nodes = job.cpus or 1, job.node_count or 1
    tasks = job.tasks or max((step.tasks or 0 for step in job.steps if step.name[:1].isdigit()), default=0)
    hybrid = 1 < tasks < cpus and not job.cpus_per_task
    if hybrid or (mpi and wanted == 1) or (nodes == 1 and tasks <= 1 and cpus > ONE_NODE_CORES):
        return Fix(
            f"{text} About {count(wanted, 'core')} would do: use fewer nodes, ranks or threads a rank."
        )
    if nodes > 1:
        text += " Lower the number of nodes to match."
    return Fix(text, cpu_line(replace(job, tasks=tasks or cpus) if mpi else job, wanted))


def _gpu_measure(job: Job) -> str:
    return "peak" if job.source in ("live", "sacct") and not job.gpu_is_mean else "mean"


def _gpu(jobs: list[Job], thresholds: Thresholds) -> Iterator[Finding]:
    # Use is not measured on MIG slices, whose types are named like 1g.10gb.
    figures = [
        job.gpu_percent for job in jobs if job.gpu_percent is not None and "g." not in (job.gpu_type or "")
    ]
    if figures and (percent := sum(figures) / len(figures)) < thresholds.gpu_note_percent:
        yield LOW_GPU.finding(
            f"{subject(jobs)} had a {_gpu_measure(jobs[0])} GPU utilisation of {percent:.0f}%.",
            [f"{count(jobs[0].gpus or 1, 'GPU')} allocated"],
            _more_feeders(jobs[0], thresholds)
            or Fix(
                "Check that the program really runs on the GPU, and on each one that it asks for. If it "
                "does, it is "
                f"probably waiting for data: {_feeding(jobs[0], thresholds)}"
            ),
            job=finding_id(jobs),
            severity="note" if percent > thresholds.gpu_problem_percent else None,
        )


def _more_feeders(job: Job, thresholds: Thresholds) -> Fix | None:
    """For a job whose few cores are all busy."""
    gpus, percent = job.gpus or 1, _cpu_percent([job]) or 0
    if not job.cpus or job.cpus >= _CPUS_A_GPU * gpus or percent < thresholds.cpu_note_percent:
        return None
    fewer = ", and for one GPU until that is busy" if gpus > 1 else ""
    return Fix(
        f"It has only {count(job.cpus, 'CPU core')}, {percent:.0f}% busy, to feed {count(gpus, 'GPU')}, so the "
        f"CPU is probably the limit. Ask for {_CPUS_A_GPU} to 8 cores for each GPU, with as many loader "
        f"workers{fewer}. Check too that the program really runs on the GPU."
    )


def _memory(jobs: list[Job], thresholds: Thresholds) -> Iterator[Finding]:
    measured = [
        (use, asked, job) for job in jobs if (use := memory_used(job)) and (asked := memory_asked(job))
    ]
    if not measured:
        most = max((job.memory_percent for job in jobs if job.memory_percent is not None), default=100)
        if most < thresholds.memory_note_percent:
            fix = Fix(
                f"Lower `--mem` to about {math.ceil(most * thresholds.headroom_factor) or 1}% of what "
                "it is now."
            )
            yield SPARE_MEMORY.finding(
                f"{subject(jobs)} used {most:g}% of the memory requested.", fix=fix, job=finding_id(jobs)
            )
        return
    use, asked, job = max(measured, key=lambda each: each[0])
    if _is_unmeasured(job) or use.total_bytes < asked * _LEAST_CREDIBLE_SHARE:
        yield UNMEASURED.finding(
            f"{subject(jobs)} has a recorded memory peak of {size(use.total_bytes)}, which is too small to "
            "trust: accounting probably missed the program.",
            fix=Fix(
                "Do not lower the memory request on this figure. Measure a run first, with `/usr/bin/time -v` "
                "before the program's name."
            ),
            job=finding_id(jobs),
        )
        return
    percent = 100 * use.total_bytes / asked
    amount = (
        f"{'at most ' if len(jobs) > 1 or use.tasks > 1 else ''}{size(use.total_bytes)} of the "
        f"{size(asked)} of memory requested"
    )
    summary = f"{subject(jobs)} used {amount} ({percent:.{1 if percent < 10 else 0}f}%)"
    facts = (
        [
            f"MaxRSS is one task's peak: {size(use.task_peak_bytes)}, with "
            f"{'' if use.tasks_known else 'up to '}{use.tasks} tasks"
        ]
        if use.tasks > 1
        else []
    )
    least = min(asked / 2, _LEAST_BYTES_PER_CPU * (job.cpus or 1))
    line = memory_line(job, max(least, use.total_bytes * thresholds.headroom_factor))
    unused = asked - use.total_bytes
    if (
        percent < thresholds.memory_note_percent
        and unused >= thresholds.memory_unused_gib * GIB
        and not job.exclusive
    ):
        text = (
            "Ask for what it used plus some headroom. A smaller request starts sooner and costs less "
            "fair share."
        )
        yield SPARE_MEMORY.finding(
            f"{summary}.", facts, Fix(text + directive_caveat(job), line), job=finding_id(jobs)
        )
    elif percent >= thresholds.memory_full_percent and use.tasks_known:
        text = (
            "The figure can include file cache, which is harmless. If a run is killed, or the input "
            "grows, ask for more."
        )
        yield FULL_MEMORY.finding(
            f"{summary}, which {'is over the request' if percent > 100 else 'leaves no headroom'}.",
            facts,
            Fix(text, line),
            job=finding_id(jobs),
        )


def _time(jobs: list[Job], thresholds: Thresholds) -> Iterator[Finding]:
    job = max(jobs, key=lambda each: each.elapsed_seconds or 0, default=None)
    if (
        not job
        or not (job.state == "COMPLETED" or memory_used(job))
        or not (limit := time_limit(job))
        or not (elapsed := job.elapsed_seconds)
    ):
        return
    percent = 100 * elapsed / limit
    if percent < thresholds.time_note_percent and limit - elapsed > thresholds.time_unused_minutes * 60:
        yield SPARE_TIME.finding(
            f"{subject(jobs)} took {'at most ' if len(jobs) > 1 else ''}{duration(elapsed)} of a time "
            f"limit of {duration(limit)} ({percent:.{1 if percent < 1 else 0}f}%).",
            fix=Fix(
                "A shorter limit lets backfill start it sooner. Leave more room if run times vary.",
                time_line(job, elapsed * thresholds.headroom_factor),
            ),
            job=finding_id(jobs),
        )


def _fine(jobs: list[Job], thresholds: Thresholds) -> Finding:
    job = max(jobs, key=lambda each: each.elapsed_seconds or 0)
    percent, use, asked = _cpu_percent(jobs), memory_used(job), memory_asked(job)
    facts = [f"Ran for {duration(job.elapsed_seconds)}"] if job.elapsed_seconds is not None else []
    if percent is not None:
        facts.append(f"CPU efficiency {_shown(percent, jobs)}")
    if use and use.tasks > 1:
        tasks = (
            f"with {use.tasks} tasks that is up to {size(use.total_bytes)}"
            if use.tasks_known
            else "multiply it by the number of tasks"
        )
        facts.append(f"MaxRSS is one task's peak, {size(use.task_peak_bytes)}: {tasks}")
    elif use:
        facts.append(
            f"Memory used {size(use.total_bytes)}"
            + (f" of {size(asked)} ({100 * use.total_bytes / asked:.0f}%)" if asked else "")
        )
    summary = f"{subject(jobs)} completed normally"
    low = percent is not None and percent < thresholds.cpu_note_percent
    if not _long_enough(job, thresholds):
        summary += ", in too short a time for efficiency to mean much."
    elif job.gpu_percent is not None:
        summary += f", with a {_gpu_measure(job)} GPU utilisation of {job.gpu_percent:.0f}%."
    elif low and job.gpus:
        summary += (
            ". Low CPU use is normal where a GPU does the work; these figures do not show the GPU's use."
        )
    elif low and job.interactive:
        summary += ". Low CPU use is normal in an interactive session."
    elif percent is not None and not low:
        summary += " and kept its CPUs busy. That does not show how much of it was useful work."
    else:
        summary += ". That is how it ended, and does not show whether its results are right."
    return FINE.finding(
        summary, facts, job=finding_id(jobs), topic=None if percent is not None or use else "job-status"
    )
