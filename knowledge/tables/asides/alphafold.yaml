- id: version-3
  said:
    - I meant version 3
    - what about AF3?
    - how do I run alphafold3
    - where do I get the model weights
    - does it take a fasta or json
  answer: >-
    AlphaFold 3 takes JSON input, where AlphaFold 2 takes FASTA. Run `python run_alphafold.py --json_path=input.json
    --model_dir=WEIGHTS --db_dir=DATABASES --output_dir=out`, in your centre's module or container. Its weights have
    their own terms of use; if your centre has no copy, its README links to the download.

- id: databases
  said:
    - do I have to download the databases myself?
    - where are the databases
    - how big is the database download
    - is there a shared copy of uniref and bfd
  answer: >-
    Ask {{ site.support_email }} before downloading: many centres keep a shared copy, and the module's help often
    gives its path. The full databases take about 2.6 TB for AlphaFold 2 and 630 GB for AlphaFold 3, so they do not
    belong in a home folder.

- id: msa
  said:
    - what is an MSA?
    - what is the search stage doing
    - why is the gpu idle for hours
    - what is jackhmmer doing all this time
  answer: >-
    An MSA is a multiple sequence alignment: your protein lined up with its relatives. Tools such as jackhmmer and
    HHblits find them by reading huge databases on CPUs, which can take hours. The GPU has nothing to do until that
    ends.

- id: two-jobs
  said:
    - how do I chain the two jobs?
    - how does the gpu job wait for the cpu one
    - can the second stage start automatically
    - how to submit both steps at once
  answer: |
    Make the GPU job depend on the search:

    ```
    search=$(sbatch --parsable search.sh)
    sbatch --dependency=afterok:"$search" predict.sh
    ```

    Only `predict.sh` requests a GPU. It starts if the search succeeds.

- id: more-gpus
  said:
    - will more gpus make it faster?
    - can one prediction use two GPUs
    - should I request 4 gpus for a big complex
    - does it run multi gpu
  answer: >-
    No. One prediction uses one GPU, and the memory of several does not add up. Use more GPUs for different
    proteins, as a job array. For a large complex, choose the card with the most memory.

- id: unified-memory
  said:
    - how do I turn on unified memory?
    - what is unified memory
    - my complex is too big even for the 80GB card
    - can it spill into system ram
  answer: |
    Unified memory lets the GPU spill into host memory, at a cost in speed. For AlphaFold 3, request a large `--mem` and set:

    ```
    export XLA_PYTHON_CLIENT_PREALLOCATE=false
    export TF_FORCE_UNIFIED_MEMORY=true
    export XLA_CLIENT_MEM_FRACTION=3.2
    ```

    With a container, pass each with `--env`.

- id: complex
  said:
    - how do I predict a complex?
    - what about multimer
    - I have two chains
    - can it do protein protein interactions
    - it's two proteins together, not one
    - I want to fold a dimer
  answer: >-
    In AlphaFold 2, put all the chains in one FASTA file and pass `--model_preset=multimer`. In AlphaFold 3, list
    each under `sequences` in the JSON. In ColabFold, join them with `:` in one sequence. GPU memory depends on
    their total length.

- id: how-long
  said:
    - how long does a prediction take?
    - what time limit should I set
    - how many hours per protein
    - is several hours normal
  answer: >-
    For a few hundred residues, the search usually takes from tens of minutes to a few hours, and the GPU stage
    minutes. Large complexes can take many hours. Time one typical protein, and set `--time` from that with room to
    spare.
