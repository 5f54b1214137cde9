id: slow-job
title: My job is slow
lookup: job-use
answer: |
  First find out whether the job uses what it was given. For a job that has ended, run `seff JOBID`. For one that is running, look inside it:

  ```
  srun --jobid=JOBID --overlap --nodes=1 --ntasks=1 top -b -n 1 -u $USER
  ```

  - **One core busy of many:** the program is serial, or was not told how many threads to use.
  - **Far more threads than cores:** set `OMP_NUM_THREADS` to the cores that each process has.
  - **Little CPU use, or processes in state `D`:** it waits for files. Read fewer and larger ones.
  - **Memory at its limit:** ask for more with `--mem`.
  - **A GPU that is mostly idle in `nvidia-smi`:** the data arrives too slowly, or the code runs on the CPU.
  - **Every core busy:** profile a short run, and time it on half the cores to see whether they all help.

  If the same job with the same input used to be faster, send both job ids to {{ site.support_email }}.
sources:
  - https://slurm.schedmd.com/sacct.html
  - https://slurm.schedmd.com/srun.html
related: [job-efficiency, single-core-only, gpu-low-utilization, slow-filesystem, slower-than-laptop, poor-scaling, profiling]
ask_first: true
ask:
  - |
    How much of its CPUs does the job use? That tells most causes apart. Paste the output of `seff JOBID` for a slow run that has ended, and say which program it is. If it uses a GPU, add what `nvidia-smi` shows while it runs.
  - |
    What is it doing while it runs? Paste the output of this, and say how many cores you asked for:

    ```
    srun --jobid=JOBID --overlap --nodes=1 --ntasks=1 top -b -n 1 -u $USER
    ```
causes:
  - id: not-started
    signs:
      - '\b(pending|PD|queued|in the queue)\b|(hasn.?t|has not|not|never) (even |yet )?start|waiting to (start|run)'
    unless:
      - '(not|isn.?t|no longer) (pending|queued|in the queue)'
    summary: |
      The job is waiting in the queue, so its speed is not the trouble yet.
    fix: |
      `squeue --start -j JOBID` shows the reason and Slurm's estimate. `Priority` and `Resources` mean that the cluster is busy; a shorter `--time` and a smaller request start sooner.
  - id: no-cores-requested
    signs:
      - '(n.t|not|never) (specif|set|ask|request)\w*[^.\n]{0,20}(cores?|cpus?)\b|default (settings|resources)'
    summary: |
      A job that asks for no cores usually gets just one, however many the node has.
    fix: |
      Add `#SBATCH --cpus-per-task=8`, and pass `$SLURM_CPUS_PER_TASK` to the program's own threads or workers option. Afterwards, `seff JOBID` shows whether it used them.
  - id: scikit-learn
    signs:
      - 'sklearn|scikit.learn|gridsearchcv'
    summary: |
      Most of scikit-learn, including its forests and searches, uses one core unless `n_jobs` is set.
    fix: |
      Request `--cpus-per-task=8`, and pass `n_jobs=int(os.environ["SLURM_CPUS_PER_TASK"])` to the model or to the search, not both. Some models, such as `SVC`, use only one core for each fit.
  - id: one-core
    signs:
      - '\b(one|1|a single|single)[ -](core|cpu|thread)|single.threaded|\bserial\b'
      - '(cpu|efficiency|seff)[^.\n]{0,30}[ :~]([1-9]|1\d|2[0-5])(\.\d+)? ?(%|percent)|\b([1-9]|1\d|2[0-5])(\.\d+)? ?(%|percent) (cpu|eff)'
      - 'top\b[^.\n]{0,30}\b(99|100)(\.\d)? ?%|(cpu|efficiency)[^.\n]{0,15}\b(very |really )?low|low (cpu|efficiency)'
    summary: |
      Most of the job's cores are probably idle. An efficiency near 100% divided by the number of cores means that only one works: asking for more does not make a program use them.
    fix: |
      Ask for `--ntasks=1 --cpus-per-task=8` and pass `$SLURM_CPUS_PER_TASK` to the program's own threads or workers option. Plain Python and R use one core: there, ask for one, and run inputs side by side as a job array.
  - id: gpu-idle
    signs:
      - '(gpu|nvidia-smi)[^.\n]{0,40}(\b[0-4]?\d ?(%|percent)|\bat 0\b|\bidle|\blow\b|zero|spik|jump|barely|hardly)|\b[0-4]?\d ?% (gpu|util)'
    summary: |
      The GPU is mostly waiting, usually for data.
    fix: |
      Ask for 4 to 8 CPUs for each GPU with `--cpus-per-task`, and give the data loader as many workers (`num_workers` in PyTorch). Pack many small files into a few large ones. If the GPU stays at 0% and `nvidia-smi` lists no process, the code is running on the CPU: check that the model is moved to the GPU.
  - id: slow-imports
    signs:
      - '\bimport(s|ing)?\b[^.\n]{0,40}(take|slow|minute|ages)|(slow|minutes|ages)[^.\n]{0,20}\b(to import|importing|on imports?)'
    summary: |
      Importing Python packages opens thousands of small files, which is slow on a shared file system.
    fix: |
      `python -X importtime script.py` shows which imports cost most. Put the environment in a container image, which is a single file. Do more work in each Python process, so that it starts less often.
  - id: remote-calls
    signs:
      - '\b(web|rest|remote|external) (api|service|server)|\bapi (calls?|requests?)|requests\.get|scrap(es|ing)\b'
    summary: |
      A program that calls a remote service spends its time waiting for replies, so more cores do not help.
    fix: |
      Fetch the data once beforehand, in bulk if the service allows it, and let the job read it from a file.
  - id: files
    signs:
      - '(small|tiny|little) (files|images)|(thousands|millions|lots|\d{4,}|\d+k) (of )?(\w+ )?(files|images)'
      - '\bi/o\b|iowait|\bstate D\b|\bD state|(read|writ|load)\w* (the |a lot of |lots of )?(files|data)'
      - 'writ\w+[^.\n]{0,40}(every|each) (iteration|step|line|row|loop)'
    common: true
    summary: |
      The job may be waiting for storage. Shared file systems are slow at opening many small files, and at frequent small writes.
    fix: |
      In `top`, such processes show state `D` and little CPU. Pack the inputs into one archive and unpack it to the node's own disk, often `$TMPDIR`, when the job starts. Write output less often.
  - id: too-many-threads
    signs:
      - 'load( average)?[^.\n]{0,20}\b\d{3}|(more|too many|hundreds of) threads|oversubscri'
    unless:
      - 'OMP_NUM_THREADS ?= ?1\b'
    common: true
    summary: |
      There may be more threads than cores. Libraries such as NumPy start their own threads in every process, and these then take turns.
    fix: |
      With one process on each core, put `export OMP_NUM_THREADS=1` before the program. With a single process, set it to `$SLURM_CPUS_PER_TASK`.
  - id: memory-full
    signs:
      - '\bswap|memory[^.\n]{0,30}(\b(9[5-9]|100)(\.\d+)? ?%|\bfull\b|maxed|at the limit)'
    summary: |
      The job is at its memory limit, where it may spend its time swapping or reading the same files again.
    fix: |
      Run it with twice the `--mem`, and compare the time and the peak in `seff JOBID`.
  - id: varies
    signs:
      - '(only|slow) sometimes|sometimes[^.\n]{0,40}(sometimes|other times)|(time|speed)s? (var(y|ies)|fluctuat)|same (job|run|input) (can take|sometimes)|some (runs|jobs|days)[^.\n]{0,40}others'
    summary: |
      When the same work takes different times, the runs had different kinds of node, or competed with other jobs for storage or memory bandwidth.
    fix: |
      Compare a fast and a slow run with `sacct -X -j JOBID -o JobID,Start,Elapsed,NodeList`. If the speed follows the kind of node, choose one with `--constraint`. If it follows the time of day, suspect the shared storage. Report a node that is always slow to {{ site.support_email }}.
  - id: slows-down
    signs:
      - 'slower and slower|(gets?|getting|becomes?|grows?) (\w+ )?slower (over|as|with (time|each|every)|after|each|every)|(starts?|begins?) (off |out )?(fast|quick|fine)'
      - 'gradually (\w+ )?slow|slow\w* (down )?(gradually|over time|little by little)|at first[^\n]{0,40}\b(epoch|step|iteration)[^\n]{0,60}\b(now|later)\b'
    summary: |
      A run that slows as it goes is usually piling something up: memory, a table or a model's graph that grows at each step, or files in one folder.
    fix: |
      Watch whether `RES` grows in `top`. Collect results in a list and join them once, not at each step. Profile an early and a late stretch, and see which function has grown.
  - id: was-faster
    signs:
      - 'used to (be|take|run|finish)|(faster|fine|quicker|normal|ok) (before|until|last|yesterday)|(normally|usually) (takes|finishes|runs)|last (week|month|time) it'
      - '(took|was|ran in)[^.\n]{0,30}(last (week|month|time)|yesterday|before)[^.\n]{0,30}\b(now|today)\b'
    summary: |
      If the input, script and software are unchanged, the node or a busy file system is the likely difference.
    fix: |
      Compare a fast and a slow run with `sacct -X -j JOBID -o JobID,Elapsed,AllocCPUS,NodeList`. If the slow ones share a node, avoid it with `--exclude=NODE`, and send both job ids to {{ site.support_email }}.
  - id: laptop
    signs:
      - 'laptop|desktop|workstation|macbook|my (own )?(pc|computer|machine)'
    summary: |
      One cluster core is often no faster than your own computer's, and a job gets just one unless it asks for more.
    fix: |
      Ask for as many as your computer has, such as `--cpus-per-task=8`, and tell the program to use `$SLURM_CPUS_PER_TASK` threads. Then check the CPU efficiency in `seff JOBID`.
  - id: more-is-no-faster
    signs:
      - '(more|extra|doubl\w+ the|adding) (cores|cpus|nodes|ranks)|\b([2-9]|\d\d+|two|four|several|multiple) nodes'
    summary: |
      More cores help only while each has enough work, and more nodes only if the program uses MPI or the like.
    fix: |
      Time a short run on 1, 2, 4, 8... cores of one node, and stop doubling when it gains less than about 1.5 times.
  - id: busy
    signs:
      - '(efficiency|seff)[^.\n]{0,30}\b(8[5-9]|9\d|100)(\.\d+)? ?(%|percent)|all (the |\d+ )?(cores|cpus)[^.\n]{0,15}(busy|100|used)|gpu[^.\n]{0,30}\b(9\d|100) ?%'
    common: true
    summary: |
      If the cores or the GPU are busy, the request is not at fault, and the time goes in the program itself.
    fix: |
      Profile a short run to see where: `python -m cProfile -s cumtime script.py` for Python, `Rprof()` in R, or `perf record` and `perf report` for compiled code. Paste the top of the result here.
questions:
  - "my job is slow"
  - "job is really slow"
  - "slow job"
  - "why is my job so slow?"
  - "my code runs slowly"
  - "it's running very slowly"
  - "my program is slow on the cluster"
  - "my simulation is slow"
  - "the job is taking forever"
  - "my run is taking ages"
  - "job takes too long to run"
  - "performance is terrible"
  - "poor performance"
  - "how can I make my job run faster?"
  - "can you speed up my job"
  - "my script is super slow, help"
  - "my analysis is crawling"
  - "my calculation is very slow"
  - "it's so slow"
  - "my jobs are running slower than I expected"
  - "things are running slowly for me"
  - "the run is much slower than it should be"
  - "Hi, my job seems very slow. Any ideas?"
  - "Hello, my program takes a very long time to finish. What can I do?"
  - "Is there anything I can do to get my code to run quicker?"
  - "I think something is wrong, the job is running but it's painfully slow."
  - "My job has been running for hours and it should have finished by now."
  - "Dear support, my computations are slow. Please advise. Regards, Mei"
  - "my job is too much slow, please help me"
  - "I'm not happy with the speed of my runs. Where do I start?"
  - "Subject: slow job. Hi team, my job is running slowly and I don't know why. Could you help? Thanks"
  - "I'm getting bad performance from my application"
  - "my model runs slow"
  - "job's sluggish"
  - "why does it take so long to run"
  - "my pipeline is slow"
