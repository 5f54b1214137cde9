"""Why a step of a Nextflow or Snakemake workflow failed, with the fix in that tool's own configuration."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace

from bot.diagnosis.advice import messages as logged
from bot.diagnosis.evidence import Evidence
from bot.diagnosis.jobs.exits import explain_exit
from bot.diagnosis.jobs.figures import jobs_in, memory_asked, time_limit
from bot.diagnosis.jobs.records import Job, SchedulerMessage
from bot.diagnosis.rule import Rule, check
from bot.diagnosis.workflows.records import WorkflowFailure
from bot.finding import Finding, Fix
from bot.wording import GIB, MIB, duration, quoted, size

_TOPIC = "workflow-managers"
# Their advice is about directives, which a workflow's steps do not read.
_FOR_SCRIPTS = (
    "job-out-of-memory",
    "job-timeout",
    "job-failed",
    "job-cancelled",
    "task-exited",
    "step-aborted",
)
_NO_SCHEDULER = ("slurm-commands-missing", "qsub-missing")
_REFUSALS = (
    "submit-account",
    "submit-limit",
    "submit-time",
    "submit-impossible",
    "submit-site-rule",
    "submit-conflict",
    "submit-bad-option",
    *_NO_SCHEDULER,
)
MEMORY = Rule(
    "workflow-memory",
    "problem",
    "out-of-memory",
    "A workflow's step ran out of memory",
    tier="root",
    explains=_FOR_SCRIPTS,
)
TIME = Rule(
    "workflow-time",
    "problem",
    "time-limit",
    "A workflow's step reached its time limit",
    tier="root",
    explains=_FOR_SCRIPTS,
)
REFUSED = Rule(
    "workflow-refused",
    "problem",
    _TOPIC,
    "A workflow's step could not be submitted",
    tier="root",
    explains=_REFUSALS,
)
STOPPED = Rule(
    "workflow-stopped",
    "problem",
    _TOPIC,
    "A workflow stopped for a reason that it names",
    tier="root",
    explains=("job-failed", "command-not-found", "java-heap"),
)
FAILED = Rule(
    "workflow-step-failed",
    "problem",
    _TOPIC,
    "A workflow's step failed with an error of its own",
    tier="slowdown",
    explains=("task-exited", "job-failed"),
)
SETTINGS = Rule("workflow-settings", "note", _TOPIC, "Where a step's resources are set, and how to resume")

# By Slurm's complaint: what is wrong, then the setting in Nextflow and in Snakemake.
# A default would not lower what a rule asks for itself, so sizes are set by the rule's name.
_SUBMISSION = {
    "account": (
        "the account is missing or not valid for the partition",
        "clusterOptions = '--account=ACCOUNT'",
        "--default-resources slurm_account=ACCOUNT",
    ),
    "partition": (
        "the partition does not exist",
        "queue = 'PARTITION'",
        "--default-resources slurm_partition=PARTITION",
    ),
    "qos": ("the QOS is not valid", "clusterOptions = '--qos=QOS'", "--slurm-qos=QOS"),
    "time": (
        "its time limit is missing or over the partition's maximum",
        "time = '4h'",
        "--set-resources RULE:runtime=240",
    ),
    "memory": (
        "it asks for more memory than any node has",
        "resourceLimits = [memory: 120.GB]",
        "--set-resources RULE:mem_mb=16000",
    ),
    "configuration": (
        "no node has the CPUs, memory or GPUs that it asks for",
        "resourceLimits = [cpus: 16, memory: 120.GB]",
        "--set-resources RULE:mem_mb=16000",
    ),
    "size": (
        "it asks for more CPUs than a node has",
        "resourceLimits = [cpus: 16]",
        "--set-threads RULE=16",
    ),
}
# By cause: what happened, the topic, and the fix in Nextflow and in Snakemake.
_CAUSES = {
    "locked": (
        "cannot start: another run, or one that was killed, holds the lock on this directory",
        _TOPIC,
        "Make sure that no other run is alive, as a job or on a login node; `lsof` on the LOCK file under "
        "`.nextflow/cache` shows it. The launch directory must be on a file system with locks.",
        "Make sure that no other run is alive, then run `snakemake --unlock` for the directory that the "
        "message names, which may be a subworkflow's.",
    ),
    "incomplete": (
        "stopped: an interrupted run left incomplete output files",
        _TOPIC,
        "Run it again with `-resume`.",
        "Run it again with `--rerun-incomplete`.",
    ),
    "java-heap": (
        "failed: Java ran out of heap memory",
        "out-of-memory",
        "Raise the process's `memory` in `nextflow.config`, and any `-Xmx` in its script.",
        "Raise `-Xmx` in the rule's Java options, and its `mem_mb` resource to a little more than that.",
    ),
    "disk": (
        "failed: a disk is full, or over quota",
        "disk-quota",
        "Free some space, or move the work directory to scratch with `-work-dir`, then run with `-resume`.",
        "Free some space, or point the `tmpdir` resource and the outputs at scratch, then run it again.",
    ),
    "node": (
        "was ended by a node failure or preemption, not by a fault of its own",
        "node-failure",
        "Run it again with `-resume`; `errorStrategy = 'retry'` in `nextflow.config` does that for you.",
        "Run it again; `--retries 2` does that for you.",
    ),
    "image": (
        "could not fetch its container image or environment, often because compute nodes have no internet "
        "or the cache is over quota",
        "containers",
        "Fetch it once on a login node into a shared `NXF_SINGULARITY_CACHEDIR` (or `conda.cacheDir`), "
        "then run with `-resume`.",
        "Create the environments first on a login node, with `--conda-create-envs-only`.",
    ),
    "command": (
        "failed with command not found: its tool is not on the PATH in that step",
        _TOPIC,
        "Choose a software profile such as `-profile singularity` or `-profile conda`, or give the "
        "process a `module`, `conda` or `container` setting in `nextflow.config`.",
        "Give the rule a `conda:`, `container:` or `envmodules:` entry, and run with `--use-conda`, "
        "`--use-singularity` or `--use-envmodules`.",
    ),
    "external": (
        "left no exit status where the workflow looked for one. Usually the scheduler killed its job, for time "
        "or memory; sometimes the workflow only lost track of it",
        _TOPIC,
        "Look in its work directory. If `.command.log` shows a kill, raise that process's `time` or `memory` "
        "under `withName` in `nextflow.config`. If `.exitcode` holds 0, the job did finish: raise "
        "`executor.exitReadTimeout`. Then run with `-resume`.",
        "See how its job ended with `sacct`.",
    ),
    "missing-output": (
        "ended without its declared output files: they are missing, have other names, or were slow to "
        "appear on the shared file system",
        _TOPIC,
        "Compare the process's `output:` pattern with the files in its work directory.",
        "If the files appear later, run with `--latency-wait 60`. Otherwise make the command write "
        "exactly the names under `output:`.",
    ),
    "missing-input": (
        "cannot run: its input files are missing, and no rule makes them",
        _TOPIC,
        "Check the input paths.",
        "Check the paths and wildcards under `input:`, which are relative to the working directory.",
    ),
}


@check
def failures(evidence: Evidence) -> Iterator[Finding]:
    for failure in list({failure.step: failure for failure in evidence.all(WorkflowFailure)}.values())[:4]:
        findings = list(_diagnose(failure, evidence))
        if failure.retried and findings:
            summary = f"{findings[0].summary} Nextflow retried it, so act only if the retries fail too."
            findings = [replace(findings[0], summary=summary, severity="note")]
        yield from findings


def _diagnose(failure: WorkflowFailure, evidence: Evidence) -> Iterator[Finding]:
    job = next((job for job in jobs_in(evidence) if job.state in ("OUT_OF_MEMORY", "TIMEOUT")), Job())
    cause = failure.cause
    if cause in (None, "killed", "external", "missing-output") and job.state:
        cause = "time" if job.state == "TIMEOUT" else "memory"
    if cause in ("memory", "killed") or (not cause and failure.exit_status == 137):
        yield _memory(failure, job, evidence, certain=cause == "memory")
        yield _settings(failure)
    elif cause == "time" or (not cause and failure.exit_status in (140, 143)):
        yield _time(failure, job, evidence, certain=cause == "time")
        yield _settings(failure)
    elif cause == "submission":
        yield _refused(failure, evidence)
    elif cause == "too-large":
        yield _too_large(failure)
    elif cause == "missing-output" and _has_waited(failure, evidence):
        yield STOPPED.finding(
            f"{_step(failure)} ended without its declared output files, even after a long wait for them.",
            _facts(failure),
            Fix(
                "A higher `--latency-wait` is unlikely to help. Read the step's log, and compare the paths that "
                "it wrote with `output:`; a node's own `/tmp` is not shared. If exactly those files were there "
                "in time, Snakemake's machine may see a stale directory listing: send staff the path and time."
            ),
        )
    elif advice := _CAUSES.get(cause or ("command" if failure.exit_status == 127 else "")):
        what, topic, *fixes = advice
        yield STOPPED.finding(
            f"{_step(failure)} {what}.",
            _facts(failure),
            Fix(fixes[failure.tool == "Snakemake"]),
            topic=topic,
        )
    elif failure.step or failure.exit_status or failure.error:
        yield _failed(failure)


def _has_waited(failure: WorkflowFailure, evidence: Evidence) -> bool:
    """Whether Snakemake already waits as long as we would advise."""
    waits = re.findall(r"latency.wait[ =:]+(\d{1,9})", evidence.prose)
    return failure.tool == "Snakemake" and max([failure.waited_seconds or 0, *map(int, waits)]) >= 60


def _step(failure: WorkflowFailure) -> str:
    if not failure.step:
        return "The Nextflow run" if failure.tool == "Nextflow" else "The Snakemake workflow"
    return f"{failure.tool} {'process' if failure.tool == 'Nextflow' else 'rule'} {quoted(failure.step)}"


def _facts(failure: WorkflowFailure) -> list[str]:
    line = failure.cause_line or failure.error
    facts = (
        failure.sample and f"For {quoted(failure.sample)}",
        failure.exit_status and f"Exit status {failure.exit_status}",
        line and quoted(line, 200),
        failure.log and f"Its log is {quoted(failure.log, 200)}",
    )
    return [fact for fact in facts if isinstance(fact, str) and fact]


def _short_name(failure: WorkflowFailure) -> str:
    return re.sub(r"\W", "", (failure.step or "NAME").rpartition(":")[2])


def _setting(failure: WorkflowFailure, nextflow: str, snakemake: str) -> tuple[str, str]:
    """Where one step's setting goes, and the lines to put there."""
    name = _short_name(failure)
    if failure.tool == "Nextflow":
        return (
            "in `nextflow.config` (or a file given with `-c`)",
            f"process {{\n    withName: '{name}' {{\n        {nextflow}\n    }}\n}}",
        )
    return (
        "under the rule's `resources:`, in your profile, or on the command line",
        f"snakemake --set-resources {name}:{snakemake}",
    )


def _memory(failure: WorkflowFailure, job: Job, evidence: Evidence, *, certain: bool) -> Finding:
    had = failure.memory_bytes or memory_asked(job)
    wanted = had * evidence.thresholds.killed_job_factor if had else 32 * GIB
    where, lines = _setting(
        failure, f"memory = '{math.ceil(wanted / GIB)} GB'", f"mem_mb={math.ceil(wanted / MIB)}"
    )
    amount = "" if had else " The figure is only an example: double what it had."
    return MEMORY.finding(
        f"{_step(failure)} was {'' if certain else 'most likely '}killed for running out of "
        f"memory{f'; it had {size(had)}' if had else ''}.",
        _facts(failure),
        Fix(f"Give that step more memory {where}.{amount}", lines),
    )


def _time(failure: WorkflowFailure, job: Job, evidence: Evidence, *, certain: bool) -> Finding:
    had = failure.time_limit_seconds or time_limit(job)
    wanted = had * evidence.thresholds.killed_job_factor if had else 24 * 3600
    where, lines = _setting(
        failure, f"time = '{math.ceil(wanted / 3600)}h'", f"runtime={math.ceil(wanted / 60)}"
    )
    summary = (
        f"{_step(failure)} was {'' if certain else 'most likely '}stopped by the scheduler at its "
        f"time limit{f' of {duration(had)}' if had else ''}."
    )
    if not certain:
        summary += (
            " Some schedulers send the same signal at a memory limit, so check the job's state in `sacct`."
        )
    unit = " `runtime` is in minutes." if failure.tool == "Snakemake" else ""
    amount = "" if had else " The figure is only an example: double what it had."
    return TIME.finding(
        summary, _facts(failure), Fix(f"Give that step more time {where}.{unit}{amount}", lines)
    )


def _settings(failure: WorkflowFailure) -> Finding:
    resume = (
        "Run it again with `-resume`"
        if failure.tool == "Nextflow"
        else "Run it again with `--rerun-incomplete`"
    )
    return SETTINGS.finding(
        f"On a cluster executor, {failure.tool} submits each step as a job of its own, so a larger request "
        "for the job that launches it does not reach the steps.",
        fix=Fix(f"{resume}, which keeps the steps that have finished."),
    )


def _refused(failure: WorkflowFailure, evidence: Evidence) -> Finding:
    messages = evidence.all(SchedulerMessage)
    kinds = [message.kind for message in messages]
    nextflow = failure.tool == "Nextflow"
    facts = list(dict.fromkeys(quoted(message.line, 200) for message in messages))[:2] or _facts(failure)
    place = "in `nextflow.config`" if nextflow else "in your profile or on the command line"
    words = " ".join(message.line for message in messages)
    kind = next((kind for kind in _SUBMISSION if kind in kinds), "time" if "MaxWall" in words else None)
    if kind:
        why, in_nextflow, in_snakemake = _SUBMISSION[kind]
        lines = f"process.{in_nextflow}" if nextflow else f"snakemake {in_snakemake}"
        caveat = (
            "`resourceLimits` needs Nextflow 24.04 or later."
            if "resourceLimits" in lines
            else "A step's own setting may need the same change."
        )
        fix = Fix(
            f"Set it {place}, with a value that suits this cluster; `sinfo` describes its partitions. {caveat}",
            lines.replace("RULE", _short_name(failure)),
        )
    elif "policy" in kinds or "limit-code" in kinds:
        why = "it breaks a limit of your account or QOS, most often on the number of submitted jobs"
        lines = "executor.queueSize = 50" if nextflow else "snakemake --jobs 50"
        fix = Fix(
            "Keep fewer jobs in the queue than your limit, and check that the step's time and size "
            "are allowed.",
            lines,
        )
    elif failure.exit_status == 127 or any(logged(evidence, code) for code in _NO_SCHEDULER):
        why = "the command that submits jobs was not found"
        local = "`process.executor = 'local'`" if nextflow else "`--cores`, and no cluster option or profile"
        fix = Fix(
            "Start it on the cluster's login node, outside any container, and check that it is set up for "
            f"this cluster's scheduler. On a machine with no scheduler, run it locally, with {local}."
        )
    else:
        why = "the scheduler refused it, or could not be reached"
        settings = (
            "`queue`, `time`, `memory` and `clusterOptions`"
            if nextflow
            else "`slurm_partition`, `slurm_account`, `runtime` and `mem_mb`"
        )
        fix = Fix(
            f"Check {settings} {place} against the message, and that `sbatch` works where the workflow runs."
        )
    return REFUSED.finding(f"{_step(failure)} could not be submitted: {why}.", facts, fix)


def _too_large(failure: WorkflowFailure) -> Finding:
    available = failure.available or ""
    cap = f"memory: '{available}'" if available.endswith("B") else f"cpus: {available or 1}"
    return REFUSED.finding(
        f"{_step(failure)} asks for more {'memory' if available.endswith('B') else 'CPUs'} than the "
        "machine or job that Nextflow runs in has. It is using the local executor, and not submitting "
        "steps to the cluster.",
        _facts(failure),
        Fix(
            "Set the executor in `nextflow.config`, or use your site's `-profile`. To stay local, cap the "
            f"requests with `process.resourceLimits = [{cap}]` (`--max_memory` and `--max_cpus` in older "
            "nf-core pipelines).",
            "process.executor = 'slurm'",
        ),
    )


def _failed(failure: WorkflowFailure) -> Finding:
    status, exit = explain_exit(failure.exit_status, None)
    how = f" with {status}, {exit.meaning}" if failure.exit_status else ""
    if failure.tool == "Nextflow":
        text = (
            "Read `.command.err` and `.command.sh` in its work directory, mend the command or its "
            "input, and run with `-resume`."
        )
    else:
        text = (
            "Read the rule's log and its job's log under `.snakemake/slurm_logs`; `--show-failed-logs` "
            "prints them. If the job was killed, raise the rule's `mem_mb` or `runtime` under "
            "`resources:`."
        )
    command = (
        f"sacct -j {failure.slurm_job} -o JobID,State,ExitCode,Elapsed,ReqMem,MaxRSS"
        if failure.slurm_job
        else None
    )
    known = " Its own error is below." if failure.error else " The report does not show why."
    return FAILED.finding(
        f"{_step(failure)} failed{how}.{known}",
        _facts(failure),
        Fix(text, command),
        topic=exit.topic if exit.topic != "exit-codes" else None,
    )
