# Errors of Slurm's commands, and of the libraries that call them.

findings:
  - code: slurm-not-found-by-tool
    about: A program cannot find Slurm's commands
    pattern:
      - 'Could not detect "(?P<command>srun)"'
      - 'LocalExecutor can use only one node'
      - '"(?P<command_2>sbatch|srun|squeue)": executable file not found'
    topic: submit-from-scripts
    explains: [container-program-missing]
    summary: >-
      The program wants to use Slurm, but cannot find {{ match.command | its commands }}. Slurm is not installed
      on your own computer or inside a container.
    fix: >-
      Start it on the cluster's login node, outside any container, and check `which sbatch` there; some sites
      need `module load slurm`. On a machine without Slurm, choose the program's local mode, or run the
      underlying script directly.
    examples:
      - fails: |
          RuntimeError: Could not detect "srun", are you indeed on a slurm cluster?
        passes: |
          exec: "samtools": executable file not found in $PATH
      - fails: |
          ValueError: LocalExecutor can use only one node. Use nodes=1
        passes: |
          exec: "samtools": executable file not found in $PATH
      - fails: |
          exec: "sbatch": executable file not found in $PATH
        passes: |
          exec: "samtools": executable file not found in $PATH

  - code: slurm-no-login-shell
    about: A command sent over ssh does not find Slurm
    pattern: '(?:^|[\s"])bash: line 1: (?P<command>sbatch|srun|salloc|squeue|sinfo|sacct|scancel): command not found'
    topic: submit-from-scripts
    tier: error
    explains: [slurm-commands-missing, command-not-found]
    summary: >-
      {{ match.command }} was not found by a shell that was handed one command, as in `ssh HOST COMMAND`. Such a
      shell skips the login profile, which often puts Slurm on `PATH`.
    fix: >-
      Ask for a login shell, as in `ssh HOST 'bash -lc "squeue"'`, or give the full path that `which` prints
      after a normal login. Inside a container, Slurm's commands are not available at all.
    examples:
      - fails: |
          bash: line 1: sbatch: command not found
        passes: |
          -bash: sbatch: command not found

  - code: slurm-wckey
    about: Slurm refuses the job's wckey
    pattern: 'Invalid wckey specification'
    topic: submit-from-scripts
    tier: root
    explains: [submit-site-rule]
    summary: >-
      Slurm refused the job's `--wckey`, an accounting label: this site accepts only keys that are registered
      for you. submitit adds `--wckey=submitit` by itself.
    fix: >-
      Remove the option to use your default key, or give one that your centre has assigned. In submitit, pass
      `slurm_wckey="KEY"` to `update_parameters`. If you have no key, ask {{ site.support_email }}.
    examples:
      - fails: |
          sbatch: error: Batch job submission failed: Invalid wckey specification
        passes: |
          sbatch: error: Batch job submission failed: Invalid qos specification

  - code: slurm-no-io
    about: A node cannot connect back to srun
    pattern: 'Slurmd could not connect IO'
    topic: scheduler-unreachable
    tier: ending
    needs_staff: true
    explains: [step-node-fault]
    summary: >-
      The node could not connect back to `srun` to pass on the task's input and output. Usually a firewall or a
      wrong address lies between them, or `srun` had already ended.
    fix: >-
      Try `srun hostname` from a login node, outside any container. Send staff the result and both machines'
      names.
    examples:
      - fails: |
          srun: error: task 3 launch failed: Slurmd could not connect IO
        passes: |
          srun: error: task 3 launch failed: Slurmd could not execve job

  - code: slurm-node-unreachable
    about: Slurm has no address for a node
    pattern: '[Cc]an''t find address for host (?P<node>[\w.-]*\w), check slurm\.conf'
    topic: scheduler-unreachable
    tier: ending
    needs_staff: true
    explains: [step-node-fault]
    summary: >-
      Slurm on this machine has no address for {{ match.node }}: its `slurm.conf` is out of date, or the name
      does not resolve.
    fix: >-
      Run `unset SLURM_CONF` if you set it. Otherwise send staff both machines' names, and leave that node out
      with `--exclude` meanwhile.
    examples:
      - fails: |
          srun: error: fwd_tree_thread: can't find address for host c17, check slurm.conf
        passes: |
          srun: job 12 queued and waiting for resources

  - code: slurm-other-version
    about: Slurm's commands and the cluster differ in version
    pattern:
      - 'Incompatible versions of client and server code'
      - 'Incompatible Slurm plugin'
    topic: scheduler-unreachable
    tier: root
    explains: [submit-site-rule, slurm-unreachable]
    summary: >-
      The Slurm command or library that ran is of another version than the cluster's. That follows an upgrade,
      or comes from a copy in a container or environment.
    fix: >-
      Log in afresh, and check that `which sbatch` shows the site's own. Rebuild anything that links to Slurm,
      such as PySlurm or your own MPI. If the site's own command fails, send staff the node's name.
    examples:
      - fails: |
          squeue: error: slurm_receive_msg: Incompatible versions of client and server code
        passes: |
          slurm_load_jobs error: Socket timed out on send/recv operation
      - fails: |
          sinfo: error: plugin_load_from_file: Incompatible Slurm plugin /usr/lib64/slurm/auth_munge.so version (23.02.7)
        passes: |
          slurm_load_jobs error: Socket timed out on send/recv operation

  - code: slurm-config-unreadable
    about: Slurm's commands cannot use slurm.conf
    pattern:
      - 'Invalid user for SlurmUser'
      - 'fatal: Unable to process configuration file'
    topic: scheduler-unreachable
    explains: [submit-site-rule]
    summary: >-
      Slurm's command cannot use `slurm.conf` here; the line above says why. In a container it usually lacks the
      `slurm` user, or has another version of Slurm.
    fix: >-
      Run Slurm's commands outside the container, and `unset SLURM_CONF` if you set it. If this is a plain login
      node, send staff the message.
    examples:
      - fails: |
          sbatch: error: Invalid user for SlurmUser slurm, ignored
        passes: |
          sbatch: error: Unable to open file job.sh
      - fails: |
          sinfo: fatal: Unable to process configuration file
        passes: |
          sbatch: error: Unable to open file job.sh

  - code: slurm-no-accounting
    about: Slurm keeps no job accounting
    pattern:
      - 'Slurm accounting storage is disabled'
      - 'You are not running a supported accounting_storage plugin'
    topic: job-status
    tier: error
    summary: >-
      This cluster keeps no accounting database, so `sacct`, `seff` and `sacctmgr` have nothing to show. Jobs
      run as usual.
    fix: >-
      Use `scontrol show job JOBID` while a job runs and for a few minutes after. For time and peak memory,
      start the program with `/usr/bin/time -v`. Tools that poll `sacct` must be set to use `squeue`.
    examples:
      - fails: |
          Slurm accounting storage is disabled
        passes: |
          sacct: error: Problem talking to the database: Connection refused
      - fails: |
          You are not running a supported accounting_storage plugin
        passes: |
          sacct: error: Problem talking to the database: Connection refused

  - code: slurm-bad-field
    about: sacct or squeue does not know a field
    pattern:
      - 'Invalid field requested: "(?P<field>[^"\n]*)"'
      - 'Invalid job format specification: (?P<field_2>\w+)'
    topic: job-status
    tier: error
    summary: >-
      This Slurm has no output field called {{ match.field | that }}. The names differ between commands and
      versions.
    fix: >-
      `sacct --helpformat` lists those of `sacct`, and `man squeue` those of `squeue`. Separate them by commas,
      with no spaces. Peak memory is `MaxRSS`, and GPUs are in `AllocTRES`.
    examples:
      - fails: |
          sacct: error: Invalid field requested: "MaxMem"
        passes: |
          sacct -o JobID,MaxRSS
      - fails: |
          squeue: error: Invalid job format specification: foo
        passes: |
          sacct -o JobID,MaxRSS

  - code: slurm-date-unread
    about: Slurm cannot read a date
    pattern: 'Invalid time specification \(pos=\d+\)'
    topic: job-status
    tier: error
    summary: Slurm cannot read that date or time.
    fix: >-
      Write it as `2025-03-31` or `2025-03-31T14:00`, or relative to the present, as in `now-7days` or
      `now+2hours`.
    examples:
      - fails: |
          Invalid time specification (pos=2): 31-12-2024
        passes: |
          sbatch: error: Invalid --time specification

  - code: slurm-range-too-wide
    about: An accounting query spans too long a time
    pattern: 'Too wide of a date range in query'
    topic: job-status
    tier: error
    summary: This site limits how long a period one accounting query may cover.
    fix: >-
      Give both `--starttime` and `--endtime`, and ask for a week or a month at a time. For a known job, use
      `sacct -j JOBID`.
    examples:
      - fails: |
          sacct: error: Too wide of a date range in query
        passes: |
          sacct --starttime 2025-01-01

  - code: sstat-no-steps
    about: sstat finds no running step
    pattern:
      - 'no steps running for job \d+'
      - 'couldn''t get steps for job \d+'
    topic: job-efficiency
    tier: error
    summary: >-
      `sstat` found no running step. It covers only running jobs of your own, and by default only what `srun`
      started.
    fix: >-
      Use `sstat --allsteps -j JOBID` to include the batch script. For a job that has ended, use `sacct -j
      JOBID`.
    examples:
      - fails: |
          sstat: error: no steps running for job 4411
        passes: |
          sstat -j 4411.batch
      - fails: |
          sstat: error: couldn't get steps for job 4411
        passes: |
          sstat -j 4411.batch

  - code: slurm-job-past-change
    about: The job has already started or ended
    pattern:
      - 'Job is no longer pending execution'
      - 'Job has already finished for job'
      - 'Kill job error on job id \S+ Job/step already completing or completed'
    topic: job-status
    tier: error
    summary: The job has already started or ended, so that request no longer applies to it.
    fix: >-
      See its state with `sacct -X -j JOBID`. Most settings can be changed only while a job waits; otherwise
      submit it again. If it stays in `CG` (completing) for long, tell staff.
    examples:
      - fails: |
          Job is no longer pending execution for job 4411
        passes: |
          scancel: error: Kill job error on job id 4411: Access/permission denied
      - fails: |
          Job has already finished for job 4411
        passes: |
          scancel: error: Kill job error on job id 4411: Access/permission denied
      - fails: |
          scancel: error: Kill job error on job id 4411: Job/step already completing or completed
        passes: |
          scancel: error: Kill job error on job id 4411: Access/permission denied

  - code: slurm-script-too-large
    about: The script or one of its options is too long
    pattern: 'submission failed: Pathname of a file, directory or other parameter too long'
    topic: write-job-script
    tier: error
    explains: [submit-site-rule]
    summary: >-
      The job script is over Slurm's size limit (4 MB by default), or a job name, path or other option is too
      long.
    fix: >-
      Check that you submitted the script, and not a program or data. Keep long lists of commands in a separate
      file, and shorten `--job-name` and `--output`.
    examples:
      - fails: |
          sbatch: error: Batch job submission failed: Pathname of a file, directory or other parameter too long
        passes: |
          sbatch: error: Batch job submission failed: Invalid qos specification

  - code: step-tasks-mismatch
    about: srun ignores --ntasks-per-node
    pattern: 'can''t honor --ntasks-per-node set to (?P<each>\d+) which doesn''t match the requested tasks (?P<tasks>\d+)'
    topic: tasks-vs-cpus
    severity: note
    tier: error
    explains: [script-tasks-for-threads]
    summary: >-
      `srun` was asked for {{ match.tasks }} tasks, which does not match {{ match.each }} on each node, so it
      ignored `--ntasks-per-node`. The step still runs.
    fix: >-
      Make `--ntasks` equal to the nodes times `--ntasks-per-node`, or give only two of the three. If a library
      calls `srun`, give it `SLURM_NTASKS` as its number of workers; the batch script itself is not a task.
    examples:
      - fails: |
          srun: warning: can't honor --ntasks-per-node set to 8 which doesn't match the requested tasks 12 with the number of requested nodes 2. Ignoring --ntasks-per-node.
        passes: |
          srun: job 12 queued and waiting for resources

  - code: slurm-no-command
    about: srun was given no program
    pattern: 'srun: fatal: No command given to execute'
    topic: interactive-job
    tier: error
    summary: >-
      `srun` got options, but no program to run.
    fix: >-
      For a shell, end the line with `--pty bash`. In a script, look for an empty variable, or a missing `\` at
      the end of the line before the program.
    examples:
      - fails: |
          srun: fatal: No command given to execute.
        passes: |
          srun: error: Unable to allocate resources: Invalid qos specification

  - code: slurm-unknown-cluster
    about: >-
      --clusters names no reachable cluster
    pattern: '''(?P<name>[\w,-]+)'' can''t be reached now, or it is an invalid entry for --cluster'
    topic: choose-partition
    tier: error
    explains: [submit-site-rule]
    summary: Slurm knows no cluster called {{ match.name }}, or cannot reach it just now.
    fix: >-
      `sacctmgr list clusters` shows the names. `-M` and `--clusters` choose a cluster, so leave them out of a
      script from another site; a partition is `-p`, and memory is `--mem`.
    examples:
      - fails: |
          sbatch: error: 'gpu' can't be reached now, or it is an invalid entry for --cluster.  Use 'sacctmgr list clusters' to see available clusters.
        passes: |
          sbatch: error: invalid partition specified: gpu

  - code: slurm-gpus-need-count
    about: >-
      --gpus-per-task lacks a number of tasks
    pattern: 'used without either --gpus or -n/--ntasks is not allowed'
    topic: request-gpus
    tier: error
    explains: [submit-site-rule, submit-impossible]
    summary: >-
      `--gpus-per-task` needs a number of tasks, and the request has none.
    fix: Add `--ntasks`, or ask by the node with `--gpus-per-node`.
    examples:
      - fails: |
          sbatch: error: --gpus-per-task or --tres-per-task used without either --gpus or -n/--ntasks is not allowed.
        passes: |
          sbatch: error: Invalid generic resource (gres) specification

  - code: slurm-no-pyxis
    about: srun has no container plugin
    pattern: '(?:srun|sbatch|salloc): unrecognized option [^\w\s-]{1,3}--container-(?:image|mounts|name|workdir)'
    topic: containers
    explains: [submit-bad-option]
    summary: The `--container-` options come from NVIDIA's Pyxis plugin, which this command has not loaded.
    fix: >-
      If `srun --help` lists them, give them to `srun` inside the script. If not, use the site's container runtime.
      With Apptainer, pull the image once, and put `apptainer exec --nv IMAGE` before the program.
    examples:
      - fails: |
          srun: unrecognized option '--container-image=nvcr.io#nvidia/pytorch:24.01-py3'
        passes: |
          srun: unrecognized option '--cpu-per-task=4'

  - code: slurm-variable-missing
    about: A Python program misses one of Slurm's variables
    pattern: 'KeyError: ''(?P<variable>SLURM_[A-Z_]+)'''
    topic: tasks-vs-cpus
    unless: [job-variable-missing]
    summary: The program reads {{ match.variable }}, which is not set where it ran.
    fix: >-
      Slurm sets its variables only inside a job, and some only on request: `SLURM_ARRAY_TASK_ID` needs
      `--array`, `SLURM_CPUS_PER_TASK` needs `--cpus-per-task`, and `SLURM_NTASKS` needs `--ntasks`. Submit with
      that option, or give a default with `os.environ.get`.
    examples:
      - fails: |
          KeyError: 'SLURM_PROCID'
        passes: |
          KeyError: 'label'

  - code: slurm-drmaa
    about: The DRMAA library is not found
    pattern: 'Could not find drmaa library'
    topic: submit-from-scripts
    summary: >-
      The program submits jobs through DRMAA, and cannot find that library. It is separate from the scheduler
      and from the Python package.
    fix: >-
      Look for it with `module avail drmaa`, and set `DRMAA_LIBRARY_PATH` to the full path of `libdrmaa.so`. If
      the site has none, use the program's mode that calls `sbatch` directly.
    examples:
      - fails: |
          RuntimeError: Could not find drmaa library.  Please specify its full path using the environment variable DRMAA_LIBRARY_PATH
        passes: |
          export DRMAA_LIBRARY_PATH=/usr/lib64/libdrmaa.so

  - code: submitit-no-result
    about: A submitit job ended without a result
    pattern: 'UncompletedJobError: Job'
    topic: submit-from-scripts
    tier: symptom
    vague: true
    summary: The job ended before submitit could save its result, usually at its time or memory limit.
    fix: >-
      See how it ended with `sacct -j JOBID`, and read its `_log.err` in submitit's folder. The default time is
      only 5 minutes: raise `timeout_min` or `mem_gb` in `update_parameters`.
    examples:
      - fails: |
          submitit.core.utils.UncompletedJobError: Job 4411 (task: 0) with path /work/logs/4411_0_result.pkl has not produced any output (state: TIMEOUT)
        passes: |
          submitit INFO - Job completed successfully
