"""Why a GPU ran out of memory, from the arithmetic."""

import re
from collections.abc import Iterator
from dataclasses import replace

from bot.diagnosis.evidence import Evidence
from bot.diagnosis.gpu.readings import describe_process, gpus_of
from bot.diagnosis.gpu.records import GpuAllocationFailure
from bot.diagnosis.rule import cause, check
from bot.finding import Finding, Fix
from bot.wording import GIB, KIB, MIB, listed, quoted

TOPIC = "gpu-out-of-memory"
_READINGS = ("gpu-memory-full", "gpu-memory-reserved", "gpu-held-idle", "gpu-some-idle", "gpu-low-use")
_LESSER = (*_READINGS, "gpu-allocation-failed", "tensorflow-memory-warning", "cudnn-cannot-start")
TOO_LARGE = cause("gpu-oom-too-large", TOPIC, "The work needs more memory than the GPU has", explains=_LESSER)
ONE_TENSOR = cause("gpu-oom-one-tensor", TOPIC, "One allocation exceeds the whole GPU", explains=_LESSER)
FRAGMENTED = cause("gpu-oom-fragmented", TOPIC, "PyTorch's cache is fragmented", explains=_LESSER)
FOREIGN = cause("gpu-oom-other-process", TOPIC, "Another process holds the GPU's memory", explains=_LESSER)
OTHER_LIBRARY = cause("gpu-oom-other-library", TOPIC, "Another library reserved the memory", explains=_LESSER)
WITH_ROOM = cause("gpu-oom-with-room", TOPIC, "An allocation failed on a GPU with room", explains=_LESSER)
CAPPED = cause("gpu-oom-capped", TOPIC, "The program limits its own share of the GPU", explains=_LESSER)

_CONTEXT_BYTES = GIB  # roughly what CUDA and its libraries take, which older messages leave out
_SHRINK = (
    "Reduce the batch size (or the sequence length or input size); gradient accumulation keeps the effective "
    "batch. Mixed precision and gradient checkpointing save more. If the model itself does not fit, shard or "
    "quantise it, or request a GPU with more memory. Slurm's `--mem` is host memory and will not help."
)
# A prediction has no batch to shrink, and ColabFold already sets a larger share than the hint for JAX.
_FOLD = (
    "Its need grows steeply with the total length of the chains, and a second GPU does not help. Use the "
    "card with most memory, let it spill into a large `--mem` with unified memory, or trim disordered "
    "regions and predict domains separately."
)
_HINTS = {
    "PyTorch": " If it fails in evaluation, use `torch.no_grad()`; if use grows every step, keep "
    "`loss.item()` rather than tensors.",
    "JAX": " JAX preallocates 75% of the GPU: `XLA_PYTHON_CLIENT_MEM_FRACTION=.95` gives it more, and "
    "`XLA_PYTHON_CLIENT_PREALLOCATE=false` lets it share with another process or library.",
}


@check
def gpu_out_of_memory(evidence: Evidence) -> Iterator[Finding]:
    if failures := evidence.all(GpuAllocationFailure):
        # Every rank reports much the same, so the fullest report speaks for all.
        failure = max(failures, key=lambda each: sum(value is not None for value in vars(each).values()))
        yield _diagnose(failure, evidence)


def _size(size_bytes: float) -> str:
    """With two decimals, so that users recognise the figures of the message."""
    unit, name = next((each for each in ((GIB, "GiB"), (MIB, "MiB")) if size_bytes >= each[0]), (KIB, "KiB"))
    return f"{size_bytes / unit:.2f} {name}" if size_bytes else "0 bytes"


def _figures(failure: GpuAllocationFailure) -> list[str]:
    figures = {
        "requested": failure.wanted_bytes,
        "total capacity": failure.total_bytes,
        "free": failure.free_bytes,
        f"allocated by {failure.framework}": failure.allocated_bytes,
        "reserved but unallocated": failure.unused_bytes,
        f"open to {failure.framework}": failure.limit_bytes,
    }
    shown = ", ".join(f"{_size(value)} {name}" for name, value in figures.items() if value is not None)
    shape = [f"Tensor of shape {failure.shape}"] if failure.shape else []
    return [shown or quoted(failure.line), *shape]


def _own_bytes(failure: GpuAllocationFailure) -> float:
    reserved = (failure.allocated_bytes or 0) + (failure.unused_bytes or 0)
    # In a container the failing process is listed among the others: it is the one that fits the figures.
    fitting = [
        held for held in failure.processes.values() if 0 <= held - reserved * 0.99 < 4 * _CONTEXT_BYTES
    ]
    return failure.own_bytes or min(fitting, default=reserved + _CONTEXT_BYTES)


def _foreign_bytes(failure: GpuAllocationFailure) -> float:
    if not failure.total_bytes:
        return 0
    if failure.framework != "PyTorch":  # it takes all that is free when it starts
        short = failure.limit_bytes and failure.limit_bytes < failure.total_bytes / 2
        return failure.total_bytes - (failure.limit_bytes or 0) if short else 0
    if failure.free_bytes is None or (failure.allocated_bytes is None and failure.own_bytes is None):
        return 0
    return failure.total_bytes - failure.free_bytes - _own_bytes(failure)


def _diagnose(failure: GpuAllocationFailure, evidence: Evidence) -> Finding:
    limits = evidence.thresholds
    wanted, free, unused = (
        each or 0 for each in (failure.wanted_bytes, failure.free_bytes, failure.unused_bytes)
    )
    total = failure.total_bytes or failure.limit_bytes or 0
    gpu = f"GPU {failure.gpu}" if failure.gpu else "The GPU"
    figures = _figures(failure)
    if total and wanted > total:
        return ONE_TENSOR.finding(
            f"{gpu} ran out of memory on a single allocation of {_size(wanted)}, which is larger than all of "
            f"its {_size(total)}. That one tensor is too large, so freeing memory cannot help.",
            figures,
            Fix(
                "Check the shapes at the last line of the traceback for an unintended broadcast, or an "
                "attention or distance matrix that grows with the square of the input. Reduce the batch size "
                "or sequence length, or compute it in chunks."
            ),
        )
    foreign = _foreign_bytes(failure)
    if total and 100 * foreign / total >= limits.gpu_foreign_memory_percent and wanted <= free + foreign:
        return _foreign(failure, foreign, gpu, evidence)
    outside = (failure.own_bytes or 0) - (failure.allocated_bytes or 0) - unused - _CONTEXT_BYTES
    if total and failure.allocated_bytes and 100 * outside / total >= limits.gpu_foreign_memory_percent:
        return OTHER_LIBRARY.finding(
            f"{gpu} ran out of memory, but PyTorch's tensors hold only {_size(failure.allocated_bytes)} of "
            f"the {_size(failure.own_bytes or 0)} that your process has. Another library in it took the "
            "rest, as TensorFlow and JAX do at start-up.",
            figures,
            Fix(
                "Stop them from reserving it, before Python starts.",
                "export TF_FORCE_GPU_ALLOW_GROWTH=true XLA_PYTHON_CLIENT_PREALLOCATE=false",
            ),
        )
    if failure.framework == "PyTorch" and failure.limit_bytes and free > wanted:
        return CAPPED.finding(
            f"{gpu} still has {_size(free)} free, but the program limits itself to "
            f"{_size(failure.limit_bytes)}.",
            figures,
            Fix("Raise or remove `torch.cuda.set_per_process_memory_fraction`, or reduce the batch size."),
        )
    if wanted and free > wanted + _CONTEXT_BYTES:
        return WITH_ROOM.finding(
            f"{gpu} refused {_size(wanted)} although {_size(free)} was free, so these figures do not show "
            "work that is too large. Another process may have held the memory for a moment, or a limit on "
            "the host refused it.",
            figures,
            Fix(
                "Where it runs, check that `ulimit -v` says `unlimited`, that host memory is not full, and "
                "that `nvidia-smi` shows nobody else on the GPU. If so and it fails again, send staff the "
                "error and the node's name."
            ),
        )
    variable = f"PYTORCH_{'HIP' if failure.hip else 'CUDA'}_ALLOC_CONF"
    would_fit = bool(unused) and unused + free >= wanted
    if would_fit and total and 100 * unused / total >= limits.gpu_fragmented_percent:
        old = "reserved in total" in failure.line or "cached" in failure.line
        return FRAGMENTED.finding(
            f"{gpu} ran out of memory through fragmentation: PyTorch has {_size(unused)} reserved but "
            f"unallocated, in pieces too small for the {_size(wanted)} that it needs.",
            figures,
            Fix(
                "Set this in the job script, before Python starts: `expandable_segments:True` from PyTorch "
                "2.1, `max_split_size_mb:128` before. If it still fails, reduce the batch size, or pad "
                "batches to a few fixed sizes.",
                f"export {variable}={'max_split_size_mb:128' if old else 'expandable_segments:True'}",
            ),
        )
    finding = _too_large(failure, gpu, total, f"`{variable}=expandable_segments:True`" if would_fit else None)
    if failure.framework == "JAX" and re.search(r"(?i)(?:alpha|colab) ?fold", evidence.prose):
        return replace(finding, topic="alphafold", fix=Fix(_FOLD))
    return finding


def _too_large(failure: GpuAllocationFailure, gpu: str, total: float, remedy: str | None) -> Finding:
    wanted = failure.wanted_bytes or 0
    asked = f" when {failure.framework} asked for {_size(wanted)} more" if wanted else ""
    if total and failure.allocated_bytes and failure.allocated_bytes + wanted > total / 2:
        held = _size(failure.allocated_bytes)
        why = f"Your own tensors hold {held} of {_size(total)}, so the work is too large for it."
    else:
        why = (
            "Most likely the work is too large for it, though these figures do not rule out another process."
        )
    advice = _SHRINK + _HINTS.get(failure.framework, "")
    if remedy:
        advice += f" It missed narrowly, so {remedy} may be enough."
    return TOO_LARGE.finding(f"{gpu} ran out of memory{asked}. {why}", _figures(failure), Fix(advice))


def _foreign(failure: GpuAllocationFailure, foreign: float, gpu: str, evidence: Evidence) -> Finding:
    own = _own_bytes(failure) if failure.framework == "PyTorch" else failure.limit_bytes or 0
    others = {pid: held for pid, held in failure.processes.items() if failure.own_bytes or held != own}
    holders = [f"process {pid} ({_size(held)})" for pid, held in others.items()]
    holders = holders or [describe_process(each) for card in gpus_of(evidence) for each in card.programs]
    alike = bool(others) and all(abs(held - own) < own / 10 for held in others.values())
    ranks = " Each holds about as much as yours, so they are probably your own ranks, all on the same GPU."
    lister = "`amd-smi process` (`rocm-smi --showpids` on older ROCm)" if failure.hip else "`nvidia-smi`"
    return FOREIGN.finding(
        f"{gpu} ran out of memory because another process is using it: about {_size(foreign)} of its "
        f"{_size(failure.total_bytes or 0)} is held by others, and your program has only about {_size(own)}."
        f"{ranks if alike else ''}",
        _figures(failure) + ([f"On the GPU: {listed(holders)}"] if holders else []),
        Fix(
            f"See who holds it with {lister} in the job. If it is yours (an old notebook or run), `kill` "
            "it; if all your ranks are on one GPU, give each its own with "
            "`torch.cuda.set_device(local_rank)`, from `LOCAL_RANK` under `torchrun` or `SLURM_LOCALID` "
            "under `srun`. Do not set `CUDA_VISIBLE_DEVICES` yourself, as it can select another job's GPU. "
            "If someone else's process is on your GPU, send staff the job id and node."
        ),
    )
