"""Well-formed requests that do not ask for what their author meant."""

import re
from collections.abc import Iterator, Sequence

from bot.diagnosis.evidence import Evidence
from bot.diagnosis.jobs.records import Job
from bot.diagnosis.jobs.slurm_values import MEANT_AS_HOURS
from bot.diagnosis.queue.fit import excess, partition_of
from bot.diagnosis.rule import Rule, check
from bot.diagnosis.scripts.commands import read_program
from bot.diagnosis.scripts.records import Request
from bot.diagnosis.scripts.symptoms import complains, confirmed, ends_after
from bot.finding import Finding, Fix
from bot.wording import count, duration, listed, quoted, slurm_time

MEMORY_UNIT = Rule(
    "script-memory-unit",
    "problem",
    "request-memory",
    "Memory without a unit is in megabytes",
    tier="root",
    explains=("job-out-of-memory", "script-memory-short"),
)
TIME_MISREAD = Rule(
    "script-time-misread",
    "problem",
    "time-limit",
    "A time limit means minutes where hours were meant",
    tier="root",
    explains=("job-timeout", "script-time-short"),
)
CONFLICT = Rule(
    "script-conflict",
    "problem",
    "write-job-script",
    "Options contradict each other",
    tier="error",
    explains=("submit-conflict", "step-fewer-nodes"),
)
REPEATED = Rule("script-repeated-option", "note", "write-job-script", "An option is set twice", tier="minor")
TOO_LARGE = Rule(
    "script-too-large",
    "problem",
    "impossible-request",
    "A request exceeds the nodes or partition pasted with it",
    tier="root",
    explains=("submit-impossible", "submit-time"),
)
ARRAY_LOG = Rule(
    "script-array-one-log", "problem", "job-arrays", "An array's tasks write to one output file", tier="minor"
)
ARRAY_INDEX = Rule(
    "script-array-index", "note", "job-arrays", "An array's tasks do not use their index", tier="minor"
)
NO_ARRAY = Rule(
    "script-no-array",
    "note",
    "job-arrays",
    "A script uses an array's index but asks for no array",
    tier="minor",
)
LOG_FOLDER = Rule("script-log-folder", "note", "exit-codes", "The output file's directory may not exist")
_FEW_CPUS = 8
_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_WORKING_DAYS = (12, 24, 36, 48, 72, 96, 168)  # numbers that people mean as hours


@check
def requests(evidence: Evidence) -> Iterator[Finding]:
    for request in evidence.all(Request):
        yield from (confirmed(each, evidence.prose) for each in request_faults(request, evidence))


def request_faults(request: Request, evidence: Evidence) -> Iterator[Finding]:
    if "hetjob" not in request.intended:
        for look in (_memory_unit, _time_misread, _conflicts, _too_large, _array, _log_folder):
            yield from look(request, evidence)


def _memory_unit(request: Request, evidence: Evidence) -> Iterator[Finding]:
    for option in ("mem", "mem-per-cpu", "mem-per-gpu"):
        value = request.intended.get(option, "")
        if (
            not re.fullmatch("[0-9]{1,4}", value)
            or not 0 < int(value) <= evidence.thresholds.unitless_memory_mib
        ):
            continue
        words = f"{request.comments.get(option, '')} {evidence.prose}"
        # Tutorials ask for a round 100 MB and mean it.
        meant = (int(value) % 50 == 0 or re.search(rf"(?i)\b{value} ?M", words)) and not re.search(
            rf"(?i)\b{value} ?G|memory limit|oom", words
        )
        if not meant or any(job.state == "OUT_OF_MEMORY" for job in evidence.all(Job)):
            yield MEMORY_UNIT.finding(
                f"`--{option}={value}` has no unit, so it asks for {value} MB (megabytes), not {value} GB. "
                "Almost any program is killed for running out of memory with so little.",
                fix=Fix("Add the unit.", request.written(option, f"{value}G")),
            )


def _time_misread(request: Request, evidence: Evidence) -> Iterator[Finding]:
    value = request.intended.get("time", "")
    match = re.fullmatch(r"(0{1,2}:(?=\d+:))?([0-9]{1,3})(?::([0-5][0-9]))?", value)
    seconds = request.job.time_limit_seconds
    if not match or not int(match[2]) or not seconds:
        return
    number, two_parts = int(match[2]), bool(match[3]) and not match[1]
    words = f"{request.comments.get('time', '')} {evidence.prose}"
    spelt = f"{number}|{_NUMBER_WORDS[number - 1]}" if number <= len(_NUMBER_WORDS) else number
    said = re.search(rf"(?i)(?<![\w.:])(?:{spelt})[ -]?(h\b|hr|hour|day)", words)
    timed_out = any(job.state == "TIMEOUT" for job in evidence.all(Job))
    sure = bool(said) or (
        two_parts and (number in _WORKING_DAYS or re.search(r"(?i)\b(hours|killed|cancelled)\b", words))
    )
    sure = sure or (
        timed_out and not match[1] and (number in _WORKING_DAYS or (two_parts and number % 5 != 0))
    )
    # Nobody asks for a GPU or many cores for just a few minutes, and writes it like this.
    large = request.command == "script" and (bool(request.job.gpus) or (request.job.cpus or 1) > _FEW_CPUS)
    sure = sure or (
        two_parts and large and number > 1 and number % 5 != 0 and not re.search(r"(?i)\b(min|test)", words)
    )
    # One who meant minutes would not be surprised when they are up.
    surprised = ends_after(seconds, evidence) or (two_parts and complains("out_of_time", evidence.prose))
    chosen = re.search(rf"(?i)\b(?:for|set|to|of|gave it|wanted|requested) (?:{spelt})[ -]?min", words)
    sure = sure or (surprised and not (match[1] or chosen) and number in (5, 10, *MEANT_AS_HOURS))
    doubtful = (two_parts and number % 5 != 0) or (not match[1] and number in _WORKING_DAYS)
    if not sure and (not doubtful or re.search(r"(?i)\bmin", words)):
        return
    meant = number * 86400 if said and said[1].lower() == "day" else seconds * 60
    form = (
        "a bare number is minutes"
        if not match[3]
        else "two numbers are minutes:seconds"
        if two_parts
        else "three numbers are hours:minutes:seconds"
    )
    yield TIME_MISREAD.finding(
        f"`--time={value}` means {count(seconds / 60, 'minute')}, not {count(meant / 3600, 'hour')}: "
        f"{form}. The job is killed when that time limit is up.",
        fix=Fix(
            f"For {duration(meant)}, write it as `HH:MM:SS` or `D-HH:MM:SS`.",
            request.written("time", slurm_time(meant)),
        ),
        severity=None if sure else "note",
    )


def _conflicts(request: Request, evidence: Evidence) -> Iterator[Finding]:
    options, job = request.intended, request.job
    for rivals, topic in (
        (("mem", "mem-per-cpu", "mem-per-gpu"), "request-memory"),
        (("cpus-per-task", "cpus-per-gpu"), "tasks-vs-cpus"),
    ):
        if len(used := [name for name in rivals if name in request.options]) > 1:
            yield CONFLICT.finding(
                f"{listed([quoted(f'--{name}={options[name]}') for name in used])} are mutually exclusive, "
                "so Slurm refuses the job.",
                fix=Fix("Keep only one of them, such as this.", request.written(used[0], options[used[0]])),
                topic=topic,
            )
    nodes, tasks, per_node = job.node_count, job.tasks, job.tasks_per_node
    if nodes and tasks and "ntasks" in options and "-" not in options["nodes"]:
        if per_node and tasks > nodes * per_node:
            yield CONFLICT.finding(
                f"`--ntasks={tasks}` conflicts with `--nodes={nodes}` and `--ntasks-per-node={per_node}`, "
                f"which make room for only {count(nodes * per_node, 'task')}.",
                fix=Fix(
                    "Remove `--ntasks`, or ask for enough nodes.",
                    request.written("nodes", -(-tasks // per_node)),
                ),
                topic="tasks-vs-cpus",
            )
        elif tasks < nodes:
            yield CONFLICT.finding(
                f"`--nodes={nodes}` conflicts with `--ntasks={tasks}`: each node needs a task, and one "
                f"task cannot span nodes, so Slurm gives only {count(tasks, 'node')}.",
                fix=Fix(
                    "Ask for a task for each MPI rank: at least one a node.", request.written("ntasks", nodes)
                )
                if read_program(request).uses_mpi
                else Fix(
                    "Ask for no more nodes than tasks. Only an MPI or other distributed program can "
                    "use more.",
                    request.written("nodes", tasks),
                ),
                topic="tasks-vs-cpus",
            )
    for name, earlier in request.overridden[:3]:
        if name not in ("mail-type", "export"):
            yield REPEATED.finding(
                f"`--{name}` is set twice. The last value, {quoted(options[name])}, wins, and "
                f"{quoted(earlier)} is ignored.",
                fix=Fix("Keep only the one that you mean."),
            )


def _too_large(request: Request, evidence: Evidence) -> Iterator[Finding]:
    if evidence.first(Job):
        return
    prefix = "#SBATCH " if request.command == "script" else ""
    if too_much := excess(request.job, evidence):
        fix = Fix(
            "Ask for no more than a node has, or choose a partition with larger nodes.", prefix + too_much[1]
        )
        yield TOO_LARGE.finding(f"The request fits no node. {too_much[0]}", fix=fix)
    partition, limit = partition_of(request.job, evidence), request.job.time_limit_seconds
    if partition and partition.max_seconds and limit and limit > partition.max_seconds:
        yield TOO_LARGE.finding(
            f"The time limit {quoted(request.intended['time'])} is over the maximum of "
            f"{duration(partition.max_seconds)} in partition {quoted(partition.name)}.",
            fix=Fix(
                "Lower it, or choose a partition that allows longer jobs.",
                request.written("time", slurm_time(partition.max_seconds)),
            ),
            topic="time-limit",
        )


def _array(request: Request, evidence: Evidence) -> Iterator[Finding]:
    options = request.intended
    indexed = next(
        (line for line in request.body if re.search(r"\$\{?SLURM_ARRAY_TASK_ID(?![:-])", line)), None
    )
    if indexed and "array" not in options and not evidence.first(Job) and "array" not in evidence.prose:
        yield NO_ARRAY.finding(
            "The script uses `$SLURM_ARRAY_TASK_ID` but has no `--array`, so that variable is empty, "
            "unless you give `--array` on the command line.",
            [quoted(indexed)],
            Fix("Add a directive with your own range of indexes.", "#SBATCH --array=1-10"),
        )
    if not re.search("[-,]", options.get("array", "")):
        return
    shared = [
        name
        for name in ("output", "error")
        if name in options and not re.search(r"%\d*[ajJ]|/dev/null|\$", options[name])
    ]
    if shared and options.get("open-mode") != "append":
        yield ARRAY_LOG.finding(
            f"Every task of the array writes to the same file, {quoted(options[shared[0]])}, so they "
            "overwrite each other's output.",
            fix=Fix(
                "Put `%A` (the array's id) and `%a` (the task's index) in the name.",
                "\n".join(
                    request.written(
                        name, re.sub(r"(?:[-_]?%A)?(\.\w+)?$", r"_%A_%a\1", options[name], count=1)
                    )
                    for name in shared
                ),
            ),
        )
    if request.body and not _uses_index(request.body):
        yield ARRAY_INDEX.finding(
            "The script's work never uses `$SLURM_ARRAY_TASK_ID`, so every task of the array does the same work, "
            "unless the program reads that variable itself.",
            [quoted(request.body[-1])],
            Fix(
                "Use it to choose each task's input, as here.",
                'input=$(sed -n "${SLURM_ARRAY_TASK_ID}p" inputs.txt)',
            ),
        )


def _uses_index(body: Sequence[str]) -> bool:
    """Printing it is no use, nor is keeping it in a variable that nothing reads."""
    text = "\n".join(line for line in body if not re.match(r"echo [^|>;&]*$", line))
    for line in text.split("\n"):
        if "SLURM_ARRAY_TASK_ID" in line:
            kept = re.match(r"(\w+)=(?:\S*|\$\(.*\))$", line)
            if not kept or len(re.findall(rf"\b{kept[1]}\b", text)) > 1:
                return True
    return False


def _log_folder(request: Request, evidence: Evidence) -> Iterator[Finding]:
    folder = (request.job.output_path or request.job.error_path or "").rpartition("/")[0]
    made_too_late = any(line.startswith("mkdir") and folder in line.split() for line in request.body)
    silent = re.search(
        r"(?i)no (output|log|\.out|error)|(output|log)( files?)? (is|are) (not|never|missing)|immediately"
        r"|instantly|disappear|vanish|without (any )?(output|log)",
        evidence.prose,
    )
    if (
        folder
        and folder != "/dev"
        and "$" not in folder
        and (silent or (made_too_late and evidence.first(Job)))
    ):
        yield LOG_FOLDER.finding(
            f"The output goes to the directory {quoted(folder)}. If that does not exist when the job "
            "starts, the job can fail at once and leave no output file.",
            ["The script's own `mkdir` runs too late, as Slurm opens the file first"]
            if made_too_late
            else [],
            Fix(f"Create it before you submit, with {quoted('mkdir -p ' + folder)}."),
        )
