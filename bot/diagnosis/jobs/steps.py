"""What srun and slurmstepd say while they start and run a job's steps."""

from collections import defaultdict
from collections.abc import Iterator

from bot.diagnosis.evidence import Evidence
from bot.diagnosis.jobs.exits import SIGNAL_OF_WORDS, explain_exit
from bot.diagnosis.jobs.records import Job, SchedulerMessage
from bot.diagnosis.rule import Rule, check
from bot.finding import Finding, Fix
from bot.wording import quoted

WAITING = Rule(
    "step-waiting", "problem", "job-step-stuck", "A step waits for resources that another step holds"
)
TOO_LARGE = Rule(
    "step-too-large", "problem", "job-step-stuck", "A step asks for more than its job has", tier="error"
)
INHERITED = Rule(
    "step-stale-environment",
    "problem",
    "interactive-job",
    "srun inherited the settings of another job",
    tier="error",
)
FEWER_NODES = Rule(
    "step-fewer-nodes", "note", "tasks-vs-cpus", "There are fewer tasks than nodes", tier="minor"
)
NO_PROGRAM = Rule("step-no-program", "problem", "modules", "srun cannot start the program", tier="ending")
PATH = Rule(
    "step-bad-path", "problem", "exit-codes", "A job's output file or directory cannot be used", tier="ending"
)
NODE_FAULT = Rule(
    "step-node-fault", "problem", "node-failure", "A node could not start or end a step", True, tier="ending"
)
X11 = Rule("step-no-display", "problem", "interactive-job", "X11 forwarding is not set up", tier="error")
PBS_LIMIT = Rule(
    "pbs-limit-exceeded",
    "problem",
    "thread-oversubscription",
    "PBS killed a job for its CPU or local disk use",
    tier="cause",
)
HARMLESS = Rule(
    "step-harmless",
    "note",
    "job-status",
    "A message of Slurm's that does no harm by itself",
    tier="minor",
    vague=True,
)
QUEUED = Rule(
    "step-queued", "note", "why-waiting", "An interactive job waits in the queue", tier="minor", vague=True
)
GRANTED = Rule(
    "step-granted", "ok", "interactive-job", "An interactive job got its resources", tier="minor", vague=True
)
EXITED = Rule(
    "task-exited",
    "problem",
    "exit-codes",
    "A task exited with an error or a signal",
    tier="minor",
    explains=("step-aborted", "job-cancelled", "step-task-failure"),
    vague=True,
)
TASK_FAILURE = Rule(
    "step-task-failure",
    "problem",
    "exit-codes",
    "A step was stopped because one of its tasks failed",
    tier="minor",
    explains=("step-aborted", "job-cancelled"),
    vague=True,
)
ABORTED = Rule(
    "step-aborted",
    "note",
    "exit-codes",
    "A step was stopped, for a reason that is not shown",
    tier="minor",
    vague=True,
)

# By kind of message: the rule, a topic if not the rule's, the summary, the fix and its command.
_ADVICE: dict[str, tuple[Rule, str | None, str, str, str | None]] = {
    "task-failure": (
        TASK_FAILURE,
        None,
        "Slurm stopped the step because one of its tasks failed or called `MPI_Abort`. This line does not say why.",
        "Look above it for the first error: the other tasks were only stopped along with that one.",
        None,
    ),
    "step-too-large": (
        TOO_LARGE,
        None,
        "An `srun` inside the job asks for more tasks, CPUs, memory, GPUs or nodes than the job was "
        "allocated.",
        "Drop the sizes from that `srun`, so that it takes them from the job, or raise the job's own "
        "request (`--ntasks`, `--cpus-per-task`, `--mem`, `--gres`) to match. If you submitted from inside "
        "another job, such as an interactive session, `srun` may have inherited that job's sizes through "
        "`SLURM_` variables: submit from a login shell.",
        None,
    ),
    "step-limit": (
        TOO_LARGE,
        "many-small-tasks",
        "The job has started as many steps as Slurm allows (MaxStepCount).",
        "Run short commands without `srun`, or split the work over a job array.",
        None,
    ),
    "job-gone": (
        INHERITED,
        None,
        "`srun` tried to run inside a job that has ended. Either its time ran out, or this shell still "
        "has that job's `SLURM_JOB_ID`.",
        "Leave this shell or clear the variables, then ask for a new allocation.",
        "unset SLURM_JOB_ID SLURM_JOBID",
    ),
    "cpu-binding": (
        INHERITED,
        "cpu-affinity",
        "`srun` was told to bind to CPUs that this job does not have. That usually happens when a job is "
        "submitted from inside another job, and inherits its CPU binding.",
        "Submit from a login shell, or put this before `srun`. `srun --cpu-bind=none` also gets round it.",
        "unset ${!SLURM_CPU_BIND*}",
    ),
    "layout": (
        TOO_LARGE,
        "cpu-affinity",
        "Slurm could not fit the step's tasks onto the CPUs that the job has on a node.",
        "Give `srun` the same `--ntasks` and `--cpus-per-task` as the job, and remove any `--hint`, "
        "`--threads-per-core` or `--cpu-bind`. If it still fails, tell the support staff.",
        None,
    ),
    "unkillable": (
        NODE_FAULT,
        None,
        "The job's processes would not die when Slurm ended it, usually because they were stuck on a file "
        "system or a GPU. Slurm normally drains the node.",
        "Check that the last output files are whole. The support staff need to look at the node.",
        None,
    ),
    "no-terminal": (
        HARMLESS,
        "interactive-job",
        "`srun` ignored `--pty`, because it was not started from a terminal.",
        "Leave `--pty` out in scripts. Over ssh, use `ssh -t`.",
        None,
    ),
    "revoked": (
        ABORTED,
        "interactive-job",
        "The allocation was withdrawn: it was cancelled or refused, or it reached its time limit.",
        "This shows which.",
        "sacct -X -j JOBID -o JobID,State%30,Elapsed,Timelimit",
    ),
    "fewer-nodes": (
        FEWER_NODES,
        None,
        "There are fewer tasks ({value}) than nodes ({name}), so Slurm uses fewer nodes.",
        "Make `--nodes` no larger than `--ntasks`. For a single-task step, use `srun --nodes=1 --ntasks=1`.",
        None,
    ),
    "script-as-shell": (
        NO_PROGRAM,
        "write-job-script",
        "A directive has lost its `#`, so Slurm ignored it and the shell ran it as a command.",
        "Start each directive with exactly `#SBATCH`.",
        None,
    ),
    "output-file": (
        PATH,
        None,
        "The job failed at once because Slurm could not open its output file ({value}).",
        "Create the directory in `--output` and `--error` with `mkdir -p` before you submit, and check "
        "that it is writable, within quota and visible on the compute nodes.",
        None,
    ),
    "work-dir": (
        PATH,
        "local-scratch",
        "The job's working directory {name} cannot be entered on the compute node ({value}), so it ran in "
        "`/tmp` instead.",
        "Submit from a directory on a shared file system, or set one with `--chdir`. If it is a shared "
        "one, the node may have lost its mount: tell the support staff.",
        None,
    ),
    "tmp-dir": (
        HARMLESS,
        "local-scratch",
        "The `TMPDIR` that the job inherited, {name}, cannot be created on the node, so Slurm uses "
        "`/tmp`. This is usually harmless.",
        "To silence it, `unset TMPDIR` before you submit.",
        None,
    ),
    "node-fault": (
        NODE_FAULT,
        None,
        "A node could not start or end the job's processes. That is a fault of the node or its file "
        "systems, not of your script.",
        "Resubmit, leaving that node out with `--exclude`. The support staff need to look at it.",
        None,
    ),
    "pbs-cpus": (
        PBS_LIMIT,
        None,
        "PBS killed the job for using {value} CPUs when it asked for {name}: the program starts more "
        "threads or processes than that.",
        "Limit its threads with `OMP_NUM_THREADS` or its own option, or ask for more with `ncpus`.",
        None,
    ),
    "pbs-jobfs": (
        PBS_LIMIT,
        "local-scratch",
        "PBS killed the job for writing more than its {value} of node-local disk (jobfs).",
        "Ask for more with `-l jobfs=`, which is divided among the nodes, or point `TMPDIR` at scratch.",
        None,
    ),
    "x11": (
        X11,
        None,
        "`--x11` needs a display, and this session has none, or the cluster does not forward it.",
        "Log in with `ssh -X` (with an X server running on your own machine), or leave out `--x11`.",
        None,
    ),
    "memory-touched": (
        HARMLESS,
        "out-of-memory",
        "The job touched its memory limit at some point. File cache can cause this, and it is harmless if "
        "the job completed.",
        "Check that the results are whole. If the job failed, raise `--mem`.",
        None,
    ),
    "harmless": (
        HARMLESS,
        None,
        "This message comes from Slurm's own housekeeping on the node, and is normally harmless.",
        "If the job failed, look for another error in its log.",
        None,
    ),
}


@check
def steps(evidence: Evidence) -> Iterator[Finding]:
    by_kind: dict[str, list[SchedulerMessage]] = defaultdict(list)
    for message in evidence.all(SchedulerMessage):
        by_kind[message.kind].append(message)
    for kind, (message, *_) in by_kind.items():
        facts = [quoted(message.line, 200)]
        if kind in _ADVICE:
            rule, topic, summary, text, command = _ADVICE[kind]
            values = {name: quoted(message.values.get(name, "")) for name in ("name", "value")}
            yield rule.finding(summary.format(**values), facts, Fix(text, command), topic=topic)
        elif kind == "no-program":
            yield _no_program(message)
        elif kind == "step-waiting":
            yield _waiting(message, started="step-started" in by_kind)
        elif kind == "task-exited":
            yield _exited(by_kind[kind])
        elif kind == "step-aborted":
            summary = (
                "The step was stopped from outside. These lines are only the aftermath, and do not say why."
            )
            fix = Fix(
                "Look above them for the first error, and at the job's state.",
                "sacct -j JOBID -o JobID,State%30,ExitCode,Elapsed,Timelimit,ReqMem,MaxRSS",
            )
            yield ABORTED.finding(summary, facts, fix)
    if by_kind.keys() == {"queued"} and not evidence.first(Job):
        job = by_kind["queued"][0].values["job"]
        yield QUEUED.finding(
            f"Job {job} has not hung: it is queued like any other job, and the prompt returns when "
            "resources are free.",
            fix=Fix(
                "Wait, or ask for less time or fewer resources. In another terminal, this shows the "
                "reason and the estimated start.",
                f"squeue --start -j {job}",
            ),
            job=job,
        )
    elif "granted" in by_kind and len(by_kind["granted"]) + len(by_kind.get("queued", [])) == len(
        evidence.records
    ):
        yield GRANTED.finding(
            "Slurm granted the allocation. These lines are normal progress messages, not errors."
        )


def _no_program(message: SchedulerMessage) -> Finding:
    name, error = quoted(message.values["name"]), message.values["value"]
    facts = [quoted(message.line, 200)]
    if message.values["name"].endswith("slurm_script"):
        return NO_PROGRAM.finding(
            "The batch script could not start: the interpreter named on its `#!` line is missing on the "
            "node, or cannot be run.",
            facts,
            Fix("Correct the script's first line (the shebang).", "#!/bin/bash"),
            topic="write-job-script",
        )
    if error.startswith("No such"):
        text = (
            "Load its module or activate its environment before `srun`, or give its full path, which "
            "must exist on the compute nodes. A file in this directory needs `./`."
        )
        return NO_PROGRAM.finding(
            f"`srun` could not start {name}: it was not found on the node's PATH or at that path.",
            facts,
            Fix(text),
        )
    if error.startswith("Permission"):
        text = (
            "Make it executable with `chmod +x`, or run it through its interpreter, as in `srun python "
            "script.py`."
        )
        return NO_PROGRAM.finding(
            f"`srun` could not start {name}: permission denied, as it is not executable.",
            facts,
            Fix(text),
            topic="file-permissions",
        )
    text = "Start a script with a `#!` line such as `#!/bin/bash`; rebuild a binary for this kind of node."
    return NO_PROGRAM.finding(
        f"`srun` could not start {name}: it has no `#!` line, or is built for another architecture.",
        facts,
        Fix(text),
        topic="write-job-script",
    )


def _waiting(message: SchedulerMessage, *, started: bool) -> Finding:
    return WAITING.finding(
        "`srun` cannot start its step because another step of the same job holds the CPUs, memory or "
        "GPUs. That is often the "
        "interactive shell itself, or an earlier background "
        f"`srun`.{' It did start once they were free.' if started else ''}",
        [quoted(message.line, 200)],
        Fix(
            "Inside an interactive `srun`, use `srun --overlap` (with `--mem=0` if it then complains of "
            "memory), or start the session with `salloc`. For steps side by side, give each "
            "its part with `srun --exact --ntasks=1` and ask for memory with `--mem-per-cpu`."
        ),
        severity="note" if started else None,
    )


def _exited(messages: list[SchedulerMessage]) -> Finding:
    # A signal says more than the exit codes of the tasks that were stopped because of it.
    message = next(
        (each for each in messages if each.values.get("signal", "Killed") != "Killed"), messages[0]
    )
    values = message.values
    status, exit = explain_exit(int(values.get("value", 0)), SIGNAL_OF_WORDS.get(values.get("signal", "")))
    others = (
        f" ({len(messages) - 1} more such lines follow from it or repeat it)" if len(messages) > 1 else ""
    )
    return EXITED.finding(
        f"Task {values['tasks'][:40]} on {quoted(values['name'])} ended with {status}, {exit.meaning}.",
        [quoted(message.line, 200) + others],
        Fix(exit.next_step),
        topic=exit.topic,
    )
