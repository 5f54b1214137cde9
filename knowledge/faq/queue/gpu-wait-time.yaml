id: gpu-wait-time
title: When will my job start?
lookup: start-time
answer: |
  The wait depends on what you asked for, how much demand there is for it (GPUs are often the scarcest) and your project's recent use. Slurm's own estimate is in the `START_TIME` column:

  ```
  squeue --start -u $USER
  ```

  Treat it as a guide. It assumes that running jobs use their whole time limit, so jobs often start earlier; it slips when work of higher priority arrives.

  `N/A` means that there is no estimate yet. That is normal just after submission, or when the job is too far down the queue for the scheduler to plan. Jobs that are held, or waiting on a dependency or a limit, usually get none: read the reason in the last column.

  For an estimate without submitting, run `sbatch --test-only job.sh`. It is rough, and can miss limits that would block the job.

  A shorter `--time` and fewer GPUs usually bring the start forward.

  If `N/A` lasts for hours, or you have waited over a day with no clear cause, write to {{ site.support_email }} with the output of `scontrol show job JOBID`.
sources:
  - https://slurm.schedmd.com/squeue.html
  - https://slurm.schedmd.com/sched_config.html
related: [why-waiting, start-sooner, fairshare]
causes:
  - id: no-estimate
    signs:
      - '\bN/A\b|no (estimate|start time)'
    summary: |
      `N/A` means that Slurm has no estimate yet. That is normal just after submission, or when the job is too far down the queue to be planned.
    fix: |
      Run `squeue --start -j JOBID` again later, and read the reason in its last column: a job that is held, or waits on a dependency or a limit, gets no estimate. If it lasts for hours, send `scontrol show job JOBID` to {{ site.support_email }}.
  - id: estimate-moves
    signs:
      - '(keeps?|kept) (\w+ )?(chang|mov|slipp|shift|push|jump)|pushed back|(moved|slipped) (to|back|again)'
    summary: |
      The estimated start is worked out afresh every few minutes. It slips when jobs of higher priority arrive, and comes forward when running jobs end early.
    fix: |
      Leave the job queued, as it gains priority by waiting. A shorter time limit helps it into a gap: `scontrol update JobId=JOBID TimeLimit=4:00:00`.
  - id: too-late
    signs:
      - 'too (long|late)\b|(can.?t|cannot) wait|deadline'
    summary: |
      The estimate in `squeue --start -j JOBID` assumes that running jobs use their whole time limit, so jobs often start earlier.
    fix: |
      To bring it forward, ask for less time, fewer GPUs or any GPU type. For a real deadline, send the job id and the date to {{ site.support_email }}.
  - id: run-time
    signs:
      - '\b(run|running|execution|computation|processing) ?times?\b'
      - 'how (long|much time|many (hours|days))[^.?\n]{0,50}\b(run|finish|complete|take)\b'
    unless:
      - 'queue|pending|\bPD\b|\bwait|\bstarts?\b|start_?time|\bbegin|schedul|priority|\bturn\b|allocat|\bget (a|an|the|my|\d+) |submitted|available|\bfree\b|(until|before|till) '
    summary: |
      If you mean how long the program will run, the scheduler cannot tell: that depends on the program, its input and the cores that it uses.
    fix: |
      Time a small part of the input and scale up, with a margin, as some programs grow faster than their input. Its documentation may give typical times, and its log the progress so far. For when a queued job will start, run `squeue --start -u $USER`.
terms:
  START_TIME: '`START_TIME` is when Slurm expects the job to start, if every running job uses its whole time limit and nothing of higher priority arrives.'
questions:
  - "how long will i wait for a gpu"
  - "when will my job start"
  - "start time says N/A"
  - "eta for my queued job?"
  - "any way to see estimted start time"
  - "will my job run tonight"
  - "expected start keeps moving later"
  - "I submitted a fine-tuning run on two A100s this morning. Is there a command that tells me roughly when it will begin, so I know whether to stay up for it?"
  - "My supervisor wants the GROMACS results on Friday and the job is still in the queue. Can the scheduler predict what day it will get its turn?"
  - "Yesterday the system said my run would begin at 09:00, then it became 14:30, and now it says Thursday. How much should I trust these predictions?"
  - "Before I submit a 16 node WRF case I would like to know how long it would sit there. Can I get a forecast without really putting it in the queue?"
  - "On our old Moab machine I used showstart to see when a job was due to go. What is the equivalent on this one?"
  - "What's the typical turnaround between submitting and running for a single V100 for four hours? Minutes, hours or days?"
  - "I put in an AlphaFold job ten minutes ago and there's no predicted time next to it, just a blank marker. Does that mean it'll never be scheduled?"
  - "Some of my pending jobs have a date beside them and the others have none at all. Why does only part of the list get a prediction?"
  - "is possible to know at what hour my calculation will begin? i need to be at computer when it starts for check the first steps"
  - "The forecast for my job is nine days from now. Is that a real figure or a worst case, and could it go earlier than that?"
  - "I'm planning experiments for a conference deadline and need a rough idea of how long people usually wait for an H100 here. Where can I look that up?"
  - "Job 5518203 was due to begin an hour ago according to the scheduler, but that time came and went and a new one has appeared. When is it really going to run?"
  - "It has been five hours and Slurm still hasn't worked out a start time for my GPU request. At what point should I contact someone about the missing estimate?"
  - "Could you tell me approximately how much longer job 88213 has to go in the queue? I don't mind waiting, I only need to plan my day."
  - "How does Slurm come up with the expected starting time of a pending job? Mine began six hours before it was supposed to, which caught me out."
  - "I want to print the predicted launch time for every one of my queued LAMMPS runs in one table. Which option does that?"
  - "We have a demo at 3 pm and the inference job is not running yet. Is there a way to find out if it'll have a card by then?"
  - "Does the queue have something like a countdown? I would like to see the remaining wait for my RELION refinement rather than refreshing all afternoon."
  - "Can I compare the likely waiting time of the same script on two partitions with a dry run, before choosing where to send it?"
  - "I'm about to leave for the weekend. Any idea whether my 4-GPU PyTorch job will have kicked off by Monday morning?"
  - "The date shown for when my simulation is supposed to launch jumps back and forth by whole days each time I check. Is the estimate broken?"
  - "My MATLAB batch is waiting and I can't find anywhere that says for how long. Does the cluster publish an expected time to run for each job?"
  - "Just wondering what the current delay is for getting a graphics card, I need one for about two hours some time today."
  - "Is the predicted begin time a guarantee? I'd like to tell my collaborators when the run will be under way."
  - "squeue --start prints \"N/A\" under START_TIME and \"(null)\" under SCHEDNODES for job 77120. What does that tell me about when it will run?"
  - "scontrol has StartTime=Unknown EndTime=Unknown for my training job. How do I get an actual time out of it?"
  - "A dry run gave \"sbatch: Job 40211 to start at 2025-03-18T04:12:09 using 32 processors on nodes g014\". Is that when I'd really get the node?"
  - "My pending job shows StartTime=2025-11-02T23:40:00, which is next week. Is that the moment it will begin or just a guess?"
  - "The listing reads \"9912 gpu train PD N/A 1 (null) (Priority)\". I was hoping for a time in that column, when does one appear?"
  - "I ran squeue -j 30417 --start and got 2026-06-01T10:00:00, exactly a year away. Surely that can't be the true wait?"
  - "Good morning. We have beam time next Tuesday and need the reconstruction runs finished beforehand. Three jobs went in last night. Two of them list a planned start on Saturday, while the third lists nothing. Could you explain how reliable those dates are and how I can get a date for the third, so we can decide whether to rearrange things?"
  - "I've been tracking the scheduler's prediction for my 8 GPU job in a spreadsheet since Monday. It first said Tuesday 02:00, then Tuesday 19:00, then dropped back to not available, and now says Wednesday noon. I haven't touched the job. I'd just like to understand what this number means and when I can realistically expect it to go."
  - "Our sequencing core promises results within 48 hours, so I need to tell the client when the basecalling job will get its GPU. Where is that shown?"
  - "The portal only says that the wait depends on the resources requested. Can I get an actual number of hours for my queued desktop from somewhere?"
  - "Roughly where in the line is my JAX job, and what does this translate to in hours before it's on a node?"
  - "gpu queue time"
  - "estimated start time"
  - "expected wait"
  - "squeue --start"
  - "I sent a RELION Class3D job to the GPU queue at nine and the microscope facility wants to know when they'll have maps. Can I see when it's due to begin?"
  - "My Llama fine-tune on 4 A100s had a predicted start of 14:00, then 22:00, and now tomorrow. Is there any figure I can rely on, or is it only a guess?"
  - "The CESM run is queued and the start column just says N/A. I've refreshed for an hour. Does the scheduler not know yet, or did I leave something out?"
  - "With PBS I'd use qstat -T to see the estimated start of my CP2K jobs. What do I type on this cluster to get the same sort of prediction for a queued job?"
  - "How long do people normally sit in the queue for a single card here? I want to run Dorado on one flow cell and am deciding if I should use the cloud."
  - "I've a meeting with my advisor at four, and the fMRIPrep job hasn't begun. Is there an ETA somewhere so I know whether to move the meeting to tomorrow?"
  - "Before I commit to 64 nodes of Nek5000, can I ask Slurm when such a job would get going without really submitting it and cluttering up the queue?"
  - "Three of my GROMACS replicas have start dates and the other seven show Unknown. They're identical apart from the seed. When will those get a date?"
  - "I want my script to print \"expected to start in about X hours\" after it submits the nnU-Net training. Where can it read the predicted time for a job id?"
  - "hi, i put my job of Quantum ESPRESSO yesterday night, i know there is queue, only i want to know approximately which day it will start to calculate"
  - "My cryoSPARC lane shows the job as launched and waiting. I don't need it sooner, I'd just like to know whether it's a matter of minutes or of days."
  - "What's the current wait for the H100 nodes? I need to tell a collaborator if the embedding run can be done by Thursday, assuming that I submit it now."
  - "The estimated start for my WRF case has already passed, and it's still waiting with a new time three hours later. How are these estimates made?"
  - "Is there a way to see how many hours remain until my Geant4 job is dispatched? On LSF bjobs -l used to give an estimated start for pending jobs."
  - "I requested a desktop with a GPU for ChimeraX, and the page says please be patient. Can I find out about how long, so I know whether to go for lunch?"
  - "squeue --start had a time for my OpenFOAM job this morning and now it's gone back to N/A. I didn't alter anything. Has it lost its slot in the plan?"
  - "We run a YOLO retraining each week and want to book the annotators for just after. Can the cluster forecast when a queued job will get its GPUs?"
  - "Job 4418820, Cell Ranger count, 16 cores. Could you give me a rough time at which it'll kick off? I have to be there to check the first few minutes."
  - "My VASP job's StartTime is precisely one year from today. I assume that's a placeholder of some kind. How do I get a realistic idea of when it runs?"
  - "sbatch --test-only claimed my LAMMPS job would start at 03:10, but once submitted the estimate was two days later. Which of the two should I go by?"
  - "I'm flying out on Friday and would like to see the Trinity assembly under way first. Where does Slurm show the time at which it plans to launch it?"
  - "There are 37 jobs ahead of my JAX run in the gpu partition. Can that be turned into an expected waiting time, or is there a command that does it?"
  - "The ICON job started at 3 am although the forecast was for the following evening, so my input wasn't staged. Can jobs begin before the predicted time?"
  - "Any idea when my Stable Diffusion job gets a card? It's been in for two hours, which is fine, but I can't find an estimated time on the portal."
  - "I'd like a table of all my pending MrBayes jobs with the date that each is expected to begin, to send to my co-author. Is there a one-liner for it?"
  - "How far ahead does the scheduler plan? My CASA job is way down the list and has no projected start, whereas the ones near the top all have one."
  - "The reviewers gave us ten days and the Amber runs take six. Knowing when the queued jobs will begin would tell me whether to ask for an extension."
  - "Will my eight-GPU DeepSpeed job get going this weekend? I'd like to be online to watch the loss for the first steps, and don't want to keep checking."
  - "SCHEDNODES has a host name for my ORCA job and START_TIME says 18:42. Does this mean it's booked for then, or could the time still slip?"
  - "For the MATLAB job that I queued a minute ago there's no begin time yet. How long does it take for the scheduler to come up with its first estimate?"
  - "Our Parabricks pipeline reports turnaround to clinicians. We know the run time, but not the time until it gets a GPU. Can that be predicted per job?"
  - "The prediction for my SPECFEM job moves later by an hour every hour, like a carrot on a stick. When is it actually going to run, if ever?"
  - "Is there a tool like showstart here? My FreeSurfer batch is queued and my boss keeps asking me for a time, and I have nothing to tell her."
  - "My Julia job waits on another and shows no expected start at all. Is N/A normal in that case, and will an estimate turn up later on?"
  - "How much longer for 9920417? It's the BERT pretraining one. I'm not complaining about the queue, I simply need a date for the project plan."
  - "Dear support, I have a 96 node FV3 job queued for a forecast experiment. On Monday the planned start was Wednesday morning, on Tuesday it said Friday, and today the field is empty. I understand that big jobs have to wait and I'm not asking to jump ahead. I'd only like to know what these times are based on and when it's likely to go."
  - "Hi, I'm supervising four masters students who will each need a GPU for a few hours a day to train small vision models. To set sensible deadlines I need a feel for how long they'll be waiting between submitting and running. Is there a command they can use to get an expected start, either for a queued job or before they submit one?"
  - "can I see when my job begins"
  - "queue wait time"
  - "my start time keeps changing"
  - "how long do jobs usually queue"
