id: job-arrays
title: Job arrays
answer: |
  An array runs one script many times, each with its own `SLURM_ARRAY_TASK_ID`. This takes one line of `inputs.txt` for each task:

  ```
  #!/bin/bash
  #SBATCH --array=1-100%10
  #SBATCH --time=1:00:00
  #SBATCH --output=slurm-%A_%a.out
  input=$(sed -n "${SLURM_ARRAY_TASK_ID}p" inputs.txt)
  ./PROGRAM "$input"
  ```

  - CPUs, memory and time apply to **each task**. In file names, `%A` is the array's id and `%a` the index.
  - `%10` runs at most ten at once; the others wait with `JobArrayTaskLimit`, which is normal. Change it with `scontrol update JobId=JOBID ArrayTaskThrottle=20`.
  - Indexes are whole numbers: `0-99`, `3,7,12` or `0-90:10`. For names or several parameters, put one combination on each line.
  - `#SBATCH` lines do not expand variables. Use `sbatch --array="1-$(grep -c "" inputs.txt)" job.sh`.
  - The variable replaces `PBS_ARRAY_INDEX` or `SGE_TASK_ID`, and is set only in a job submitted with `--array`. In Python, read `int(os.environ["SLURM_ARRAY_TASK_ID"])`.
  - Find failures with `sacct -X -j JOBID`, then rerun only those: `sbatch --array=3,7 job.sh`.

  `Invalid job array specification` means bad syntax or too high an index. Indexes must be below the value in `scontrol show config | grep MaxArraySize` (1001 by default). For more, submit several arrays and add an offset, or give each task several inputs.
sources:
  - https://slurm.schedmd.com/job_array.html
  - https://slurm.schedmd.com/sbatch.html
related: [many-small-tasks, job-limits, job-dependencies]
patterns:
  - 'Invalid job array specification'
  - 'JobArrayTaskLimit'
causes:
  - id: too-large
    signs:
      - 'MaxArraySize|Invalid job array specification'
    summary: |
      An array's highest index must be below `MaxArraySize`, which is 1001 by default: see `scontrol show config | grep MaxArraySize`. Bad syntax, such as a space or a variable in an `#SBATCH --array` line, gives `Invalid job array specification` too.
    fix: |
      For more inputs, submit several arrays with an offset, as in `sbatch --array=1-1000 job.sh 1000`, and use `line=$((SLURM_ARRAY_TASK_ID + $1))` in the script. Or give each task several inputs.
  - id: throttle
    signs:
      - 'JobArrayTaskLimit'
    summary: |
      `JobArrayTaskLimit` is normal: the array is running as many tasks at once as the `%` in its `--array` allows, and the rest start as those end.
    fix: |
      Change that number with `scontrol update JobId=JOBID ArrayTaskThrottle=20`; 0 removes the limit.
  - id: rerun-some
    signs:
      - '(re-?run|resubmit|redo|repeat|retry)[^.?\n]{0,30}(failed|only|just)|(only|just) (the )?(ones|tasks) that failed'
      - '(some|few|several|\d+) of (my|the) (array )?(tasks|jobs) (have )?(failed|died|timed out)'
    summary: |
      List the tasks that did not complete with `sacct -X -n -j JOBID -o JobID%20,State | grep -v COMPLETED`.
    fix: |
      The number after `_` is the index. Submit only those, as in `sbatch --array=3,7,12 job.sh`: the command line overrides the script's `--array`.
  - id: index-empty
    signs:
      - 'TASK_ID\W{0,3} (is |was |comes |stays )?(always )?(empty|not set|unset|blank|undefined|None)|KeyError: .SLURM_ARRAY'
      - '(array|task) (index|id|number) (is |was |stays )?(always )?(empty|not set|unset|blank|undefined)'
    summary: |
      `SLURM_ARRAY_TASK_ID` is set only while a job that was submitted with `sbatch --array` runs.
    fix: |
      Put `#SBATCH --array=1-10` above the first command, and submit with `sbatch`, not `bash`. It is not expanded in `#SBATCH` lines: use `%a` in file names there. In `--wrap`, use single quotes, so that it is not expanded too soon.
  - id: one-log
    signs:
      - '(overwrit\w+|same|one|single) (\w+ ){0,3}(log|output file|\.out)\b'
    unless:
      - '(merge|combine|into one)'
    summary: |
      Each array task needs its own output file, or they overwrite one another.
    fix: |
      Use `#SBATCH --output=slurm-%A_%a.out`, where `%A` is the array's id and `%a` the index. Put `$SLURM_ARRAY_TASK_ID` in the names of files that the program writes, too.
  - id: octal
    signs:
      - 'value too great for base'
    summary: |
      Bash reads a number with a leading zero as octal, so `08` and `09` fail in arithmetic.
    fix: |
      Calculate with the plain `$SLURM_ARRAY_TASK_ID`, and pad it only for file names: `n=$(printf %03d "$SLURM_ARRAY_TASK_ID")`. For a number that is already padded, put `10#` before it in the calculation, as in `10#$n`.
  - id: few-at-once
    signs:
      - 'only (runs|starts) (a few|some|\d+)( \w+){0,3} (at a time|at once)|only (a few|some|\d+)( \w+){0,4} (are running|have started)'
    unless:
      - '\b(how|want|need|should|make|let|can i|so that|limit|allowed)\b'
    summary: |
      Each task queues like a separate job, so tasks start as room appears and your limits allow.
    fix: |
      `squeue -u $USER` gives the reason. `JobArrayTaskLimit` is the `%` in your `--array`, which `scontrol update JobId=JOBID ArrayTaskThrottle=0` removes. `Priority` or `Resources` is ordinary waiting, and a reason that starts with `QOS` or `Assoc` is a limit on you or your group.
  - id: one-missed
    signs:
      - '(first|last) (file|line|input|sample|item)[^.\n]{0,40}(never|skipped|missed|missing|not (get|be|process|run))|(skips|misses) the (first|last)'
    summary: |
      The range is probably off by one: `sed` counts lines from 1, but bash arrays and Python lists count from 0.
    fix: |
      For N inputs, use `--array=1-N` with `sed`, and 0 to N-1 with a list. `wc -l` also misses a last line that has no newline, so count with `grep -c '' inputs.txt`.
  - id: same-node
    signs:
      - 'only (one|1|a single) node is|(all|every)[^.\n]{0,30}\bon (the same|one|a single) node'
    unless:
      - '\b(want|need|force|make|keep)\b'
    summary: |
      That is normal. Each array task is a separate job, and Slurm packs as many on one node as fit.
    fix: |
      Each still has the CPUs and memory that it asked for. If a task needs more, raise `--cpus-per-task`; `--nodes` applies to each task, and does not spread the array.
terms:
  '%10': '`%10` after the range lets at most ten tasks run at the same time. All of them still run: the rest wait and start as others end. Leave it out for no limit.'
  '%N': 'A `%` and a number after the range is the most tasks that may run at the same time: `--array=1-100%10` runs all 100, ten at once.'
  sed: '`sed -n "5p" inputs.txt` prints line 5 of the file. With the task''s index in place of 5, each task gets its own line.'
  inputs: '`inputs.txt` is a file that you make, with one input on each line, as with `ls data/*.csv > inputs.txt`.'
questions:
  - run one script for many inputs
  - same program on 500 files
  - how to submit many similar jobs
  - how can I do a parameter sweep
  - "same script for 200 input files"
  - "limit array to 10 at a time"
  - "max array size?"
  - "rerun only failed array tasks"
  - "separate log for each aray index"
  - "is memory per array task or total"
  - "I have 96 fastq pairs and want one job for each sample without writing 96 scripts. Each takes about three hours. What's the standard approach?"
  - "How do I use the task number to pick the matching line from a list of file names?"
  - "Indices up to 1000 are accepted, but 1001-2000 is refused even though it's the same number of tasks. Why is that?"
  - "I want to sweep five learning rates and four seeds, each as a separate GPU job from a single submission. How do I map the index onto two parameters?"
  - "All my sub-jobs write to the same output file and overwrite one another. Which placeholder gives each its own?"
  - "Can the range be set from the number of files in a directory? A shell variable in the SBATCH line doesn't work."
  - "If I put 4 CPUs and 16G in the header with a range of 1-50, is this shared between the fifty or does each get that much?"
  - "My array is running 5 at a time because of the %5 I added. Can I raise that without resubmitting?"
  - "How do I read the index from inside my R or Python script, so each replicate uses a different seed?"
  - "i need run the same program 300 times with different number as argument, each 2 hours. now i use for loop with sbatch, is there better way?"
  - "Tasks 17, 42 and 88 out of 100 failed. Can I submit just those three numbers again?"
  - "Every element of the array processes the first file, rather than each taking a different one. What's wrong with my indexing?"
  - "Can the indexes be strings or decimals, like chromosome names or 0.1, 0.2, 0.3?"
  - "What's the Slurm equivalent of qsub -t 1-500 and SGE_TASK_ID?"
  - "My bash list starts at zero but the range starts at one, so the first subject is skipped and the last task gets nothing."
  - "I want to be polite and not flood the cluster with all 800 of my runs together. How do I cap how many go simultaneously?"
  - "Is the time limit for the entire array or for each member of it?"
  - "I need to go through the values 0 to 1000 in steps of 50, a job for each. Is there a stride syntax?"
  - "There are 25,000 genomes to annotate at an hour each and the highest index allowed is much lower than this. How do I work around it?"
  - "The queue shows a single line with brackets, 5512_[21-400%20], rather than 400 jobs. Is the rest going to run?"
  - "When I test the script with bash the task id variable is blank and it crashes, how's it meant to get set?"
  - "Is there a neat way to launch the same MATLAB function for subjects 1 to 60 as independent jobs?"
  - "\"sbatch: error: Batch job submission failed: Invalid job array specification\" comes up for --array=1-15000."
  - "Most of my tasks are pending with (JobArrayTaskLimit). Is this a limit you've set or one that I did?"
  - "Python raises KeyError: 'SLURM_ARRAY_TASK_ID' when my job starts. Where should this come from?"
  - "I wrote \"#SBATCH --array=1-$N\" and it's rejected, although N is exported in my shell."
  - "My logs are literally named out_$SLURM_ARRAY_TASK_ID.txt. How do I get the number substituted?"
  - "The output file is called slurm-88120_4294967294.out. Why's there a huge number where the index should be?"
  - "Hello, I have a CSV with 340 rows, each describing one simulation with a temperature, a pressure and an output folder. Each simulation needs 8 cores for around five hours. So far I've been generating a separate submission file for every row with Python, which is messy. I was told that one script can cover them all. How would it know which row to take?"
  - "I'm running fMRIPrep for 150 participants as an array from 1 to 150. It mostly works, but I'm unsure about the resources: I multiplied the memory by 150, thinking that it was for the whole lot, and it was refused. I would also like no more than 25 going at once because of the load on our storage. What should the header look like?"
  - "Our image IDs run from 100200 to 100950 and I wanted to use them directly as the task numbers, since that's just 751 tasks. The submission fails with a message about the array specification, while 1-751 is accepted. Is there a ceiling on the value of the index as opposed to the count, and what's the usual workaround?"
  - "I want to run the same GATK command for chromosomes 1 to 22 as separate jobs, with the chromosome number filled in automatically."
  - "For ten-fold cross-validation I'd like one submission that makes ten jobs, each of which knows which fold it is. How is this set up?"
  - "My array has 500 members and I can't tell which of them failed or which log belongs to which input. How should I name and check them?"
  - "Do all of the elements of an array have to start together, or does each one get scheduled separately when there's room?"
  - "job array"
  - "SLURM_ARRAY_TASK_ID"
  - "array throttle"
  - "MaxArraySize"
  - "I have 340 subjects in participants.tsv and want one fMRIPrep run for each from a single script. How does each copy know which row is its own?"
  - "Canu fails at submission with Invalid job array specification for -a 1-2417. Smaller genomes worked. Is there a highest index on this cluster?"
  - "My PBS script for CP2K uses -J 1-50 and $PBS_ARRAY_INDEX. Here the variable is empty, and every run reads input_.inp. What are the Slurm names?"
  - "For a LoRA sweep over 4 ranks, 3 learning rates and 5 seeds, how do I map one task number on to the combination, instead of writing 60 files?"
  - "All 100 of my GATK tasks write into one log and overwrite each other. I used --output=hc_%A.out. What do I put to get a file for each index?"
  - "Only 10 of my AlphaFold tasks run at once and the rest say JobArrayTaskLimit. I copied a header with %10 in it. Can I raise that while it's going?"
  - "Tasks 14, 77 and 203 of my FreeSurfer batch failed. How do I rerun only these three with the same script and keep the numbering?"
  - "hello, i have folders run1 to run80 each with VASP input. i want submit one script that go in each folder as separate job. how to do with the index"
  - "If I ask for 8 cores and 32G with --array=1-200 for STAR, is that shared between all 200 or does each of them get that much?"
  - "I'd like the range to follow the number of FASTQ files, but #SBATCH --array=1-$N isn't accepted. How do I size it at submission time?"
  - "On SGE I had -t 1-500 -tc 25 for my FSL jobs, so that just 25 hit the disk at a time. How do I write the range and the concurrency cap in Slurm?"
  - "Can the indices be temperatures like 0.5, 1.0, 1.5 for my LAMMPS runs, or sample names? It complains when I give anything except integers."
  - "My Geant4 seeds go from 100000 to 100099, just 100 tasks, and sbatch says that the array specification is invalid. Why, when it's so few?"
  - "With --array=1-22 for per-chromosome PLINK runs, my bash list skips the first entry and the last task gets nothing. Is it a zero versus one thing?"
  - "What's the difference between %A, %a and %j in log names? My Amber replicas each seem to have two different job ids, which confuses my scripts."
  - "I submit my 150 Gaussian inputs with a for loop around sbatch, each a few hours long. The admins suggested an array. How would I convert this?"
  - "How do I pass the task index into R? I'd like each of 500 hour-long Stan fits to use it as the seed and in the name of the result file."
  - "My WRF post-processing should run for every fifth year from 1980 to 2020. Can the array range have a step, and may it begin at such a high number?"
  - "I need 30,000 tasks for a docking library and the maximum seems to be 1001. Is there a trick with offsets to cover all of them in several submissions?"
  - "Every element of my nnU-Net array trained fold 0. I put the variable in single quotes in the command. How should the index be handed to the program?"
  - "LSF had -J \"sim[1-100]\" and LSB_JOBINDEX, which our MadGraph scripts rely on. What's the counterpart for submitting indexed copies here?"
  - "squeue shows my Kraken2 submission as 88123_[41-400%20] on one line plus some separate ones. What does this notation mean, and is it all right?"
  - "I have a samples.txt with one SRA accession per line. What's the usual way to have task N take line N and run the same commands on it?"
  - "Is the time limit in the header for the entire array or per element? I've 300 ORCA calculations of about two hours each and put 600 hours."
  - "How can I stop all 1,000 of my CASA tasks from starting together and swamping the database? I'd like at most 15 to be active at any time."
  - "In MATLAB, getenv gives me the task id as text and my indexing goes wrong. What's the correct way to use the array number to pick a parameter set?"
  - "Can I run five-fold cross-validation as one submission in which each fold is its own job with its own GPU? They differ only by a --fold argument."
  - "Which tasks of my 800-element Trinity array failed? I'd like to get their indices and feed them back to sbatch as a comma separated list."
  - "My paired reads are named S1_R1, S1_R2 and so on up to S96. How do I build both file names from the job index for BWA in a single script?"
  - "I'd like a 2D grid of Reynolds number and angle for OpenFOAM, 12 by 9 cases. Does Slurm support nested arrays, or do I have to flatten it?"
  - "submitit's map_array works for 900 configs but fails for 1,500 with an invalid array error. Where can I see the cluster's maximum array size?"
  - "For a Julia ensemble I wrote --array=1-10, 15, 20 with spaces and it's rejected. What's the exact syntax for mixing ranges and single values?"
  - "Do array elements run in order, and on the same node? My Quantum ESPRESSO k-point tasks are independent, but I want to understand what I'm getting."
  - "I set the throttle to %2 for my Whisper shards, to be polite, and now it'll take a month. Can ArrayTaskThrottle be changed without resubmitting?"
  - "There are 64 tomograms and I'd like to run the same IMOD script on each as its own job, around three hours apiece. Is there a neater way than 64 scripts?"
  - "How does a task find the total number of tasks and its own position, so that my Python can take its slice of the ERA5 file list?"
  - "Hello, I have 250 patient scans, each in its own directory with an irregular name, and a pipeline that takes about four hours per scan. At the moment I generate 250 batch files with sed and submit them one by one. I gather that a single script can do this using an index. How do I get from the number to the directory, and keep the logs separate?"
  - "Dear support, my parameter study has 4,800 runs of a hydrology model, each around an hour. With --array=1-4800 sbatch replies that the job array specification is invalid, while 1-1000 is accepted. I then tried 1001-2000 for the second lot, and this is refused too. What's the rule, and how do I get the remaining runs in?"
  - "Hi, I'm converting our variant calling scripts from Grid Engine. They use SGE_TASK_ID to choose an interval, limit the number of simultaneous tasks, and write one log per task. After changing qsub to sbatch, all tasks process the same interval and share a log. Could you show me the right variable and header lines?"
  - "how do I limit how many array tasks run at once"
  - "I submit 500 jobs with a for loop around sbatch, one for each sample. Is there a better way?"
  - "how do arrays work"
  - "what do %A and %a mean"
  - "one job per sample"
  - "explain array jobs"
  - "change the limit on simultaneous tasks of an array that is already submitted"
  - "throttle an array that's already queued"
  - "how do I set up an array job"
  - "setting up a job array"
  - "array tasks 08 and 09 give value too great for base"
  - "the last file in my list is never processed by the array"
  - "my array skips the first input"
