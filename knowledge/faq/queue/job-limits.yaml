id: job-limits
title: Limits on jobs, CPUs or GPUs (QOS and account)
lookup: limits
answer: |
  Your job has met a cap set on a QOS or on your account (an *association*). The reason names it:

  ```
  squeue -u $USER -O JobID,QOS,Account,Reason:40
  sacctmgr show qos format=Name,MaxJobsPU,MaxSubmitPU,MaxTRESPU%30,MaxTRES%30,GrpTRES%30,MinTRES
  sacctmgr show assoc account=ACCOUNT format=User,MaxJobs,MaxSubmit,GrpTRES%30
  ```

  - `...PerUser...`, `AssocMaxJobsLimit`: your running jobs, interactive ones included, fill your allowance. The rest start as those end. A job that exceeds the cap by itself never starts.
  - `...Grp...`: the cap is shared with your project or everyone in that QOS. With `RunMinutes`, shorter time limits let more jobs run.
  - `...PerJob...`: this job is too big. Shrink it or use another QOS.
  - `QOSMin...`: it asks for too little, such as no GPU in a GPU partition.
  - `...Submit...`: too many jobs queued and running. Each array task counts, even with a `%` throttle. Submit in batches, or pack several tasks into each job.

  `Job violates accounting/QOS policy` at submission means the same; the line above it usually names the limit, which may also be on `--time` or the project's hours.

  If you are under the limit shown, or need it raised, write to {{ site.support_email }} with the job id and that output.
sources:
  - https://slurm.schedmd.com/resource_limits.html
  - https://slurm.schedmd.com/qos.html
  - https://slurm.schedmd.com/job_reason_codes.html
related: [allocation-balance, time-limit, job-arrays, many-small-tasks]
patterns:
  - 'QOSMax(Jobs|SubmitJob|Cpu|Node)PerUserLimit'
  - 'QOSMax(GRES|Memory)Per(User|Job)'
  - 'QOSMax(Cpu|Node)PerJobLimit'
  - '(QOS|Assoc)Grp(Cpu|Mem|Node|Jobs|SubmitJobs)Limit'
  - '(QOS|Assoc)GrpGRES\b'
  - 'AssocMax(Jobs|SubmitJob)Limit'
  - 'QOSMin(GRES|CpuNotSatisfied|Memory|Node)'
ask:
  - |
    Which limit is it? Paste the exact error, or the output of `squeue -u $USER -O JobID,QOS,Account,Reason:40`.
causes:
  - id: submitted
    signs:
      - 'MaxSubmit|GrpSubmit'
    summary: |
      You have reached the limit on jobs submitted, which counts running and waiting jobs together, and each array task, even with a `%` throttle. A QOS's limit covers every partition that uses it.
    fix: |
      See it with `sacctmgr show qos format=Name,MaxSubmitPU`, and count yours with `squeue -u $USER -h -r | wc -l`. Wait for some to end, submit in batches, or give each job several inputs.
  - id: per-user
    signs:
      - 'Max(Jobs|Cpu|Node|GRES|Memory)PerUser|AssocMaxJobs'
    unless:
      - '\bnot \W?(QOS|Assoc)Max'
    summary: |
      Your running jobs, interactive sessions included, fill the limit for one user. The waiting ones start by themselves as those end.
    fix: |
      `sacctmgr show qos format=Name,MaxJobsPU,MaxTRESPU%30` shows the limit. Cancel sessions that you no longer need. A job that is over the limit by itself never starts, and must ask for less.
  - id: shared
    signs:
      - '(QOS|Assoc)Grp(Cpu|Mem|Node|Jobs|GRES)(Limit)?\b'
    summary: |
      That limit is shared by your whole project, or by everyone in the QOS, so other people's jobs count against it.
    fix: |
      `squeue -A ACCOUNT -t RUNNING` shows who is using it. Your job starts when enough of those end, unless it is over the limit by itself.
  - id: per-job
    signs:
      - 'Max(Cpu|Node|GRES|Memory)PerJob'
    summary: |
      The job by itself is larger than the limit for one job, so waiting will not help.
    fix: |
      See the limit with `sacctmgr show qos format=Name,MaxTRES%40`. Submit it again with less, or under a QOS that allows more.
  - id: too-small
    signs:
      - 'QOSMin'
    summary: |
      The job asks for less than this QOS's minimum: most often, no GPU in a GPU partition.
    fix: |
      Add `--gres=gpu:1`, or use a CPU partition. `sacctmgr show qos format=Name,MinTRES%30` shows the minimum.
  - id: what-are-the-limits
    signs:
      - 'how many (nodes|cores|cpus|gpus|jobs)[^?\n]{0,50}\b(can|may|allowed|at most|at once)'
      - '(what|is there|are there)[^?\n]{0,30}\b(max\w*|limits?|cap|ceiling)\b[^?\n]{0,40}(nodes|cores|cpus|gpus|jobs|memory)'
    unless:
      - '(QOS|Assoc)(Max|Grp|Min)'
    summary: >-
      Each site sets its own limits, on the partition and on the QOS, so that one job or user cannot fill the
      cluster. The lowest one applies.
    fix: |
      These list them; look for `MaxNodes`, `MaxTime` and `MaxMemPerNode` in the first:

      ```
      scontrol show partition PARTITION
      sacctmgr show qos format=Name,MaxWall,MaxTRES%30,MaxTRESPU%30,MaxJobsPU,MaxSubmitPU
      ```

      A submit filter may add rules that only the centre's guide shows. For an exception, write to {{ site.support_email }} with what you need and why.
  - id: raise-it
    signs:
      - '(raise|increase|lift|relax)\w* (the|this|that|our|my) (\w+ ){0,2}(limit|cap)\b'
      - '(could|can|would|please)[^.?\n]{0,70}(limit|cap|number of[^.?\n]{0,30}jobs)[^.?\n]{0,40}\b(raised|increased|lifted|relaxed|put up|go up)'
      - '(could|can|would) you[^.?\n]{0,20}(raise|increase|lift)|please (raise|increase|lift)'
    needs_staff: true
    summary: >-
      The limits are the site's policy, and only staff can change them.
    fix: >-
      Tell them which limit, the value that you need, for how long and why. Meanwhile, pack several runs into each
      job, or submit in batches as jobs finish.
terms:
  association: 'An association is Slurm''s record of one user in one account, with the limits that apply to that pair. `sacctmgr show assoc user=$USER` lists yours.'
questions:
  - how many jobs may I submit
  - what is the most jobs that I can queue
  - how many GPUs may I use at once
  - "what is QOSMaxJobsPerUserLimit"
  - "only 4 of my jobs run at a time"
  - "job violates accounting/qos policy"
  - "is there a cap on cores per persn"
  - "AssocGrpCpuLimit meaning"
  - "I submitted 50 jobs and exactly ten run at any moment, with the others waiting on some QOS reason. Is there a ceiling per person?"
  - "My loop submits one job per sample and after the 500th sbatch starts refusing them all. How many am I allowed to have in the queue?"
  - "I have two GPUs in use and a third job won't start until one of those ends, every single time. Is two the most I can hold?"
  - "Nothing of mine is running but my job is blocked by a group CPU limit. Can other people in my project use up the allowance?"
  - "Where can I see the maximum cores, memory and cards that my account may occupy simultaneously?"
  - "Could my concurrent GPU cap be raised from 4 to 8 for a couple of weeks? I have a deadline and the rest of my runs are stuck behind it."
  - "The GPU partition turns away my CPU-only preprocessing job with something about a minimum not being satisfied."
  - "As soon as my running jobs add up to 256 cores the following ones stay pending, no matter how quiet the system is."
  - "i cannot send more jobs, the system say i violate a policy. i have 1000 in queue now. what policy is it?"
  - "My forgotten desktop session seems to count against the number of things I may run, so my batch job is waiting. Is that how it works?"
  - "The debug queue lets me have a single job and rejects the second. Is that deliberate?"
  - "Do waiting jobs count towards my quota of jobs, or just the running ones? I'm trying to stay below the threshold."
  - "My total memory over all running jobs appears to be capped at 1 TB, since the next one always waits with a memory per user message."
  - "Our whole lab can only ever get 8 cards between us. When my colleague is training, my job is parked with an Assoc reason. Can you explain?"
  - "The reason next to my pending jobs starts with QOSMax and is cut off. Will they run by themselves eventually, or must I resubmit?"
  - "I cancelled everything and still get told I've exceeded the number of jobs permitted. Could the counter be wrong?"
  - "Dask jobqueue tries to scale to 200 workers but just 32 ever start, the rest are pending on a user limit."
  - "What restrictions apply under the normal QOS compared with the long one in terms of job count and nodes?"
  - "Is there a fair use rule for how many nodes one person can take at the same time? I'd like to know before launching a sweep."
  - "My 900 task array is refused for a submission limit even though I throttled it to 20 at a time. Why does it count them all?"
  - "The pending reason mentions running CPU minutes for the group. We have lots of allocation left, so what is this other ceiling?"
  - "Why does my fifth job always wait for one of the first four to end? They're tiny and the partition isn't full."
  - "Student accounts seem to be restricted to one GPU. When I ask for two the job just sits with a GRES per user message."
  - "sbatch prints \"error: QOSMaxSubmitJobPerUserLimit\" and then \"Job violates accounting/QOS policy (job submit limit, user's size and/or time limits)\". What now?"
  - "Half of my jobs are PD with (QOSMaxGRESPerUser). Did I request the GPUs incorrectly?"
  - "My VASP runs have been showing (AssocGrpCpuLimit) since last night and I only have one going."
  - "I'm getting \"sbatch: error: QOSMinGRES\" when sending a script to the gpu partition. What minimum is meant?"
  - "squeue says (QOSMaxCpuPerUserLimit) for job 44120. Is it going to start on its own?"
  - "What is \"AssocMaxSubmitJobLimit\"? It appeared partway through submitting my 300 docking runs."
  - "The queue gives (MaxJobsPerAccount) as the reason for all our group's new work."
  - "Hello, I need to process 2,400 subjects with FreeSurfer and wrote a loop that calls sbatch for each. The first thousand were accepted and then every further call gave a policy violation error. Of the accepted ones only 100 are running. I'm not sure if I've broken a rule. Could you tell me what the allowed numbers are and how I should work within them?"
  - "Since yesterday my training jobs wait with a reason that has Grp and GRES in it. I personally have nothing running at all. I asked around and another student in the same project has started a large hyperparameter search. Are we drawing from a common pool of GPUs, and how can I see how big this pool is?"
  - "We're preparing a scaling test that needs 64 nodes in one job. It was accepted but is pending with a message about the maximum nodes per job for the QOS, whereas the 32 node version ran without trouble. The partition itself has over 200 nodes. Where is this ceiling defined, and who do we talk to about an exception?"
  - "Snakemake is set to 500 concurrent jobs but sbatch begins failing at 200 with a policy violation. What number should I stay under?"
  - "I can start one interactive session, and a second one always waits with a message about maximum jobs per user. Is just one allowed?"
  - "Our account has a ceiling on nodes in use at once, it seems. How do I see the value and how near to it we are?"
  - "qos limit"
  - "max jobs per user"
  - "submit limit"
  - "gpu cap per user"
  - "Canu crashed at consensus with \"Failed to submit compute jobs\", and the log says the job violates accounting/QOS policy. It tries an array of 900. Is that too many?"
  - "Only four of my RELION jobs ever run together and the fifth waits with QOSMaxGRESPerUser, however quiet it is. Is there a ceiling on cards per person?"
  - "batchtools got through about 1,000 submissions of my simulation study and then each further one failed, mentioning a job submit limit. What's the number?"
  - "qsub says that I'd exceed the queue's per-user limit when I send my 51st CP2K job. The first 50 are only queued, not running. Do waiting ones count too?"
  - "My fMRIPrep jobs wait on AssocGrpCpuLimit though I have nothing running. A labmate has a huge CFD job going. Do we share some cap on cores?"
  - "I can't start a 2 GPU fine-tune while my Jupyter session is open; it pends on a per-user maximum and goes the moment I close the notebook. Is that intended?"
  - "The CESM ensemble has 30 members and exactly 8 run at any time, with the others marked QOSMaxJobsPerUserLimit. Can I be allowed more for a few weeks?"
  - "My CPU-only preprocessing for nnU-Net is rejected in the gpu partition with QOSMinGRES. I don't need a card for this step. What does it want from me?"
  - "A 64 node WRF job shows QOSMaxNodePerJobLimit. The partition has 400 nodes, so the hardware is there. Where's the most that one job may take written?"
  - "SGE refuses my FSL jobs with \"only 500 jobs are allowed per user\". I have 1,200 subjects. What's the proper way to stay under it?"
  - "I throttled my GATK array with %20, but all 5,000 tasks are still refused with QOSMaxSubmitJobPerUserLimit. I thought the throttle would deal with that."
  - "hello, my LAMMPS jobs use 256 cores in total and next one never start, reason is QOSMaxCpuPerUserLimit. it is error in my script or rule of the cluster?"
  - "submitit's map_array over 2,000 configs raises an error about the user's size and/or time limits. 200 configs go in fine. What am I running into?"
  - "The debug queue takes one OpenFOAM test from me and rejects a second until the first is done. Is there a maximum number of submissions there?"
  - "Our whole lab can only get 16 GPUs between us, it seems: my AlphaFold job waits with AssocGrpGRES while the others train. How do I see the group's cap?"
  - "LSF shows \"User has reached the per-user job slot limit of the queue\" for my BWA jobs. Will they go when the others end, or do I have to do something?"
  - "SPAdes with 900 GB pends on QOSMaxMemoryPerUser and I have no other jobs. The node has 2 TB. Is it ever going to start under this policy?"
  - "Dask scales to 100 workers on paper, but I never get more than 32 jobs, and the rest mention AssocMaxJobsLimit. Can I look up these quotas myself?"
  - "The reason on my Amber jobs is AssocGrpCPURunMinutesLimit. We have lots of hours left, and they do start bit by bit. Would shorter jobs let more run at once?"
  - "How many jobs can one person have in the queue here? I'm about to launch 8,000 Geant4 runs from a script and don't want half of them bounced."
  - "The docs say 16 running jobs each, but my VASP jobs stop at 8 with a QOS reason. Has the allowance been lowered, or am I in a different class?"
  - "Autosubmit marks my chunks as failed since sbatch returns AssocMaxSubmitJobLimit now and again. I have three experiments going. Is the count across all of them?"
  - "I asked for 12 GPUs for one DeepSpeed run and it's stuck on QOSMaxGRESPerJob. Eight works. Is there another QOS which permits larger jobs?"
  - "My small ORCA job is refused in the large partition with QOSMinCpuNotSatisfied. Is there really a minimum size, and how do I see what it is?"
  - "PBS leaves my Gaussian jobs in Q, commenting that the user has reached the queue's running job limit. It's ten at a time. Can that be raised for a deadline?"
  - "Cell Ranger's cluster mode spawns hundreds of jobs and dies when the scheduler stops accepting them from me. What cap should I set maxjobs to stay below?"
  - "OnDemand won't give me a second desktop for ParaView, saying that it violates the accounting policy. The first is still open. Is it one session per user?"
  - "As a class account we seem restricted to one GPU each. My second YOLO run always waits for the first, with a MaxGRES reason. Where are these rules listed?"
  - "My MrBayes jobs show QOSGrpCpuLimit, but I'm using just 16 cores and nobody else in my lab is on. Who else is counted in that group total?"
  - "What's the most cores I may occupy at one time across all my jobs? I'm sizing a Nek5000 parameter study and want to know how many cases can go together."
  - "Our cryoSPARC instance submits everybody's work as one user, and we keep hitting the per-user maximum of running jobs. Can that user get a higher allowance?"
  - "The ICON job script submits its own post-processing, and this fails at random with a policy violation whenever I have about 100 jobs queued. Why?"
  - "squeue shows MaxCpuPerAccount beside my Quantum ESPRESSO runs. I haven't seen that one before. Is it something I exceeded, or the project as a whole?"
  - "I've no jobs in the queue at all, but a single Julia job is refused for exceeding the submit limit. Could the counter be wrong after yesterday's crash?"
  - "My Kraken2 array runs 25 tasks at once although I set no throttle, and the remainder wait with a QOS per user reason. Who set this number?"
  - "Is there a quota on simultaneous GPUs per person? I get four for my Whisper batch and then everything else of mine waits until one of these ends."
  - "After 300 of my MadGraph jobs went in, the loop printed \"Maximum number of jobs already in queue for user\" for the rest. How do I feed them in gradually?"
  - "sacctmgr shows MaxTRESPU cpu=512,gres/gpu=8 on my QOS. Does that cover pending NAMD jobs also, or just those that are running at the same time?"
  - "Hello, I'm running an InSAR stack where each processing step is split into a few hundred jobs. The driver script submits them in a loop, and partway through sbatch begins to refuse them with a message about accounting and QOS policy, so that step ends up incomplete. Running it again later gets a few more in. What's the limit and how do I work within it?"
  - "Dear admins, I have twenty independent GROMACS replicas that each use one GPU. Six start straight away and the other fourteen wait with a reason that has QOSMax and PerUser in it, even at weekends. I first thought that my script was wrong. If this is a deliberate cap, could you tell me where to see it and if it can be lifted for a month?"
  - "Hi, three of us in the same project can't get anything to start today, and the reason given is AssocGrpNodeLimit. The fourth member has a large climate ensemble running. Our balance of hours is healthy. Is there a restriction on how many nodes the project can hold at the same time, and will ours go ahead when his finish?"
  - "how many jobs can I run at once?"
  - "is there a limit on the number of cores per user"
  - "What's the largest number of nodes that a single job may use in the main partition?"
  - "Is there a cap on memory per job in the GPU queue? I can't find it in the guide."
  - "how much job i can send maximum"
  - I hit the maximum number of jobs
  - reached the max jobs limit
