"""What to say about each kind of message with which Slurm refuses a job or a command."""

from typing import NamedTuple


class Refusal(NamedTuple):
    rule: str  # its code
    topic: str | None  # where it is not the rule's
    options: str  # those that may be at fault
    summary: str
    fix: str
    command: str | None


ASSOCIATIONS = "sacctmgr show associations user=$USER format=Account%25,Partition,QOS%50"
_NODES = 'sinfo -o "%P %D %c %m %G %f"'
_QOS = "sacctmgr show qos format=Name,MaxWall,MaxTRES%30,MaxTRESPU%30,MaxJobsPU,MaxSubmitPU"
_SIZE = (
    "Compare the request with each partition's nodes, listed by this (memory is in MB), then reduce "
    "it or choose another `--partition`."
)
REFUSALS = {
    "bad-script": Refusal(
        "submit-bad-option",
        None,
        "",
        "sbatch cannot read the script: it is missing, empty or not plain text.",
        "Check its name and directory, and that it is saved as plain UTF-8 text. Options go before the "
        "script's name, with no spaces round `=`.",
        None,
    ),
    "bad-directive": Refusal(
        "submit-bad-option",
        None,
        "",
        "An `#SBATCH` line contains {name}, which is not an option.",
        "Look at that line for a space round `=` or inside a value, a comment without `#`, or a long dash "
        "copied from a web page, and retype it with plain hyphens.",
        None,
    ),
    "bad-option": Refusal(
        "submit-bad-option",
        None,
        "",
        "Slurm does not recognise the option {name}.",
        "Check its spelling in `man sbatch`: long options take two plain hyphens, and have hyphens "
        "between their words. A new option may be missing from an older Slurm.",
        None,
    ),
    "bad-value": Refusal(
        "submit-bad-option",
        None,
        "",
        "Slurm cannot read the value given for {name}.",
        "Write it as in `--mem=8G`, `--time=2:00:00` or `--ntasks=4`, with whole numbers and no spaces "
        "round `=`. Shell variables are not expanded in `#SBATCH` lines; pass those on the command line.",
        None,
    ),
    "exclusive-options": Refusal(
        "submit-conflict",
        None,
        "",
        "The request has options that are mutually exclusive, such as `--mem` with `--mem-per-cpu`.",
        "Keep only one. If the script has only one, the other comes from the environment of a job that "
        "you submitted from: submit from a login shell, or `unset` the `SLURM_` variable that the "
        "message names.",
        None,
    ),
    "account": Refusal(
        "submit-account",
        None,
        "account partition",
        "Slurm refused the job: the account is not one of yours, or may not use that partition.",
        "Set `--account` and `--partition` to a pair that this lists. If it lists nothing, your login is "
        "in no account yet, and the support staff need to add it.",
        ASSOCIATIONS,
    ),
    "partition": Refusal(
        "submit-account",
        None,
        "partition",
        "The job names no partition that exists on this cluster, as happens with a script from another site.",
        "Set `--partition` to one that this lists; the default has a `*`.",
        "sinfo -s",
    ),
    "qos": Refusal(
        "submit-account",
        None,
        "qos account partition",
        "The QOS does not exist, or your account or this partition may not use it.",
        "Set `--qos` to one that this lists for your account, or leave it out.",
        ASSOCIATIONS,
    ),
    "policy": Refusal(
        "submit-limit",
        None,
        "time array qos",
        "The job breaks a limit of your account or QOS: too many submitted jobs (each array task counts), "
        "too long a time limit, too large a request, or an allocation that is used up.",
        "Compare the request, and your number of queued jobs, with the limits that this lists. Then lower "
        "`--time` or the size, or wait for jobs to finish.",
        _QOS,
    ),
    "time": Refusal(
        "submit-time",
        None,
        "time partition",
        "The time limit is missing, or over the maximum of the partition or QOS.",
        "Set `--time` within the partition's maximum, which this lists, or choose a partition that allows "
        "longer jobs.",
        'sinfo -o "%P %l"',
    ),
    "memory": Refusal(
        "submit-impossible",
        None,
        "mem mem-per-cpu partition",
        "The job asks for more memory than any node in its partition has.",
        "Lower `--mem` (or `--mem-per-cpu`, which is multiplied by the CPUs), or choose a large-memory "
        "partition. A node offers a little less than its nominal size; this lists it in MB.",
        'sinfo -e -o "%P %D %c %m"',
    ),
    "size": Refusal(
        "submit-impossible",
        None,
        "nodes ntasks ntasks-per-node cpus-per-task partition",
        "The job asks for more CPUs or nodes than its partition has or allows. One task's CPUs must fit "
        "on one node.",
        _SIZE,
        _NODES,
    ),
    "gres": Refusal(
        "submit-impossible",
        "request-gpus",
        "gres gpus gpus-per-node partition",
        "The GPU (GRES) request is not valid here: its form or type name is wrong, or the partition has "
        "no such GPUs.",
        "Write it as `--gres=gpu:1` or `--gres=gpu:TYPE:1`, with a type and partition exactly as this "
        "lists them.",
        'sinfo -o "%P %G"',
    ),
    "feature": Refusal(
        "submit-impossible",
        None,
        "constraint",
        "No node has the feature named in `--constraint`.",
        "Remove it, or use a feature exactly as this lists it.",
        'sinfo -o "%P %f"',
    ),
    "node-name": Refusal(
        "submit-impossible",
        None,
        "nodelist exclude partition",
        "A node named in `--nodelist` or `--exclude` does not exist, or is not in the job's partition.",
        "Remove the option, or use names from the partition as this lists them.",
        'sinfo -o "%P %N"',
    ),
    "configuration": Refusal(
        "submit-impossible",
        None,
        "partition gres constraint",
        "No node in the partition has the requested combination of CPUs, memory, GPUs and features.",
        _SIZE,
        _NODES,
    ),
    "partition-limit": Refusal(
        "submit-impossible",
        None,
        "partition time nodes",
        "The job cannot run in its partition as things stand: it is over the partition's limit on time or "
        "nodes, the partition is down, or it does not admit your account or QOS.",
        "Compare `--time` and `--nodes` with the limits that this lists, and lower them or choose another "
        "`--partition`.",
        'sinfo -o "%P %a %l %s"',
    ),
    "busy": Refusal(
        "submit-closed",
        "why-waiting",
        "immediate",
        "The job asked to start at once (`--immediate`), and the resources are not free for it now.",
        "Leave out `--immediate` (`-I`) so that it waits in the queue, or ask for less.",
        None,
    ),
    "state-disk": Refusal(
        "slurm-unreachable",
        None,
        "",
        "Slurm's controller could not save the job, usually because its own disk is full. That is not your "
        "quota or your script.",
        "The support staff need to mend it. Submit again once they have.",
        None,
    ),
    "dependency": Refusal(
        "submit-bad-reference",
        None,
        "dependency",
        "The dependency is not valid: its job id is empty or mistyped, or that job ended so long ago that "
        "Slurm has forgotten it.",
        "Capture the bare id with `--parsable`, as here. If the first job has already finished, leave "
        "`--dependency` out.",
        "first=$(sbatch --parsable first.sh)\nsbatch --dependency=afterok:$first second.sh",
    ),
    "array": Refusal(
        "submit-bad-reference",
        "job-arrays",
        "array",
        "The array is not valid. Usually its highest index is not below the cluster's MaxArraySize, which "
        "limits the index and not only the count.",
        "Keep the indexes in `--array` below the limit that this shows. Split a larger array, and add an "
        "offset in the script.",
        "scontrol show config | grep MaxArraySize",
    ),
    "reservation": Refusal(
        "submit-bad-reference",
        "reservation",
        "reservation account",
        "The job cannot use that reservation: the name is wrong, it has expired, or your user or account "
        "is not on its list.",
        "Check the name, times, Users and Accounts with this, and submit with a listed `--account`, or "
        "remove `--reservation`. The support staff can add you to it.",
        "scontrol show reservation",
    ),
    "license": Refusal(
        "submit-bad-reference",
        "software-licenses",
        "licenses",
        "Slurm does not know that license, or has fewer than the job asks for.",
        "Set `--licenses` to a name and count that this lists.",
        "scontrol show licenses",
    ),
    "unknown-job": Refusal(
        "submit-bad-reference",
        "job-status",
        "",
        "Slurm's queue has no job with that id. It forgets jobs a few minutes after they end, so this one "
        "has probably finished.",
        "Look it up in the accounting records.",
        "sacct -j JOBID -o JobID,State,ExitCode,Elapsed",
    ),
    "not-permitted": Refusal(
        "submit-bad-reference",
        "time-limit",
        "",
        "Slurm does not let you make that change. Users may only change their own jobs, and may lower a "
        "time limit but not raise it.",
        "Ask the support staff to extend or change the job, and give them its id.",
        None,
    ),
    "no-job-on-node": Refusal(
        "submit-bad-reference",
        "interactive-job",
        "",
        "You may log in to a compute node only while you have a job running on it.",
        "Check which node your job has with `squeue -u $USER`, or start an interactive job.",
        "srun --pty bash",
    ),
    "closed": Refusal(
        "submit-closed",
        None,
        "partition",
        "The partition is not accepting jobs (it is inactive, drained or down), usually for maintenance.",
        "Use a partition that this shows as up, or submit again when it reopens.",
        'sinfo -o "%P %a"',
    ),
    "nodes-unavailable": Refusal(
        "submit-closed",
        None,
        "nodelist time partition",
        "The nodes that the job needs are down, drained or reserved, often for maintenance that its time "
        "limit would run into.",
        "Try a shorter `--time`, and remove any `--nodelist`. To use a reservation of your own, every "
        "`sbatch` or `srun` needs `--reservation=NAME`. These list the reservations and the nodes out of service.",
        "scontrol show reservation\nsinfo -R",
    ),
    "queue-full": Refusal(
        "slurm-unreachable",
        None,
        "",
        "The scheduler cannot accept jobs just now: it is overloaded, or its queue is full.",
        "Wait and try again. Submit many similar jobs as one job array rather than in a loop.",
        None,
    ),
    "unreachable": Refusal(
        "slurm-unreachable",
        None,
        "",
        "The command could not talk to Slurm's controller or database, which is down, restarting or "
        "overloaded. That is not a fault in your job, and running jobs normally carry on.",
        "Try again in a few minutes, and stop any loop that calls Slurm often; a job array submits many "
        "jobs in one call. Check `squeue` before "
        "resubmitting, as a submission that timed out may have gone through. If it lasts, the support "
        "staff need to look.",
        "scontrol ping",
    ),
}
# What a site's own words are about; the first match wins.
SITE_SUBJECTS = (
    (
        r"balance|insufficient|budget|credits?|service units|\bSUs?\b|out of (hours|funds)|overdrawn"
        r"|exhausted|(core|cpu|node).hours",
        "allocation-balance",
        "Use another `--account`, a smaller or shorter job, or have the project's leader ask for more.",
    ),
    (
        r"(disk|storage|home|scratch|file ?system).{0,40}quota|over quota",
        "disk-quota",
        "Free some space, then submit again.",
    ),
    (r"maintenance|downtime", "downtime", "Submit again when the maintenance is over."),
    (r"\b(time|wall ?time|runtime|wallclock)\b", "time-limit", "Set `--time` as it says."),
    (
        r"\bgpus?\b|gres",
        "request-gpus",
        "Change the GPU request (such as `--gres=gpu:1`), or the partition, as it says.",
    ),
    (r"\bmem(ory)?\b", "request-memory", "Set `--mem` or `--mem-per-cpu` as it says."),
    (r"account|project|allocation", "invalid-account", "Give one of your projects with `--account`."),
    (
        r"too many|max\w* .{0,20}jobs|limit",
        "job-limits",
        "Reduce the request, or wait for your other jobs to finish.",
    ),
    (r"partition|queue|qos", "invalid-account", "Set `--partition` or `--qos` as it says."),
    (
        r"cores?|cpus?|nodes?|tasks",
        "impossible-request",
        "Change the numbers of nodes, tasks or CPUs as it says.",
    ),
)
