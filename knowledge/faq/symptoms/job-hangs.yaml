id: job-hangs
title: My job hangs
lookup: job-log
answer: |
  First see whether it is waiting in the queue (`PD`), or running (`R`), with `squeue -j JOBID`. If it runs, look at what it does:

  ```
  srun --jobid=JOBID --overlap --nodes=1 --ntasks=1 top -b -n 1 -u $USER
  ```

  - **Busy, with a silent log:** it may be working while its output is buffered. Use `python -u`, or flush after printing.
  - **Busy, under MPI or on several GPUs:** ranks look busy even while they wait for one that has died. Look for an earlier error in the log.
  - **Idle, in state `S`:** it waits for something, such as a download, a lock, a dead worker or another `srun` step.
  - **State `D`:** it waits for storage. If that lasts, tell {{ site.support_email }} the job id and the directory.

  A hung job holds its resources until its time limit. Note the last lines of its log, then end it with `scancel JOBID`.
sources:
  - https://slurm.schedmd.com/squeue.html
  - https://slurm.schedmd.com/srun.html
related: [output-buffering, job-step-stuck, nccl-errors, why-waiting, slow-filesystem, node-failure]
ask_first: true
ask:
  - |
    Does `squeue -j JOBID` show it as pending (`PD`) or running (`R`)? If it is running, paste the last lines of its log (`tail slurm-JOBID.out`), and say which program it is.
  - |
    Is it using any CPU? Paste the output of this:

    ```
    srun --jobid=JOBID --overlap --nodes=1 --ntasks=1 top -b -n 1 -u $USER
    ```
causes:
  - id: pending
    signs:
      - '\b(pending|PD|queued|in the queue)\b|(hasn.?t|has not|never) (even |yet )?start'
    unless:
      - '(not|isn.?t|no longer) (pending|queued|in the queue)'
    summary: |
      The job has not hung: it is waiting in the queue.
    fix: |
      `squeue --start -j JOBID` shows the reason and Slurm's estimate. `Priority` and `Resources` mean that the cluster is busy. Any other reason may need a change, so paste it here.
  - id: completing
    signs:
      - '\bCG\b|completing'
    summary: |
      The job has ended, and Slurm is cleaning up its node. A few minutes is normal, and repeating `scancel` does not help.
    fix: |
      If it lasts longer, a process is stuck, often on a file system. Send the job id to {{ site.support_email }}.
  - id: step
    signs:
      - 'step creation|(second|another|nested|at the|on the) srun'
    summary: |
      An `srun` is waiting for resources that another step of the job holds.
    fix: |
      Add `--overlap` to it. To run steps side by side, give each its share, as in `srun --exact -n1 -c1`, and ask for memory with `--mem-per-cpu`.
  - id: prompt
    signs:
      - '\b(at|for) (a |the )?(prompt|input|confirmation)\b|\by/n\b|press (enter|any key)'
      - '\[y\]/n|y/\[n\]|\byes/no\b'
    summary: |
      The program is waiting for an answer, and in a batch job nobody can type one.
    fix: |
      Cancel the job, and give the program its option for not asking, often `--yes` or `--force`. Or feed it the answers, as in `printf 'y\n' | PROGRAM`.
  - id: window
    signs:
      - 'plt\.show|\bimshow|\bwaitKey|(opens?|shows?) (a |the )?(plot|figure|window)'
    summary: |
      The program is probably waiting for someone to close a window, and a batch job has no screen.
    fix: |
      Save the picture instead: replace `plt.show()` with `plt.savefig("plot.png")`, and put `export MPLBACKEND=Agg` in the job script.
  - id: never-exits
    signs:
      - '(script|program|code|work|calculation|it) (has |is |already )*(finished|done|completed?)\b[^.\n]{0,30}(but|still|yet)|(never|n.t|not) (exit|terminate|quit)s?\b'
    summary: |
      A job ends when its script does, so something in it is still running. Often `wait` is waiting for a background monitor or server, or the program for a worker that it never closed.
    fix: |
      `srun --jobid=JOBID --overlap -N1 -n1 ps -f -u $USER` shows what is left. Stop that at the end of the script, or wait only for the main program's process id. Once the results are complete, `scancel JOBID` frees the node.
  - id: debugger
    signs:
      - 'breakpoint\(\)|set_trace|\(i?pdb\)'
    summary: |
      A breakpoint stops the program for a debugger, and in a batch job nobody can type a command.
    fix: |
      Remove it and submit again. `export PYTHONBREAKPOINT=0` turns off every `breakpoint()` call, though not `pdb.set_trace()`.
  - id: gpus
    signs:
      - 'nccl|\bddp\b|torchrun|init_process_group|multi.?gpu|\b([2-9]|two|four|eight|several|multiple) gpus'
      - '\b[2-8] ?x? ?[avh]100s?\b'
    summary: |
      With several GPUs, a hang usually means that the ranks never met, or that one died or skipped a collective call while the rest wait.
    fix: |
      Look for an earlier error from any rank. Check that the number of processes started equals the world size, then run with `export NCCL_DEBUG=INFO` and paste the last lines.
  - id: mpi
    signs:
      - '\bmpi|\branks?\b|(two|several|multiple|more than one|[2-9]) nodes'
    summary: |
      MPI ranks wait for ever, at 100% CPU, when one has died or is waiting for a different message.
    fix: |
      Look for an earlier error in the log, and try a small run on one node. If that works, load the MPI module that the program was built with, and test a simple MPI program on two nodes. If that hangs too, send the job id to {{ site.support_email }}.
  - id: network
    signs:
      - 'download|wandb|hugging ?face|from_pretrained|pip install|git clone|connecting to|https?://'
    summary: |
      It is probably waiting for the internet, which many compute nodes cannot reach.
    fix: |
      Download what it needs on the login node first, and run it offline: `export HF_HUB_OFFLINE=1` for Hugging Face, or `export WANDB_MODE=offline` for Weights & Biases.
  - id: storage
    signs:
      - '\bstate D\b|\bD state|\bin D\b|uninterruptible|\bls\b[^.\n]{0,20}(hangs|freezes)'
    summary: |
      State `D` means that it is waiting for storage.
    fix: |
      Try `ls` on the directory that it uses. If that hangs too, the file system is at fault: send the path, the node and the time to {{ site.support_email }}. Otherwise the job may be opening very many small files; pack them into a few.
  - id: buffered
    signs:
      - 'no (new |more )?output|nothing (new |is |gets )?(in|print|writ)|(log|output|file)[^.\n]{0,20}(empty|updat|grow|chang)|empty (log|output)|\b(99|100) ?%'
      - '(not|n.t|stopped|no longer) (writ|print|logg|output)\w*'
    unless:
      - 'python3? -u|PYTHONUNBUFFERED|flush|\b0(\.0)? ?%|\bmpi|nccl'
    common: true
    summary: |
      It may be working, with its output held in a buffer: programs write to a file only every few kilobytes.
    fix: |
      If `top` on its node shows it busy, let it run. Next time use `python -u`, or put `stdbuf -oL` before a C program, to see each line at once.
  - id: idle
    signs:
      - '\b0(\.0)? ?%|\bidle\b|sleeping|no cpu|zero cpu|no activity|nothing (is )?running|multiprocessing|\bpool\b'
      - 'cpu( usage| use)? (is |sits |stays )?(at )?(0|zero)\b'
    common: true
    summary: |
      A process that uses no CPU is waiting. Often one of its workers was killed for memory, and the rest wait for it for ever.
    fix: |
      Look for that with `grep -i -E 'oom|killed' slurm-JOBID.out`, and raise `--mem` if it shows. Otherwise check for a lock left by an earlier run. In Python, `faulthandler.dump_traceback_later(600)` prints where it is after ten minutes.
  - id: long-run
    signs:
      - '\b(run|running|going|ran) (for |over |nearly |almost |about |more than )*(\d+|a|two|three|several) (days?|weeks?)\b'
    unless:
      - '\b0(\.0)? ?%|\bidle\b|no activity|no cpu'
    summary: |
      A long silence may be work or a hang. Its CPU use tells which.
    check: |
      `srun --jobid=JOBID --overlap -N1 -n1 top -b -n 1 -u $USER`
    fix: |
      If it is busy, time a small input to estimate the whole. If it is idle, a worker may have been killed for memory while the rest wait: look with `grep -i -E 'oom|killed' slurm-JOBID.out`, then use fewer workers or more `--mem`.
questions:
  - "my job hangs"
  - "job is stuck"
  - "my job seems stuck"
  - "my job is frozen"
  - "the job hung"
  - "my program hangs"
  - "my run has stalled"
  - "job not progressing"
  - "it just hangs"
  - "my code freezes"
  - "my simulation is stuck"
  - "the job isn't doing anything"
  - "is my job stuck?"
  - "my script never finishes"
  - "job just sits there"
  - "my job appears to have hung"
  - "it gets stuck and never ends"
  - "my calculation stopped making progress"
  - "my jobs keep hanging"
  - "the program froze"
  - "job hanging, help"
  - "why does my job hang?"
  - "nothing is happening with my job"
  - "my training hangs"
  - "Hi, I think my job is stuck. What should I do?"
  - "Hello, my run seems to have frozen. Can you help me figure out why?"
  - "My job doesn't crash but it doesn't get anywhere either."
  - "It starts and then it hangs, I'm not sure why."
  - "Dear support, my program is hanging on the cluster. Please advise. Regards, Farid"
  - "my job is not moving, is blocked"
  - "Subject: stuck job. Hi, one of my jobs looks stalled and I don't know how to tell what's wrong. Thanks"
  - "my pipeline is stuck"
  - "the run locks up"
  - "Is my job still doing anything? It shows as running after five days, but its output file hasn't changed since Monday."
  - "Hi, how can I tell whether a long assembly is progressing or stuck? No new files for two days, and I don't want to cancel it needlessly."
