id: gpu-usage-check
title: Is my job using the GPU, and how do I watch it?
lookup: gpu-use
answer: |
  Run `nvidia-smi` on the job's node: on the login node it cannot see your job. You are using the GPU if your program appears under Processes and `GPU-Util` rises above 0%. On AMD GPUs use `amd-smi monitor` (formerly `rocm-smi`).

  In an interactive job or desktop, `watch nvidia-smi` refreshes every two seconds. To see it beside your work, start `tmux new-session` there, press Ctrl+b then `%` to split the window, and Ctrl+b then an arrow key to change pane.

  For a running batch job:

  ```
  srun --jobid=JOBID --overlap --pty watch nvidia-smi
  ```

  Add `-N1 -w NODE` to choose one of several nodes. Some centres also allow `ssh` to your job's node.

  To record a whole run, put this in the script before your program. It samples the first node every 30 seconds until the job ends:

  ```
  nvidia-smi --query-gpu=timestamp,index,utilization.gpu,memory.used,power.draw --format=csv -l 30 > "gpu-$SLURM_JOB_ID.csv" & disown
  ```

  Without `disown`, a later `wait` would hold the job to its time limit.

  For a finished job, look for `gres/gpuutil` and `gres/gpumem` in `sacct -j JOBID -P -o JobID,TRESUsageInMax`. These are peaks, and only some centres record them.

  Watch for a few minutes, since programs often start on the CPU. Paste the output for help reading it.
sources:
  - https://docs.nvidia.com/deploy/nvidia-smi/index.html
  - https://slurm.schedmd.com/srun.html
  - https://slurm.schedmd.com/gres.html
related: [read-nvidia-smi, gpu-low-utilization, gpu-not-visible, interactive-job]
causes:
  - id: on-the-jobs-node
    signs:
      - '(run|get|use|call|do|see)\w* nvidia-smi[^.\n]{0,40}(where|node|for job|for my job|in job|inside)'
    unless:
      - 'login node'
    summary: |
      `srun` can run it inside the job, on the job's own node.
    fix: |
      ```
      srun --jobid=JOBID --overlap --nodes=1 --ntasks=1 nvidia-smi
      ```

      For a live view, end with `--pty watch nvidia-smi` instead. If the job has several nodes, choose one with `-w NODE`. The job must be yours and running.
  - id: hidden-by-container
    tells:
      - ['container|docker|\bpod\b', '(\bno|not|n.t) (\w+ ){0,4}process', 'nvidia-smi']
    summary: |
      In a container with its own process ids, `nvidia-smi` may list no processes although yours is on the GPU. That is normal.
    fix: |
      Judge by `Memory-Usage` and `GPU-Util`, or run `nvidia-smi` on the node, outside the container.
terms:
  "GPU-Util": "The share of the last moment in which the GPU ran anything."
  "disown": "Stops the script's `wait` from waiting for the monitor, which never ends by itself."
questions:
  - "is my job actually using the gpu"
  - "run nvidia-smi on my batch job?"
  - "how do i watch the card live"
  - "can i see gpu stats for a finished job"
  - "tmux split with nvidia smi how"
  - "something like top but for gpus"
  - "I submitted a TensorFlow script with sbatch and it is running, but I have no idea whether the work is happening on the accelerator or the processor. How can I tell?"
  - "Is there a way to peek at the graphics card of a job that is already running, without stopping it or editing the submission script?"
  - "I'd like a record of utilisation and VRAM every few seconds over a twelve hour run so that I can plot it afterwards. What should I add to my script?"
  - "In my interactive session the training occupies the only terminal. How can I keep an eye on the card at the same time, side by side?"
  - "I put nvidia-smi at the top of my job script, but that only gives one snapshot before the program starts. How do I get readings during the run?"
  - "seff tells me about CPU and RAM but nothing about the A100 I requested. Where do I find out how busy that was?"
  - "How can I confirm that GROMACS is really offloading to the V100 in my job? I just want to verify before I queue fifty more of them."
  - "My job runs on a node called gpu07 and ssh to it is refused. Is there another way to see what its GPUs are doing right now?"
  - "For a four-node training run, how do I look at the cards on each of the nodes rather than only the first one?"
  - "What is the peak video memory my job reached? It finished last night and I would like to know whether a smaller card would have done."
  - "I'm on the remote desktop running RELION. Is there a live dashboard that shows if the graphics hardware is being exercised?"
  - "how to check my code is run on GPU or CPU when i submit by slurm? i cannot see the screen of the node"
  - "Can I have the GPU table refresh automatically every second or two instead of retyping the command while my model trains?"
  - "We have been asked to show evidence that our code makes use of the accelerators before we get more hours. What is the simplest way to collect it?"
  - "Does Slurm keep any statistics on GPU load per job, like it does for memory? I can't find a suitable sacct field."
  - "I switched XGBoost to device=cuda and it runs without complaints. How do I verify from outside that the card is doing the work?"
  - "On the AMD nodes, what do I use to watch whether my HIP program is keeping the MI250 occupied during a job?"
  - "Is nvtop or gpustat available, or some other way of following the load on my allocated cards in real time?"
  - "A colleague has a background monitor in her batch scripts that writes a CSV of card activity. How do I set up the same thing?"
  - "ColabFold has been going for three hours with little output. Can I check whether there is any activity on the GPU it was given?"
  - "Before leaving my job for the weekend I want to see how much of the 80 GB on the card it's holding at the moment. How do I look?"
  - "MATLAB code with gpuArray is submitted as a batch job. What is the quickest sanity check that the device is getting any work?"
  - "Which keys split the terminal in tmux so I can have my script on the left and the GPU monitor on the right?"
  - "If I start a usage logger for the card in the background of my job, do I need to stop it myself, and how often should it sample?"
  - "I want to compare two batch sizes by how hard they drive the hardware. How do I capture GPU load for each of the submitted jobs?"
  - "First time using an accelerator for Amber. The job is in state R. What should I look at to be sure pmemd.cuda has picked it up?"
  - "I wanted to check on my running job but on the login node I get nvidia-smi: command not found. Where do I monitor it from?"
  - "My log says Using device: cuda:0, but is there an independent way to see that it is really computing there?"
  - "Putting watch nvidia-smi in my sbatch file only gives Error opening terminal: unknown. How should I monitor a batch job?"
  - "When I try to ssh in and look at the GPU load of my job I get Access denied by pam_slurm_adopt. Is there another way to view it?"
  - "Lightning prints GPU available: True (cuda), used: True at startup. How do I follow the actual load while it trains?"
  - "I tried sacct -o GPUUtil and got sacct: error: Invalid field requested: \"GPUUtil\". How do I get the GPU usage of a past job?"
  - "Hello, I have moved my segmentation training from a desktop session to batch jobs. On the desktop I always kept a second window open with the NVIDIA monitor so that I could see it was working. With sbatch I only get a text file at the end and feel blind. Is there a recommended way to look at the card while the job runs, or to save the readings so I can check them later?"
  - "Our group is about to run several hundred molecular dynamics replicas, each requesting one GPU. Since these are charged at a higher rate, my supervisor asked me to make sure that the program truly uses the device and does not silently run on the host. Nothing suggests a problem so far, I simply do not know how to check. What would you suggest we do on a test job?"
  - "I am writing the methods section of a paper and a reviewer asked for the average GPU utilisation and maximum device memory of our experiments. I can rerun a few of them if necessary. Does the cluster store this for completed jobs, and if not, what lines should I put in the job script to sample it at regular intervals for the whole duration?"
  - "monitor gpu"
  - "watch nvidia-smi"
  - "nvtop"
  - "I submitted a ColabFold batch an hour ago and the log says nothing on hardware. How can I tell whether it's really on the card and not the processor?"
  - "Is there something like top for the graphics card that I can point at my running RELION job? From the head node I can't see anything."
  - "seff gives me CPU and RAM for my finished nnU-Net runs but not a word on the GPU. Where do I find out how much of that was used?"
  - "I'd like a CSV of card load and memory each minute during a 12 hour GROMACS run, to plot afterwards. What do I add to the batch script?"
  - "Passed --device cuda to Whisper and it does produce transcripts. Is there a way to confirm that the accelerator is actually doing the work?"
  - "My training spans four machines. How do I peek at the cards on the third one while it's going, without disturbing the run?"
  - "ssh to compute nodes is refused here, so how am I meant to run nvidia-smi against my Dorado job that's in progress?"
  - "In the remote desktop I have only one terminal, and the training takes it over. How do I keep an eye on the GPU at the same time?"
  - "Reviewer wants the peak VRAM of our method. The jobs ended last week. Does the accounting keep that, or do I have to run them again with logging?"
  - "Before I launch 500 Amber jobs I want to verify on one that the card is being exercised. What's the quickest check, and what should I look for?"
  - "Does the cluster have a dashboard with per-job GPU graphs? I'm curious how hard my LAMMPS Kokkos runs push the A100s."
  - "How do I watch the AMD cards live while my ICON job runs? All the guides that I find use an NVIDIA command that isn't on these nodes."
  - "I put nvidia-smi at the top of my script but that only shows the moment before Python starts. How can I sample it all through the fine-tune?"
  - "MATLAB trainNetwork with ExecutionEnvironment auto: I can't tell which hardware it chose in batch mode. Can I see from outside the program?"
  - "Tried srun --jobid to get a look at the cards under my DeepSpeed job and it just waits. What's the proper command for checking GPU load?"
  - "We got a new OpenACC build of our CFD solver. It runs, but how do I prove to my supervisor that it's offloading anything at all?"
  - "Can gpustat or nvitop be used on a batch job? I'd like to see at a glance whether all four of the cards I asked for have work."
  - "For the renewal application we need to state our typical GPU utilisation. How do I collect that number for CryoSPARC jobs?"
  - "Not sure if my XGBoost in R is on the GPU. It's a bit faster than before, but that could be the node. How would I know for certain?"
  - "What's the way to see how much card memory my running Stable Diffusion job has taken so far? I want to know if there's room to raise the batch."
  - "Is TRESUsageInMax the place to look for gpuutil? I'm trying to find whether yesterday's Kilosort array touched the GPUs."
  - "I want the GPU stats to refresh each second in a split tmux pane next to my PyTorch session. Could you remind me of the steps?"
  - "My Apptainer job for Parabricks is running now on gpu05. How do I have a look at what its cards are up to?"
  - "The node has eight cards and several users. How do I monitor only the one which belongs to my OpenMM job rather than all of them?"
  - "Could you tell me if job 7731204 is making use of its GPU? It's a TensorFlow script from a former student and prints nothing useful."
  - "How can I record the power draw of the card over a whole training run? We want to report energy use for the climate emulator paper."
  - "Is it harmful to leave an nvidia-smi loop in the background of a production NAMD job, and does it stop on its own at the end?"
  - "JAX doesn't say where it's running. Apart from printing devices, can I observe the card from another shell as the sampler goes?"
  - "On our old PBS system qstat -f showed gpu utilisation for a job. What's the equivalent here for following my VASP run?"
  - "I've a Jupyter session with a card attached. How do I check, while a cell is executing, that Cellpose is putting load on it?"
  - "Each task in my array does inference on one GPU. I'd like each to leave a small usage log named after the job id. Is there a one-liner?"
  - "After moving from conda to the module version of Guppy, I want to double-check that basecalling still happens on the GPU. How?"
  - "Where can I see live graphics card activity for a job submitted by Nextflow? I know the Slurm job id and the node name."
  - "First GPU job ever, a Julia Flux model. It's in state R. What do I type to see if the GPU is doing something?"
  - "Want to compare card occupancy between two versions of our lattice code over a full run. A rough time series is enough, no profiler needed."
  - "Does having gres/gpu=1 in sacct mean that my program used the GPU, or merely that it was reserved? How do I see real usage?"
  - "My llama.cpp job says that it offloaded 33 layers. I'd like to see for myself that the process shows up on the card during the batch job."
  - "Can I attach to a running job just to view GPU temperature, memory and load for a minute, and then leave without killing it?"
  - "Hello, I have started running DeepLabCut video analysis through sbatch rather than on our lab computer. There I could keep a window open showing how busy the graphics card was. Here the job goes off to some other machine and I only get a text file. Is there a way to view the same information while it runs, or to have it saved for later?"
  - "Dear team, our PI asked everybody to make sure that the jobs we send to the GPU partition really need to be there. I run a mix of Python and compiled imaging tools and honestly don't know which of them use the card. Could you describe a simple procedure to check a job, both as it's running and after it has finished?"
  - "Hi, I'm about to start a week of two-node training and would like to keep track of all eight cards during it. I don't have a problem at present, I only want to notice early if one goes quiet. What's the recommended way to look in on them from the login node, and can the readings be written to a file every half minute?"
  - "how to use nvidia-smi"
