"""A GPU, or its libraries, that a program cannot find or use."""

import re
from collections.abc import Iterator

from bot.diagnosis.advice import explain, messages, quote, unknown_errors
from bot.diagnosis.evidence import Evidence
from bot.diagnosis.gpu.readings import gpus_of
from bot.diagnosis.jobs.records import Job
from bot.diagnosis.records import LogMessage
from bot.diagnosis.rule import Rule, check
from bot.diagnosis.scripts.records import Request
from bot.finding import Finding, Fix

MISSING = "gpu-not-visible"
_UNSEEN = ("gpu-not-found", "gpu-unavailable")
_MEANT_FOR_CPUS = r"cpu.only (?:job|run)|(?:n.t|not) (?:need|want) (?:a |any |the )?gpu|on cpus? on purpose"
_NVIDIA_CARD = r"\b(?:[ahvpb][12]00|[al]40s?|t4|[rg]tx|tesla|quadro)\b"
_AMD_GPU = r"\brocm|\bmi\d{2,3}[ax]?\b|\bon mi\b|\bgfx9\d\w\b|radeon|\bamd (?:gpu|card|instinct)"

NOT_NEEDED = Rule(
    "gpu-not-needed",
    "ok",
    MISSING,
    "No GPU is found, and none is wanted",
    explains=(*_UNSEEN, "gpu-no-driver", "amd-gpu-not-visible", "cuda-library-missing", "gpu-cpu-build"),
)
NOT_FOUND = "gpu-not-found"
NO_DRIVER = "gpu-no-driver"
LIBRARY = "cuda-library-missing"


def _unless_incidental(evidence: Evidence, code: str) -> list[LogMessage]:
    """TensorFlow says these things in every run on a CPU, so an unrelated exception matters more."""
    errors = unknown_errors(evidence)
    unrelated = errors and not re.search(r"(?i)gpu|cuda|device|dnn", errors[0].message)
    return [] if unrelated else messages(evidence, code)


@check
def library_missing(evidence: Evidence) -> Iterator[Finding]:
    if found := _unless_incidental(evidence, LIBRARY):
        yield explain(evidence, LIBRARY, found)


@check
def not_needed(evidence: Evidence) -> Iterator[Finding]:
    found = messages(evidence, *NOT_NEEDED.explains)
    if found and re.search(_MEANT_FOR_CPUS, evidence.prose, re.I):
        yield NOT_NEEDED.finding(
            "These messages only say that there is no GPU. As you mean to run on CPUs, they are harmless.",
            [quote(found[0])],
        )


def _requested(evidence: Evidence) -> bool:
    options = [each for request in evidence.all(Request) for each in request.options.items()]
    return any(job.gpus or job.gpus_per_node for job in evidence.all(Job)) or any(
        "gpu" in name or (name == "gres" and "gpu" in value) for name, value in options
    )


@check
def no_driver(evidence: Evidence) -> Iterator[Finding]:
    found = _unless_incidental(evidence, NO_DRIVER)
    if not found:
        return
    said = evidence.prose.lower()
    allocated = re.search(
        r"gres=gpu|--gpus|on (?:a|the|one) gpu node|other (?:gpu )?nodes (?:work|are fine)", said
    )
    on_amd = re.search(_AMD_GPU, said) and not re.search(_NVIDIA_CARD, said)
    if on_amd and re.search("(?i)nvidia|libcuda", found[0].line):
        yield evidence.catalogue.rules[NO_DRIVER].finding(
            "This looks for NVIDIA's driver, which a node with AMD GPUs does not have.",
            [quote(found[0])],
            Fix(
                "On AMD GPUs, use the program's ROCm build or image instead of the CUDA one, and `amd-smi` "
                "or `rocm-smi` instead of `nvidia-smi`. Run it in a job that requests a GPU."
            ),
            topic="rocm",
        )
    elif "has failed" in found[0].line and "login" not in said and (allocated or _requested(evidence)):
        yield evidence.catalogue.rules[NO_DRIVER].finding(
            "`nvidia-smi` cannot reach the NVIDIA driver although the job has a GPU, so the driver on that "
            "node is down. That is not something that you can mend.",
            [quote(found[0])],
            Fix(
                "Send staff the node's name and the job id, and avoid the node.",
                "sbatch --exclude=NODE job.sh",
            ),
            needs_staff=True,
        )
    elif messages(evidence, "container-detail") and not messages(evidence, "container-nv-detail"):
        yield evidence.catalogue.rules[NO_DRIVER].finding(
            "The container has no GPU driver, which comes from the host only if you pass `--nv`.",
            [quote(found[0])],
            Fix(
                "Add it, in a job that requests a GPU with `--gres=gpu:1`.",
                "apptainer exec --nv IMAGE COMMAND",
            ),
            topic="containers",
        )
    elif re.search("monitor|check on|running job", said):
        yield evidence.catalogue.rules[NO_DRIVER].finding(
            "A login node has no GPU driver, so `nvidia-smi` must run on your job's node.",
            [quote(found[0])],
            Fix("This runs it inside your job.", "srun --jobid=JOBID --overlap --pty nvidia-smi"),
            topic="gpu-usage-check",
        )
    else:
        yield explain(evidence, NO_DRIVER, found)


@check
def no_gpu(evidence: Evidence) -> Iterator[Finding]:
    """What else was pasted may settle whether the job had a GPU."""
    found = _unless_incidental(evidence, NOT_FOUND)
    if not found:
        return
    lines = [quote(found[0])]
    if gpus_of(evidence):
        yield evidence.catalogue.rules[NOT_FOUND].finding(
            "`nvidia-smi` sees a GPU but the program does not, so its environment hides the GPU.",
            lines,
            Fix(
                "Remove any setting of `CUDA_VISIBLE_DEVICES` from your script, code and `.bashrc`: Slurm "
                "sets it, and your GPUs count from 0. If it is empty, request a GPU with `--gres=gpu:1`. "
                "Containers need `apptainer exec --nv`."
            ),
        )
    elif evidence.all(Request) and not _requested(evidence):
        yield evidence.catalogue.rules[NOT_FOUND].finding(
            "The program finds no GPU because the job does not request one.",
            lines,
            Fix("Add this above the script's first command.", "#SBATCH --gres=gpu:1"),
        )
    elif "salloc" in evidence.prose:
        yield evidence.catalogue.rules[NOT_FOUND].finding(
            "The program finds no GPU. At many centres `salloc` leaves your shell on the login node, and it "
            "gives a GPU only if you request one.",
            lines,
            Fix(
                "`hostname` shows where you are. Start the program with `srun` in an allocation that has a "
                "GPU, or open a shell on a GPU node like this. Do not set `CUDA_VISIBLE_DEVICES` yourself.",
                "srun --gres=gpu:1 --pty bash",
            ),
        )
    else:
        yield explain(evidence, NOT_FOUND, found)
