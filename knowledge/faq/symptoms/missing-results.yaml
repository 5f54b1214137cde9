id: missing-results
title: My files or results are missing
answer: |
  **If a job should have written them,** see how it ended and where it ran:

  ```
  sacct -X -j JOBID -o State%20,ExitCode,WorkDir%120
  ```

  Relative paths start from `WorkDir`, and the log, `slurm-JOBID.out`, is there too. Read it even if the state is `COMPLETED`, which only means that the script's last command worked. Files written to `/tmp` or `$TMPDIR` stay on the compute node and are usually deleted when the job ends. A full quota leaves empty or short files.

  To search for what was written in the last two days:

  ```
  find DIRECTORY -type f -mtime -2
  ```

  **If they were there before,** check the path, and whether they were on scratch storage, where many sites delete old files. Write to {{ site.support_email }} at once with the full path and when you last saw them: backups, where there are any, are kept only for a time.
sources:
  - https://slurm.schedmd.com/sacct.html
  - https://man7.org/linux/man-pages/man1/find.1.html
related: [job-status, exit-codes, local-scratch, output-buffering, disk-quota]
ask_first: true
ask:
  - |
    Should a job have written them, or were they there before and have gone? Tell me the full path where you expect them. For a job, paste the output of this:

    ```
    sacct -X -j JOBID -o State%20,ExitCode,WorkDir%120
    ```
  - |
    What do `ls -la DIRECTORY` and the end of the job's log (`tail -n 30 slurm-JOBID.out`) show?
causes:
  - id: node-disk
    signs:
      - '(^|[\s"''`=])/tmp\b|TMPDIR|local (disk|scratch)|node.local|/dev/shm'
    summary: |
      Those files were on the compute node's own disk, which the login node cannot see, and which is usually cleared when the job ends.
    fix: |
      They are probably lost. Copy results to shared storage before the script ends, as in `cp -r "$TMPDIR/results" "$SLURM_SUBMIT_DIR/"`, and run it again.
  - id: purged
    signs:
      - '\bscratch\b|purg'
    unless:
      - '(local|node.s) scratch|\bjob (should|wrote|writes)'
    summary: |
      Many sites delete files on scratch that have not been used for some weeks, and scratch is seldom backed up.
    fix: |
      Check your site's purge policy, and send the full path to {{ site.support_email }} at once in case a copy exists. Keep what you need in project or archive storage.
  - id: deleted
    signs:
      - '\brm\b|(i|accidentally) (deleted|removed|overwrote)|by (mistake|accident)'
    needs_staff: true
    summary: |
      Linux has no undo for `rm`, so only a snapshot or backup can bring them back, if that storage has one.
    fix: |
      Staff need the full path, and when the files were last there. Do not wait: copies are kept only for a time.
  - id: were-there
    signs:
      - '(were|was) there|(saw|had) them|existed|there (yesterday|before|last)'
    unless:
      - '\bscratch\b|/tmp\b'
    summary: |
      Files that were there may have been moved, or the storage may not be mounted on this node.
    fix: |
      Try the full path from another login node, and search with `find DIRECTORY -name 'NAME*'`. If they are still missing, send the path and when you last saw them to {{ site.support_email }} at once, as any snapshots are kept only for a time.
  - id: not-ended
    signs:
      - 'still running|\bpending\b|(\bis|\bare|\bbeen|\bas|\bsays|it.s|state\W*) ?running\b|\brunning (for|since)\b|(?-i:\bRUNNING\b)'
    summary: |
      A job writes nothing until it starts, and many programs hold their output in a buffer, or save only at the end.
    fix: |
      Check its state with `squeue -j JOBID`. To see printed lines at once, use `python -u`, or flush after printing.
  - id: ended-early
    signs:
      - '\b(FAILED|TIMEOUT|CANCELLED|OUT_OF_ME\w*)\b'
    summary: |
      The job ended before it wrote its results.
    fix: |
      `TIMEOUT` needs more `--time`, and `OUT_OF_MEMORY` more `--mem`. Otherwise paste the end of its log, `slurm-JOBID.out`.
  - id: hidden-failure
    signs:
      - '\bCOMPLETED\b|exit ?code:? 0|\b0:0\b|(finished|exited|ended|ran|runs) (fine|ok|success|normal|without (any )?error)'
    common: true
    summary: |
      `COMPLETED` means only that the script's last command worked. An earlier one may have failed, or the files are in another directory.
    fix: |
      Read the log, `slurm-JOBID.out`, in the directory that `sacct -X -j JOBID -o WorkDir%120` shows; relative paths start there. Put `set -e` below the `#SBATCH` lines so that a failure stops the job, and `wait` for anything started with `&`.
  - id: quota
    signs:
      - '(0|zero)[ -](bytes?|size|length)|files? (are|is) (\w+ )?empty|empty files|truncated|cut off'
    common: true
    summary: |
      Empty or short files often mean that the disk quota was full when they were written.
    fix: |
      Try `echo test > FILE` in that directory. If it fails, free some space or write elsewhere, and run the job again.
questions:
  - "my files are missing"
  - "my results are missing"
  - "my files are gone"
  - "my data has disappeared"
  - "I can't find my results"
  - "where did my files go?"
  - "no results"
  - "my results have vanished"
  - "some of my files are missing"
  - "I can't find my data"
  - "my folder is empty"
  - "the results aren't there"
  - "files disappeared"
  - "I lost my files"
  - "my directory is gone"
  - "I didn't get any results"
  - "the result files are not there"
  - "my stuff is missing"
  - "missing data"
  - "where is my data?"
  - "I can't see my files any more"
  - "half of my results are missing"
  - "my work has gone"
  - "there's nothing in my results folder"
  - "Hi, I can't find my files. Can you help?"
  - "Hello, the results that I was expecting don't seem to be anywhere."
  - "I looked for my data today and couldn't find it. Any idea what happened?"
  - "Dear support, some files appear to be missing. Please advise. Regards, Ana"
  - "my file is not exist anymore, i don't know why"
  - "Subject: missing files. Hi, I seem to be missing some files and I'm not sure where to look. Thanks"
  - "help, everything is gone"
  - "my results never showed up"
