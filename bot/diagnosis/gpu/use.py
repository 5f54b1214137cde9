"""How well GPUs are used, from their readings."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean

from bot.diagnosis.evidence import Evidence
from bot.diagnosis.gpu.readings import (
    HANGS,
    OWN_GPU,
    SELECT_OWN_GPU,
    Gpu,
    are,
    describe_process,
    described,
    gpus_of,
    named,
)
from bot.diagnosis.jobs.records import Job
from bot.diagnosis.rule import Rule, check
from bot.diagnosis.scripts.records import Request
from bot.finding import Finding, Fix
from bot.wording import MIB, count, listed

_IDLE_AMD_MIB = 400  # an idle MI300X shows 0.3 GB in use
LOW_USE = "gpu-low-utilization"
IDLE = Rule("gpu-idle", "problem", LOW_USE, "No program is using the GPU", tier="minor")
HELD = Rule("gpu-held-idle", "problem", LOW_USE, "A program holds GPU memory but does no work", tier="minor")
STRAY = Rule(
    "gpu-stray-memory", "problem", "gpu-out-of-memory", "No listed process owns the memory", tier="slowdown"
)
LEFT_OVER = Rule(
    "gpu-left-over", "problem", "gpu-sharing", "Memory stays in use after the program ended", tier="slowdown"
)
UNEVEN = Rule("gpu-some-idle", "problem", LOW_USE, "Only some of several GPUs are busy", tier="minor")
PILED = Rule("gpu-ranks-on-one", "problem", LOW_USE, "Every process is on the same GPU", tier="slowdown")
LOW = Rule("gpu-low-use", "problem", LOW_USE, "GPU utilisation is low", tier="minor")
BURSTS = Rule(
    "gpu-bursts", "problem", LOW_USE, "The GPU works in bursts and waits between them", tier="minor"
)
SPINNING = Rule(
    "gpu-spinning", "note", "nccl-errors", "GPUs show full use but draw little power", tier="slowdown"
)
SHARED = Rule("gpu-shared", "note", "gpu-sharing", "Several programs take turns on one GPU", tier="minor")
LIGHT = Rule(
    "gpu-little-power",
    "note",
    LOW_USE,
    "A GPU shows full use, but its power shows little work",
    tier="slowdown",
)
FINE = Rule("gpu-fine", "ok", "read-nvidia-smi", "The GPUs are busy")

_NOT_STARTED = (
    r"\bbefore (?:I|start|run|launch)|n.?t (?:yet )?(?:start|launch|run any)|nothing (?:is )?running"
    r"|just (?:got|logged|started an? )|about to|\bready\b|\bfree\b"
)
_ONE_GPU = (
    r"(?:ask\w* for|request\w*|allocated|given|got) (?:only |just )?(?:one|1|a single) gpu|gpu:1\b|shared"
    r"|other (?:users|people)|\bmine is|\bmy \w+ is (?:the one )?on gpu"
)
_ENDED = r"ctrl.?c\b|interr?upt|\bkill|\b(?:after|when) [^.]{0,30}(?:stop|exit|finish|crash|ended)"
_NOT_FREED = (
    r"memory[^.]{0,30}(?:(?:not|n.t|never) (?:\w+ )?(?:released?|freed?|given back|come back)\b"
    r"|(?:stays|remains|still) (?:allocated|in use|used|occupied|held))"
)
_STARTING = r"just (?:started|launched|submitted)|seconds (?:ago|after|in)|still (?:loading|compiling)"
_SMALL_CARDS = r"\b(?:[TLP]4|A2|A10G?|A16|A[24]000)\b"  # these draw little even at full load
_FULL_USE = 90  # percent
_FEED = (
    "Request more `--cpus-per-task`, raise the data loader's `num_workers` to match, and copy the data to "
    "node-local disk. If use stays low, enlarge the batch size."
)


@check
def gpu_use(evidence: Evidence) -> Iterator[Finding]:
    asks_meaning = _says(evidence, r"what do.{1,60} mean|decode|explain (?:th|what)|how (?:do I|to) read")
    for finding in _weigh([each for each in gpus_of(evidence) if not each.last.faults], evidence):
        yield replace(finding, topic="read-nvidia-smi") if asks_meaning else finding


def _weigh(gpus: list[Gpu], evidence: Evidence) -> Iterator[Finding]:
    limits = evidence.thresholds
    gpus = [each for each in gpus if each.percents and not each.last.mig]
    if not gpus:
        return
    if _says(evidence, _ENDED) and _says(evidence, _NOT_FREED) and (left := _left_over(gpus, evidence)):
        yield left
        return
    # Waking the driver for `nvidia-smi` itself shows as use of an empty GPU.
    empty = [
        each
        for each in gpus
        if each.last.processes == [] and (each.last.used_bytes or 0) <= limits.gpu_empty_mib * MIB
    ]
    working = [each for each in gpus if each.percent > limits.gpu_idle_percent and each not in empty]
    if any(each.percent >= limits.gpu_busy_percent for each in working):
        working = [each for each in working if each.percent > limits.gpu_problem_percent]
    if not working:
        yield _idle(gpus, evidence)
        return
    resting = [each for each in gpus if each not in working]
    if _wait_for(resting, working, evidence):
        yield _spinning(working, resting, evidence)
    elif resting and (_whole_nodes(resting, working) or _all_theirs(working, evidence)):
        yield _uneven(working, resting, evidence)
    else:
        yield _working(working, evidence)


def _says(evidence: Evidence, pattern: str) -> bool:
    return bool(re.search(pattern, evidence.prose, re.I))


def _caution(gpus: Sequence[Gpu]) -> str:
    readings = max(len(each.samples) for each in gpus)
    if gpus[0].last.unlabelled:
        taken = "readings over time" if readings > 1 else "different GPUs"
        other = "different GPUs" if readings > 1 else "readings of one GPU"
        return (
            f" I took the rows for {taken}, but they may be {other}: add `index,timestamp` to "
            "`--query-gpu` to be sure."
        )
    if readings > 1:
        return f" This rests on {readings:,} readings."
    return " One snapshot is weak evidence, so watch it for a few minutes."


def _watch(gpus: Sequence[Gpu]) -> str:
    return f"srun --jobid=JOBID --overlap --pty watch {'rocm-smi' if gpus[0].last.amd else 'nvidia-smi'}"


def _holds_memory(gpu: Gpu, evidence: Evidence) -> bool:
    last = gpu.last
    if gpu.programs or last.used_bytes is None:
        return bool(gpu.programs) or (last.memory_percent or 0) > 1
    desktop = sum(each.memory_bytes or 0 for each in last.processes or ())
    limits = evidence.thresholds
    allowed = limits.gpu_empty_mib if last.processes is None else limits.gpu_stray_mib
    return bool(last.used_bytes - desktop > max(allowed, _IDLE_AMD_MIB if last.amd else 0) * MIB)


def _shows_memory(gpu: Gpu) -> bool:
    return gpu.last.used_bytes is not None or gpu.last.memory_percent is not None


def _left_over(gpus: Sequence[Gpu], evidence: Evidence) -> Finding | None:
    """Nothing is meant to be running, so low use is not the complaint."""
    # Memory with an empty list of processes has its own finding, which tells staff.
    held = [each for each in gpus if _holds_memory(each, evidence) and each.last.processes != []]
    if not held:
        return None
    return LEFT_OVER.finding(
        f"{named(held[:1])} still has {held[0].memory} in use. If your program has ended, one of its child "
        "processes, such as another rank or a data-loader worker, is probably still alive.",
        described(held),
        Fix(
            "List your processes on the GPUs, and end the leftover ones with `kill PID`. If there are none "
            "and the memory stays, send staff the node's name.",
            "fuser -v /dev/nvidia*",
        ),
    )


def _idle(gpus: Sequence[Gpu], evidence: Evidence) -> Finding:
    held = [each for each in gpus if _holds_memory(each, evidence)]
    return _held(held, evidence) if held else _unused(gpus, evidence)


def _held(held: Sequence[Gpu], evidence: Evidence) -> Finding:
    if all(each.last.processes == [] for each in held):
        return STRAY.finding(
            f"{named(held[:1])} has {held[0].memory} in use, yet it is idle and lists no process. A "
            "leftover (zombie) process probably holds the memory, unless you are in a container, which hides "
            "process ids.",
            described(held),
            Fix(
                "Look for processes of your own on the node, and `kill` those left from an earlier run. If "
                "there are none, staff must clear or reset the GPU: send them the node's name, and avoid it "
                "with `--exclude=NODE`.",
                "fuser -v /dev/nvidia*",
            ),
            needs_staff=not _says(evidence, "container|docker|apptainer|singularity"),
        )
    owner = describe_process(held[0].programs[0]) if held[0].programs else "A program"
    small = 0 < (held[0].last.used_bytes or 0) <= evidence.thresholds.gpu_stray_mib * MIB
    memory = (
        "So little memory is hardly more than CUDA takes to start, so the work is probably on the CPU."
        if small
        else "Memory in use is not work: TensorFlow and JAX reserve most of it at start-up."
    )
    return HELD.finding(
        f"{owner} holds {held[0].memory} on {named(held[:1])}, but utilisation is "
        f"{held[0].percent:.0f}%: the GPU is idle while it loads data, works on the CPU, or hangs. "
        f"{memory}{_caution(held)}",
        described(held),
        Fix(
            "If it stays at 0%, see what the program waits for (`py-spy dump --pid PID` for Python), "
            "check that the model and the batches are both on the GPU, and close any idle notebook. If "
            f"it comes in bursts, input is the bottleneck. {_FEED}",
            _watch(held),
        ),
        severity="note" if _says(evidence, _STARTING) else "problem",
    )


def _unused(gpus: Sequence[Gpu], evidence: Evidence) -> Finding:
    first = gpus[0].last
    if first.before_work and not _says(evidence, r"slow|\bcpu|n.?t (?:be\w* )?us|while|during|stays"):
        return IDLE.finding(
            f"{are(gpus)} idle in this table, but it was printed before the program started, and the log "
            "goes on to say that the program took a GPU.",
            described(gpus),
            Fix("To see its real use, look while it runs.", _watch(gpus)),
            severity="note",
        )
    desktop = listed([describe_process(each) for each in first.processes or ()], 2)
    why = "" if first.processes is None else " and no compute process"
    percent = min(each.percent for each in gpus)
    if percent > evidence.thresholds.gpu_idle_percent:
        why += " (reading an empty GPU can itself show as use)"
    why += f" ({desktop} only draws the desktop)" if desktop else ""
    return IDLE.finding(
        f"{are(gpus)} idle, with {percent:.0f}% utilisation{why}. If your "
        f"program was running then, it is not using the GPU; if not, this is normal.{_caution(gpus)}",
        described(gpus),
        Fix(
            "Check this on the job's own node while the program runs. If the GPU is still idle, the code is "
            "running on the CPU: use its GPU build and options. In PyTorch, `torch.cuda.is_available()` must "
            'be true, and the model and batches need `.to("cuda")`.',
            _watch(gpus),
        ),
        severity="note" if _says(evidence, _NOT_STARTED) else "problem",
    )


def _whole_nodes(resting: Sequence[Gpu], working: Sequence[Gpu]) -> bool:
    return {each.node for each in resting}.isdisjoint(each.node for each in working)


def _wait_for(resting: Sequence[Gpu], working: Sequence[Gpu], evidence: Evidence) -> bool:
    """Ranks in a collective spin at 100% on little power, while the one that is late shows as idle."""
    spin = all(min(each.percents) == 100 and _draws_little(each, evidence) for each in working)
    late = all(_holds_memory(each, evidence) or not _shows_memory(each) for each in resting)
    # With no power cap to go by, the readings alone are too weak.
    if not (resting or _says(evidence, HANGS) or all(each.last.cap_watts for each in working)):
        return False
    return spin and late and len(working) > max(1, len(resting))


def _spinning(working: Sequence[Gpu], resting: Sequence[Gpu], evidence: Evidence) -> Finding:
    late = (
        f" {are(resting)} idle, so the rank there is probably stuck, and the others wait for it."
        if resting
        else ""
    )
    sign = "drawing little power" if working[0].last.watts else "cool"
    doubt = _caution(working) if working[0].last.unlabelled else ""
    return SPINNING.finding(
        f"{are(working)} at 100% but {sign}, which is how GPUs look while they wait for each "
        f"other in NCCL. If the log has stopped too, the job hangs in a collective operation.{late}{doubt}",
        described([*resting[:2], *working]),
        Fix("See where each rank waits with `py-spy dump --pid PID`, and rerun with `NCCL_DEBUG=INFO`."),
        severity="problem" if resting or _says(evidence, HANGS) else "note",
    )


def _all_theirs(working: Sequence[Gpu], evidence: Evidence) -> bool:
    """Some nodes show every GPU, also those of other jobs."""
    requested = [
        re.search(r"(?:^|:)(\d{1,3})$", value)
        for request in evidence.all(Request)
        for name, value in request.options.items()
        if name in ("gres", "gpus", "gpus-per-node")
    ]
    counts = [job.gpus or 0 for job in evidence.all(Job)] + [int(each[1]) for each in requested if each]
    if given := max(counts, default=0):
        return given > len(working)
    return not _says(evidence, _ONE_GPU)


def _uneven(working: Sequence[Gpu], resting: Sequence[Gpu], evidence: Evidence) -> Finding:
    total = len(working) + len(resting)
    quoted_gpus = described(working[:2]) + described(resting[:3])
    programs = working[0].programs
    if len(working) == 1 and len(programs) >= total and not any(each.programs for each in resting):
        return PILED.finding(
            f"All {len(programs)} processes are on the same GPU, {named(working)}, while {are(resting)} "
            "idle: each takes the default device.",
            quoted_gpus,
            Fix(f"Give each process its own GPU. {OWN_GPU}", SELECT_OWN_GPU),
        )
    held = [each for each in resting if _holds_memory(each, evidence)]
    if held and len(working) > len(resting):
        advice = (
            "If the idle GPU stays the same, the others are probably waiting for its rank, which is slow to "
            "load data or hangs. Look at it with `py-spy dump --pid PID`, and rerun with `NCCL_DEBUG=INFO`."
        )
    elif _whole_nodes(resting, working):
        advice = (
            "A batch script runs on its first node only. Start the program on every node with `srun` (for "
            "PyTorch DDP, `srun torchrun --nnodes=$SLURM_NNODES` with a rendezvous address, under "
            "`#SBATCH --ntasks-per-node=1`), or request only the nodes that it uses."
        )
    else:
        advice = (
            "Requesting more GPUs does not spread the work. Use the program's multi-GPU mode, such as "
            f"`torchrun --nproc_per_node={total}` with DistributedDataParallel (DDP) or TensorFlow's "
            f"`MirroredStrategy`, or request only what it uses with `--gres=gpu:{len(working)}`."
        )
    memory = " Memory is held there without any work." if held else ""
    state = (
        "nearly idle"
        if any(each.percent > evidence.thresholds.gpu_idle_percent for each in resting)
        else "idle"
    )
    return UNEVEN.finding(
        f"Only {len(working)} of {total} GPUs {'is' if len(working) == 1 else 'are'} busy: {are(working)} at "
        f"{fmean(each.percent for each in working):.0f}%, while {are(resting)} {state}.{memory} That is "
        f"waste if they all belong to your job.{_caution(working)}",
        quoted_gpus,
        Fix(advice, _watch(working)),
        severity="problem"
        if len(working) == 1
        or held
        or _whole_nodes(resting, working)
        or _says(evidence, "only|idle|ask|request")
        else "note",
    )


def _working(gpus: Sequence[Gpu], evidence: Evidence) -> Finding:
    limits = evidence.thresholds
    mean = fmean(each.percent for each in gpus)
    percents = [percent for each in gpus for percent in each.percents]
    low = sum(percent <= limits.gpu_problem_percent for percent in percents)
    if (
        low > 1
        and max(percents) >= limits.gpu_busy_percent
        and 100 * low / len(percents) >= limits.gpu_stalled_samples_percent
    ):
        return BURSTS.finding(
            f"The GPU works in bursts: utilisation reaches {max(percents):.0f}%, but {low} of "
            f"{len(percents)} readings are at or near idle, and the average is {mean:.0f}%. It is probably "
            "waiting for data loading or other work on the CPU.",
            described(gpus),
            Fix(f"{_FEED} A speed-up with synthetic data confirms that input is the bottleneck."),
        )
    if mean < limits.gpu_note_percent or (mean < limits.gpu_busy_percent and _says(evidence, r"slow|\blow")):
        return LOW.finding(
            f"Utilisation is low, at {mean:.0f}%: the GPU mostly waits, usually for data loading on the CPU "
            f"or because each step is too small.{_caution(gpus)}",
            described(gpus),
            Fix(f"{_FEED} Small work suits a smaller or shared GPU.", _watch(gpus)),
            severity="problem" if mean <= limits.gpu_problem_percent else "note",
        )
    if _wait_for((), gpus, evidence):
        return _spinning(gpus, (), evidence)
    if len(gpus) == 1 and len(gpus[0].programs) > 1 and _says(evidence, "slow|someone|other|not mine"):
        return SHARED.finding(
            f"{count(len(gpus[0].programs), 'process', 'processes')} share {named(gpus)}, so they take turns "
            "and each runs more slowly.",
            described(gpus),
            Fix(
                "See who owns them with `ps -o user,cmd -p PID`. If another user is on your GPU, tell staff."
            ),
        )
    if light := [
        each
        for each in gpus
        if each.percent >= _FULL_USE and each.last.cap_watts and _draws_little(each, evidence)
    ]:
        return _light(light)
    how = "busy" if mean >= limits.gpu_busy_percent else "in use, with room for more work"
    return FINE.finding(
        f"{are(gpus)} {how}, at {mean:.0f}% utilisation. That is the share of time in which a kernel runs, "
        f"and not how much it gets done.{_caution(gpus)}",
        described(gpus),
        None if mean >= limits.gpu_busy_percent else Fix(f"For more speed, feed it faster. {_FEED}"),
    )


def _light(gpus: Sequence[Gpu]) -> Finding:
    first = gpus[0]
    return LIGHT.finding(
        f"{named([first])} shows {first.percent:.0f}% utilisation but draws only {first.last.watts:.0f} W of "
        f"{first.last.cap_watts:.0f} W. Utilisation means only that some kernel is running. So little power "
        f"suggests kernels too small to fill the card, or one that spins while it waits.{_caution(gpus)}",
        described(gpus),
        Fix(
            "If the output has stopped, see where the program waits (`py-spy dump --pid PID` for Python). If "
            "it goes on, try a larger batch or problem, and compare the work done in a second."
        ),
    )


def _draws_little(gpu: Gpu, evidence: Evidence) -> bool:
    last, limits = gpu.last, evidence.thresholds
    if last.watts and last.cap_watts:
        return 100 * last.watts / last.cap_watts < limits.gpu_waiting_power_percent
    if re.search(_SMALL_CARDS, last.name or ""):
        return False
    readings = ((last.watts, limits.gpu_waiting_watts), (last.celsius, limits.gpu_waiting_celsius))
    signs = [reading <= limit for reading, limit in readings if reading]
    return bool(signs) and all(signs)
