# Why PBS, Torque, Grid Engine or LSF refused a job, or cannot run it.

findings:
  - code: qsub-over-limit
    about: A job is over its PBS or Torque queue's limits
    pattern:
      - 'Job exceeds queue resource limits(?: MSG=cannot satisfy \w+ (?:max|min) (?P<resource>\w+) requirement)?'
      - 'Job violates queue and/or server resource limits'
      - 'Job rejected by all possible destinations'
    topic: impossible-request
    explains: [qsub-refused]
    summary: >-
      The request is well formed, but outside the queue's limits[[ on {{ match.resource }}]], so the job was
      refused.
    fix: >-
      Compare it with `resources_max` and `resources_min` in the listing below. Then ask for less, or choose
      another queue with `-q`. Only staff can raise a queue's limit.
    command: 'qstat -Qf'
    examples:
      - fails: 'qsub: submit error (Job exceeds queue resource limits MSG=cannot satisfy queue max walltime requirement)'
        passes: 'qsub: waiting for job 812.head to start'
        says: ['walltime', 'qstat -Qf']
      - fails: 'qsub: Job violates queue and/or server resource limits'
        passes: 'qsub: waiting for job 812.head to start'

  - code: qsub-no-such-nodes
    about: No PBS or Torque node fits the request
    pattern:
      - 'cannot locate feasible nodes'
      - 'Can Never Run: Insufficient amount of (?:\w+ )?resource:? (?P<resource>\w+)'
    topic: impossible-request
    explains: [qsub-refused, qsub-over-limit]
    summary: >-
      No node has what the job asks for[[ in {{ match.resource }}]], so it can never run as it is.
    fix: >-
      Compare the cores, memory, GPUs and features that you ask for on each node with this listing, and ask for
      less. A script from another site often names features that do not exist here.
    command: 'pbsnodes -a'
    examples:
      - fails: 'comment = Can Never Run: Insufficient amount of resource: ncpus (R: 96 A: 48 T: 48)'
        passes: 'comment = Job run at Mon Mar 03 at 10:12 on (n01:ncpus=8)'
        says: ['ncpus', 'never']

  - code: qsub-waits-for-resource
    about: A PBS job waits for a resource
    pattern: 'Not Running: Insufficient amount of (?:\w+ )?resource:? (?P<resource>\w+)'
    topic: why-waiting
    severity: note
    summary: >-
      The job is waiting until enough {{ match.resource }} is free. That is ordinary queueing.
    fix: >-
      Leave it queued, or ask for less. In the message, `R` is requested, `A` available and `T` the total: if `R`
      is above `T`, it will not start.
    examples:
      - fails: 'comment = Not Running: Insufficient amount of resource: ngpus (R: 2 A: 0 T: 16)'
        passes: 'comment = Job run at Mon Mar 03 at 10:12 on (n01:ncpus=8)'
        says: ['ngpus']

  - code: qsub-unknown-queue
    about: The queue does not exist
    pattern:
      - 'qsub: (?:submit error \()?(?:Unknown queue|No default queue specified)'
      - 'job requests unknown queue "(?P<queue>[^"]+)"'
      - 'No such queue\. Job not submitted'
    topic: choose-partition
    explains: [qsub-refused]
    summary: >-
      The job names no queue that exists here[[ ({{ match.queue }})]], as happens with a script from another site.
    fix: >-
      Set `-q` to a queue that `qstat -Q` lists, `qconf -sql` on Grid Engine, or `bqueues` on LSF. If you never
      chose that name, it is the default of a tool that submits for you: check the spelling of its queue setting.
    examples:
      - fails: 'Unable to run job: Job was rejected because job requests unknown queue "long.q".'
        passes: 'Your job 5512 ("align") has been submitted'
        says: ['long\.q', 'qstat -Q']
      - fails: 'qsub: Unknown queue'
        passes: 'Your job 5512 ("align") has been submitted'
      - fails: 'short: No such queue. Job not submitted.'
        passes: 'Your job 5512 ("align") has been submitted'

  - code: qsub-unknown-resource
    about: The job asks for a resource that the site does not define
    pattern:
      - 'qsub: (?:submit error \()?Unknown resource(?: type)?(?::? (?:Resource_List\.)?(?P<name>[\w.-]+))?'
      - 'Unable to run job: unknown resource "(?P<name_2>[^"]+)"'
    topic: impossible-request
    explains: [qsub-refused]
    summary: >-
      The job asks with `-l` for a resource[[, {{ match.name }},]] that this cluster does not have. Such names
      differ between sites.
    fix: >-
      Remove that resource from the script's `-l` lines, or from the template of the tool that submits for you, or
      replace it with the name in your centre's guide.
    examples:
      - fails: 'qsub: Unknown resource: scratch_local'
        passes: 'qsub: waiting for job 812.head to start'
        says: ['scratch_local', 'Remove']
      - fails: 'Unable to run job: unknown resource "tmem".'
        passes: 'qsub: waiting for job 812.head to start'

  - code: qsub-select-mixed
    about: PBS's old and new forms of request are mixed
    pattern: 'cannot be used with "select" or "place"(?:, resource is:? (?P<name>\w+))?'
    topic: write-job-script
    explains: [qsub-refused]
    summary: >-
      The job has a `select=` request, and also asks for {{ match.name | a resource }} by itself. PBS takes only
      one form.
    fix: >-
      Put cores, memory and GPUs inside the `select`, for each chunk, and keep the time apart:
      `-l select=1:ncpus=8:mem=16gb -l walltime=2:00:00`.
    examples:
      - fails: 'qsub: "-lresource=" cannot be used with "select" or "place", resource is: mem'
        passes: 'qsub: waiting for job 812.head to start'
        says: ['mem', 'select=1']

  - code: qsub-bad-value
    about: qsub cannot read an option
    pattern:
      - 'qsub: (?:submit error \()?Illegal attribute or resource value'
      - 'qsub: (?:illegal -\w value|directive error|invalid option|Unknown option)'
    topic: write-job-script
    explains: [qsub-refused]
    summary: >-
      `qsub` cannot read one of the options, on the command line or in the script's directives.
    fix: >-
      Look for a space inside a value, a long dash, a variable in a directive, or an option of another scheduler;
      `man qsub` lists this one's. On Grid Engine, any line that starts with `#$` is a directive, even a
      commented-out `$VARIABLE`. If nothing has changed on your side, check that you are on the usual cluster, and
      that it has not changed its scheduler.
    examples:
      - fails: 'qsub: Illegal attribute or resource value Resource_List.walltime'
        passes: 'qsub: waiting for job 812.head to start'
        says: ['directive']
      - fails: 'qsub: directive error: -l walltime = 2:00:00'
        passes: 'qsub: waiting for job 812.head to start'

  - code: qsub-arguments
    about: Torque's qsub is given words after the script
    pattern: '\[index issues\]'
    topic: job-arguments
    explains: [qsub-refused]
    summary: >-
      Torque's `qsub` takes nothing after the script's name, and this command has arguments or options there.
    fix: >-
      Put the options before the script, and pass its arguments with `-F`, as below. Or write a small wrapper
      script that runs the whole command, and submit that.
    command: 'qsub -F "ARG1 ARG2" job.sh'
    examples:
      - fails: |
          [index issues]
          usage: qsub [-a date_time] [-A account_string] [-b secs]
        passes: 'usage: qsub [-a date_time] [-A account_string] [-b secs]'
        says: ['-F']

  - code: qsub-line-ends
    about: qsub refuses a script that is not plain Unix text
    pattern:
      - 'script is written in DOS/Windows text format'
      - 'file must be an ascii script'
    topic: write-job-script
    explains: [qsub-refused]
    summary: >-
      `qsub` needs a plain text script with Unix line ends. This file was saved on Windows, or is a compiled
      program.
    fix: >-
      Remove the Windows line ends with this. For a program, write a script that runs it, and submit that.
    command: 'sed -i ''s/\r$//'' job.sh'
    examples:
      - fails: 'qsub:  script is written in DOS/Windows text format'
        passes: 'qsub: waiting for job 812.head to start'
        says: ['line ends']

  - code: qsub-no-script
    about: qsub cannot find the script
    pattern:
      - 'qsub: script file:*(?: No such file|\s?cannot be loaded)'
      - 'Unable to read script file because of error'
    topic: write-job-script
    explains: [qsub-refused]
    summary: >-
      `qsub` cannot open the script. It takes the first word that is not an option, or an option's value, as the
      file.
    fix: >-
      Check the name with `ls -l`, from the directory in which you submit, and look for a space inside an option's
      value.
    examples:
      - fails: 'qsub: script file:: No such file or directory'
        passes: 'qsub: waiting for job 812.head to start'
        says: ['first word']

  - code: qsub-not-allowed
    about: The user or host may not submit to that queue
    pattern:
      - 'qsub: (?:submit error \()?(?:Unauthorized Request|Access to queue is denied|Bad UID for job execution|Access from host not allowed)'
      - 'denied: host "[^"]+" is (?:not a|no) submit host'
      - 'User cannot use the queue'
    topic: invalid-account
    explains: [qsub-refused]
    summary: >-
      The scheduler does not let you submit to that queue, or from this machine.
    fix: >-
      Submit from a login node, not from inside a job, and name a queue and a project that are open to you. If you
      should have access, staff must add you.
    examples:
      - fails: 'qsub: Unauthorized Request'
        passes: 'qsub: waiting for job 812.head to start'
        says: ['login node']
      - fails: 'User cannot use the queue. Job not submitted.'
        passes: 'qsub: waiting for job 812.head to start'

  - code: qsub-too-many
    about: Too many jobs are queued on PBS, Torque or Grid Engine
    pattern:
      - 'qsub: would exceed [^\n]{1,40}limit'
      - 'Maximum number of jobs already in queue'
      - 'only \d+ jobs are allowed per user'
    topic: job-limits
    explains: [qsub-refused]
    summary: >-
      You, your project or the queue have reached the limit on jobs or resources that may be queued at once.
    fix: >-
      Submit the rest as jobs finish, or pack several runs into each job. Only staff can raise the limit.
    examples:
      - fails: 'qsub: would exceed queue normal''s per-user limit of jobs in ''Q'' state'
        passes: 'qsub: waiting for job 812.head to start'
        says: ['limit']

  - code: qsub-queue-closed
    about: The queue takes no jobs
    pattern: 'qsub: (?:submit error \()?Queue is not enabled'
    topic: downtime
    explains: [qsub-refused]
    summary: >-
      That queue is closed to new jobs, usually for maintenance or because it has been retired.
    fix: >-
      Choose one that is enabled in `qstat -Q`, and check the centre's notices.
    examples:
      - fails: 'qsub: Queue is not enabled'
        passes: 'qsub: waiting for job 812.head to start'
        says: ['closed']

  - code: qsub-server-down
    about: The server of PBS, Torque or Grid Engine does not answer
    pattern:
      - '\bq(?:sub|stat|del): cannot connect to server'
      - 'failed receiving gdi request'
      - 'LSF is down\. Please wait'
      - 'commlib error: got select error'
    topic: scheduler-unreachable
    needs_staff: true
    explains: [qsub-refused, command-not-found]
    summary: >-
      The command could not talk to the scheduler's server, which is down or overloaded. That is not a fault in
      your job.
    fix: >-
      Try again in a few minutes, and look in `qstat` before you submit again, as the job may have gone through.
      If it lasts, staff need to look.
    examples:
      - fails: 'qsub: cannot connect to server head01 (errno=111)'
        passes: 'qsub: waiting for job 812.head to start'
        says: ['not a fault in your job']
      - fails: 'LSF is down. Please wait ...'
        passes: 'qsub: waiting for job 812.head to start'
      - fails: 'error: commlib error: got select error (Connection refused)'
        passes: 'qsub: waiting for job 812.head to start'

  - code: qsub-output-lost
    about: PBS or Torque could not deliver a job's output
    pattern: 'Post job file processing error'
    topic: missing-results
    summary: >-
      The job ended, but its output and error files could not be copied back from the node.
    fix: >-
      Check that the directories in `-o` and `-e` exist and are writable, that you are under quota, and that
      `~/.bashrc` prints nothing. Staff can fetch the files from the node's `undelivered` folder.
    examples:
      - fails: 'Post job file processing error; job 7731.head on host n12'
        passes: 'Execution terminated'
        says: ['-o']

  - code: sge-no-queue
    about: No Grid Engine queue fits the request
    pattern: '(?:error|warning): no suitable queues'
    topic: impossible-request
    explains: [qsub-refused]
    summary: >-
      No queue offers everything that the job asks for: time, memory, slots and any other resource together.
    fix: >-
      Give a time limit within the maximum, and remember that memory usually counts for each slot.
      `qsub -w v job.sh` says why each queue refuses it.
    examples:
      - fails: 'Unable to run job: error: no suitable queues.'
        passes: 'Your job 5512 ("align") has been submitted'
        says: ['-w v']

  - code: sge-no-environment
    about: The parallel environment does not exist
    pattern: 'requested parallel environment "(?P<name>[^"]+)" does not exist'
    topic: tasks-vs-cpus
    explains: [qsub-refused]
    summary: >-
      This cluster has no parallel environment called {{ match.name }}. Each site chooses its own names.
    fix: >-
      Give `-pe` one of those that this lists. If a tool insists on that name, or none suits, ask staff to add it.
    command: 'qconf -spl'
    examples:
      - fails: 'Unable to run job: job rejected: the requested parallel environment "threaded" does not exist.'
        passes: 'Your job 5512 ("align") has been submitted'
        says: ['threaded', 'qconf -spl']

  - code: sge-error-state
    about: A Grid Engine job is in the error state
    pattern: '\bEqw\b'
    topic: held-job
    tier: error
    summary: >-
      `Eqw` means that Grid Engine tried to start the job and could not. Usually its working or output directory
      is missing or not writable, or a node is at fault.
    fix: >-
      `qstat -j JOBID` gives the `error reason`. Mend that, then clear the state with `qmod -cj JOBID`, or delete
      the job and submit it again. If the reason names a node's fault, tell staff.
    examples:
      - fails: '5512 0.50000 align alice Eqw 03/03/2025 09:12:44 1'
        passes: '5512 0.50000 align alice qw 03/03/2025 09:12:44 1'
        says: ['qmod -cj']

  - code: sge-not-now
    about: An interactive Grid Engine job cannot start at once
    pattern: 'request could not be scheduled[,;] try again later'
    topic: interactive-job
    summary: >-
      An interactive request gives up unless it can start at once, and nothing that fits it is free.
    fix: >-
      Add `-now no` to wait in the queue, or ask for less memory, time or slots.
    examples:
      - fails: 'Your "qrsh" request could not be scheduled, try again later.'
        passes: 'Your interactive job 5513 has been successfully scheduled.'
        says: ['-now no']

  - code: user-unknown-on-node
    about: A node cannot look up the user's account
    pattern:
      - 'can''t get password entry for user'
      - 'Couldn''t determine user account information'
      - 'you do not exist in the passwd database'
      - 'cannot find name for user ID \d+'
      - 'No user exists for uid \d+'
    topic: node-failure
    needs_staff: true
    summary: >-
      This machine cannot look up your account. Its link to the user directory has failed, or a new account has
      not reached it yet.
    fix: >-
      Staff need the machine's name, the time and any job id. Another node may work meanwhile.
    examples:
      - fails: 'id: cannot find name for user ID 51234'
        passes: 'uid=51234(alice) gid=600(lab) groups=600(lab)'
        says: ['account']

  - code: bsub-over-limit
    about: A job is over its LSF queue's limits
    pattern: 'Cannot exceed queue.s hard limit'
    topic: impossible-request
    explains: [qsub-refused]
    summary: >-
      The job asks for more time or memory than its queue allows, so LSF refused it.
    fix: >-
      Compare `-W` and `-M` with the limits that this lists, and ask for less or choose another queue with `-q`.
    command: 'bqueues -l QUEUE'
    examples:
      - fails: 'RUNLIMIT: Cannot exceed queue''s hard limit(s). Job not submitted.'
        passes: 'Job <8812> is submitted to queue <normal>.'
        says: ['bqueues']

  - code: qsub-refused
    about: A scheduler or a site's filter refused a job, for a reason that is not known here
    pattern:
      - 'qsub: submit error \('
      - 'submit filter returned an error code'
      - 'Unable to run job: \w'
      - '\w\. Job not submitted\.'
      - '(?:--> |^)Submission error: \w'
    topic: write-job-script
    tier: error
    vague: true
    summary: >-
      The job was refused at submission, so nothing ran. I do not know this message; it may come from a rule of
      your site.
    fix: >-
      Change what the message names, and compare the queue, project, time and size with your centre's example
      script. If it is unclear, send the script and the whole message to {{ site.support_email }}.
    examples:
      - fails: 'Request aborted by esub. Job not submitted.'
        passes: 'Job <8812> is submitted to queue <normal>.'
        says: ['I do not know']
      - fails: 'qsub: submit filter returned an error code, aborting job submission.'
        passes: 'Job <8812> is submitted to queue <normal>.'

  - code: qsub-bad-array
    about: The job array is refused
    pattern: 'Bad Job Array Request'
    topic: job-arrays
    explains: [qsub-refused]
    summary: >-
      The scheduler refused the job array: its range is malformed, or over the site's limit.
    fix: >-
      Try a small range, such as `-t 1-2` on Torque, `-J 1-2` on PBS Pro or `-J "NAME[1-2]"` on LSF. If that works,
      submit the array in smaller parts. If not, ask staff whether arrays are allowed.
    examples:
      - fails: 'qsub: submit error (Bad Job Array Request)'
        passes: '1234[].server'

  - code: qsub-job-unknown
    about: The scheduler no longer lists a job
    pattern:
      - 'qstat: Unknown Job Id'
      - 'Job has finished, use -x or -H'
      - 'Job <\d+> is not found'
    topic: job-status
    severity: note
    summary: >-
      The scheduler does not list this job. Usually it has ended, and left the queue.
    fix: >-
      Read its output files, or its history: `qstat -xf JOBID` on PBS Pro, `tracejob JOBID` on Torque, or `bhist -l
      JOBID` on LSF.
    examples:
      - fails: 'qstat: Unknown Job Id 1234.server'
        passes: 'Job <1234> is submitted to queue <short>.'
      - fails: 'qstat: 1234.pbs Job has finished, use -x or -H to obtain historical job information'
        passes: 'Job <1234> is submitted to queue <short>.'
      - fails: 'Job <1234> is not found'
        passes: 'Job <1234> is submitted to queue <short>.'

  - code: qsub-held-retries
    about: PBS held a job that failed to start many times
    pattern: '[Hh]eld, too many failed attempts to run'
    topic: held-job
    needs_staff: true
    summary: >-
      PBS tried many times to start this job, failed each time, and has held it. A node may be at fault, or your
      account on it.
    fix: >-
      Check that your home and output directories exist and are within quota. Only staff can release this hold or
      see the node's log, so give them the job id.
    examples:
      - fails: 'comment = job held, too many failed attempts to run'
        passes: 'comment = Job run at Mon Mar 03 at 10:00'

  - code: qsub-bad-dependency
    about: PBS refuses a dependency
    pattern: 'qsub: (?:submit error \()?Invalid Job Dependency'
    topic: job-dependencies
    explains: [qsub-refused]
    summary: >-
      The scheduler refused the dependency: the job that it names is unknown or has ended, or its id is empty.
    fix: >-
      Print the id before you use it, and pass it whole, as `qsub` gave it: `-W depend=afterok:EARLIER_ID`. If
      that job has finished, submit without the dependency.
    examples:
      - fails: 'qsub: submit error (Invalid Job Dependency)'
        passes: 'qsub -W depend=afterok:1234.server next.pbs'

  - code: bsub-resources
    about: LSF cannot read the resource string
    pattern: 'Bad resource requirement syntax'
    topic: write-job-script
    explains: [qsub-refused]
    summary: >-
      LSF cannot read the `-R` string, or it names a resource that this cluster lacks.
    fix: >-
      Put it in straight quotes, as in `-R "rusage[mem=4000] span[hosts=1]"`, and check that no variable in it is
      empty. `lsinfo -r` lists the resources.
    examples:
      - fails: 'Bad resource requirement syntax. Job not submitted.'
        passes: 'Job <1234> is submitted to queue <short>.'

  - code: sge-limit
    about: Grid Engine ended a job at a limit
    pattern: 'qmaster enforced h_rt'
    topic: time-limit
    explains: [killed]
    summary: >-
      Grid Engine ended the job at one of its hard limits, most often the run time.
    fix: >-
      In `qacct -j JOBID`, compare `ru_wallclock` with the `h_rt` that you asked for, and `maxvmem` with `h_vmem`.
      Raise the one that was reached, as in `-l h_rt=24:00:00`.
    examples:
      - fails: 'failed 37 : qmaster enforced h_rt, h_cpu, or h_vmem limit'
        passes: 'failed 0'

  - code: lsf-thread-limit
    about: LSF killed a job for its number of threads or processes
    pattern: 'TERM_(?:THREAD|PROCESS)LIMIT: job killed'
    topic: thread-oversubscription
    explains: [job-failed]
    summary: >-
      LSF killed the job for starting more threads or processes than its limit. Many programs start one for each core
      of the node, whatever the job asked for.
    fix: >-
      Set the program's own threads or workers option to the cores that you asked for, or give each job fewer inputs.
      This keeps each worker's numerical libraries to one thread.
    command: 'export OMP_NUM_THREADS=1'
    examples:
      - fails: |
          TERM_THREADLIMIT: job killed after reaching LSF thread limit.
          Exited with exit code 130.
        passes: |
          TERM_RUNLIMIT: job killed after reaching LSF run time limit.
        says: ['threads']
