id: request-gpus
title: How to ask for GPUs
answer: |
  A job gets a GPU only if it asks for one; choosing a GPU partition is usually not enough. Find the partitions and type names:

  ```
  sinfo -e -o "%20P %40G %f"
  ```

  Then:

  ```
  #!/bin/bash
  #SBATCH --partition=PARTITION
  #SBATCH --gres=gpu:1
  #SBATCH --cpus-per-task=4
  #SBATCH --mem=32G
  #SBATCH --time=2:00:00
  nvidia-smi -L
  python train.py
  ```

  `nvidia-smi -L` confirms that the job sees an NVIDIA card. The same options work with `srun` and `salloc`.

  - **A given type:** `--gres=gpu:TYPE:1`, spelt as `sinfo` shows it. Some sites use features instead: `--constraint=FEATURE`, or `--constraint="A|B"` for either. That is also how to get more GPU memory; `--mem` is host RAM.
  - **Several on one node:** `--nodes=1 --gres=gpu:4`.
  - **Several nodes:** `--gres` and `--gpus-per-node` count for each node, so `--nodes=2 --gres=gpu:4` gives eight. `--gpus=8` is a total that may be spread over nodes. `--gpus-per-task=1` needs `--ntasks`, and hides the other tasks' GPUs, which can break NCCL. Use one style only.

  In a job, leave `CUDA_VISIBLE_DEVICES` to Slurm. With no scheduler, choose a card with `CUDA_VISIBLE_DEVICES=1 ./PROGRAM`. Extra GPUs help only code written for them, and lengthen the wait.

  Some sites also need a GPU account or QOS. If the request is refused, paste the error and your `#SBATCH` lines.
sources:
  - https://slurm.schedmd.com/gres.html
  - https://slurm.schedmd.com/sbatch.html
related: [free-resources, gpu-not-visible, which-gpu, multi-gpu-training, impossible-request]
causes:
  - id: which-one-is-mine
    signs:
      - '(which|what) gpus?[^?\n]{0,40}(give|gave|given|assign|allocat)|(need|have|supposed) to set CUDA_VISIBLE_DEVICES'
      - '(choose|select|pick) (which gpu|another gpu|the gpu (number|id|index))(?s:.*)(slurm|sbatch|srun|\bjobs?\b|cluster)'
      - '(slurm|sbatch|srun|\bjobs?\b|cluster)(?s:.*)(choose|select|pick) (which gpu|another gpu|the gpu (number|id|index))'
    summary: >-
      Slurm sets `CUDA_VISIBLE_DEVICES` to the GPUs that it gave the job, so do not set it yourself. Your program
      numbers them from 0.
    fix: >-
      `nvidia-smi -L` inside the job lists them. Apptainer passes the variable on, unless you use `--cleanenv`,
      and needs `--nv`. Only on a machine with no scheduler do you choose, as in `CUDA_VISIBLE_DEVICES=1 ./PROGRAM`.
  - id: no-scheduler
    signs:
      - '\b(gpus|cards) (here\b|(in|on) (the|my|our|this|a|one) (\w+ )?(machine|server|workstation|computer|pc|box))'
      - '(machine|server|workstation|computer|\bpc|\bbox)\b[^.\n]{0,15}(has|with) (\w+ ){1,2}(gpus|cards)'
      - '\b(gpu|cuda|card)[ :#]?[01]\b[^.\n]{0,40}(by default|instead|is (busy|full|taken|in use))|(want|use|on) (the )?(gpu ?#?[1-7]\b[^\w ]?$|second (gpu|card))'
      - '(choos|select|pick|specify|chang|switch)\w* (which (gpu|card)|another (gpu|card)|the gpu (number|id|index))'
    unless:
      - 'slurm|sbatch|srun|salloc|gres|partition|queue|schedul|\bjobs?\b|\bnodes?\b|cluster|\bpbs\b|\blsf\b|submi|request|reserv'
    summary: >-
      On a machine with no scheduler, choose the GPU with `CUDA_VISIBLE_DEVICES`. The program then sees only that
      card, and calls it 0.
    fix: |
      Find a free one with `nvidia-smi`, and give its number:

      ```
      CUDA_DEVICE_ORDER=PCI_BUS_ID CUDA_VISIBLE_DEVICES=1 ./PROGRAM
      ```

      In a cluster's job, leave the variable alone and ask for one GPU instead, with `#SBATCH --gres=gpu:1`.
terms:
  TYPE: '`TYPE` is the GPU''s name in Slurm, such as `a100`. It is the middle part of `gpu:TYPE:4` in `sinfo -o "%P %G"`. Leave it out to take any type.'
questions:
  - I need two GPUs
  - what do I add for a GPU
  - "I need 4 GPUs for a job, what do I write"
  - "how do I ask for two cards"
  - "how can I get one GPU in my batch job"
  - "get gpus in a job"
  - "ask for 2 gpus in sbatch"
  - "how to get an a100 specifically"
  - "gres vs gpus option"
  - "gpu job script example"
  - "select gpu type in slurm"
  - "need 4 cards on the same nod"
  - "I've got a TensorFlow script working on CPU nodes and want to try it with a graphics card. Which lines do I add to my submission file?"
  - "Is it enough to choose the gpu partition, or do I have to say how many devices I want as well?"
  - "My jobs land on the old P100s half of the time. How do I insist on a newer model when I submit?"
  - "What's the difference between --gpus, --gpus-per-node and --gpus-per-task? I don't know which of them to use."
  - "I need eight cards in total over two machines. How do I write that so I get four on each?"
  - "Can I say that either a V100 or an A40 is fine, but nothing else? I'd like to give a list of acceptable types."
  - "My model needs the 80 GB cards and not the 40 GB ones. Is there a way of asking by video memory?"
  - "Does gres=gpu:2 with nodes=3 give me two GPUs or six?"
  - "how i can reserve one gpu for my job? i only know how to ask cpu and memory"
  - "I want one card for each MPI rank in my LAMMPS run, four ranks altogether. What should the header be?"
  - "Where do I find the exact type string to put between gpu: and the count?"
  - "I asked for --gpus=4 and got them split over three nodes, which my code can't use. How do I keep them together?"
  - "Do I pick a free device myself with CUDA_VISIBLE_DEVICES as on our lab server, or does the scheduler assign one when I ask?"
  - "Could you send a minimal submission file for running AMBER pmemd.cuda on one accelerator?"
  - "On LSF I used -gpu num=2. What is the equivalent directive on this cluster?"
  - "Is it possible to exclude one kind of card from my request? The K80s are too old for my software."
  - "I'd like to go from one GPU to two for my next run. Which number in the header do I change?"
  - "For a fair benchmark all my runs must be on the same model of card. How do I pin the hardware type in the job?"
  - "The AlphaFold instructions just say to run on a GPU node. How do I make my job go to one of those?"
  - "Do I use a constraint or the gres name to choose an H100? I've seen both ways on different sites' pages."
  - "I want a whole GPU node with all four of its devices for one training job. What's the correct way to ask?"
  - "Do I have to name a special partition or QOS in addition to the count to be given an accelerator?"
  - "What does the 1 at the end of gpu:v100:1 mean? Is it the number of cards or the index of the one I'll get?"
  - "My supervisor said to use the L40S nodes for inference. How do I direct my job at them?"
  - "First CUDA program compiled and ready. How do I submit it so that there's a device for it to run on?"
  - "Should I request particular device numbers, like cards 2 and 3, or only a quantity?"
  - "My header only has \"#SBATCH -p gpu\" and AllocTRES shows cpu=1,mem=4G,node=1 with no gres. What do I add to be given a card?"
  - "Is \"#SBATCH --gres=gpu:a100:2\" the same as \"#SBATCH --gpus=a100:2\", or do they behave differently?"
  - "sbatch complains \"--gpus-per-task or --tres-per-task used without either --gpus or -n/--ntasks is not allowed\". How should I ask?"
  - "I got \"Invalid GRES specification (with and without type identification)\" after using both --gpus=1 and --gres=gpu:v100:1. Which form is right?"
  - "sinfo shows gpu:rtx6000:4 and gpu:a40:4 in the same partition. How do I write a request for just one a40?"
  - "A tutorial uses \"#PBS -l select=1:ngpus=2\". How do I ask for these two GPUs under Slurm?"
  - "Hello, I've been running CPU jobs on the cluster for a year and now need to train a neural network for the first time. I understand that there are several kinds of GPU and that they must be requested explicitly, but the examples I find online all use different options. Could you show me the recommended header for one GPU, and how I would change it for a particular model?"
  - "My cryo-EM processing needs cards with at least 24 GB. When I submit with a generic request for one GPU I sometimes get a suitable one and sometimes a small one, in which case I cancel and try again. There must be a better way than this lottery. How can I tell the scheduler which ones are acceptable?"
  - "request a gpu"
  - "gres syntax"
  - "--gpus-per-node"
  - "specific gpu type"
  - "I'm writing a RELION submit template and don't know what line makes Slurm hand over the cards. I want 4 on the one machine. What goes in the header?"
  - "My Llama fine-tune needs the 80 GB A100s, not the 40 GB ones, and both are in the same partition. How do I specify which kind I get?"
  - "On PBS I wrote select=1:ngpus=2 for Amber. What's the way to say the same in an sbatch script, and do I need to name a partition too?"
  - "Is choosing -p gpu enough for Dorado to be given a card, or do I have to ask for one separately? The example I have shows no other option."
  - "hello, i want run GROMACS with one gpu and 8 cpu, until now i use only cpu. what lines i must add in my script for obtain the gpu? thank you"
  - "AlphaFold would be fine on either a V100 or an A40, but not on the old K80s. Can I give a list of acceptable models in the request?"
  - "I asked for --gpus=4 for nnU-Net and got them spread over three machines. How do I ask for all four to be in the same box?"
  - "With LSF it was -gpu \"num=1:gmem=30G\". How do I ask Slurm for a card having at least 30 GB for Whisper? Is that what --mem is for?"
  - "For VASP's OpenACC build I want one GPU for each MPI rank, 8 ranks over two nodes. Is --gpus-per-task the right option, and what goes with it?"
  - "The cryoSPARC cluster script has a num_gpu variable that I have to put in a directive. What's the right syntax for a GPU count on this system?"
  - "If I put nodes=2 and gres=gpu:2 for LAMMPS Kokkos, is that two cards in total or four? I'd like to get the request right before it queues."
  - "Our SGE scripts for eddy_cuda have -l gpu=1. I'm translating them for this cluster. What's the matching resource request for one accelerator?"
  - "Could I have a minimal example of a batch file that gets one GPU and runs a PyTorch script, with a line to confirm that the card was granted?"
  - "I need an H100 specifically for FP8 tests. Is this done with a constraint, a partition or the gres name here? The wiki shows different ways."
  - "My MATLAB code uses gpuArray, and I've only ever submitted CPU jobs. What has to change in the submission to be placed on a node with a graphics card?"
  - "For dask-jobqueue I need to pass extra directives so that each worker job comes with one GPU for RAPIDS. Which Slurm option should I put there?"
  - "How many CPUs and how much RAM should go along with a single GPU request for YOLO training, and how do I write the three together?"
  - "I'd like to go from one card to two for NAMD. Is it just a matter of changing the 1 to a 2 in the gres line, or is there more to request?"
  - "Can I combine --gpus-per-task with --gres in one script? I've inherited a CP2K header with both and want to tidy up how it asks for devices."
  - "vLLM with tensor parallel 4 requires four GPUs of the same model on one host. What's the request that guarantees this on a mixed cluster?"
  - "Is a special account or QOS needed to use the GPU nodes, or only a flag? I'm about to try the CUDA build of Quantum ESPRESSO for the first time."
  - "In the submitit parameters I can set gpus_per_node or a gres string. Which Slurm options do they correspond to if I want 16 GPUs over 4 nodes?"
  - "I'd like my Parabricks job to avoid the 16 GB cards. How do I restrict the request to the models with more video memory?"
  - "What does gpu:a100:2 mean in my colleague's Boltz script? I'd like the same but with one card of any type, whatever happens to be there."
  - "The ICON GPU port wants whole nodes with all 4 accelerators each, on 8 nodes. How is this written in the header so that I get 32 in all?"
  - "Each element of my DeepLabCut array should get its own GPU. Do I request one, or as many as there are elements, and with which directive?"
  - "How do I ask for an AMD MI250 rather than an NVIDIA card? Our HIP code is built for these, and I don't know how to select the vendor in sbatch."
  - "The tutorial for cellpose says \"run this on a GPU node\" and nothing else. How do I tell the scheduler that my job needs one of those?"
  - "I raised --mem to 80G hoping for a larger GPU for my transformer, but was given the same 24 GB card. How do I really request a bigger one?"
  - "For benchmarking OpenMM I want to submit the same job once to each GPU model that you have. How do I pin a job to a given model?"
  - "Which flag adds a GPU to an srun command? I've a one-off TensorFlow script and already pass the time, cores and memory on the command line."
  - "My Julia CUDA code needs 3 GPUs. May I ask for an odd number, or only for full nodes, and how would I write the request?"
  - "I'm converting an HTCondor file with request_gpus = 1 and a requirement on the device name, for our IceCube simulation. What's the Slurm form?"
  - "Is --gres=gpu without a number valid, and how many would it give? I'm trying to write a clean template for the lab's Kilosort jobs."
  - "We want two cards and 16 cores for the Fluent GPU solver. Could you show the sbatch lines for it? Our present script is for CPU nodes only."
  - "Hello, I've been running my image classifier on CPU nodes and it takes days, so I'd like to move to the GPUs. I have never requested one, and the examples I find online disagree: some use gres, some gpus, and some only a partition name. Could you tell me which lines to put in my script for a single card, and how to check that I got it?"
  - "Dear support, our protein language model only fits on cards with at least 48 GB. When I ask for a GPU without saying more, I'm sometimes given a smaller one and have to cancel. I can see that there are several kinds in the partition. How do I write the request so that it's only ever placed on one of the two larger types?"
  - "Hi, I'm preparing a scaling study of our lattice code on 1, 2, 4, 8 and 16 GPUs, where your nodes have four each. I'm unsure which options count per node and which per job, and I don't want to end up with cards scattered over more machines than necessary. What should the resource lines look like for each of these sizes?"
  - "How does my code know which of the node's GPUs the scheduler assigned to it? Am I supposed to set CUDA_VISIBLE_DEVICES?"
  - "i want use gpu in my job"
  - "how do I run on a GPU node"
  - "need a gpu"
  - "which flag gives me a gpu"
