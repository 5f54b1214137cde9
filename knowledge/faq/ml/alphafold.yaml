id: alphafold
title: "AlphaFold and ColabFold: slow runs, idle GPUs and large proteins"
programs: [alphafold]
answer: |
  AlphaFold first searches sequence databases on CPUs, often for hours, and only then uses the GPU. An idle GPU at first is normal, so run the stages as two jobs:

  - **AlphaFold 3:** `--run_inference=false` in a CPU job. Then give the JSON that it wrote to a GPU job with `--run_data_pipeline=false`.
  - **ColabFold:** `colabfold_search` (or `colabfold_batch --msa-only`, which needs the internet), then `colabfold_batch` on the alignments.
  - **AlphaFold 2** has no such switch, but `--use_precomputed_msas=true` reuses alignments in the same output folder.

  Start with 8 CPUs and 64 GB for the search. It is limited by reading the databases, so more cores gain little. Use your centre's copy if there is one, on the fastest storage. In AlphaFold 2, `--db_preset=reduced_dbs` is much quicker.

  A prediction uses one GPU, so run many as a job array, and reuse the alignment of a chain that recurs.

  GPU memory grows steeply with total length: AlphaFold 3 fits about 5,000 tokens in 80 GB. Beyond that, use unified memory with a large `--mem`, or split the protein into domains.
sources:
  - https://github.com/google-deepmind/alphafold3/blob/main/docs/performance.md
  - https://github.com/google-deepmind/alphafold
  - https://github.com/sokrypton/ColabFold
related: [job-arrays, job-dependencies, gpu-out-of-memory, shared-datasets, local-scratch]
causes:
  - id: colabfold-search
    signs:
      - 'colabfold_search|mmseqs'
    unless:
      - 'internet|\b(on|off)line\b'
    summary: |
      `colabfold_search` reads through very large databases on each run, so it is usually limited by storage.
    fix: |
      Put all your sequences in one FASTA file and search once. `--db-load-mode 2` helps only if the indexes are already held in memory, which takes up to 1 TB of RAM and pays for repeated single queries. Otherwise use the fastest storage that you have, or the GPU search (`--gpu 1`), with databases set up for it.
  - id: colabfold-offline
    signs:
      - 'colabfold(?s:.*)(internet|\b(on|off)line\b)|(internet|\b(on|off)line\b)(?s:.*)colabfold|api\.colabfold\.com'
    summary: |
      `colabfold_batch` contacts a public server for the alignments of a FASTA file, and with `--templates` even if you give it alignments.
    fix: |
      Give it `.a3m` files, from `colabfold_search` or from `--msa-only` on a node with internet access. Leave out `--templates`, or add your own hits with `--pdb-hit-file` and `--local-pdb-path`. The weights must be downloaded beforehand too.
  - id: without-a-gpu
    signs:
      - '(run|work|use|fold)\w*[^.\n]{0,30}without (a |any )?gpu|(can|could|possible)[^.\n]{0,40}\bon (a |the )?cpus?\b'
    unless:
      - 'RESOURCE_EXHAUSTED|out of memory'
    summary: |
      The search needs no GPU. The prediction can run on CPUs too, but so slowly that it suits only small proteins.
    fix: |
      For AlphaFold 2, pass `--use_gpu_relax=false` (`--use_gpu=false` to `run_docker.py`). Recent versions of AlphaFold 3 take `--jax_backend=cpu --flash_attention_implementation=xla`, and are then about 100 times slower.
  - id: too-long
    signs:
      - 'RESOURCE_EXHAUSTED|(gpu|cuda)[^.\n]{0,25}(memory|oom)|memory[^.\n]{0,20}gpu'
      - '(inference|prediction)[^.\n]{0,40}(\boom\b|out of memory)'
    summary: |
      GPU memory grows steeply with the total length of the chains, and a second GPU does not add to it.
    fix: |
      Use the card with most memory, or let it spill into host memory, which is slower and needs a large `--mem`. For AlphaFold 3, export `XLA_PYTHON_CLIENT_PREALLOCATE=false`, `TF_FORCE_UNIFIED_MEMORY=true` and `XLA_CLIENT_MEM_FRACTION=3.2`. For AlphaFold 2, export `TF_FORCE_UNIFIED_MEMORY=1` and `XLA_PYTHON_CLIENT_MEM_FRACTION=4.0`, which ColabFold sets by itself. Or trim disordered regions and predict domains separately.
  - id: search-is-slow
    signs:
      - '(jackhmmer|hhblits|msa)[^.\n]{0,60}(hours|slow|stuck|\blong)|(hours|slow|stuck)[^.\n]{0,40}(jackhmmer|hhblits|msa)'
    common: true
    summary: |
      The alignment search runs on CPUs and mostly waits for the databases to be read, so the GPU is idle and more cores gain little.
    fix: |
      Run it as a CPU job (AlphaFold 3: `--run_inference=false`), with the databases on SSD or other fast storage, and few searches at once. In AlphaFold 2, use `--db_preset=reduced_dbs`, and `--use_precomputed_msas=true` for reruns.
ask:
  - |
    Which version, and how many residues in all? Paste the last lines of the log, which show the stage.
terms:
  "MSA": "Multiple sequence alignment: the related sequences that AlphaFold collects on CPUs before it predicts."
questions:
  - "how do I run alphafold on the cluster"
  - "alphafold is not using the GPU"
  - "alphafold MSA step takes hours"
  - "jackhmmer slow in alphafold"
  - "what resources does alphafold 3 need"
  - "split alphafold into cpu and gpu jobs"
  - "colabfold_search is slow"
  - "alphafold multimer out of memory"
  - "can alphafold use several GPUs"
  - "run alphafold for 2000 proteins"
  - "reuse MSAs in alphafold"
  - "hhblits fails in my alphafold job"
  - "I gave AlphaFold 64 cores and it is no quicker than with 8. The log stays at the HHblits query for five hours."
  - "My AF3 jobs get flagged for leaving the A100 idle for most of their run. What can I do about it?"
  - "A 4,500 residue complex exhausts the GPU's memory in AlphaFold. Would asking for two cards fix it?"
  - "We are screening one bait against 800 partners with AlphaFold-Multimer, and it recomputes the bait's alignment every time."
  - "ColabFold takes ten minutes on Colab but local AlphaFold needs six hours for the same protein. Why?"
  - "How much memory does a local MMseqs2 search for ColabFold want? Mine is always waiting on the disk."
  - "When I start 100 AlphaFold jobs together, each becomes ten times slower in the search."
  - "Is reduced_dbs much faster than full_dbs?"
  - "colabfold_batch can't contact the MSA server from the GPU node. How do I get the alignments first?"
  - "How long a time limit should I give AlphaFold for a 1,200 amino acid dimer?"
  - "AlphaFold 3 compiles the model again for each input, which takes longer than the prediction."
  - "Do I need to download the AlphaFold databases myself, and where should they live for speed?"
  - "Structure prediction timing out\n\nHello, I'm a wet lab biologist running AlphaFold 2.3 from a colleague's script. It hits the 12 hour limit with only an msas folder in the output. nvidia-smi shows no activity. Is the GPU broken?"
  - "AF3 throughput\n\nWe have 5,000 protein-ligand inputs, all with the same receptor. Each takes 40 minutes, of which inference is 90 seconds. How should we organise this?"
  - "Large assembly\n\nDear support, run_alphafold gets through the features and then XLA reports that it cannot allocate 61 GB. It's a hexamer of 900 residues each on a 40 GB card. I set --mem=300G with no change."
  - "AlphaFold efficiency report\n\nseff says my AlphaFold job used 9% of its 32 CPUs and it held a GPU for eight hours. What is a sensible request?"
  - "Local ColabFold databases\n\nWe set up the ColabFold databases on the shared file system. Searching a single sequence takes over an hour, whereas the public server answers in seconds. What do they do differently?"
  - "Proteome-wide folding\n\nI would like to fold the 4,000 proteins of a bacterium with AlphaFold or ColabFold. What's the most economical way to lay out the jobs?"
  - "AlphaFold run time varies\n\nThe same sequence took 50 minutes on Sunday and seven hours today, all of the difference in Jackhmmer against UniRef90 and MGnify. Is the node slow?"
  - "Four GPUs for AF2\n\nI requested four GPUs so that the five models would finish sooner, but only one is ever used. Is there a flag?"
