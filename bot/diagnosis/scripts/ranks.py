"""MPI programs that are started with one rank, and so leave their CPUs idle."""

import re
from collections.abc import Iterator
from dataclasses import replace

from bot.diagnosis.evidence import Evidence
from bot.diagnosis.scripts.commands import Program
from bot.diagnosis.scripts.records import Request
from bot.diagnosis.scripts.symptoms import complains
from bot.finding import Finding
from bot.wording import quoted

_CODE = "script-too-few-tasks"
_EXAMPLE_RANKS = 8
_SAYS_MPI = r"(?i)\bmpi|\branks?\b"
_THREADED = r"(?i)_NUM_THREADS=(?!1\b)|openmp|hybrid|(?<![a-z])omp(?![a-z_])|mdrun|\.psmp"


def lone_ranks(request: Request, program: Program, evidence: Evidence) -> Iterator[Finding]:
    job, prose = request.job, evidence.prose
    nodes = job.node_count or 1
    launched = [each for each in program.commands if each.launcher("srun", "mpi")]
    known = [each for each in program.commands if each.tool.get("spans") == "mpi"]
    # Among several steps, one may well be serial.
    if len(launched or known) != 1 or job.gpus or (program.threads or 1) > 1:
        return
    command = (launched or known)[0]
    launcher = command.launcher("srun", "mpi")
    counted = launcher and re.search(r" (?:-np?|--ntasks)", launcher.text)
    ranks = (launcher and launcher.ranks and launcher.ranks.number) if counted else job.tasks or nodes
    is_mpi = command in known or (
        not command.tool and (program.uses_mpi or command.launcher("mpi") or re.search(_SAYS_MPI, prose))
    )
    if (
        not (is_mpi and ranks and ranks <= nodes)
        or command.in_background
        or command.launcher("pool", "torch")
        or (command.launcher("mpi") and not counted)  # it takes its own count, which `program` weighs
        or re.search(_THREADED, "\n".join([*request.body, prose]))
    ):
        return
    own = launcher and re.search(r" (?:-c ?|--cpus-per-task[= ])(\d{1,5})\b", launcher.text)
    cpus = int(own[1]) if own else job.cpus_per_task or 1
    is_noticed = complains("few_ranks", prose)
    if launcher and not counted and is_noticed:
        yield evidence.finding(
            _CODE, [quoted(command.line)], variant="one", ranks=cpus if cpus > 1 else _EXAMPLE_RANKS
        )
    elif cpus > 1:
        finding = evidence.finding(_CODE, [quoted(command.line)], variant="cpus", ranks=cpus)
        is_sure = command in known or is_noticed or complains("slow", prose)
        yield finding if is_sure else replace(finding, severity="note")


def lone_rank_typed(request: Request, evidence: Evidence) -> Iterator[Finding]:
    """On a command line, only the user's words can show that the program uses MPI."""
    job, prose = request.job, evidence.prose
    if (
        job.tasks == 1
        and (job.cpus_per_task or 1) > 1
        and not job.gpus
        and re.search(_SAYS_MPI, prose)
        and not re.search(f"{_THREADED}|thread", prose)
        and (complains("slow", prose) or complains("few_ranks", prose))
    ):
        yield evidence.finding(_CODE, variant="typed", ranks=job.cpus_per_task)
