id: vllm
title: "Running a language model with vLLM"
programs: [vllm]
answer: |
  For a fixed set of prompts, skip the server: in a GPU job, pass them all to one `LLM(model=...).generate(prompts)` call. vLLM is fast only with many requests at once. With `vllm serve MODEL`, send dozens concurrently.

  - **Size:** weights take 2 GB for each billion parameters in 16 bits, and the KV cache needs room besides. If that exceeds one GPU, request several on one node and set `--tensor-parallel-size` to their number, or use a quantised model. If it fits, separate copies give more throughput.
  - **Out of memory at start:** lower `--max-model-len` to what you need, then `--max-num-seqs`. A nearly full GPU is normal, as vLLM reserves the share in `--gpu-memory-utilization`.
  - **Stalls, "preempted", or a KV cache near 100%:** raise `--gpu-memory-utilization`, or lower `--max-num-seqs`.
  - **Slow start:** download the model beforehand. `--enforce-eager` skips compilation, but generates more slowly.
  - **CPUs:** request about four for each GPU.

  Nodes may be shared, so serve with `--host 127.0.0.1`, a `--port` of your own and a key in `VLLM_API_KEY`, which guards only some endpoints. Run the client in the same job, once `/health` answers.
sources:
  - https://docs.vllm.ai/en/latest/configuration/optimization.html
  - https://docs.vllm.ai/en/latest/serving/parallelism_scaling.html
related: [gpu-out-of-memory, model-cache, ollama, which-gpu, port-forwarding]
causes:
  - id: offloaded
    tells:
      - ['vllm', 'cpu.offload.gb']
    summary: |
      With `--cpu-offload-gb`, part of the weights crosses from host memory for every token, which is very slow.
    fix: |
      Remove it, and make the model fit with a lower `--max-model-len`, a quantised model or more GPUs.
  - id: cache-full
    signs:
      - 'preempt|KV cache usage: (9\d|100)|not enough KV'
    summary: |
      The KV cache is full, so vLLM pauses requests and computes them again later.
    fix: |
      Give the cache more room: raise `--gpu-memory-utilization` to about 0.95, or add GPUs with `--tensor-parallel-size`. Or admit less at once, with a lower `--max-num-seqs` or `--max-model-len`.
  - id: one-at-a-time
    signs:
      - 'one (prompt |request )?(at a time|by one|after)|for.loop|in a loop|Running: 1 reqs'
    common: true
    tells:
      - ['vllm', '\b\d\d?(\.\d+)? ?tok\w* ?(/|per) ?s', 'benchmark|expected|normal']
    unless:
      - 'cpu.offload'
    summary: |
      vLLM gets its speed by batching, and one request at a time leaves most of the GPU unused.
    fix: |
      Pass the whole list of prompts to a single `generate` call. Against a server, keep dozens of requests in flight, with threads or an asynchronous client.
  - id: does-not-fit
    signs:
      - 'out of memory|\boom\b|(not|n.t) fit'
    summary: |
      The weights, the KV cache and working space must all fit in GPU memory.
    fix: |
      Lower `--max-model-len` and `--max-num-seqs`, and try `--enforce-eager`. If the weights alone (2 GB for each billion parameters) nearly fill the card, use a quantised model, or more GPUs with `--tensor-parallel-size`.
  - id: needs-several-nodes
    signs:
      - '{several-nodes}'
    unless:
      - '{slow}|{hangs}|\bray\b'
    summary: |
      Use several nodes only if the model does not fit on the GPUs of one. Otherwise run a separate copy on each.
    fix: |
      In one job, use `srun` to start a Ray head on the first node and a worker on each of the others. Then start vLLM once, on the first, with Ray as its backend. Set `--tensor-parallel-size` to the GPUs in one node and `--pipeline-parallel-size` to the nodes.
  - id: tensor-parallel-slower
    signs:
      - '(tensor.parallel|\btp\b)[^\n]{0,120}(slow|{worse})|(slow|{worse})[^\n]{0,120}(tensor.parallel|\btp\b)'
    summary: |
      Tensor parallelism exchanges data at every layer, which is slow without NVLink and slower between nodes.
    fix: |
      Use the fewest GPUs that hold the model, and run independent replicas on different prompts (data parallelism). Across nodes, set `--tensor-parallel-size` to the GPUs in one node and `--pipeline-parallel-size` to the nodes.
  - id: slow-start
    signs:
      - '(minutes|ages|for ?ever|slow|long)[^.\n]{0,25}(to start|to load|start.?up|loading)|capturing cuda graph'
    summary: |
      At start-up vLLM reads the weights, compiles the model and captures CUDA graphs; the log times each.
    fix: |
      Download the model beforehand to fast storage, keep `VLLM_CACHE_ROOT` somewhere that lasts between jobs, and do more prompts in each job. For short runs, `--enforce-eager` skips the compilation.
ask:
  - |
    Which model and GPUs? Paste the command, and the log's last lines with throughput and KV cache usage.
terms:
  "KV cache": "GPU memory that holds the attention state of every request in progress. It limits their number and length."
  "MODEL": "The model's Hugging Face name, or the folder that holds it."
questions:
  - how can I run a large language model
  - serve an LLM on a GPU
  - run llama inference on the cluster
  - "how do I run vllm on the cluster"
  - "vllm serve in a slurm job"
  - "vLLM throughput is low"
  - "vllm takes all the GPU memory"
  - "what tensor parallel size for a 70B model in vllm"
  - "vllm requests get preempted"
  - "vllm takes 10 minutes to start"
  - "vllm offline batch inference job script"
  - "vllm on two nodes"
  - "vLLM KV cache full"
  - "what should gpu_memory_utilization and max_num_seqs be"
  - "fastest way to run a million prompts through an open LLM"
  - "I call llm.generate in a for loop over 200,000 abstracts with vLLM and get 35 tokens a second. The benchmarks promise thousands. Is the A100 throttled?"
  - "vLLM with tensor parallel 4 is slower than with 1 for my 8B model. I expected four times the speed."
  - "My vLLM server is quick for a few minutes, then generation throughput falls to nearly nothing while the waiting queue grows."
  - "How do I start an OpenAI-compatible endpoint with vLLM inside a job and query it from my script?"
  - "A small Qwen model shows 73 GB used under vLLM. Is that a leak?"
  - "The client in my batch script gets connection refused because vLLM is not ready yet. How do I wait for it?"
  - "vLLM spends ages capturing CUDA graphs and compiling, and my array tasks only have five minutes of real work each."
  - "Can two of us run vllm serve on the same node? The second one says that port 8000 is taken."
  - "Time to first token in vLLM goes up to a minute with long documents and 100 concurrent users."
  - "I have four GPUs and a 7B model for labelling tweets. One vLLM instance over all of them, or four instances?"
  - "vllm won't load Mixtral on two 40GB cards, which options reduce its memory?"
  - "Does vLLM need many CPU cores? I gave it one and the GPUs are half idle."
  - "LLM annotation of court records\n\nHello, we need to classify three million paragraphs with a 32B open model. Our test using vLLM's server and a requests loop suggests five months of run time. The log always shows one running request. Can we get more GPUs?"
  - "vLLM warnings\n\nHi, our evaluation harness has become very slow with longer contexts. The log is full of lines about sequence groups being preempted, and cache usage is at 99%. Is Slurm preempting our job?"
  - "### Your current environment\n2x L40S, PCIe, vllm 0.8\n### Report of performance regression\nWith tp=2 I see fewer tokens per second than on one card. Both GPUs show 100%."
  - "Serving Llama 70B for a workshop\n\nWe would like to have vLLM up for an afternoon within a job so that our notebooks can call it. How many cards does it need, and which flags should we set?"
  - "vLLM engine fails while profiling\n\nThe weights load, 27 GB on a 32 GB card, and then the engine core dies during its memory profiling run. The model's default context is 128k but my prompts are short. I already raised --mem."
  - "Slow start of inference jobs\n\nEach of my vLLM jobs needs a quarter of an hour before the first prompt is processed, mostly loading safetensors shards and torch.compile. Can any of that be kept between jobs?"
  - "Pipeline or tensor parallel\n\nOur 405B model needs two nodes with vLLM. Setting tensor parallel to 16 works but yields 3 tokens a second. What layout do you recommend?"
  - "RL rollouts with vLLM\n\nGeneration is 80% of our step time. vLLM reports low KV cache use and only a handful of running sequences. Which settings increase the batch it works on?"
