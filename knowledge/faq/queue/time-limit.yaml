id: time-limit
title: Time limits and jobs that run out of time
answer: |
  Slurm kills a job when it reaches its `--time` (the wall time, by the clock), or the partition's default if you gave none. The state is then `TIMEOUT`, and unsaved work is lost. Check the job, then the maximum and default times:

  ```
  sacct -X -j JOBID -o JobID,State,Elapsed,Timelimit
  sinfo -o "%20P %12l %L"
  sacctmgr show qos format=Name,MaxWall
  ```

  Submit again with a margin, such as `#SBATCH --time=1-12:00:00` for a day and a half. Mind the format: `24` is 24 minutes, `24:00` is too, and `24:00:00` is 24 hours. If a tool submits for you, set the time in its settings, or export `SBATCH_TIMELIMIT`.

  **Over the maximum:** the job is refused, or waits for ever with `PartitionTimeLimit` or `QOSMaxWallDurationPerJobLimit`. Choose a partition or QOS that allows longer, or lower it with `scontrol update JobId=JOBID TimeLimit=HH:MM:SS`. Work that needs more must save checkpoints and resume.

  **Extending a running job:** only staff can, and site policy may not allow it. Write to {{ site.support_email }} well before it ends, with the job id and the extra time. `squeue -j JOBID -o %L` shows the time left.

  If a job that usually fits stalled or ran far slower, report that too: a node or the file system may be at fault.
sources:
  - https://slurm.schedmd.com/sbatch.html
  - https://slurm.schedmd.com/scontrol.html
  - https://slurm.schedmd.com/resource_limits.html
related: [checkpoint-restart, start-sooner, job-limits]
patterns:
  - 'CANCELLED AT \S+ DUE TO TIME LIMIT'
  - '(QOS|Assoc)MaxWallDurationPerJobLimit'
  - 'Requested time limit is invalid'
  - '\(PartitionTimeLimit\)|Reason=PartitionTimeLimit'
  - 'PBS: job killed: walltime \d+ exceeded limit'
  - 'TERM_RUNLIMIT: job killed'
  - 'Job \d+ has exceeded its time limit and its allocation'
  - 'error: Invalid --time specification'
ask:
  - |
    What does `sacct -X -j JOBID -o JobID,State,Elapsed,Timelimit,Partition,QOS` show, and how long do you expect the work to take?
causes:
  - id: two-limits
    signs:
      - 'sinfo[^\n]{0,160}\b(but|yet|however|although)\b[^\n]{0,120}(hours?|days?|limit|max)'
      - '(docs?|documentation|guide|wiki|website) (says?|lists?|states?)[^\n]{0,60}(hours|days)[^\n]{0,40}\bbut\b'
    summary: >-
      The shorter limit applies. `sinfo` shows only the partition's; a QOS, your account or the site's submit
      filter can set a lower one.
    fix: >-
      `sacctmgr show qos format=Name,MaxWall` lists those of each QOS. Keep `--time` within what the message at
      submission says, or ask {{ site.support_email }} whether a longer QOS is open to you.
  - id: script-edited
    signs:
      - '(chang|edit|updat)\w+[^\n]{0,60}script[^\n]{0,60}(old|same|original) (time|limit|wall)'
    summary: |
      Slurm copies the script when you submit it, so an edit applies only to the next submission.
    fix: |
      If the job is still waiting, cancel it and submit again. If it is running, only staff can extend it: write to {{ site.support_email }} with the job id and the extra time.
  - id: no-time-set
    signs:
      - '(never|did ?n.?t|did not|have ?n.?t) (set|give|gave|specif\w+|put|ask\w* for|request\w*) (a |any |the )?(wall ?|--)?(time|limit)'
    summary: |
      A job with no `--time` gets its partition's default, which may be short. `sinfo -o "%P %L %l"` shows the default and the maximum.
    fix: |
      Put the time that it needs above the script's first command, such as `#SBATCH --time=12:00:00`, and submit it again.
  - id: at-the-maximum
    signs:
      - '(already|i.m|i am|that.s|that is|it.s|it is|which is)[^.?\n]{0,30}\b(the|at) (partition.s |queue.s )?(max|longest|limit|cap)'
      - '(can.?t|cannot|not allowed to) (ask for|request|get|go|have) (any )?(more|longer|higher|beyond|over)|(hours|days|\dh) is (already )?the (max|longest|limit|most)'
      - '(not|n.t) (finish|complete|fit) (with)?in(side)? the (max|longest)'
    unless:
      - '\bextend|extension|prolong'
    summary: |
      At the maximum, the work has to be split or made faster.
    fix: |
      Turn on the program's checkpoints, have the script resume from the latest, and queue several copies to run in turn:

      ```
      for i in 1 2 3; do sbatch --job-name=longrun --dependency=singleton job.sh; done
      ```

      Or split the input, such as by sample or region, and run the parts side by side as a job array. If it can do neither, look for a longer partition with `sinfo -o "%P %l"`, or ask {{ site.support_email }} about an exception.
  - id: extend
    signs:
      - '\b(extend|prolong|lengthen)\w* [^.?\n]{0,30}(running|job \d|\d{4})|(add|give)[^.?\n]{0,25}(hours|time|days?) to (my running |job \d)'
      - 'running[^?\n]{0,120}\b(extend|extension|prolong)|permission denied for job'
    needs_staff: true
    summary: |
      Only staff can extend a running job, and site policy may not allow it.
    fix: |
      They need the job id and the extra time, well before it ends: `squeue -j JOBID -o %L` shows what is left. Meanwhile, have the program save a checkpoint if it can. Once a job is running, you can only lower its limit with `scontrol update`.
  - id: minutes-not-hours
    signs:
      - '(--time[= ]|-t )\d{1,3}(:00)?([^:\d-]|$)[^\n]{0,120}\bmin(ute)?s\b'
      - &two-parts '(--time[= ]|-t )([1-9]|0[1-9]|12|24|36|48|72):00([^:\d]|$)'
    summary: |
      Slurm read that as minutes: `2:00` is two minutes, and `48` and `48:00` both mean 48 minutes.
    fix: |
      Write hours with three parts, as `--time=2:00:00` or `--time=48:00:00`, or days as `--time=2-00:00:00`.
  - id: over-the-maximum
    signs:
      - 'PartitionTimeLimit|MaxWallDurationPerJob|time limit is invalid'
    summary: |
      The time asked for is over the maximum of the partition or QOS, so the job cannot start. Some sites also refuse a job with no `--time`.
    fix: |
      See the limits with `sinfo -o "%P %l"` and `sacctmgr show qos format=Name,MaxWall`. Ask for less, or choose a partition that allows longer. A waiting job can be lowered with `scontrol update JobId=JOBID TimeLimit=HH:MM:SS`. Work that needs more must save checkpoints and resume.
  - id: unknown-length
    signs:
      - '(don.?t|do not|no idea) (know )?how long|how (do|can) i (know|estimate|tell|work out) how (long|much time)'
      - '\b(predict|estimat)\w* (of |for |the |how |my )*(long|(\w+ ?)?(time|hours|duration))\b'
    summary: |
      To estimate the time, run a small part, such as a tenth of the steps or inputs, and scale up its `Elapsed` from `sacct -X -j JOBID -o Elapsed`. Try two sizes, as some work grows faster than its input.
    fix: |
      Ask for half as much again with `--time` the first time, within the maximum in `sinfo -o "%P %l"`. Unused time is normally not charged, but a longer request may wait longer.
  - id: at-that-rate
    summary: |
      At that rate, and with a fifth to spare, the whole run needs:

      ```
      #SBATCH --time={{ case.whole_time }}
      ```
    fix: |
      If that is over the partition's limit in `sinfo -o "%P %l"`, save checkpoints and resume from them in a second job.
  - id: double-it
    unless:
      - '\d (out )?of \d|\d ?%|\bhalf\b'
      - *two-parts
      - '\bmax|longest|refus|reject|invalid|pending|PartitionTimeLimit|exten[ds]|prolong|(can.?t|cannot) (ask|request)'
    common: true
    summary: |
      If the job is stopped at its limit, `--time={{ case.time }}` is not enough for it.
    fix: |
      Try `#SBATCH --time={{ case.twice_time }}`, if `sinfo -o "%P %l"` shows that the partition allows it. The log's last step tells how far it got, and so how much it needs.
  - id: checkpoint
    unless:
      - '(can.?t|cannot|doesn.?t|does not|no) (\w+ )?(checkpoint|restart|resume)|\bmax|longest|refus|reject|invalid|pending'
    common: true
    summary: |
      If it cannot finish within the longest `--time` allowed, it has to save checkpoints and resume from them in the next job.
    fix: |
      Look for a restart option in its manual. `sbatch --dependency=afterany:JOBID job.sh` queues the next part.
  - id: stalled
    signs:
      - '(usually|normally|used to) (takes?|finish\w*|needs?|runs?|does)'
      - '(log|output)[^.\n]{0,20}(stopped|stops|froze|went (quiet|silent))'
    common: true
    summary: |
      If the same work usually fits its time limit, this run stalled or was slowed, and more `--time` may only hide that.
    fix: |
      See when its log was last written, with `ls -l`, and compare `seff JOBID` with a good run. If it stopped long before the limit, or only one node is slow, send both job ids to {{ site.support_email }}.
terms:
  'HH:MM:SS': '`HH:MM:SS` is hours, minutes and seconds, as in `12:00:00`. Put days in front with a hyphen: `2-12:00:00` is two and a half days.'
  MaxWall: '`MaxWall` is the longest time that a job may ask for under that QOS. If it is blank, only the partition''s limit, or your account''s, applies.'
questions:
  - how to set the wall time
  - "job killed due to time limit"
  - "can you extend my running job"
  - "state says TIMEOUT"
  - "need more hours on job 48812"
  - "how to write 3 days in --time"
  - "job stops after exactly one hour evrytime"
  - "My simulation was at 94% when it got cut off, precisely 24 hours after it began. There's no error from the program itself. What happened?"
  - "I put --time=48:00 expecting two days and the job was terminated after 48 minutes. Have I got the format wrong?"
  - "When I try to raise the limit on my own running job with scontrol I'm told permission denied. Who can do it?"
  - "My R script ends abruptly after 30 minutes on the cluster each time, though I never specified any duration. Is there a default?"
  - "sbatch refuses my script when I go from 48 to 72 hours. Is there a queue that allows longer runs?"
  - "I underestimated how long the BLAST search would take and it'll hit the wall tonight. Please could it be given another day?"
  - "How can I see how much time my running job has left before the scheduler stops it?"
  - "my calculation is cancelled by the system after 2 days but i did not cancel. it was not finish. how to give it more duration"
  - "Training got through 37 of 50 epochs and then the log ends with a cancellation notice mentioning time. Is it my code or the cluster?"
  - "How much margin should I add to the expected run time so that the job isn't chopped off just before the end?"
  - "Does the clock for my requested hours include time spent waiting in the queue, or only once it's running?"
  - "My interactive session closed on me after two hours in the middle of work, saying that the allocation had exceeded its limit."
  - "A few of my samples are bigger than the rest and those jobs expire before finishing, at 4:00:12 or so. What should I change?"
  - "Is the run time cap different for the GPU partition? Five days is accepted on the CPU nodes but not there."
  - "The email from Slurm says Failed, Run time 12:00:21, TIMEOUT. Are the results lost, and how do I avoid a repeat?"
  - "I accidentally submitted with 2 hours instead of 20 and it has already started. Can that be fixed on the fly?"
  - "What does 2-00:00:00 mean in the TIMELIMIT column, and what happens if my program is still going at that point?"
  - "The partition says infinite but my one week request is still blocked for wall duration. Is there a second maximum somewhere?"
  - "This Gaussian job normally needs six hours, so I gave it eight, and today it ran out of time. Should I just ask for more?"
  - "Is there any grace period when the wallclock expires or is the process killed on the spot?"
  - "My Trinity assembly has been running for 6 days 20 hours of the 7 allowed. Losing it would be a disaster, could an admin prolong it?"
  - "The last line of my output is \"slurmstepd: error: *** JOB 3319021 ON c041 CANCELLED AT 2025-02-11T03:14:07 DUE TO TIME LIMIT ***\". What do I do?"
  - "Submission fails with \"Requested time limit is invalid (missing or exceeds some limit)\". I asked for 96:00:00."
  - "My job has been PD (PartitionTimeLimit) for two days now. Will it start eventually?"
  - "I see QOSMaxWallDurationPerJobLimit next to the 5 day MrBayes job. What's the most it will take?"
  - "My shell died with \"salloc: Job 90417 has exceeded its time limit and its allocation has been revoked.\""
  - "I wrote -t 12h and got \"sbatch: error: Invalid --time specification\". How should it be written?"
  - "Dear admins, my job 2208817 is a phylogenetic analysis that has been going for almost four days, and the limit I set runs out tomorrow at 06:00. From the log I estimate it needs roughly 30 more hours. I didn't turn on any saving, so if it's stopped I'd have to begin again. Would it be possible to lengthen it? Sorry for the late notice."
  - "I moved from a cluster where two-week jobs were normal. Here I submitted the same Fluent case with 14 days and it was not accepted, and with 7 days it was accepted but never starts and shows something about time in the reason column. How do I find the real maximum duration for each partition and QOS available to me?"
  - "I didn't set a duration because I don't know how long the fit takes, and it was stopped after two hours. Can I ask for unlimited?"
  - "COMSOL was still solving when the job ended at exactly 8:00:00 elapsed. Which line in my script controls this?"
  - "My job is going to be a few hours short. If I email now, is there a chance that someone can push its end time back before tonight?"
  - "walltime exceeded"
  - "extend job time"
  - "maximum wall time"
  - "TIMEOUT"
  - "Canu stops in the middle of mhap every time, and the job report has TERM_RUNLIMIT with a run time of 3609 sec. The reads look okay. Is this a bug in the overlapper?"
  - "My CESM test ends without any model error, the last line being \"PBS: job killed: walltime 43252 exceeded limit 43200\". What am I doing wrong?"
  - "RELION Refine3D gets cut off at iteration 19 or 20, always one day after it starts, with nothing in run.err except a cancellation. Corrupt particles, maybe?"
  - "fMRIPrep never gets to the end of recon-all for the bigger subjects. They all stop at 12:00:2x elapsed and the state is TO. Smaller ones finish fine."
  - "My Llama fine-tune is at step 41,000 of 50,000 and the allocation ends in two hours, with saving turned off. Could someone add six hours to job 5520931?"
  - "SGE killed my FSL bedpostx run and qacct says that it exceeded the h_rt limit. I never set h_rt. Is there a default, and how do I ask for longer?"
  - "I wrote --time=72 for a three day CP2K run and it was stopped a bit over an hour in, mid SCF. I thought that the number was hours. Isn't it?"
  - "The VASP job asks for 7 days and sbatch says the requested time limit is invalid. It's accepted on our other cluster. What's the longest allowed here?"
  - "hello, my LAMMPS stop always at 48 hour of wall clock, not finish, no error in log.lammps. i have put 48:00:00 in script. i can put more big number?"
  - "My Dask workers all disappear together after 30 minutes, and their logs end with CANCELLED DUE TO TIME LIMIT. The computation needs about two hours."
  - "The OpenFOAM case has been pending with PartitionTimeLimit since I changed the run to 100 hours. Nodes aren't the issue, I think. What's the ceiling?"
  - "GATK HaplotypeCaller was on chr17 when the job ended, no Java exception, truncated VCF. sacct has TIMEOUT for it. Does that refer to a network time-out?"
  - "My RStudio session shuts after eight hours on the dot, in the middle of a brms fit. Can the session be made longer, or the current one be prolonged?"
  - "Is there a way to buy more time for a job that's already going? IQ-TREE is on its last bootstraps and squeue says that there are 50 minutes left."
  - "The AlphaFold MSA stage alone used up the four hours I'd requested, and the job was terminated before any model came out. How much should I ask for?"
  - "WRF normally does this domain in 5 hours and I allow 6. Last night it was slower and was killed for running over. Do I just raise the limit?"
  - "qsub rejects my Gaussian job, saying that the walltime is above the queue's maximum. I put 500:00:00 as I have no idea how long it will take."
  - "Training dies partway through epoch 12 each time with a SIGTERM, and Slurm's mail says the time limit was reached. I'd assumed there was none unless I set one."
  - "What's the maximum run length on the GPU nodes? My Dorado super-accuracy basecalling should take about 60 hours and I'd like to do it in one go."
  - "I tried scontrol update to lengthen my running ORCA job and was denied, but shortening worked. Why is it only one way, and who can do the other?"
  - "The Geant4 array has about 5% of tasks that run out the clock at 2 h and leave empty ROOT files. The others take 100 minutes or so. What's the fix?"
  - "Trinity was booted off the node after three days with Butterfly at 80%. No memory problem that I can see, and elapsed equals the requested time exactly."
  - "How do I write two and a half days in the header for my NAMD run? I tried 2.5d and 60h, and sbatch calls both an invalid time specification."
  - "cryoSPARC marks the job as failed with no heartbeat, and on the Slurm side it ended as TIMEOUT at 4 hours. The lane template has -t 4:00:00. Related?"
  - "My Julia script runs to the end on my desktop overnight, but on the cluster it's always stopped after precisely 60 minutes with half the output written."
  - "How can I check from inside my MATLAB job, or from outside, how much of the requested wall clock remains? I'm nervous that it won't make it."
  - "The mail from the scheduler said \"Aborted by PBS Server, job exceeded its walltime limit\" for my SPAdes assembly. What does it mean, and is anything saved?"
  - "While debugging ICON in salloc I was thrown out with a note that my allocation was revoked for exceeding its limit. I hadn't given any duration."
  - "Cell Ranger got killed at 24h in the default queue. Is there a longer queue that I could send it to, and how do I list each queue's maximum duration?"
  - "I asked for 30:00 meaning thirty hours for a CASA tclean, and it was over in half an hour with the image unfinished. Which format did it assume?"
  - "My MaxQuant search reached 99% and was writing tables when its time ran out. So annoying. What margin do people add so this doesn't happen?"
  - "The regression suite's biggest Nek5000 case keeps hitting the wallclock on this machine since we doubled the resolution. Where do I raise the limit?"
  - "Does the time limit apply to each srun or to the whole script? My three Amber stages take ten hours each, I put 12, and it was killed in the second."
  - "We got the 80% of time limit warning mail for our Whisper job and it's only half done. What can be done now, while it's still running?"
  - "MadGraph's cluster jobs come back as failed after running for precisely 20 minutes on the short partition. Locally the same channels take about 35."
  - "Hello, I'm running a metagenome binning pipeline and it has now failed three times at different steps, with no error from any of the tools. I rebuilt the conda environment and doubled the memory. The only thing in common is that the log's last time stamp is always 16 hours after the first, which is also the number in my script's header. Is it being stopped?"
  - "Dear admins, job 3318802 is a coupled cluster calculation that has been running for nine days and has a limit of ten. From the iteration count it needs two or three more, and this method can't be restarted. I'd be very grateful if its end time could be moved. If that's against the rules, what's the longest that I could request next time?"
  - "Hi, we've moved our seismic inversion from a departmental server where there were no limits. We put 30 days in the script to be safe. In one partition it's refused at once, and in another it is accepted but never starts, with a reason that mentions time. The run really takes about four days. What are the maximum durations here?"
  - "how do I set the time limit for my job?"
  - "how do I ask for more time"
  - "how to specify the run time in sbatch"
  - "how do I request 48 hours?"
  - "what is the format of --time"
  - "set wall clock limit"
  - "how long can a job run?"
  - "which option sets the job duration?"
  - "what should I put for --time"
  - "my job ran out of time"
  - "my job timed out"
  - "The partition table promises a week, yet sbatch refuses anything above two days. Which is right?"
  - "what is the sbatch option for run time?"
  - "what is walltime"
  - "time format in slurm"
  - "job is kill because time finish"
  - "how do I specify the runtime"
  - "which flag sets how long my job runs"
  - "how to write 36 hours in sbatch"
  - my simulation timed out before it finished
  - my run timed out
  - what is the max runtime of a job
