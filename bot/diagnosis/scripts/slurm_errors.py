"""The errors and warnings of sbatch, srun, salloc and slurmstepd, and of sites' submit plugins."""

import re
from collections.abc import Iterator

from bot.diagnosis.jobs.records import SchedulerMessage
from bot.diagnosis.pastes.paste import Paste
from bot.diagnosis.scripts.options import read_options

TRIGGERS = (
    "sbatch:",
    "srun:",
    "salloc:",
    "slurmstepd",
    "squeue:",
    "sacct:",
    "sinfo:",
    "scancel:",
    "slurm_load_",
    "slurm_script",
    "submission failed",
    "allocation failure",
    "unable to allocate resources",
    "requested node configuration",
    "invalid account or",
    "violates accounting",
    "slurm controller",
    "step creation",
    "unable to create step",
    "permission denied for job",
    "bad interpreter",
    "$'\\r'",
    "pam_slurm_adopt",
    "job dependency problem",
    "invalid qos spec",
    "invalid partition name",
    "invalid generic resource",
    "invalid job array spec",
    "invalid feature spec",
    "socket timed out on",
    "memory specification can",
    "requested time limit is",
    "dos line breaks",
    "look like a batch script",
    "more processors requested",
    "submit_filter",
    "job killed: ncpus",
    "jobfs quota",
    "due to task failure",
)

_NAME = r"[\w.,:=+/@${}-]+"
# In order: the first that matches a line gives its kind. The texts are those of src/common/slurm_errno.c.
_KINDS = {
    "line-ends": r"script contains DOS line breaks|\$'\\r': command not found|\^M: bad interpreter",
    "no-shebang": r"does not look like a batch script",
    "bad-script": r"Batch script (?:is empty|contains only whitespace|contains a NULL)"
    r"|Unable to open file (?P<name>\S+)",
    "bad-directive": r"Invalid directive found in batch script: (?P<name>\S+)"
    r"|sbatch: error: Invalid argument: (?P<name2>\S+)",
    "bad-option": r"(?:sbatch|srun|salloc): (?:unrecognized option|invalid option --"
    r"|option) ['‘`](?P<name>[^'’]+)",
    "bad-value": r"Invalid numeric value \"(?P<value>[^\"]*)\" for (?P<name>[\w-]+)"
    r"|[Ii]nvalid (?P<name2>--[\w-]+) (?:specification|argument)"
    r"|error: \"(?P<value2>[^\"]*)\" is not a valid (?P<name3>node) count"
    r"|error: [Ii]nvalid (?P<name4>memory|time limit) (?:constraint|specification)",
    "exclusive-options": r"(?P<name>--[\w-]+|SLURM_MEM\w+),? .{0,60}mutually exclusive"
    r"|cpus.per.task set by two different environment variables",
    "account": r"Invalid account or account/partition combination"
    r"|User's group not permitted to use this partition",
    "partition": rf"invalid partition specified: (?P<name>{_NAME})|Invalid partition name specified"
    r"|No partition specified or system default",
    "qos": r"Invalid qos specification",
    "limit-code": r"error: (?P<name>(?:QOS|Assoc)[A-Z][A-Za-z]+|Max[A-Za-z]+Per(?:Account|User))\b",
    "policy": r"Job violates accounting/QOS policy",
    "time": r"[Rr]equested time limit is invalid|Time limit specification required",
    "memory": r"Memory specification can ?not be satisfied|(?:submission failed"
    r"|allocate resources): Memory required by task",
    "step-too-large": r"Unable to create (?:job )?step(?: for job (?P<job>\d+))?: (?P<name>More processors"
    r"|Memory required|Requested node conf|Invalid generic|Insufficient GRES"
    r"|Invalid Trackable)"
    r"|Only allocated \d+ nodes asked for \d+",
    "job-gone": r"Slurm job \d+ has expired|Unable to (?:confirm allocation"
    r"|create step) for job \d+: (?:Invalid job id|Job/step already)",
    "configuration": r"Requested node configurations? is not available",
    "partition-limit": r"Requested partition configuration not available now",
    "busy": r"Immediate execution impossible|(?:allocate resources|allocate failed): Requested nodes are busy",
    "state-disk": r"I/O error writing script/environment",
    "size": r"More processors requested than permitted|(?:Node|CPU|Task) count specification invalid"
    r"|CPU count per node can ?not be satisfied",
    "gres": r"Invalid generic resource \(gres\) specification|Invalid Trackable RESource"
    r"|Invalid GRES specification|Duplicate generic resource",
    "feature": r"Invalid (?:preferred )?feature specification",
    "node-name": r"Invalid node name specified|Requested nodes not in this partition",
    "dependency": r"Job dependency problem|Circular job dependency",
    "array": r"Invalid job array specification",
    "reservation": r"Access denied to requested reservation|Requested reservation (?:is invalid"
    r"|not usable now)",
    "license": r"Invalid license specification",
    "closed": r"Required partition not available|System submissions disabled|Partition in DOWN state"
    r"|due to maintenance reservation",
    "nodes-unavailable": r"Required node not available \(down, drained or reserved\)",
    "queue-full": r"Slurm temporarily unable to accept job|MaxJobCount limit reached|Slurm job queue full"
    r"|submission failed: Resource temporarily unavailable",
    "unreachable": r"Unable to contact slurm controller|Socket timed out on send/recv"
    r"|Zero Bytes were transmitted|backup controller in standby"
    r"|Protocol authentication error|(?i:Munge (?:en|de)code failed)"
    r"|Could not establish a configuration source"
    r"|slurm_persist_conn_open\w*: failed|Problem talking to the database|Unexpected message received",
    "unknown-job": r"Invalid job id specified",
    "not-permitted": r"Access/permission denied for job (?P<job>\d+)",
    "no-job-on-node": r"Access denied(?: by pam_slurm_adopt|: user .{0,60} has no active jobs)",
    "step-waiting": r"(?:Job (?P<job>\d+) )?step creation (?:temporarily|still) disabled"
    r"|Unable to create step for job \d+: Requested nodes are busy",
    "step-started": r"Step created for ",
    "step-limit": r"Step limit reached for this job",
    "cpu-binding": r"CPU binding outside of job step allocation|Unable to satisfy cpu bind request",
    "layout": r"Unable to layout tasks on given cpus",
    "fewer-nodes": r"can't run (?P<value>\d+) processes on (?P<name>\d+) nodes",
    "no-program": r"execve\(\): ?(?P<name>[^:]+): (?P<value>No such file or directory|Permission denied"
    r"|Exec format error)",
    "script-as-shell": r"slurm_script: line \d+: (?P<name>#?SBATCH): command not found",
    "output-file": r"(?:Could not|Unable to) open (?:stdout|stderr) file (?P<name>[^:]+): "
    r"(?P<value>[A-Za-z -]+)|IO setup failed: (?P<value2>[A-Za-z -]+)",
    "work-dir": r"couldn't chdir to [`'](?P<name>[^']+)': (?P<value>[A-Za-z ]+)",
    "tmp-dir": r"Unable to create TMPDIR \[(?P<name>[^\]]+)\]",
    "node-fault": r"Task launch for \S+ failed on node (?P<name>[\w.-]+)|Prolog (?:hung|failed) on node"
    r"|Nodes (?P<name2>\S+) are still not ready"
    r"|Something is wrong with the boot of the nodes|Job credential expired|Slurmd could not (?:execve job"
    r"|connect IO)|container_[gp]_join|TaskProlog failed|Unable to establish control machine address",
    "unkillable": r"NOT ENDING WITH SIGNALS",
    "pbs-cpus": r"job killed: ncpus (?P<value>[\d.]+) exceeded limit (?P<name>\d+)",
    "pbs-jobfs": r"exceeding jobfs quota\. Quota: (?P<value>[\w.]+)",
    "x11": r"X11 forwarding not available|No DISPLAY variable set, cannot setup x11",
    "memory-touched": r"Exceeded (?:job|step) memory limit at some point",
    "harmless": r"_is_a_lwp|Unable to (?:remove|destroy|move) .{0,30}cgroup|_cgroup_procs_check"
    r"|task/cgroup: unable to add|Detected zonesort setup failure|Can't propagate RLIMIT_\w+",
    "no-terminal": r"Not using a pseudo-terminal",
    "revoked": r"Job allocation \d+ has been revoked",
    "task-exited": r"(?P<name>[\w.-]+): tasks? (?P<tasks>[\d,-]+): (?:Exited with exit code "
    r"(?P<value>\d{1,3})\b|(?P<signal>Killed|Segmentation fault|Aborted|Bus error"
    r"|Illegal instruction|Floating point exception))",
    "task-failure": r"CANCELLED AT \S+ DUE TO TASK FAILURE",
    "step-aborted": r"Job step aborted|\*\*\* STEP \S+ ON \S+ CANCELLED AT|Force Terminated (?:job|Step)"
    r"|tasks? [\d,-]+: Terminated|Terminating (?:job step|StepId)|Timed out waiting for job step to complete",
    "queued": r"(?i:job) (?P<job>\d+) queued and waiting for resources",
    "granted": r"has been allocated resources|Granted job allocation",
    "refused": r"(?:Batch job submission failed|Unable to allocate resources|Job submit/allocate failed"
    r"|allocation failure): (?P<name>.+)",
    "site": r"^(?:sbatch|salloc): error: (?!line must start|For instance|instead of expected"
    r"|Try )(?P<name>.*[A-Za-z].*)"
    r"|^(?:sbatch|srun|salloc): (?:error: (?=\W*(?:ERROR|You|Please|cli_filter|job_submit))"
    r"|(?=ERROR))(?P<name2>.+)"
    r"|^sbatch: (?P<name3>(?i:note|warning):.+)|\[SUBMIT_FILTER\] (?P<name4>.+)"
    r"|(?:Error: |[\"`“])sbatch: error: (?P<name5>[A-Za-z][^\"`”]+)",  # quoted by a user or a tool
}
_PATTERNS = {kind: re.compile(pattern) for kind, pattern in _KINDS.items()}
_SPEAKER = re.compile(
    r"(?:s(?:batch|run|alloc|queue|acct|info|cancel|control|lurmstepd\S*|lurm_load_\w+ error)|error"
    r"|allocation failure): "
)
_TRIGGER = re.compile("|".join(map(re.escape, TRIGGERS)))
MOST_MESSAGES = 2000


def parse(paste: Paste) -> Iterator[SchedulerMessage]:
    seen: set[str] = set()
    for index, line in enumerate(paste.lines):
        line = line[:1500]
        spoken = _SPEAKER.match(line)
        if spoken and not line.startswith("error"):
            paste.claim(index)
        for part in _parts(line):
            if part in seen or len(seen) > MOST_MESSAGES:
                continue
            if message := _message(part, whole=bool(_SPEAKER.match(part))):
                seen.add(part)
                yield message


def _parts(line: str) -> list[str]:
    """A tool's exception, or a subject line, runs several of sbatch's lines together."""
    starts = [each.start() for each in re.finditer(r"sbatch: error:(?: |$)", line)][1:]
    pieces = (line[start:end] for start, end in zip([0, *starts], [*starts, None], strict=True))
    return [piece.removesuffix("\\n").rstrip() for piece in pieces]


def _message(line: str, *, whole: bool) -> SchedulerMessage | None:
    if not whole and not _TRIGGER.search(line.lower()):
        return None
    for kind, pattern in _PATTERNS.items():
        if match := pattern.search(line):
            values = {
                name.rstrip("2345"): value.strip()
                for name, value in match.groupdict().items()
                if value is not None
            }
            if kind == "bad-option" and (reading := read_options(values["name"])).slips and reading.mended:
                values["meant"] = " ".join(reading.words)
            return SchedulerMessage(kind, line if whole else match[0], values)
    return None
