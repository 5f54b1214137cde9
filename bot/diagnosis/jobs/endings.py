"""Why a finished job ended, and the request to use next time."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator

from bot.diagnosis.evidence import Evidence
from bot.diagnosis.jobs.exits import explain_exit
from bot.diagnosis.jobs.figures import (
    are_many,
    cpu_seconds,
    directive_caveat,
    family,
    finding_id,
    jobs_in,
    memory_asked,
    memory_line,
    memory_used,
    subject,
    time_limit,
    time_line,
)
from bot.diagnosis.jobs.records import Job
from bot.diagnosis.jobs.slurm_values import MEANT_AS_HOURS
from bot.diagnosis.rule import Rule, check
from bot.diagnosis.thresholds import Thresholds
from bot.finding import Finding, Fix
from bot.wording import count, duration, listed, quoted, size

_IDLE_SHARE = 0.05  # of one core: next to nothing
_HUNG = (
    r"(?i)(?<!not )(?<!n't )(?<!never )\b(?:hangs?|hung|hanging|stuck|frozen?|freezes|stall(?:s|ed))\b"
    r"(?! (?:in |as |on )?(?:the )?(?:queue|pending|waiting|PD\b))"
    r"|nothing (?:is )?running|no (?:cpu )?activity|(?:finishes|takes|runs) (?:in |only |just )+(?:a few )?minutes"
)
_NOT_REQUEUED = r"(?i)(?:\bnot|n't|never) (?:\w+ ){0,2}(?:re-?queue|re-?submitted|auto-?resubmit)"
_TOO_SOON = (
    r"(?i)(?:almost|nearly) (?:immediately|at once|instantly|straight)|within (?:a few )?(?:seconds|minutes)"
)
_CASCADE = ("task-exited", "step-aborted")
OUT_OF_MEMORY = Rule(
    "job-out-of-memory",
    "problem",
    "out-of-memory",
    "A job was killed for its memory use",
    tier="cause",
    explains=_CASCADE,
)
TIMEOUT = Rule(
    "job-timeout", "problem", "time-limit", "A job reached its time limit", tier="ending", explains=_CASCADE
)
NODE_FAILED = Rule(
    "job-node-failed",
    "problem",
    "node-failure",
    "A job died with its node",
    True,
    tier="root",
    explains=_CASCADE,
)
PREEMPTED = Rule(
    "job-preempted",
    "problem",
    "preemption",
    "A job was preempted or requeued",
    tier="ending",
    explains=_CASCADE,
)
CANCELLED = Rule(
    "job-cancelled",
    "note",
    "cancel-job",
    "Someone cancelled a job",
    tier="minor",
    explains=("step-aborted",),
    vague=True,
)
FAILED = Rule(
    "job-failed",
    "problem",
    "exit-codes",
    "What a job's exit code or signal means",
    tier="slowdown",
    explains=_CASCADE,
    vague=True,
)
STEP_FAILED = Rule(
    "job-step-failed", "problem", "exit-codes", "A completed job hides a failed step", tier="minor"
)
_RULE_OF_STATE = {
    "OUT_OF_MEMORY": OUT_OF_MEMORY,
    "TIMEOUT": TIMEOUT,
    "DEADLINE": TIMEOUT,
    "NODE_FAIL": NODE_FAILED,
    "BOOT_FAIL": NODE_FAILED,
    "PREEMPTED": PREEMPTED,
    "REQUEUED": PREEMPTED,
    "CANCELLED": CANCELLED,
    "FAILED": FAILED,
}


def ending(job: Job, thresholds: Thresholds) -> Rule | None:
    """The rule for how the job ended; None if it ended well, or has not."""
    rule = _RULE_OF_STATE.get(job.state or "")
    if rule in (TIMEOUT, NODE_FAILED, PREEMPTED) or job.state in ("PENDING", "RUNNING"):
        return rule
    if any(step.state == "OUT_OF_MEMORY" for step in job.steps):
        return OUT_OF_MEMORY
    # Without cgroups a memory kill is only a failure with a step at or over its request.
    used, asked = memory_used(job), memory_asked(job)
    if rule in (FAILED, CANCELLED) and not job.cancelled_by and used and asked:
        least = used.total_bytes if used.tasks_known else used.task_peak_bytes
        if (
            100 * least / asked >= thresholds.memory_full_percent
            and job.exit_code != 139
            and job.signal != 11
        ):
            return OUT_OF_MEMORY
    if job.state == "COMPLETED" and any(step.state == "FAILED" for step in job.steps):
        return STEP_FAILED
    return rule


@check
def endings(evidence: Evidence) -> Iterator[Finding]:
    jobs = jobs_in(evidence)
    groups: dict[tuple[Rule, object], list[Job]] = defaultdict(list)
    separate = len({family(job) for job in jobs if job.source != "log"}) in (2, 3) or any(
        job.source == "live" for job in jobs
    )
    for job in jobs:
        if rule := ending(job, evidence.thresholds):
            variant = _exit_status(job) if rule in (FAILED, STEP_FAILED) else None
            groups[rule, (variant, family(job) if separate else None)].append(job)
    for (rule, _), group in list(groups.items())[:12]:
        yield _WRITERS[rule](group, evidence)


def _facts(jobs: list[Job], job: Job, evidence: Evidence) -> list[str]:
    facts = [quoted(job.message, 200)] if job.message else []
    if job.source != "log" and not job.message:
        status = f", exit code {job.exit_code}" if job.exit_code else ""
        elapsed = f", after {duration(job.elapsed_seconds)}" if job.elapsed_seconds is not None else ""
        facts.append(f"State {job.state}{status}{elapsed}")
    if len(jobs) > 1 and all(each.id and "_" in each.id for each in jobs) and finding_id(jobs):
        facts.append(f"Tasks {listed([str(each.id).partition('_')[2] for each in jobs], 8)}")
    siblings = (each for each in evidence.all(Job) if family(each) == family(job) and each.id != job.id)
    if completed := sum(each.state == "COMPLETED" for each in siblings):
        facts.append(f"{count(completed, 'other task')} completed")
    return facts


def _rerun(jobs: list[Job]) -> str:
    indexes = [str(job.id).partition("_")[2] for job in jobs]
    if finding_id(jobs) and len(indexes) <= 20 and all(index.isdigit() for index in indexes):
        return (
            f" To rerun only {'these tasks' if len(jobs) > 1 else 'this task'}, submit with "
            f"`--array={','.join(indexes)}`."
        )
    return ""


def _was(jobs: list[Job]) -> str:
    return f"{subject(jobs)} {'were' if are_many(jobs) else 'was'}"


def _out_of_memory(jobs: list[Job], evidence: Evidence) -> Finding:
    job = max(jobs, key=lambda each: (memory_asked(each) or 0, memory_used(each) or (0,)))
    asked, used, facts = memory_asked(job), memory_used(job), _facts(jobs, job, evidence)
    killed_step = next((step for step in job.steps if step.state == "OUT_OF_MEMORY"), None)
    certain = killed_step or job.state == "OUT_OF_MEMORY"
    summary = (
        f"{_was(jobs)} {'' if certain else 'most likely '}killed for running out of memory (OOM, host RAM)"
    )
    peak = 0.0 if not used else used.total_bytes if used.tasks_known else used.task_peak_bytes
    if asked:
        summary += (
            f": it reached {size(peak)} against {size(asked)} requested"
            if peak
            else f": it needs more than the {size(asked)} requested"
        )
    elif peak:
        summary += f": it reached {size(peak)}"
    elif job.memory_per_cpu_bytes:
        summary += f": it needs more than the {size(job.memory_per_cpu_bytes)} per CPU requested"
    summary += "."
    if killed_step and job.state != "OUT_OF_MEMORY":
        summary += f" The job shows {job.state}, but step {quoted(killed_step.name)} is OUT_OF_MEMORY."
        summary += " Check that its results are whole." if job.state == "COMPLETED" else ""
    if used and used.tasks > 1 and used.tasks_known:
        facts.append(
            f"MaxRSS is one task's peak: {size(used.task_peak_bytes)}, and there are {used.tasks} tasks"
        )
    if asked and peak and 100 * peak / asked < evidence.thresholds.memory_note_percent:
        facts.append(
            "The recorded peak is under the limit because memory is sampled only now and then, which "
            "misses a "
            f"sudden spike{'; also, the limit holds on each node separately' if (job.node_count or 1) > 1 else ''}"
        )
    if basis := max(asked or 0, peak):
        wanted = basis * evidence.thresholds.killed_job_factor
        text = (
            "Ask for more memory. A killed job's use is only a lower bound, so start with this and trim "
            "it after "
            "a run that completes. If no node has that much, load less data at once."
        )
        fix = Fix(text + directive_caveat(job) + _rerun(jobs), memory_line(job, wanted))
    else:
        option = {"pbs": "`-l mem=`", "lsf": '`-M` and `-R "rusage[mem=...]"`'}.get(job.source)
        fix = Fix(
            f"Ask for more memory with {option or '`--mem` (or `--mem-per-cpu`)'}: double it, then trim "
            "it after "
            "a run that completes. If no node has that much, use fewer workers or load less data at once."
            f"{_rerun(jobs)}{'' if option else ' This shows what the job had and used.'}",
            None if option else f"sacct -j {job.id or 'JOBID'} -o JobID,State,ReqMem,MaxRSS",
        )
    return OUT_OF_MEMORY.finding(summary, facts, fix, job=finding_id(jobs))


def _timeout(jobs: list[Job], evidence: Evidence) -> Finding:
    job = max(jobs, key=lambda each: time_limit(each) or each.elapsed_seconds or 0)
    facts = _facts(jobs, job, evidence)
    if job.state == "DEADLINE":
        fix = Fix("Resubmit with a later `--deadline`, or a shorter `--time`.")
        return TIMEOUT.finding(
            f"{subject(jobs)} could not finish by the deadline.", facts, fix, job=finding_id(jobs)
        )
    if re.search("killed: cput|TERM_CPULIMIT", job.message or ""):
        option = "`-l cput=`" if job.source == "pbs" else "`-c`"
        return TIMEOUT.finding(
            f"{_was(jobs)} killed at the limit on CPU time, which adds up all its cores, not on wall time.",
            facts,
            Fix(f"Ask for more with {option}: at least the number of cores times the wall time."),
            job=finding_id(jobs),
        )
    # Slurm enforces the limit up to a minute or so late.
    limit = time_limit(job) or (job.elapsed_seconds or 0) // 60 * 60
    summary = (
        f"{_was(jobs)} killed at the wall time limit{f' of {duration(limit)}' if limit else ''}, "
        "before finishing."
    )
    used = cpu_seconds(job)
    if used is not None and limit and used < limit * _IDLE_SHARE and not (job.gpus or job.interactive):
        facts.append(
            f"Only {duration(used)} of CPU time is recorded. A killed step's time can be missing, but "
            "check its log in case it hung, as more time would not help then"
        )
    option = {"pbs": "`-l walltime=`", "lsf": "`-W`"}.get(job.source, "`--time`")
    fix = _more_time(job, limit, option, evidence)
    return TIMEOUT.finding(summary, facts, Fix(fix.text + _rerun(jobs), fix.command), job=finding_id(jobs))


def _more_time(job: Job, limit: float, option: str, evidence: Evidence) -> Fix:
    """Doubling is the remedy only for a job that was working, within the limit that its owner meant."""
    prose, is_slurm = evidence.prose, job.source not in ("pbs", "lsf")
    if is_slurm and limit / 60 in MEANT_AS_HOURS:
        return Fix(
            f"If you meant hours: Slurm reads both `{limit / 60:.0f}` and `{limit / 60:.0f}:00` as minutes, so "
            "write it like this. Otherwise ask for more time with `--time`.",
            time_line(job, limit * 60),
        )
    if re.search(_HUNG, prose):
        return Fix(
            "From what you say it may have hung, and then more time will not help. See when its log was last "
            "written, and look there for an earlier error or a killed worker; try a small run with fewer "
            f"threads. If it was working to the end, ask for more time with {option}."
        )
    if is_slurm and re.search(_NOT_REQUEUED, prose):
        return Fix(
            "Slurm does not requeue a job at its time limit. The program must do that on a warning signal, "
            "which reaches it only if it is started with `srun`. Ask for the signal that it handles, as here.",
            "#SBATCH --signal=USR1@120",
        )
    if not limit and re.search(_TOO_SOON, prose):
        return Fix(
            "If that came much sooner than you expected, the job had a shorter limit than you meant: a "
            f"default, or one that a tool set. Check {option} in the script that was really submitted, and "
            "write it in full, with hours and minutes."
        )
    return Fix(
        f"Ask for more time with {option}; how much the work needs is unknown, so try doubling it. If a "
        "tool submits for you, set it there. If that is over the queue's maximum, save checkpoints and "
        "resume in a second job.",
        time_line(job, limit * evidence.thresholds.killed_job_factor) if limit else None,
    )


def _node_failed(jobs: list[Job], evidence: Evidence) -> Finding:
    job = jobs[0]
    where = f" ({quoted(job.nodes)})" if job.nodes else ""
    return NODE_FAILED.finding(
        f"{_was(jobs)} ended by a node failure{where}. That is a fault of the cluster, not of your job.",
        _facts(jobs, job, evidence),
        Fix(
            "Resubmit it unchanged, unless it is already back in the queue; `--requeue` lets Slurm do "
            "that for "
            "you. The support staff should look at the node." + _rerun(jobs)
        ),
        job=finding_id(jobs),
    )


def _preempted(jobs: list[Job], evidence: Evidence) -> Finding:
    job = jobs[0]
    what = (
        "preempted: a job with higher priority needed the nodes. Your program did nothing wrong."
        if job.state == "PREEMPTED"
        else "stopped and requeued, as happens after preemption or a node failure. It runs again from "
        "the start."
    )
    return PREEMPTED.finding(
        f"{_was(jobs)} {what}",
        _facts(jobs, job, evidence),
        Fix(
            "Save checkpoints and let the job requeue, so that it resumes by itself, or use a "
            "partition or QOS "
            "that is not preemptible.",
            None if job.source in ("pbs", "lsf") else "#SBATCH --requeue\n#SBATCH --open-mode=append",
        ),
        job=finding_id(jobs),
    )


def _cancelled(jobs: list[Job], evidence: Evidence) -> Finding:
    job = jobs[0]
    by_root = all(each.cancelled_by == "0" for each in jobs)
    if by_root:
        summary = f"{_was(jobs)} cancelled by root (user id 0): an administrator or the system, not you."
        fix = Fix(
            "Ask the support staff why before you resubmit, and look for a message in its log and your mail."
        )
    elif re.match(r"TERM_\w*OWNER", job.message or ""):
        summary = f"{_was(jobs)} killed with `bkill` from your own account, and did not fail."
        fix = Fix("If you did not do that, look for a workflow tool or script of yours that did.")
    elif job.cancelled_by:
        summary = f"{_was(jobs)} cancelled by user {quoted(job.cancelled_by)}, and did not fail."
        fix = Fix(
            "If that is you (`id` shows your number), you or a tool of yours cancelled it. If not, ask "
            "the support staff."
        )
    else:
        summary = (
            f"{_was(jobs)} cancelled, with no time or memory limit named. Usually a person or a "
            "workflow tool did that."
        )
        fix = Fix(
            "This shows who cancelled it, by user id.", f"sacct -X -j {job.id or 'JOBID'} -o JobID,State%30"
        )
        fix = Fix("If you did not, ask the support staff.") if job.source in ("pbs", "lsf") else fix
    facts = _facts(jobs, job, evidence)
    return CANCELLED.finding(summary, facts, fix, job=finding_id(jobs), needs_staff=by_root)


def _exit_status(job: Job) -> tuple[int | None, int | None]:
    """The job's exit code and signal, or those of the step that explains them."""
    for step in job.steps:
        # srun passes on the signal that ended its step as an exit code.
        passed_on = step.signal and job.exit_code == step.signal
        if (
            passed_on
            or step.signal in (4, 6, 7, 8, 11, 53)
            or (step.state == "FAILED" and job.state == "COMPLETED")
        ):
            return step.exit_code, step.signal
    return job.exit_code, job.signal


def _failed(jobs: list[Job], evidence: Evidence) -> Finding:
    job = jobs[0]
    status, exit = explain_exit(*_exit_status(job))
    facts, text = _facts(jobs, job, evidence), exit.next_step
    summary = f"{subject(jobs)} failed with {status}, {exit.meaning}."
    topic = exit.topic
    used, asked = memory_used(job), memory_asked(job)
    if used and asked:
        facts.append(
            f"Memory: {size(used.task_peak_bytes or used.total_bytes)} recorded, {size(asked)} requested"
        )
    instant = (job.exit_code or 0) >= 0 and all(
        (each.elapsed_seconds or 0) <= evidence.thresholds.instant_failure_seconds for each in jobs
    )
    if instant and job.elapsed_seconds is not None and job.signal != 53 and topic == "exit-codes":
        summary += " It failed at once, so look at the first commands rather than at the resources."
        text += " If there is no output file, check that its directory exists and is writable."
    if path := job.log_path:
        facts.append(f"Its log is {quoted(path)}")
    nodes = {each.nodes for each in jobs}
    others = {
        each.nodes for each in evidence.all(Job) if each.state == "COMPLETED" and family(each) == family(job)
    }
    if len(jobs) > 2 and len(nodes) == 1 and job.nodes and others and not nodes & others:
        summary += (
            f" All of them ran on {quoted(job.nodes)} while tasks elsewhere completed, so suspect that node."
        )
        fix = Fix(
            f"Resubmit with {quoted('--exclude=' + job.nodes)}. The support staff should check the "
            f"node.{_rerun(jobs)}"
        )
        return FAILED.finding(
            summary, facts, fix, job=finding_id(jobs), topic="node-failure", needs_staff=True
        )
    return FAILED.finding(summary, facts, Fix(text + _rerun(jobs)), job=finding_id(jobs), topic=topic)


def _step_failed(jobs: list[Job], evidence: Evidence) -> Finding:
    step = next(step for step in jobs[0].steps if step.state == "FAILED")
    status, exit = explain_exit(step.exit_code, step.signal)
    return STEP_FAILED.finding(
        f"{subject(jobs)} ended as COMPLETED, but step {quoted(step.name)} failed with {status}, "
        f"{exit.meaning}. "
        "A job's state is only that of the script's last command.",
        _facts(jobs, jobs[0], evidence),
        Fix(
            f"{exit.next_step} Put `set -e` below the directives, so that a failure stops the job and shows."
        ),
        job=finding_id(jobs),
        topic=exit.topic,
    )


_WRITERS: dict[Rule, Callable[[list[Job], Evidence], Finding]] = {
    OUT_OF_MEMORY: _out_of_memory,
    TIMEOUT: _timeout,
    NODE_FAILED: _node_failed,
    PREEMPTED: _preempted,
    CANCELLED: _cancelled,
    FAILED: _failed,
    STEP_FAILED: _step_failed,
}
