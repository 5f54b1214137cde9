"""The failure reports of workflow managers."""

from dataclasses import dataclass
from typing import Literal


@dataclass(kw_only=True)
class WorkflowFailure:
    tool: Literal["Nextflow", "Snakemake"]
    step: str | None = None  # the process or rule
    sample: str | None = None  # Nextflow's tag
    cause: str | None = None  # one of those in bot/readers/_workflow.py, where the report names it
    cause_line: str | None = None
    exit_status: int | None = None
    error: str | None = None  # the most telling line of the step's own output
    memory_bytes: float | None = None
    time_limit_seconds: float | None = None
    waited_seconds: int | None = None  # for output files to appear
    available: str | None = None  # what the machine has, where a step asked for more
    log: str | None = None
    slurm_job: str | None = None
    retried: bool = False  # the tool ran the step again, so the workflow has not failed
