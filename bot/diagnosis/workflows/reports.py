"""What Nextflow's and Snakemake's reports have in common."""

import re
from collections.abc import Sequence

from bot.diagnosis.pastes.prose import has_title, is_personal

# In order of precedence: a refused submission or a memory kill also leaves outputs missing.
_CAUSES = {
    "locked": r"Directory cannot be locked|LockException|Unable to acquire lock on session",
    "incomplete": r"IncompleteFilesException|files below seem to be incomplete",
    "too-large": r"Process requirement exceeds? available",
    "submission": r"sbatch: error: |Failed to submit process|SLURM (?:job submission|sbatch) failed"
    r"|Error submitting jobscript",
    "java-heap": r"java\.lang\.OutOfMemoryError",
    "disk": r"No space left on device|Disk quota exceeded",
    "time": r"DUE TO TIME LIMIT|status is: '?TIMEOUT|exceeded running time limit|TERM_RUNLIMIT"
    r"|walltime \d+ exceeded",
    "memory": r"oom[-_]kill|OUT_OF_MEMORY|Out Of Memory|TERM_MEMLIMIT|xceeded (?:job )?memory limit"
    r"|std::bad_alloc|(?<!OutOf)MemoryError(?!: cu[A-Z])|cannot allocate vector",
    "node": r"NODE_FAIL|DUE TO NODE FAILURE|DUE TO PREEMPTION|status is: '?PREEMPTED",
    "image": r"Failed to pull (?:singularity|apptainer|docker) image|Failed to create Conda environment"
    r"|CreateCondaEnvironmentException",
    "command": r"command not found",
    "killed": r"\d+ Killed\b|SIGKILL",
    "external": r"terminated for an unknown reason",
    "missing-output": r"Missing output file\(s\)|MissingOutputException|Missing files after \d+ seconds",
    "missing-input": r"MissingInputException|Missing input files for rule",
}
_TELLING = re.compile(
    r"(?i)error|exception|fatal|cannot|can't|not found|no such|denied|failed|invalid|segmentation|killed"
)


def find_cause(lines: Sequence[str]) -> tuple[str | None, str | None]:
    """The cause that these lines name, and the line that names it."""
    title = lines[0] if has_title(lines) else None
    for cause, pattern in _CAUSES.items():
        if naming := list(filter(re.compile(pattern).search, lines)):
            return cause, min(naming, key=lambda line: line == title or is_personal(line))
    return None, None


def telling_line(lines: Sequence[str]) -> str | None:
    """The last line of a step's output that reads like an error."""
    return next(filter(_TELLING.search, reversed(lines)), None)


def first_match(pattern: str, lines: Sequence[str]) -> str | None:
    return next((match[1] for match in map(re.compile(pattern).search, lines) if match), None)
