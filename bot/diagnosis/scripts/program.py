"""Whether a script's commands can use what its directives ask for."""

import re
from collections.abc import Iterator

from bot.diagnosis.evidence import Evidence
from bot.diagnosis.layout.records import Placement
from bot.diagnosis.machine.cores import ONE_NODE_CORES
from bot.diagnosis.queue.fit import request_summary
from bot.diagnosis.records import LogMessage
from bot.diagnosis.rule import Rule, check
from bot.diagnosis.scripts.commands import Program, read_program
from bot.diagnosis.scripts.launch import launch_faults
from bot.diagnosis.scripts.ranks import lone_rank_typed
from bot.diagnosis.scripts.records import Request
from bot.diagnosis.scripts.request import request_faults
from bot.diagnosis.scripts.spanning import misuse
from bot.diagnosis.scripts.symptoms import complains, confirmed, describes
from bot.diagnosis.scripts.syntax import hides_shebang, lacks_shebang
from bot.diagnosis.scripts.waste import waste
from bot.finding import Finding, Fix
from bot.tables import table
from bot.wording import count, quoted

TASKS = Rule(
    "script-tasks-for-threads",
    "problem",
    "tasks-vs-cpus",
    "Many tasks are requested for one process",
    tier="slowdown",
)
IDLE_NODES = Rule(
    "script-idle-nodes",
    "problem",
    "tasks-vs-cpus",
    "Several nodes are requested for a program that runs on one",
    tier="slowdown",
)
COPIES = Rule(
    "script-copies",
    "problem",
    "tasks-vs-cpus",
    "srun starts several copies of a program that is not parallel",
    tier="slowdown",
)
RANKS = Rule(
    "script-too-few-tasks",
    "problem",
    "tasks-vs-cpus",
    "An MPI program has fewer tasks than it needs",
    explains=("script-idle-cpus",),
)
NO_GPU = Rule(
    "script-no-gpu", "problem", "request-gpus", "GPU code is run without a request for a GPU", tier="root"
)
GPU_OVERRIDE = Rule(
    "script-sets-visible-gpus",
    "note",
    "gpu-not-visible",
    "A script overrides CUDA_VISIBLE_DEVICES",
    tier="minor",
)
FINE = Rule("script-fine", "ok", "write-job-script", "A script has none of the known faults", tier="minor")


@check
def programs(evidence: Evidence) -> Iterator[Finding]:
    for request in evidence.all(Request):
        if request.command != "script" and len(evidence.all(Request)) == 1:
            yield from lone_rank_typed(request, evidence)
        if request.command != "script" or "hetjob" in request.intended:
            continue
        program = read_program(request)
        findings = [
            *(list(misuse(request, program, evidence)) or _layout(request, program, evidence.prose)),
            *_ranks(request, program, request.job.tasks or request.job.node_count or 1),
            *_gpus(request, program, evidence.prose),
            *launch_faults(request, program, evidence),
            *waste(request, program, evidence),
        ]
        yield from (confirmed(each, evidence.prose) for each in findings)
        flawless = all(flaw.kind == "no-shebang" for flaw in request.flaws) and not (
            lacks_shebang(request, evidence.prose) or hides_shebang(request, evidence.prose)
        )
        if (
            flawless
            and not findings
            and _stands_alone(evidence)
            and not any(request_faults(request, evidence))
        ):
            asked = request_summary(request.job)
            yield FINE.finding(
                "I found no fault in the directives: they are well formed and agree with each other. A "
                "script does not show how its program uses what they ask for.",
                [f"It asks for {asked}"] if asked else [],
                _trial(evidence.prose),
            )


def _trial(prose: str) -> Fix | None:
    """It shows only whether sbatch takes the script, which is no help with a job that has run."""
    if describes("trouble", prose) and not describes("refused", prose):
        return None
    return Fix(
        "This checks it against the cluster without submitting it, and finds what a paste cannot show, such "
        "as Windows (CRLF) line ends, which `dos2unix` removes.",
        "sbatch --test-only job.sh",
    )


def _stands_alone(evidence: Evidence) -> bool:
    """Log readers find details, such as a launcher's options, in the script's own lines."""
    details = sum(each.kind.endswith("-detail") for each in evidence.all(LogMessage))
    typed = sum(each.source in ("words", "command") for each in evidence.all(Placement))
    return len(evidence.records) - details - typed == 1


def _one_process(text: str, cpus: int) -> Fix:
    if cpus > ONE_NODE_CORES:
        return Fix(
            f"{text} One process can use no more CPUs than one node has, which may be fewer than {cpus}."
        )
    return Fix(text, f"#SBATCH --nodes=1\n#SBATCH --ntasks=1\n#SBATCH --cpus-per-task={cpus}")


def _drives_mpi(request: Request, program: Program) -> bool:
    """A Python or R script beside the module of an MPI program, as with ASE, starts that program itself."""
    loads = (line for line in request.body if re.match(r"(?:module (?:load|add)|ml) ", line))
    modules = [name for line in loads for name in re.split(r"[ /]", line.lower())]
    parallel = [each["command"] for each in table("tools")["tools"] if each.get("spans") in ("mpi", "self")]
    return program.is_interpreted and any(re.fullmatch(each, name) for each in parallel for name in modules)


def _layout(request: Request, program: Program, prose: str) -> Iterator[Finding]:
    job = request.job
    nodes, per_task = job.node_count or 1, job.cpus_per_task or 1
    tasks = job.tasks or nodes
    per_node = max(1, tasks // nodes) * per_task
    alone = program.main and not (program.launcher or program.background or _drives_mpi(request, program))
    # A wrapper script may start the other processes itself.
    unsure = bool(re.search(r"^(?:(?:ba)?sh |\S+\.sh\b|\$)", program.main)) or not (
        program.is_interpreted or program.threads or program.main.startswith("./")
    )
    # So may a package that the script does not show, until the user sees that it does not.
    self_starting = (
        unsure and not re.match(r"(?:ba)?sh |\S+\.sh\b", program.main)
    ) or "julia" in program.main
    doubtful = (unsure and "/" in program.main and ".sh" in program.main) or (
        self_starting and not (describes("trouble", prose) or describes("slow", prose))
    )
    facts = [f"{quoted(program.main)} runs without `srun` or `mpirun`"]
    launch = "If it is an MPI program, start it with `srun` instead."
    as_mpi = program.uses_mpi and Fix(
        "The script suggests an MPI program. If so, keep the request and put `srun` before that command. "
        "If not, ask for one task on one node, with `--cpus-per-task` for its threads."
    )
    if alone and nodes > 1 and tasks >= nodes:
        yield IDLE_NODES.finding(
            f"The script asks for {nodes} nodes, but its program runs only on the first, leaving "
            f"{count(nodes - 1, 'node')} idle. A serial or threaded program cannot use more than one node.",
            facts,
            as_mpi or _one_process(f"Ask for one node. {launch}", program.threads or per_node),
            severity="note" if doubtful else None,
        )
    elif alone and tasks > 1:
        # On one node, a program's threads can use the CPUs of all the tasks.
        works = job.node_count == 1 or job.tasks_per_node
        yield TASKS.finding(
            f"The script asks for {tasks} tasks, but starts one process. Tasks are separate (MPI) "
            f"processes{'' if works else ', and Slurm may spread them over several nodes'}; threads and "
            "multiprocessing need CPUs in one task.",
            facts,
            as_mpi
            or _one_process(
                f"Ask for one task with that many CPUs, or for one CPU if the program is serial. {launch}",
                program.threads or per_node,
            ),
            severity="note"
            if works and (unsure or program.threads or program.follows_allocation or job.gpus)
            else None,
        )
    elif (
        tasks > 1
        and re.match(r"srun (?!.*(?:-n ?1|--ntasks[= ]1|--multi-prog)\b)", program.main)
        and not job.gpus
        and not program.background
    ):
        repeated = re.search(r"(?i)\b(times|twice|copies|duplicate\w*|repeat\w*)\b", prose)
        if (program.is_interpreted or repeated) and not (program.uses_mpi or re.search(r"(?i)\bmpi", prose)):
            yield COPIES.finding(
                f"`srun` starts one copy of the program for each task, so this runs the same work {tasks} "
                "times, unless the program uses MPI.",
                [quoted(program.main)],
                _one_process(
                    "For one run with several cores, ask for one task with that many CPUs.",
                    per_node,
                ),
                severity=None if repeated or nodes == 1 else "note",
            )


def _ranks(request: Request, program: Program, tasks: int) -> Iterator[Finding]:
    job = request.job
    launch = re.search(
        r"\b(mpirun|mpiexec|srun)\b(?:.*? (?:-np?|--ntasks)[ =]?(\d{1,6}|\$\{?SLURM_CPUS_PER_TASK))?",
        program.launcher,
    )
    if not launch or job.exclusive or "oversubscribe" in program.launcher or not job.cpus:
        return
    by_cpus = (
        launch[1] != "srun"
        and tasks == 1
        and not program.threads
        and not any("OMP_NUM" in line for line in request.body)
    )
    ranks = (
        int(launch[2]) if launch[2] and launch[2].isdigit() else (job.cpus_per_task or 1) if by_cpus else 0
    )
    if ranks > tasks:
        yield RANKS.finding(
            f"The script asks for {count(tasks, 'task')} with {count(job.cpus_per_task or 1, 'CPU')} each, "
            f"but needs {ranks} for its MPI ranks. Each rank takes a task (a slot); `--cpus-per-task` is "
            "for threads.",
            [quoted(program.launcher)],
            Fix(
                "Ask for a task for each rank, on enough nodes to hold them. Or leave out the launcher's own count, "
                "so that it takes the number from Slurm.",
                f"#SBATCH --ntasks={ranks}"
                f"\n#SBATCH --cpus-per-task={1 if tasks == 1 else job.cpus_per_task or 1}",
            ),
        )


def _gpus(request: Request, program: Program, prose: str) -> Iterator[Finding]:
    job, options = request.job, request.intended
    asked = any(name.startswith(("gpu", "tres")) or name == "gres" for name in options)
    gpu_queue = re.search(r"(?i)gpu|[avh]100", job.partition or "")
    names_gpu = re.search(r"(?i)\b(gpus?|cuda)\b", prose)
    misses = complains("no_gpu", prose) and not describes("no_gpu_wanted", prose)
    if not asked and program.main and misses and not (program.gpu_line or gpu_queue or job.exclusive):
        yield NO_GPU.finding(
            "The script asks for no GPU, so the job sees none.",
            fix=Fix("Add this directive, and choose a partition that has GPUs.", "#SBATCH --gres=gpu:1"),
        )
    elif not asked and program.main and (program.gpu_line or gpu_queue):
        # Some sites hand out whole GPU nodes, and some programs load CUDA without needing it.
        learns = re.search(r"(?i)torch|tensorflow|train|jax", " ".join(request.body))
        weak = (
            job.exclusive
            or not (program.gpu_line or names_gpu or learns)
            or "gpu" in (job.features or "")
            or (
                program.gpu_line.startswith(("module", "ml "))
                and not (gpu_queue or names_gpu or program.is_interpreted)
            )
        )
        yield NO_GPU.finding(
            f"The script {'runs GPU code' if program.gpu_line else 'uses a GPU partition'} but asks for no "
            "GPU, so the job will see none."
            + (" Choosing a GPU partition does not allocate one." if gpu_queue else ""),
            [quoted(program.gpu_line)] if program.gpu_line else [],
            Fix(
                "Add this directive" + ("." if gpu_queue else ", and choose a partition that has GPUs."),
                "#SBATCH --gres=gpu:1",
            ),
            severity="note" if weak else None,
        )
    override = next(
        (line for line in request.body if re.match(r"export CUDA_VISIBLE_DEVICES=[\d,\"']*$", line)), None
    )
    if asked and override:
        shown, own = len(re.findall(r"\d+", override)), request.job.gpus_per_node or 0
        hides = shown < own and sum("CUDA_VISIBLE_DEVICES=" in line for line in request.body) == 1
        yield GPU_OVERRIDE.finding(
            "The script sets `CUDA_VISIBLE_DEVICES`, which Slurm has already set to the job's own GPUs. "
            + (
                f"The program then sees only {shown} of the {count(own, 'GPU')} on a node, and the rest stay idle."
                if hides
                else "Changing it can hide them, or point at another job's."
            ),
            [quoted(override)],
            Fix("Remove that line."),
            severity="problem" if hides else None,
        )
