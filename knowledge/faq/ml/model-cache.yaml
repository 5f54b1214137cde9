id: model-cache
title: "Hugging Face models: where to cache them, and loading them faster"
answer: |
  Download each model once, to project or scratch storage, and let jobs read it from there. On a node with internet access:

  ```
  export HF_HOME=CACHE_FOLDER
  hf download ORG/MODEL
  ```

  Older versions call the command `huggingface-cli`. In the job, set the same `HF_HOME` before Python starts, and `HF_HUB_OFFLINE=1` so that it never waits for the network. PyTorch's own downloads follow `TORCH_HOME`.

  - **Slow loading:** prefer safetensors, and pass `dtype="auto"` (formerly `torch_dtype`) and `device_map="auto"`. Load once and do many inputs in each job.
  - **Many ranks or jobs read it together:** if the nodes have a local disk, copy the model there first.
  - **Downloads again each time:** `HF_HOME` differs between runs, or points to storage that is cleaned.
  - **Waits for a lock:** several processes are downloading at once. Download beforehand.
  - **Gated model (401 or 403):** accept its terms on its web page, then run `hf auth login`.
  - **Another tool fills your home:** move its folder, and leave a link with `ln -s`.
  - **Sharing with a group:** share `HF_HUB_CACHE`, not `HF_HOME`, which holds your token.

  Check first whether your centre keeps copies of popular models.
sources:
  - https://huggingface.co/docs/huggingface_hub/guides/manage-cache
  - https://huggingface.co/docs/huggingface_hub/package_reference/environment_variables
related: [no-internet-on-nodes, disk-quota, local-scratch, shared-datasets, vllm]
causes:
  - id: slow-loading
    signs:
      - 'loading (the )?checkpoint shards|(minutes|hour|ages|for ?ever|slow)[^.\n]{0,20}to load|load\w*[^.\n]{0,40}(slow|minutes)'
    common: true
    summary: |
      Weights are read through memory mapping, in small scattered pieces, which shared file systems serve slowly.
    fix: |
      If the nodes have a local disk, copy the model's folder there with `cp -rL` when the job starts, and load that path. Otherwise read the files once in order (`cat FOLDER/*.safetensors > /dev/null`), with enough `--mem` to keep them cached. Pass `dtype="auto"` (formerly `torch_dtype`), and do many inputs in each job.
  - id: locks
    signs:
      - '\.lock\b|filelock|acquire lock|flock'
    summary: |
      Processes that share the cache take a lock for each download, and some shared file systems handle locks badly.
    fix: |
      Download once beforehand with `hf download ORG/MODEL`, then run jobs with `HF_HUB_OFFLINE=1`, or pass the model's folder to `from_pretrained`.
ask:
  - |
    What does `echo $HF_HOME` print in the job, and how large is the model? Paste the last lines of the log.
terms:
  "CACHE_FOLDER": "A folder with room for the models, which compute nodes can read."
  "ORG/MODEL": "The model's name on Hugging Face, as in its web address."
questions:
  - change where Hugging Face stores models
  - download a model in advance
  - "where should I keep hugging face models"
  - "loading checkpoint shards is very slow"
  - "from_pretrained takes 20 minutes"
  - "share a huggingface cache with my group"
  - "model downloads again in every job"
  - "HF_HOME or HF_HUB_CACHE or TRANSFORMERS_CACHE?"
  - "huggingface stuck waiting on a lock file"
  - "gated llama model 401 in my job"
  - "safetensors slow to load from scratch"
  - "how do I use my hugging face token in a batch job"
  - "speed up loading of LLM weights"
  - "best place for pretrained model weights"
  - "Loading a 70B model from the project folder takes 45 minutes, and the inference only ten. The same files load in a minute on our lab server."
  - "Five people in our lab each have their own copy of the same Llama weights. Can we use one cache without permission trouble?"
  - "I passed cache_dir to from_pretrained but the tokenizer still goes somewhere else. What is the proper way to set it?"
  - "When 50 array tasks start together they all hang in from_pretrained. One alone is fine."
  - "I set HF_HOME inside my script after importing transformers and it has no effect."
  - "All eight ranks read the same safetensors shards and start-up takes longer the more GPUs I use."
  - "I was granted access to Gemma on the website, but my job still says the repository is restricted."
  - "What are the blobs and snapshots folders in the hub cache, and how do I copy one model out of it?"
  - "Whisper and torchvision fetch their weights anew on each node. How can I keep them?"
  - "Should I git clone a model from the Hub or use the download command?"
  - "The second load of my diffusion pipeline on a node is quick but the first takes a quarter of an hour."
  - "Is it worth copying model weights to the node before loading them?"
  - "Model loading time\n\nHello, my job shows\nLoading checkpoint shards: 13%| 2/15 [08:10<53:05]\nand the GPU is idle meanwhile. The model is in my scratch folder. Would more GPUs load it faster?"
  - "Shared model store\n\nWe are a digital humanities group using around twenty Hugging Face models. How should we organise them so that everybody's jobs use the same copies, without exposing our tokens?"
  - "Repeated downloads\n\nEach time my fine-tuning job begins it pulls 30 GB from the Hub again. I point the cache at TMPDIR as a colleague suggested. Is there a better arrangement?"
  - "Job hangs at tokenizer\n\nSince I cancelled a download yesterday, transformers waits for ever when it loads that model. With debug logging it says it is attempting to acquire a lock. Other models work."
  - "Access to gated weights\n\nMy notebook on my laptop loads Mistral, but on the cluster the same line says that I must be authenticated. I never had to log in before. Is the site blocked?"
  - "### System Info\ntransformers 4.44, weights on a parallel file system\n### Problem\nAutoModelForCausalLM.from_pretrained reads at only 30 MB/s, though cp of the same file does 1 GB/s."
  - "Embedding jobs mostly load the model\n\nI run one job per document with a sentence-transformers model from the Hub, and 90% of each is spent loading it. What would you change?"
  - "Cache variables\n\nI get a warning that TRANSFORMERS_CACHE is deprecated, and datasets uses yet another folder. Which variables should I export for all of the Hugging Face libraries?"
  - "huggingface downloads fill my home directory"
  - "the model download filled my home, how do I move the cache"
  - "hugging face cache is using up my home quota"
