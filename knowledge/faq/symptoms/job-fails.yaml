id: job-fails
title: My job crashes or fails
lookup: failed
answer: |
  Two things name most causes: the job's state, and the **first** error in its log, which is `slurm-JOBID.out` unless you chose another name.

  ```
  sacct -j JOBID -o JobID,State%20,ExitCode,Elapsed,Timelimit,ReqMem,MaxRSS
  ```

  - `OUT_OF_MEMORY`, or `Killed` in the log: ask for more with `--mem`.
  - `TIMEOUT`: ask for more with `--time`.
  - `FAILED` within seconds: usually a wrong path, or software that the script did not load. With no log at all, check the `--output` directory and your quota.
  - `FAILED` later on: the program stopped on an error of its own, and its log says which.
  - `NODE_FAIL` or `PREEMPTED`: not your fault. Submit it again.
  - `COMPLETED`: only the script's last command is known to have worked. Put `set -e` below the `#SBATCH` lines.

  Paste that output and the end of the log here, and I will read them.
sources:
  - https://slurm.schedmd.com/sacct.html
  - https://slurm.schedmd.com/job_exit_code.html
related: [exit-codes, out-of-memory, time-limit, segfault, node-failure]
ask_first: true
ask:
  - |
    How did it end? Paste the error from the end of its log (`tail -n 30 slurm-JOBID.out`), or the output of this:

    ```
    sacct -j JOBID -o JobID,State%20,ExitCode,Elapsed,Timelimit,ReqMem,MaxRSS
    ```
  - |
    Does it fail at once or after running for a while, and has it ever worked? Paste the job script too (`cat job.sh`).
causes:
  - id: memory
    signs:
      - 'out.of.me|\boom\b|oom.kill|\b137\b|\b0:(9|125)\b|bad_alloc|MemoryError|(says?|said|just|only|with|prints?|word) \W?killed|^\W*killed\W*$'
    unless:
      - 'cuda|gpu memory'
    summary: |
      The job was most likely killed for using more memory than it asked for.
    fix: |
      Double `--mem` and submit it again. Once a run succeeds, `seff JOBID` shows the peak: ask for about 20% more than that.
  - id: time
    signs:
      - '\bTIMEOUT\b|time.?limit\b([^,]|$)|wall.?time|(exactly|precisely|always after) (\d+|an?|one|two) ?(h|min|day)'
    summary: |
      The job probably reached its time limit, which is the partition's default if you set none.
    fix: |
      Compare the two times in `sacct -X -j JOBID -o State,Elapsed,Timelimit`. If they agree, ask for more, as in `#SBATCH --time=1-00:00:00` for a day. `sinfo -o "%P %l"` shows the maximum.
  - id: not-found
    signs:
      - 'command not found|\b127\b|no module named|ModuleNotFound|no package called'
    summary: |
      The job cannot find a program or package.
    fix: |
      Load its module or activate its environment in the job script itself, below the `#SBATCH` lines and before the command. `type PROGRAM` on the next line shows which copy the job finds.
  - id: path
    signs:
      - 'no such file|FileNotFound|(can.?t|cannot|could not|couldn.?t) (find|open) (the |my |a )?(input|file)|file not found'
    summary: |
      A path is wrong as the job sees it. Relative paths start from the directory in which you ran `sbatch`, not from where the script is.
    fix: |
      Use full paths, or `cd` first. Check the spelling and case with `ls -l PATH`.
  - id: segfault
    signs:
      - 'seg(mentation)? ?(fault|v)|\b139\b|\b0:11\b|signal 11|core dumped'
    summary: |
      The program touched memory that it does not own: a segmentation fault.
    fix: |
      Try `ulimit -s unlimited` before it, as large local arrays overflow the stack, and load the modules that it was built with. If it is your own code, build with `-g -fsanitize=address` to get the line.
  - id: no-log
    signs:
      - 'no (\w+ )?(log|output|\.out)|(log|output|file)[^.\n]{0,15}(empty|missing)|empty (log|output)|nothing in (the|it)|\b0:53\b'
    unless:
      - '(output|results?) (folder|director)|(log|error|err) (file )?(has|shows|contains|ends with):'
    summary: |
      With no log, or an empty one, Slurm probably could not write it.
    fix: |
      Check that the directory in `--output` and `--error` exists before you submit, and that you are not over your disk quota. If both are fine, put `set -x` below the `#SBATCH` lines to log each command.
  - id: line-endings
    signs:
      - 'notepad|(wrote|written|edited|made|created)[^.\n]{0,30}\b(on|in) windows|\^M|bad interpreter'
    summary: |
      A script saved on Windows may have line endings that Linux cannot run.
    fix: |
      If `file job.sh` says `CRLF`, convert it with `sed -i 's/\r$//' job.sh` and submit it again.
  - id: bigger-inputs
    signs:
      - '(bigg|larg)(er|est)? (input|file|sample|data|case|one)\w*[^.\n]{0,25}(fail|die|crash)|only[^.\n]{0,30}(big|large|full)\w* (input|file|sample|data)|small\w* [^.\n]{0,25}(works?|fine|ok)\b'
    summary: |
      When only the larger inputs fail, they usually need more memory or time than the job asked for.
    fix: |
      `sacct -j JOBID -o JobID,State%20,Elapsed,ReqMem,MaxRSS` tells which. Run those again with twice the `--mem` for `OUT_OF_MEMORY`, or a longer `--time` for `TIMEOUT`.
  - id: now-and-then
    signs:
      - '\brandomly\b|at random|intermittent|now and then|(works|fine|ok|succeeds) (when|if|after) (i )?(resubmit|re-?run|retry|try again)'
    summary: |
      A job that fails only sometimes may be landing on one bad node, running close to its memory limit, or sharing a file with another job.
    fix: |
      Compare good and bad runs in `sacct -S now-7days -o JobID,State%20,NodeList,ReqMem,MaxRSS`. If the failures share a node, avoid it with `--exclude=NODE` and tell {{ site.support_email }}.
  - id: several-nodes
    signs:
      - 'only[^.\n]{0,30}(more than (one|1)|multiple|several|two|2|across) nodes'
    summary: |
      If it works on one node and fails on several, the launch is usually at fault, or it needs files that only the first node has.
    fix: |
      Start it with `srun`, with the MPI module that it was built with, and keep inputs on a shared file system, not in `/tmp`. `srun hostname` in the script tests the launch alone. Paste the first error.
  - id: prompt
    signs:
      - 'EOFError|\by/n\b|wait\w* for (me to type|(keyboard|user) input)|asks? (me )?for (a password|confirmation)'
    summary: |
      A batch job has no keyboard, so a program that prompts for input fails or waits.
    fix: |
      Give it the answers as options, such as `-y`, or from a file: `./PROGRAM < answers.txt`.
  - id: works-for-others
    signs:
      - '(works|runs|fine|ok)[^.\n]{0,20}for (my |a |the )?(colleague|labmate|supervisor|friend|others|everyone else)'
    summary: |
      If the same script works for someone else, the difference is in your environment or your access.
    fix: |
      Compare `module list` and `~/.bashrc` with theirs. Check that every path in the script is one that you can read or write, and that your quota is not full. Then paste the first error in the log.
  - id: many-at-once
    signs:
      - '(only|when|if)[^.\n]{0,30}(many|several|multiple|two|lots)[^.\n]{0,30}(same time|at once|together|simultaneous|concurrent)'
    summary: |
      Jobs that fail only when run together usually share something: a temporary or output file, a port, or a limited number of licences.
    fix: |
      Give each its own directory, named with `$SLURM_JOB_ID`. To run fewer tasks of an array at a time, add a throttle, as in `--array=1-100%10`.
  - id: updated-packages
    signs:
      - '(since|after) (i )?(updat|upgrad)\w+ [^.\n]{0,20}(conda|env|packages?)'
    summary: |
      The update probably changed a package that your code depends on, and the log's first error should name it.
    fix: |
      Install the earlier version of that package, or build a fresh environment with the old versions. Paste the error here if it is unclear.
  - id: at-once
    signs:
      - 'immediately|instantly|straight ?away|right away|at once|as soon as it starts|(after|within|in) (a few|a couple of|\d{1,2}|one|two) ?(s\b|sec)'
    common: true
    summary: |
      A job that fails within seconds has usually not reached the real work: a path is wrong, its software is not loaded, or the `--output` directory does not exist.
    fix: |
      Put `set -ex` below the `#SBATCH` lines and submit it again. The log, `slurm-JOBID.out`, then ends at the command that failed. Paste that here.
  - id: part-way
    signs:
      - 'after (a while|some time|a few|several|about|around|\d+) ?(h|min|day|$)|half.?way|part.?way|mid.?(way|run)|in the middle|no error'
      - 'after (about|around|roughly|maybe|like|~) ?\d+ ?(h|min|day)'
    common: true
    summary: |
      A job that dies part-way with no error of its own has usually run out of memory or time.
    fix: |
      `sacct -j JOBID -o JobID,State%20,Elapsed,Timelimit,ReqMem,MaxRSS` tells which. For `OUT_OF_MEMORY` on any line, or `MaxRSS` near `ReqMem`, double `--mem`. For `TIMEOUT`, raise `--time`.
  - id: own-error
    signs:
      - 'exit ?(code|status)?:? ?(of |is |was )?[12]\b|\b[12]:0\b'
    summary: |
      That exit code comes from the program, which stopped on an error of its own. Slurm did not kill it.
    fix: |
      `grep -n -i -m 5 -A 3 error slurm-JOBID.out` finds the first errors; look in the `--error` file too, if you set one. Paste them here.
  - id: node
    signs:
      - 'NODE_FAIL|node fail|only (on|with) (one|that|this|a certain|the same) node'
    needs_staff: true
    summary: |
      That points to the node, not to your job.
    fix: |
      Submit it again with `sbatch --exclude=NODE job.sh`. Staff need the job id and the node's name, which `sacct -X -j JOBID -o NodeList` shows.
questions:
  - "my job crashed"
  - "my job failed"
  - "job keeps failing"
  - "my job died"
  - "job fails"
  - "why did my job fail?"
  - "my jobs keep crashing"
  - "my program crashes"
  - "the run crashed again"
  - "my script fails on the cluster"
  - "my code keeps dying"
  - "job ended with an error"
  - "my simulation crashed"
  - "all my jobs are failing"
  - "my job errored out"
  - "the job didn't finish"
  - "job stopped unexpectedly"
  - "my job keeps dying and I don't know why"
  - "something went wrong with my job"
  - "my job doesn't work"
  - "my batch job broke"
  - "my calculation aborted"
  - "what happened to my job? it failed"
  - "Hi, my job crashed last night. Can you tell me why?"
  - "Hello, I submitted a job and it failed. What should I do?"
  - "My analysis keeps crashing and I can't work out what's going on."
  - "I've run it three times now and it fails each time."
  - "Dear support, my jobs are not completing successfully. Please advise. Regards, Tomasz"
  - "my job is fail, i don't know the reason"
  - "Subject: failed job. Hi, my run did not work, could somebody help me find out why? Thanks"
  - "I get an error when I run my job"
  - "my training run crashed"
  - "the job falls over every time"
  - "my pipeline failed"
  - "job crash, help"
  - "my job terminated abnormally"
  - "Is something wrong with the scheduler? Whatever I submit today ends in failure."
  - "All the jobs that I sent this morning died. Is it me or the cluster?"
  - job dies after a few minutes for no reason
  - my job stops after a couple of minutes and I can't see why
  - my job only fails when it uses more than one node
  - the tasks with bigger inputs fail and the others work
