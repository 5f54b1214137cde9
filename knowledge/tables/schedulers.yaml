# How advice that was written for Slurm reads under another scheduler. See docs/schedulers.md.

# A message with any of these is answered for Slurm, whatever else it names.
stays_slurm:
  - '(?i)slurm|#SBATCH|\b(?:sbatch|srun|salloc|squeue|sacct|scontrol|sinfo|seff|scancel|sshare|sprio|sstat)\b'
  - '\b(?:QOS|Assoc)(?:Max|Grp)[A-Z]'
  - '\b(?:NODELIST|MaxRSS|AllocCPUS|ReqMem|JobState=)|--(?:cpus-per-task|ntasks|gres|mem-per-cpu)\b'
  - 'Invalid time specification \(pos=|\bLocalExecutor can use only'
# So is one whose words look back at another scheduler. NAME stands for the signs below.
has_moved:
  - '(?i)\b(?:old|previous|former|last|other|another) (?:\w+ ){0,2}(?:NAME)'
  - '(?i)\b(?:old|previous|former) (?:cluster|machine|system|site|centre|center|university|institute|scheduler)\b'
  - '(?i)\b(?:migrat|convert|port|translat|mov|switch|com|cam)(?:e|es|ed|ing)? (?:[\w'']+ ){0,5}from (?:an? |the )?(?:NAME)'
  - '(?i)\b(?:convert|translate|port)(?:ing)? (?:\w+ ){0,2}#?(?:NAME)'
  - '(?i)(?:NAME) (?:job )?(?:script|file|header)s?\b[^\n]{0,80}\b(?:convert|translate) (?:it|this|them)\b'
  - '(?i)\b(?:script|file) with #?(?:NAME) lines\b[^\n]{0,60}\b(?:here|on this (?:cluster|machine|system))\b'
  - '(?i)\b(?:equivalent|counterpart|corresponding|same)\b[^.?\n]{0,90}\b(?:here|(?:on )?this (?:cluster|machine|system))\b'
  - '(?i)\b(?:on|in|with|under) (?:our |my |a )?(?:NAME)(?: \w+)?,? (?:I|we|it)(?:''d| had| used| was| would| wrote| did| ran| typed| passed)\b'
  - '(?i)(?:NAME) (?:used to|had|let me)\b|\b(?:am|I''m|are) used to (?:NAME)'
  - '(?i)\b[qb](?:sub|stat|jobs|del|kill)\b:? (?:command )?(?:is )?not found|command not found: [qb]sub'

slurm:
  # Text with one of these is about Slurm, and is reworded or left out.
  names: >-
    (?i:slurm|schedmd|\b(?:sbatch|srun|salloc|squeue|sacct|sacctmgr|scontrol|sinfo|seff|reportseff|jobstats|scancel|sshare|sprio|sstat|sreport|sattach|sbcast|scrontab|sdiag|sinteractive|submitit)\b)
  terms: >-
    \b(?:QOS|QoS|qos|[A-Za-z]*TRES\w*|GRES\w*|MaxRSS|AveRSS|ReqMem|TotalCPU|AllocCPUS|ExitCode|TimeLimit|MaxTime|MaxWall|EndTime|StartTime|Reservation[A-Z]\w+|NodeList|CPU Efficiency|Memory Efficiency|OUT_OF_ME\w*|NODE_FAIL|TIMEOUT|COMPLETED|CANCELLED|PREEMPTED|PENDING|ReqNodeNotAvail|(?:Assoc|JobHeld|Dependency|Partition|Grp)[A-Z]\w+|DUE TO [A-Z]+|[Jj]ob steps?|oom[-_]kill event)\b|`(?:FAILED|Priority|Resources|Dependency|Reservation|Accounts|PD|CG|\d+:\d+|%[AajxN]|\.?batch)`|gres/gpu|(?:submit with|Check that the) `--(?:exclude|output)
  # Options that no other common program has, so that they are Slurm's even in a code span by themselves.
  options: >-
    mem mem-per-cpu mem-per-gpu time time-min gres gpus gpus-per-node gpus-per-task gpu-bind ntasks ntasks-per-node
    ntasks-per-core ntasks-per-socket ntasks-per-gpu cpus-per-task cpus-per-gpu nodes partition account qos array
    constraint dependency exclusive nodelist requeue no-requeue signal mail-type mail-user job-name cpu-bind mem-bind
    hint threads-per-core distribution overlap exact pty x11 mpi propagate reservation licenses tmp open-mode
    kill-on-bad-exit test-only parsable switches wrap begin export chdir
  # Statements that hold for every scheduler. Any other sentence that names Slurm is left out.
  general:
    '\bSlurm(?= (?:reserves|does not save|kill(?:s|ed)|stop(?:s|ped) (?:it|the|a)|ended|normally gives|has no|cannot see))': the scheduler
    '(?<=\b[Aa]sk )Slurm|(?<=\bthrough )Slurm\b(?!'')': the scheduler
    '^Slurm(?= commands hang)': Scheduler
    '(?<=that) from Slurm|Slurm''s (?=`--mem`)': ''
    '`srun` or (?=`mpirun`)|(?<=`mpirun`) or `srun`': ''
    '(?<=MPI program with )`srun`': '`mpirun`'
    '(?<=job''s )`--mem`': memory request
    '(?<=job''s )`--time`': time limit
    '(?:(?<=[Rr]aise )|(?<=[Dd]ouble )|(?<=[Ll]ower )|(?<=raising ))`--mem`': the memory request
    '(?<=[Mm]ore )`--mem`': memory
    '(?<=more )`--cpus-per-task`': cores
    '(?<=Request )`--cpus-per-task`': more cores
    'Check every step:': 'Check its record:'
    ' with `--cpus-per-task` or `--ntasks`|, with `--gpus-per-node` and not `--gpus-per-task`| or QOS\b|\b[Uu]nder Slurm,? ': ''
    '(?<=submit it )with `sbatch`(?! )': as a job
    '\bSlurm (?=jobs?\b|scripts?\b|settings\b|allocation\b)': ''
    '\ban `sbatch` script': a job script
    '(?:the )?`(?:seff|sacct)` output|the output of `(?:seff|sacct)(?: JOBID)?`': the job's resource report
    '`squeue`, `seff` or `nvidia-smi`': '`top` or `nvidia-smi`'
    '(?<!disk )(?<!root )(?<![-\w`] to )(?<![-`])\bpartition(?=s?\b)(?![`=])': queue
  # Whole commands, and the scheduler's word that takes their place. The first match counts.
  commands:
    '(?:seff|sacct(?: -\w)* -j) (?P<job>[\w$]+)(?: [^|;&]*)?': report
    'scontrol show job (?P<job>[\w$]+)': details
    'squeue (?:-u \$USER|--me)': list
    'scancel (?P<job>[A-Z\d]+)': cancel

bare_command: 'Try this:'
not_known: >-
  What I know about this is for another scheduler and may not hold for {{ name }}, so I would rather not guess.

# The first scheduler with a sign in the message is the user's, so the more specific come first.
# `options` are Slurm's, each with its form here. `one_node` asks for cores, memory and GPUs together: a piece is
# used if its value is known, and one that begins with a colon continues the piece before.
schedulers:
  lsf:
    signs: '#BSUB|\b(?:LSF|lsf|bsub|bjobs|bkill|bqueues|bhosts|bhist|bpeek|LSB_[A-Z_]+|TERM_(?:MEMLIMIT|RUNLIMIT|CPULIMIT|OWNER))\b'
    directive: '#BSUB'
    options:
      job-name: -J {value}
      time: -W {minutes}
      mem: -R "rusage[mem={size}B]"
      cpus-per-task: -n {value}
      ntasks: -n {value}
      gres: -gpu "num={gpus}"
      partition: -q {value}
      account: -P {value}
      exclusive: -x
      requeue: -r
      mail-user: -u {value}
    one_node: ['-n {cores}', '-R "span[hosts={nodes}]"', '-R "rusage[mem={size}B]"', '-gpu "num={gpus}"']
    variables:
      SLURM_JOB_ID: LSB_JOBID
      SLURM_JOB_NAME: LSB_JOBNAME
      SLURM_ARRAY_TASK_ID: LSB_JOBINDEX
      SLURM_CPUS_PER_TASK: LSB_DJOB_NUMPROC
      SLURM_NTASKS: LSB_DJOB_NUMPROC
      SLURM_SUBMIT_DIR: LS_SUBCWD
    notes:
      'rusage\[mem=\d': Some sites count `rusage[mem]` for each slot; there, divide it by `-n`.
    words:
      name: LSF
      submit: bsub {options} < {script}
      interactive: bsub -Is {options} bash
      list: bjobs
      details: bjobs -l {job}
      report: bhist -l {job}
      why: bjobs -p {job}
      cancel: bkill {job}
      cancel_all: bkill 0
      queues: bqueues
      limits: bqueues -l QUEUE
      nodes: bhosts
      release: bresume {job}
      array: '#BSUB -J "run[1-100]%10"'
      after: |-
        bsub -J step1 < step1.sh
        bsub -w 'done(step1)' < step2.sh
      after_means: '`done` waits for success, `ended` for any end and `exit` for a failure.'
      mail: "#BSUB -N\n#BSUB -u ADDRESS"
      output: Add `#BSUB -o %J.out` to keep the output in a file; otherwise LSF mails it.
      mpi: "#BSUB -n 64\n#BSUB -R \"span[ptile=32]\""

  sge:
    signs: '(?m)^[> ]*#\$ +-\w|(?i:\bgrid ?engine\b)|\b(?:[SU]GE|sge(?:_[a-z]+)?|SGE_[A-Z_]+|NSLOTS|qacct|qrsh|qlogin|qhost|h_vmem|h_rt|Eqw)\b|\bqsub .*-pe '
    directive: '#$'
    options:
      job-name: -N {value}
      time: -l h_rt={seconds}
      mem: -l h_vmem={size}
      cpus-per-task: -pe smp {value}
      partition: -q {value}
      account: -P {value}
      requeue: -r y
      mail-user: -M {value}
    one_node: ['-pe smp {cores}', '-l h_vmem={size_per_core}']
    preamble: '#$ -cwd'
    variables:
      SLURM_JOB_ID: JOB_ID
      SLURM_JOB_NAME: JOB_NAME
      SLURM_ARRAY_TASK_ID: SGE_TASK_ID
      SLURM_CPUS_PER_TASK: NSLOTS
      SLURM_NTASKS: NSLOTS
      SLURM_SUBMIT_DIR: SGE_O_WORKDIR
    notes:
      '-pe smp': Your site may have another name for `smp`; `qconf -spl` lists them.
      'h_vmem=\d': '`h_vmem` counts for each slot, and some sites use another resource for memory.'
    words:
      name: Grid Engine
      submit: qsub {options} {script}
      interactive: qlogin {options}
      list: qstat -u $USER
      details: qstat -j {job}
      report: qacct -j {job}
      why: qstat -j {job}
      cancel: qdel {job}
      cancel_all: qdel -u $USER
      queues: qstat -g c
      limits: qconf -sq QUEUE
      nodes: qhost
      release: qrls {job}
      array: "#$ -t 1-100\n#$ -tc 10"
      after: |-
        first=$(qsub -terse step1.sh)
        qsub -hold_jid $first step2.sh
      after_means: The second starts even if the first fails, unless that exits with status 100, so have it check its input.
      mail: "#$ -m ea\n#$ -M ADDRESS"
      output: The output goes to `NAME.oJOBID`, and errors to `NAME.eJOBID`.
      mpi: '#$ -pe PARALLEL_ENVIRONMENT 64'

  torque:
    signs: '\b(?:TORQUE|Torque(?! (?:on|is|of|values?)\b)|Moab|showq|checkjob|PBS_ARRAYID|PBS_NUM_PPN|PBS_NP)\b|(?i:pbs/torque|torque/pbs|/spool/torque/)|nodes ?= ?\d+:ppn='
    directive: '#PBS'
    options:
      job-name: -N {value}
      time: -l walltime={seconds}
      mem: -l mem={lower_size}b
      mem-per-cpu: -l pmem={lower_size}b
      cpus-per-task: -l nodes=1:ppn={value}
      partition: -q {value}
      account: -A {value}
      requeue: -r y
      mail-user: -M {value}
    one_node: ['-l nodes={nodes}', ':ppn={cores}', ':gpus={gpus}', '-l mem={lower_size}b']
    preamble: cd "$PBS_O_WORKDIR"
    variables:
      SLURM_JOB_ID: PBS_JOBID
      SLURM_JOB_NAME: PBS_JOBNAME
      SLURM_ARRAY_TASK_ID: PBS_ARRAYID
      SLURM_CPUS_PER_TASK: PBS_NUM_PPN
      SLURM_NTASKS: PBS_NP
      SLURM_SUBMIT_DIR: PBS_O_WORKDIR
    words:
      name: Torque
      submit: qsub {options} {script}
      interactive: qsub -I {options}
      list: qstat -u $USER
      details: qstat -f {job}
      report: qstat -f {job}
      why: qstat -f {job}
      cancel: qdel {job}
      cancel_all: qselect -u $USER | xargs qdel
      queues: qstat -q
      limits: qstat -Qf QUEUE
      nodes: pbsnodes -a
      release: qrls {job}
      array: '#PBS -t 1-100%10'
      after: &pbs_after |-
        first=$(qsub step1.sh)
        qsub -W depend=afterok:$first step2.sh
      after_means: &pbs_after_means '`afterok` waits for success, `afterany` for any end and `afternotok` for a failure.'
      mail: &pbs_mail "#PBS -m ae\n#PBS -M ADDRESS"
      output: &pbs_output The output goes to `NAME.oJOBID` and errors to `NAME.eJOBID`, often only once the job ends.
      mpi: '#PBS -l nodes=2:ppn=32'

  pbs:
    signs: '#PBS|\b(?:PBS(?! (?:buffer|solution|wash|statistic))|PBS_[A-Z_]+|(?i:openpbs|pbs ?pro|pbsnodes|pbs_mom|mom_priv|pbs (?:script|job|cluster|queue))|resources_used|Resource_List|NCPUs Requested)\b|\bselect=\d+:'
    directive: '#PBS'
    options:
      job-name: -N {value}
      time: -l walltime={seconds}
      mem: -l mem={lower_size}b
      cpus-per-task: -l ncpus={value}
      gres: -l ngpus={gpus}
      partition: -q {value}
      account: -A {value}
      exclusive: -l place=excl
      requeue: -r y
      mail-user: -M {value}
    one_node: ['-l select={nodes}', ':ncpus={cores}', ':mem={lower_size}b', ':ngpus={gpus}']
    preamble: cd "$PBS_O_WORKDIR"
    variables:
      SLURM_JOB_ID: PBS_JOBID
      SLURM_JOB_NAME: PBS_JOBNAME
      SLURM_ARRAY_TASK_ID: PBS_ARRAY_INDEX
      SLURM_CPUS_PER_TASK: NCPUS
      SLURM_SUBMIT_DIR: PBS_O_WORKDIR
    notes:
      '-l (?:mem|ncpus|ngpus)=\d': If your script uses `select=`, ask for cores, memory and GPUs there instead, for each chunk.
    words:
      name: PBS
      submit: qsub {options} {script}
      interactive: qsub -I {options}
      list: qstat -u $USER
      details: qstat -f {job}
      report: qstat -xf {job}
      why: qstat -s {job}
      cancel: qdel {job}
      cancel_all: qselect -u $USER | xargs qdel
      queues: qstat -q
      limits: qstat -Qf QUEUE
      nodes: pbsnodes -aSj
      release: qrls {job}
      array: '#PBS -J 1-100%10'
      after: *pbs_after
      after_means: *pbs_after_means
      mail: *pbs_mail
      output: *pbs_output
      mpi: '#PBS -l select=2:ncpus=32:mpiprocs=32'

  # PBS, Torque and Grid Engine share these commands, and little else.
  qsub:
    signs: '\b(?:qsub|qstat|qdel)\b'
    words:
      name: your scheduler
      submit: qsub {options} {script}
      list: qstat -u $USER
      cancel: qdel {job}
      release: qrls {job}

# Entries that are all about the scheduler, written once for the others. {{ word }} is one of a scheduler's `words`,
# and a sentence or block with a word that it lacks is left out. Slurm's forms are reworded as in any entry.
answers:
  write-job-script: |
    Save this as `job.sh` and submit it with `sbatch job.sh`:

    ```
    #!/bin/bash
    #SBATCH --job-name=test
    #SBATCH --time=1:00:00
    #SBATCH --cpus-per-task=4
    #SBATCH --mem=8G

    set -e
    module load MODULE
    python my_script.py
    ```

    {{ output }}

    Put all directives at the top, before the first command. Shell variables are not expanded in them. Your site may also need a queue and a project. `bash job.sh` ignores the directives and runs on the login node.

    If the file was edited on Windows, remove its line ends with `sed -i 's/\r$//' job.sh`.
  job-arrays: |
    An array runs one script many times, each with its own index. This runs 100 tasks, at most 10 at once:

    ```
    {{ array }}
    input=$(sed -n "${SLURM_ARRAY_TASK_ID}p" /PATH/TO/inputs.txt)
    ./PROGRAM "$input"
    ```

    Each task gets the cores, memory and time that the script asks for, so ask for what one task needs. Give each its own output file. Group tasks that take only seconds, and try a few before the whole range.
  job-dependencies: |
    Submit both jobs at once, and make the second wait for the first:

    ```
    {{ after }}
    ```

    {{ after_means }}

    The scheduler sees only the script's exit status: use `set -e` so that a failed command fails the job.
  interactive-job: |
    Ask for a shell on a compute node, with the same resources as a batch job:

    ```
    srun --time=1:00:00 --cpus-per-task=4 --mem=8G --pty bash
    ```

    An interactive job queues like any other, so short, small requests start soonest. `hostname` confirms where you are, and `exit` gives the resources back. The session ends when your connection drops, so start it inside `tmux` on the login node.
  cancel-job: |
    `{{ list }}` shows your jobs' ids, and `{{ cancel }}` cancels one, queued or running.

    `{{ cancel_all }}` cancels all of yours.

    Work that the program has not saved is lost. If a job is still there after several minutes, its node may be at fault, and only staff can remove it.
  job-status: |
    `{{ list }}` lists your queued and running jobs.

    `{{ details }}` shows one in full. For one that has finished, `{{ report }}` gives its exit status and what it used, for as long as the site keeps that.

    {{ output }}
  why-waiting: |
    Most often a job waits because the resources that it needs are in use, or other jobs are ahead of it. It may also have reached a limit, or ask for more than any node has.

    `{{ why }}` shows the scheduler's reason, where the site publishes it, and `{{ limits }}` the queue's limits.

    A shorter time limit and fewer cores, GPUs or less memory fit more gaps. Cancelling and submitting the same job again does not help.
  idle-nodes-but-pending: |
    Nodes that look idle may be kept for a large job or for maintenance, belong to another queue, or lack the memory or GPUs that your job needs. You may also have reached a limit.

    `{{ why }}` shows the scheduler's reason, where the site publishes it. A shorter time limit may fit the gap.
  impossible-request: |
    A job is refused, or waits for ever, if it asks for more cores, memory, GPUs or time than its queue or any node offers.

    Compare the request with the queue's limits (`{{ limits }}`) and the nodes (`{{ nodes }}`). Then ask for less, or choose another queue.
  job-limits: |
    Sites limit how many jobs, cores or GPUs one user or project may have at once. Jobs over such a limit wait, and start by themselves as your others end. Only staff can raise it.

    `{{ why }}` shows the scheduler's reason, and `{{ limits }}` the queue's limits.
  held-job: |
    A held job does not start until it is released. `{{ release }}` releases a hold of your own. Only staff can release one that they or the system set, and a job that depends on another waits for that.

    `{{ details }}` may show why it is held.
  free-resources: |
    `{{ queues }}` lists the queues and how busy they are, and `{{ nodes }}` the nodes and their state.

    Free does not promise an immediate start, as nodes may be kept for a waiting job or closed to your project.
  request-gpus: |
    A job gets a GPU only if it asks for one; choosing a GPU queue is usually not enough. The names of GPU queues, types and resources differ between sites, so see your centre's guide. The usual form is:

    ```
    #SBATCH --cpus-per-task=4
    #SBATCH --mem=32G
    #SBATCH --gres=gpu:1
    ```

    `nvidia-smi -L` in the job confirms that it sees an NVIDIA card. The memory that you request is the host's, not the GPU's. Extra GPUs help only if the code is written to use them.
  request-memory: |
    Ask for the job's peak memory and about a fifth more. A job that goes over may be killed, and one that asks for far too much waits longer. For 4 cores and 16 GB:

    ```
    #SBATCH --cpus-per-task=4
    #SBATCH --mem=16G
    ```

    `{{ report }}` shows what a finished job used.

    To measure one process, run it under `/usr/bin/time -v` and read `Maximum resident set size`.
  tasks-vs-cpus: |
    A threaded program (OpenMP, Python's `multiprocessing`, most tools with a `--threads` option) can use only one node. Ask for its cores there, and tell it how many it has:

    ```
    #SBATCH --nodes=1
    #SBATCH --cpus-per-task=8
    export OMP_NUM_THREADS=$SLURM_CPUS_PER_TASK
    ```

    An MPI program can use several nodes, with a core for each rank. For 64 ranks:

    ```
    {{ mpi }}
    mpirun -np 64 ./PROGRAM
    ```

    More cores do not speed up a serial program.
  time-limit: |
    A job is killed when it reaches its time limit, and loses what it has not saved. Ask for the time that it needs and a margin, as in `#SBATCH --time=12:00:00`. Usually only staff can extend a running job.

    `{{ limits }}` shows the most that a queue allows.

    If that is too short, have the program save its state and resume in a second job.
  exit-codes: |
    Start with the **first** error in the job's output and error files.

    `{{ report }}` shows the exit status, and whether the job reached its time or memory limit.

    - `1`, `2` and most others: the program's own error; see its log and manual.
    - `126`: not executable (`chmod +x`). `127`: command or library not found.
    - Above 128: killed by a signal, whose number is the status less 128 (or 256). 9 is often a memory kill, 11 a segmentation fault, and 15 a time limit or a cancellation.

    With no output at all, check that the output directory exists, is writable and is not over quota. `set -exo pipefail` below the directives traces commands and stops at the first error.
  job-efficiency: |
    `{{ report }}` shows the CPU time, peak memory and run time of a finished job. Many sites also print them at the end of its output.

    CPU efficiency is the CPU time divided by the run time and the number of cores. If it is about one core's share, the program ran on one core: tell it to use more, or ask for one. If it is low in another way, the job may have waited for files.

    Ask for the peak memory and the run time with about a fifth more. Paste the report for help reading it.
  start-sooner: &sooner |
    Small, short jobs fit the gaps between large ones. Ask only for the time, cores, memory and GPUs that a run needs, with a margin, and do not insist on a node type unless you must.

    `{{ why }}` shows why a job waits, where the site publishes it, and `{{ queues }}` how busy the queues are.
  gpu-wait-time: *sooner
  checkpoint-restart: |
    Split the work into jobs that each save their state and resume from it. The scheduler does not save it for you: turn on your application's checkpoint or restart files, or save regularly in your own code. Write to shared storage under a temporary name, then rename, and keep the previous copy. Test one resume on a short run.

    Have each part stop by itself before its time limit, and queue the parts to run in turn:

    ```
    {{ after }}
    ```

    {{ after_means }}

    If the program cannot save its state, ask the support staff about a longer limit.
  mpi-launch: |
    Load the MPI module that you built with, ask for a core for each rank, and start the program with that module's `mpirun`. For 64 ranks:

    ```
    {{ mpi }}
    module load MPI_MODULE
    mpirun -np 64 ./PROGRAM
    ```

    If every process says that it is rank 0, the launcher belongs to another MPI: compare `which mpirun` with `ldd PROGRAM`, as conda may bring its own. If all ranks land on one node, that MPI may have been built without support for the scheduler, so use your centre's.
  invalid-account: |
    The scheduler refuses a job whose project or queue you may not use. Check their spelling in the script.

    `{{ queues }}` lists the queues.

    If they are right, you may not have been added yet, or the project may have ended. Only its leader or the support staff can change that: send them the exact error and your user name.
  downtime: |
    Planned maintenance is usually announced in the login message, by mail and on your centre's status page. Before it, a job starts only if its time limit ends before the maintenance begins, so a shorter limit may let it run now. Queued jobs are normally kept.

    If nothing is announced and the cluster does not respond, tell the support staff the time and the exact error.
  node-failure: |
    A node that crashes or stops responding is the cluster's fault, and only staff can return it to service.

    `{{ nodes }}` shows the state of each node.

    The job may have been queued again, so look in `{{ list }}` before you resubmit it. Resume from a checkpoint if you have one, and check files that were being written. Staff need the job id, the node and the time.
  scheduler-unreachable: |
    This is usually the cluster's fault: the scheduler's server is overloaded, restarting or cut off. Running jobs normally carry on, and queued jobs are kept. Wait a few minutes, try another login node, and check for announced maintenance.

    A submission that timed out may still have gone in, so look in `{{ list }}` before you repeat it. Stop any loop that polls the scheduler.

    If it lasts over ten minutes, staff need the exact error, the time and the output of `hostname`.
  job-email: |
    For a mail when the job ends, add:

    ```
    {{ mail }}
    ```

    If nothing arrives, look in your spam folder. Some sites send only to their own addresses, or send no mail. Leave it off for large arrays.
