id: ollama
title: "Running Ollama or llama.cpp in a job"
programs: [ollama, llama.cpp]
answer: |
  Start Ollama's server and your client in the same GPU job, with a port of your own, as nodes may be shared:

  ```
  #!/bin/bash
  #SBATCH --gres=gpu:1
  #SBATCH --cpus-per-task=4
  #SBATCH --mem=32G
  export OLLAMA_HOST=127.0.0.1:$((20000 + SLURM_JOB_ID % 10000))
  export OLLAMA_MODELS=MODEL_FOLDER
  ollama serve > "ollama-$SLURM_JOB_ID.log" 2>&1 & disown
  timeout 60 sh -c 'until ollama list; do sleep 1; done' || exit
  python client.py
  ```

  Pull models beforehand, into project storage: by default they fill `~/.ollama`. Ollama has no password, so others on the node can reach it.

  If it is slow, run `ollama ps` in the job:

  - **100% CPU:** it found no GPU; the server's log says why. On NVIDIA nodes, try `unset ROCR_VISIBLE_DEVICES` before starting it.
  - **Split between CPU and GPU:** the model and its context do not fit. Use a smaller quantisation, a lower `OLLAMA_CONTEXT_LENGTH` or a larger GPU.
  - **100% GPU:** raise `OLLAMA_NUM_PARALLEL` and send requests concurrently. For thousands of prompts, vLLM is usually faster.

  For llama.cpp, build with `-DGGML_CUDA=ON`, offload all layers with `-ngl 99`, and set `-t` to the job's CPUs.
sources:
  - https://docs.ollama.com/faq
  - https://github.com/ggml-org/llama.cpp/blob/master/docs/build.md
related: [vllm, gpu-not-visible, no-internet-on-nodes, disk-quota, which-gpu]
causes:
  - id: on-the-cpu
    signs:
      - '(on|uses?|using|to) (the |only )?cpu|100% cpu|no compatible gpus|(not|n.t) (us\w+|see|detect\w*|find) (the |my |any )?gpu'
    unless:
      - 'llama[.-]cpp|llama-(cli|server)|\d+%/\d+%'
    summary: |
      Ollama falls back on the CPU when it finds no usable GPU, or when the model does not fit.
    fix: |
      Start `ollama serve` inside the GPU job, and read the first lines of its log. Slurm may set AMD's variable on NVIDIA nodes too, which misleads some versions: `unset ROCR_VISIBLE_DEVICES` first. Unpack the whole release, with its `lib` folder; a container needs `--nv`. `ollama ps` should then say `100% GPU`.
  - id: partly-offloaded
    signs:
      - '\d+%/\d+%|partial\w* offload|split between'
    common: true
    summary: |
      If the model and its context do not fit on the GPU, some layers run on the CPU and set the pace.
    fix: |
      Use a smaller quantisation, a shorter context (`OLLAMA_CONTEXT_LENGTH`, or `-c` in llama.cpp), fewer parallel requests or a GPU with more memory.
  - id: llama-cpp-build
    signs:
      - '(llama[.-]cpp|llama-(cli|server))(?s:.*)(slow|cpu|idle|tokens?)'
    summary: |
      llama.cpp uses the GPU only if it was built for it and the layers are offloaded. On CPUs, more threads than the job has cores make it far slower.
    fix: |
      Build with `cmake -B build -DGGML_CUDA=ON`; for llama-cpp-python, reinstall with `CMAKE_ARGS="-DGGML_CUDA=on"`. Run with `-ngl 99` (`n_gpu_layers=-1`) and `-t $SLURM_CPUS_PER_TASK`. CPU generation is limited by memory bandwidth, so it stops gaining after some cores.
  - id: reloading
    signs:
      - 'reload|unload|first (request|prompt)[^.\n]{0,30}slow'
    summary: |
      Ollama unloads a model after five idle minutes, and reads it again for the next request.
    fix: |
      Put `export OLLAMA_KEEP_ALIVE=-1` before `ollama serve`, and finish with one model before using another.
  - id: no-root
    signs:
      - '\bsudo\b|(without|no|not) (being )?(root|admin)'
    summary: |
      Ollama's install script needs root, but the program does not.
    fix: |
      Look for a module first. Otherwise download the Linux archive that its guide names under "Manual install", unpack it with `tar -xf FILE -C DIR` (a `.tar.zst` needs `zstd`) into a folder of yours, and put `DIR/bin` on your `PATH`. Start `ollama serve` inside a GPU job, with `OLLAMA_MODELS` on project storage.
ask:
  - |
    What does `ollama ps` show in the job while it answers? Paste the first lines of the server's log too.
terms:
  "MODEL_FOLDER": "A folder in project or scratch storage for Ollama's models. Use the same one when you pull them."
questions:
  - "how do I run ollama on the cluster"
  - "ollama job script"
  - "ollama is using the CPU not the GPU"
  - "ollama very slow in slurm"
  - "install ollama without sudo and run it in a job"
  - "llama.cpp only gets 2 tokens per second"
  - "how many threads for llama.cpp"
  - "run a gguf model on a GPU node"
  - "ollama port 11434 already taken"
  - "where does ollama keep its models"
  - "llama-cpp-python ignores the GPU"
  - "ollama parallel requests"
  - "ollama ps says 38%/62% CPU/GPU for the 70b model and answers trickle out. Would more cores help?"
  - "My Python script cannot reach Ollama when I submit it with sbatch. I started ollama serve on the login node beforehand."
  - "Ollama's log says that no compatible GPUs were discovered although the job has an A40 and nvidia-smi lists it."
  - "llama.cpp is slower with 128 threads than with 16 on your EPYC nodes. Why would that be?"
  - "I compiled llama.cpp with the default options and the card stays at 0% while it generates."
  - "Every few requests Ollama pauses for two minutes, as if it loads the model again."
  - "I want to use Ollama from R to code interview transcripts. How do I keep the server up within a batch job?"
  - "Two of my array tasks landed on one node and both talk to the same Ollama instance. How do I separate them?"
  - "After I raised num_ctx to 64k, Ollama became ten times slower."
  - "I asked for four GPUs but Ollama uses one and handles my prompts one by one."
  - "What does -ngl do in llama-server, and what should it be on a V100?"
  - "Ollama in an Apptainer image answers far more slowly than on my gaming PC."
  - "Local LLM for clinical notes\n\nHello, we cannot send our data to an outside service, so I would like to use Ollama with Gemma as I do on my Mac. I don't know how a background service fits with the queue. Is there an example?"
  - "Ollama slow since last week\n\nHi, I replaced the binary with the newest release and my summarisation job went from 20 minutes to timing out. top shows the runner on all cores and the GPU has no process. Is the driver broken?"
  - "### What is the issue?\nRunning in a scheduler allocation with 8 of 96 cores. Ollama generates a token every few seconds with a 3B model.\n### OS\nLinux\n### GPU\nNvidia"
  - "Quantised model speed\n\nI run a Q4_K_M file through llama-cli on a GPU node. The load messages say that 0 of 81 layers were offloaded. It works but takes a minute per sentence. Do I need a bigger card?"
  - "LangChain and Ollama in batch\n\nOur retrieval pipeline calls Ollama for embeddings and answers. It works interactively with two terminals. In sbatch the script stops at the ollama serve line and never goes on."
  - "Throughput of Ollama\n\nWe have 80,000 survey answers to label and Ollama does about one every three seconds, with the H100 at 30%. What can be tuned?"
  - "Models for Ollama\n\nollama pull put 43 GB in my home folder and the compute node can't pull at all. How should I arrange the models so that jobs find them?"
  - "llama.cpp on CPU nodes\n\nThe GPU queue is long so I am trying llama.cpp on the large memory nodes. Speed doesn't improve beyond 24 cores. What is the limit and what should I request?"
