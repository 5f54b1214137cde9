id: job-dependencies
title: Running one job after another
answer: |
  Submit the first job, keep its id, and make the next depend on it:

  ```
  first=$(sbatch --parsable step1.sh)
  sbatch --dependency=afterok:$first step2.sh
  ```

  - `afterok`: after success (exit code 0). For several jobs, use `afterok:ID1:ID2`; an array's id waits for all its tasks.
  - `afterany`: after it ends in any way. `afternotok`: only after failure.
  - `aftercorr`: each array task follows the same task of another array.
  - `singleton`: one job of yours with that name at a time.

  Variables are not expanded in `#SBATCH` lines, so give the option on the command line. Slurm sees only the script's exit code: use `set -e` so that a failed command fails the job.

  Reason `Dependency` is normal waiting. `DependencyNeverSatisfied` means that the earlier job ended the wrong way, so this one will never start; some sites cancel it, as does `--kill-on-invalid-dep=yes`. Check with `sacct -X -j EARLIER_ID`, rerun that job, then repoint the waiting one:

  ```
  scontrol update JobId=JOBID Dependency=afterok:NEW_ID
  ```

  An empty `Dependency=` removes the condition.

  `Job dependency problem` at submission usually means an empty or malformed id, or a job that ended so long ago that Slurm has forgotten it.
sources:
  - https://slurm.schedmd.com/sbatch.html
  - https://slurm.schedmd.com/job_array.html
related: [job-arrays, checkpoint-restart, workflow-managers, exit-codes]
patterns:
  - 'DependencyNeverSatisfied'
  - 'Job dependency problem'
causes:
  - id: never
    signs:
      - 'DependencyNeverSatisfied'
    summary: |
      The earlier job ended the wrong way, usually by failing under `afterok`, so this one will never start.
    fix: |
      See why with `sacct -X -j EARLIER_ID`. Mend and rerun it, then point the waiting job at the new one: `scontrol update JobId=JOBID Dependency=afterok:NEW_ID`. An empty `Dependency=` lets it start anyway, and `scancel JOBID` removes it.
  - id: bad-id
    signs:
      - 'Job dependency problem'
    unless:
      - '(finished|ended|completed|done) (\w+ ){0,3}(yesterday|ago|last (night|week))|already (finished|ended|completed)'
    summary: |
      Slurm does not know the job named in `--dependency`: the id is empty or malformed, that job was itself refused, or it ended long ago.
    fix: |
      Look for an earlier error from `sbatch`. Keep the bare number with `first=$(sbatch --parsable step1.sh)`, and pass `--dependency=afterok:$first` on the command line, as `#SBATCH` lines do not expand variables.
  - id: whatever-happens
    signs:
      - 'even (if|when)[^.?\n]{0,30}(fail|crash|times? out)|regardless|whether or not'
    summary: |
      Use `afterany`, which starts the next job however the first one ends:
    fix: |
      ```
      sbatch --dependency=afterany:JOBID step2.sh
      ```

      `afterok` waits for success, and `afternotok` for a failure.
  - id: whole-sentence
    signs:
      - '\$\(sbatch [^-\s)][^)\n]*\)[\s\S]{0,300}after\w*:\$'
    unless:
      - '\b(awk|cut|sed|grep|parsable)\b|##\*'
    summary: |
      Without `--parsable`, `sbatch` prints `Submitted batch job 123`, so the variable holds that whole sentence and not the id.
    fix: |
      Keep the bare number with `first=$(sbatch --parsable step1.sh)`, and then submit with `--dependency=afterok:$first`.
  - id: too-early
    signs:
      - '(start\w*|ran|runs|began) (too early|before the (first|other|previous|earlier))|(did not|didn.?t|doesn.?t|does not) wait for'
    summary: |
      Either Slurm never saw the dependency, or the first job ended before its work did.
    fix: |
      Give `--dependency=afterok:ID` before the script's name; plain `after:` waits only for a start, and an `srun` inside a job ignores the option. If the first script starts work with `&`, it must save each one's `$!` and end with `wait PID || exit 1` for each, as a bare `wait` hides failures. If it only submits further jobs, depend on those instead.
terms:
  EARLIER_ID: '`EARLIER_ID` is the id of the job that this one waits for. `squeue -j JOBID -o %E` shows it.'
  NEW_ID: '`NEW_ID` is the id that `sbatch` printed when you submitted the earlier step again.'
  afterok: '`afterok` starts the job only if the other one ends with exit code 0. If that fails, this one never starts.'
  afterany: '`afterany` starts the job once the other one has ended, whether it worked or not.'
questions:
  - run jobs one after another
  - start a job when another ends
  - "how to chain slurm jobs"
  - "start a job only if previous succeded"
  - "remove dependency from queued job"
  - "get job id from sbatch in a script"
  - "wait for whole array then merge"
  - "I have alignment, sorting and variant calling as three scripts with different resources. How can I submit them all now and have each wait for the one before?"
  - "My post-processing should kick off automatically once all 40 simulations are done, without me watching the queue. Can Slurm do that?"
  - "The first step failed and I've rerun it successfully, but the second is still stuck waiting on the old job number. Can I link it to the new one?"
  - "I want a clean-up script to run when my main job ends, regardless of whether it crashed."
  - "My downstream job started even though the upstream Python script threw an exception. I used afterok, so why did it go?"
  - "Is there a way to make sure only one of my database update jobs runs at a time, in the order in which I submitted them?"
  - "I put $JOBID in an #SBATCH dependency line and the submission is refused. How do I pass in the number of the earlier job?"
  - "One task out of 200 in the array failed and now the gather step says that it can never be satisfied. How do I let it go ahead anyway?"
  - "On SGE I used -hold_jid to make a job wait for another. What's the equivalent here?"
  - "i need that second script start only when first is finish, now i wake up in the night to submit by hand"
  - "The later stages of my pipeline vanished from the queue as cancelled right after stage one hit an error. Is that automatic?"
  - "How do I trigger a notification or recovery job only in the case that the main run fails?"
  - "I need WPS to finish before real.exe and that before wrf.exe, each as its own submission. What's the neat way of sequencing them?"
  - "My wrapper captures \"Submitted batch job 123\" rather than just the number, and the next sbatch chokes on it."
  - "The GPU training must not begin until two separate CPU preprocessing jobs have both completed. How do I list more than one prerequisite?"
  - "Job 66102 is pending with the reason Dependency. How do I see what it's waiting on and whether that is ever going to happen?"
  - "At the moment I poll squeue in a while loop to know when to submit the next stage. Is there something built in?"
  - "I cancelled one job in the middle of a sequence and the ones after it have been pending for a week. Do I have to resubmit all of them?"
  - "Equilibration timed out, so production, which was set to follow on success, never launched. What should I do with it?"
  - "Can I make my analysis wait for a colleague's job that produces my input file?"
  - "Both my scripts start at the same time and the second crashes because the first hasn't written its output yet. How do I enforce an order?"
  - "squeue shows (DependencyNeverSatisfied) for my merge job. Will it ever run?"
  - "I get \"sbatch: error: Batch job submission failed: Job dependency problem\" from my driver script on the second step."
  - "scontrol has Dependency=afterok:81233(failed) on job 81234. How do I get it moving?"
  - "It says Reason=Dependency Dependency=afterok:5120_*(unfulfilled), but I thought that the array was finished."
  - "Using \"--dependency=afterok:Submitted batch job 9921\" obviously fails; how do I extract only the id?"
  - "With \"#SBATCH -d after:7001\" my second job began while 7001 was still running. Isn't after supposed to wait?"
  - "Hello, my workflow has a download step, then 96 independent mapping jobs, then one step that combines the results. At present I submit each stage by hand when I notice that the last has ended, which wastes a lot of time overnight. I don't want to learn a workflow manager just for this. Can the scheduler be told about the order so I can submit it all in one go?"
  - "I set up a chain of twelve jobs on Friday, each to follow the previous one on success. Coming back today, the first three completed, the fourth failed because of a typo in a path, and the remaining eight are still in the queue with a long reason ending in NeverSatisfied or just Dependency. I've fixed the typo. What's the least painful way to carry on?"
  - "We have a nightly script that submits a model run and a plotting job meant to go afterwards. Most nights it's fine, but occasionally the plotting submission is refused with a dependency problem. On these nights the log shows that the variable holding the first id was blank. What does that error mean, and how should we be linking the two?"
  - "I'd like the second stage to be queued now but only become eligible when job 448812 has ended well. What's the flag for that?"
  - "In a bash loop I submit one job per year of data, and each year needs the previous year's output. How do I link each to the last?"
  - "Can I add a prerequisite to a job that's already in the queue? I forgot to tell it to wait for the indexing job."
  - "My summary job ran before the array had finished since I only made it wait for the first task. How do I make it wait for all of them?"
  - "job dependency"
  - "afterok"
  - "chain jobs"
  - "DependencyNeverSatisfied"
  - "I want CTF estimation to start by itself when motion correction has finished, and picking after that, each as its own job. How do I tell Slurm the order?"
  - "CESM's st_archive job has been in the queue for days with DependencyNeverSatisfied. The run before it crashed, and I've fixed this. Will it ever go?"
  - "Canu stops with \"Batch job submission failed: Job dependency problem\" when it resubmits itself. The earlier job's id in the command looks blank. Why?"
  - "My evaluation should only run if the fine-tuning job ends successfully, and a clean-up should run regardless. Which conditions do I use for the two?"
  - "On PBS I had -W depend=afterok:$ID between the CP2K optimisation and the frequency job. What's the Slurm spelling, and how do I capture the id?"
  - "I've 200 per-sample GATK tasks and a joint genotyping step that needs every one of them done. Can I queue it now and have it wait for the entire array?"
  - "hello, i need first VASP relaxation, then scf, then bands, different cores for each. how to submit the three now so they go one after other"
  - "The WRF job began although real.exe had failed, and I did use afterok. The first script ends with an echo. Why was it regarded as a success?"
  - "I put #SBATCH --dependency=afterok:$PREV in my LAMMPS script and sbatch doesn't accept it. With a literal number it works. How do I pass the id?"
  - "AlphaFold's MSA stage needs only CPUs and the inference needs a GPU. How do I split them in two jobs with the second one waiting on the first?"
  - "My variable contains \"Submitted batch job 55120\" rather than the number, so the OpenFOAM reconstruct job fails to link. Is there a cleaner way to get it?"
  - "Task 7 of the trimming array should release task 7 of the STAR array, without waiting for the others. Is there an element by element dependency?"
  - "One of 500 Geant4 tasks failed and now the hadd merge is stuck for good. I've rerun this one. How do I point the merge at the new job, or just let it go?"
  - "The second Amber job shows (Dependency) and isn't starting. The first is still running. Is this normal, or have I set it up wrongly?"
  - "Can I have a job that fires only when my Gaussian job fails, to collect the scratch files for diagnosis, and which goes away otherwise?"
  - "My downstream QIIME jobs disappear from the queue as cancelled whenever an upstream one fails. I didn't cancel them. Is this how linked jobs behave?"
  - "LSF let me write -w \"done(A) && done(B)\". I need my MadGraph analysis to wait for two separate jobs in the same manner. What's the syntax?"
  - "I tried making today's ICON post-processing depend on a job that completed last week, and the submission is refused with a dependency problem. Why?"
  - "At present I stay up to see when meshing ends so that I can submit the SPECFEM solver. Surely the scheduler can start one when the other is done?"
  - "Is it okay to poll squeue in a while loop until my Trinity job is gone and then sbatch the annotation, or is there a built-in way to sequence them?"
  - "I forgot to make the nnU-Net training wait for preprocessing, and both are pending now. Can the ordering be added to jobs that are already queued?"
  - "What's the difference between after, afterany and afterok? With after, my plotting job ran while the Nek5000 simulation was still going."
  - "Only one of my database update jobs may run at a time or they corrupt the Kraken2 index. They all have the same name. Can Slurm serialise them?"
  - "scontrol shows Dependency=afterok:771203(failed) on my Cell Ranger aggr job. The count job hit its time limit. What are my options now?"
  - "How do I express a diamond: download first, then two CASA calibrations side by side, then imaging when both are through? Plain sbatch, no workflow tool."
  - "Stage two of my Quantum ESPRESSO workflow started too early, since stage one only submits further jobs and exits. What should it be waiting on instead?"
  - "I'd like Dorado basecalling, then alignment, then variant calling to go overnight in sequence, stopping if any step breaks. How do I link three scripts?"
  - "From Python I call sbatch for each stage of our MATLAB pipeline. How do I get the job id back and make the next stage begin only after that one?"
  - "My ORCA single point needs the geometry from a job that's still waiting in the queue. Can I submit it now so that it follows on, or must I wait?"
  - "If the job that mine depends on is cancelled and resubmitted with a new number, does the link follow it? My NAMD analysis is still waiting on the old one."
  - "How do I clear the dependency from a pending job? The Stan fit it was waiting for is irrelevant now and I'd like the report to run straight away."
  - "I need the transfer of results to happen after the Abaqus job ends, whether it converged or not. afterok leaves it stuck when the solver errors out."
  - "Autosubmit isn't available here, so I want to do ini, sim and post for each member by hand with sbatch, each waiting on the last. Is there an example?"
  - "Should several ids be separated with colons or commas? My Whisper merge job has to wait on six shards and I get an error about the dependency."
  - "My cryoDRGN analysis says DependencyNeverSatisfied, yet the training it followed produced all its outputs. That job's exit code was 1. Does that matter?"
  - "Can a GPU job be made to wait for a CPU job in another partition? The tokenising takes hours and I don't want cards idle while it's going."
  - "Hello, our RNA-seq analysis has four stages with very different needs: a small download, a wide array for alignment, a high memory merge and a short report. Now I submit each by hand when I notice that the previous one has ended, which wastes nights and weekends. Can I put all four in the queue at once and have each start when the one before succeeds?"
  - "Dear support, I chained a mesh job, a solver job and a post-processing job. The mesh job failed on a typo, which I corrected, and I ran it again successfully. The other two are still pending, one with a reason saying that its dependency can never be satisfied. Is there a way to attach them to the new job, or do they have to be submitted again?"
  - "how do I make a job wait for another one"
  - "syntax for --dependency"
  - "what is singleton"
  - "how do dependencies work in slurm"
  - "what is afterany"
  - "link two jobs"
  - "job B after job A"
  - "my dependent job is never starting"
  - "the job with a dependency just stays pending"
  - "run several commands in order within a single job script"
  - "problem with my job dependencies"
  - "my script that chains jobs fails"
