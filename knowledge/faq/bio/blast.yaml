id: blast
title: "Running BLAST and DIAMOND"
programs: [blast, diamond]
answer: |
  BLAST uses one core unless told otherwise, and only one node. Request one task with about 8 cores:

  ```
  blastn -query QUERY.fa -db DIR/NAME -outfmt 6 -out hits.tsv \
    -num_threads "$SLURM_CPUS_PER_TASK"
  ```

  - **Many queries**: more threads soon stop helping. Split the FASTA file into chunks, run them as a job array, and join the tables. With a small database, add `-mt_mode 1` (BLAST+ 2.12 or later).
  - **Slow, with idle cores**: it is rereading the database from disk. Ask for enough memory to hold it, which is hundreds of GB for `nt` or `nr`, or search a smaller one.
  - **`blastp` or `blastx` against `nr`**: DIAMOND is far faster. Set its `--threads`; it uses about six times `--block-size` in GB.
  - **`No alias or index file found`**: give `-db` the path and name without an ending. A FASTA file first needs `makeblastdb -in FILE -dbtype nucl` (or `prot`).

  Before downloading `nt` or `nr`, ask whether the site has a copy. `-remote` needs internet access, and is not for bulk searches.
sources:
  - https://www.ncbi.nlm.nih.gov/books/NBK279690/
  - https://github.com/bbuchfink/diamond/wiki
related: [job-arrays, shared-datasets, single-core-only, out-of-memory]
patterns:
  - 'BLAST Database error'
causes:
  - id: database-not-found
    signs:
      - 'No alias or index file'
    summary: >-
      BLAST finds no database of that name and type.
    check: >-
      `blastdbcmd -db DIR/NAME -info` tests it.
    fix: >-
      Give `-db` the full path and name with no ending, such as `DIR/nt`, or set `BLASTDB=DIR`. A FASTA file first
      needs `makeblastdb -in FILE -dbtype nucl` (`prot` for `blastp` and `blastx`).
  - id: diamond-memory
    signs:
      - 'Failed to allocate sufficient memory'
    tells:
      - ['diamond', 'out.of.memory|\boom|bad_alloc|allocate|\bkilled\b']
    summary: >-
      DIAMOND needs about six times `--block-size` (`-b`) in GB, and more with `-c 1`, all on one node. A job's
      report does not count memory that was refused.
    fix: >-
      Lower `-b` (the default is 2) and leave out `-c 1`, or raise `--mem`. Keep `--tmpdir` off `/dev/shm`, where
      files count as memory.
  - id: one-node-only
    signs:
      - '(mpirun|--nodes[= ][2-9]|(several|multiple|\d+) nodes)'
    unless:
      - 'diamond'
    summary: >-
      BLAST+ does not use MPI, so further nodes stay idle or repeat the same search.
    fix: >-
      Request one task with `--cpus-per-task=8`, and pass `-num_threads 8`. To use more nodes, split the query
      file and run the chunks as a job array.
ask:
  - "What are the BLAST command, the database, the number of queries and your `#SBATCH` lines?"
terms:
  "-outfmt 6": "Writes the hits as a table with tabs, one to a line."
questions:
  - "how to run blast on the cluster"
  - "blastn is very slow"
  - "blast num_threads"
  - "blastx against nr takes weeks"
  - "blast database error no alias or index file"
  - "split fasta for blast array"
  - "how much memory for blast nt"
  - "diamond blastx memory"
  - "makeblastdb on the cluster"
  - "blast on multiple nodes"
  - "set BLASTDB"
  - "I gave blastp 32 cores and it's barely faster than with 8. Am I missing an option?"
  - "My blastn job against nt sits at 5% CPU for hours. Is the node faulty?"
  - "BLAST can't find my database though I pointed -db at the fasta file."
  - "I have 200,000 transcripts to annotate with blastx. How should I divide the work?"
  - "Would mpirun make blastn use the four nodes that I requested?"
  - "DIAMOND gets killed when I raise the block size. How do I match it to my job?"
  - "blastn -remote hangs in my job. Should I be using a local database?"
  - "What resources should I ask for to BLAST 5,000 amplicon sequences?"
  - "tblastn uses only one core in spite of --cpus-per-task=16."
  - "My BLAST search ran out of wall time with half of the queries done. How can I finish it quicker?"
  - "Is DIAMOND a good way to speed up my all-against-all blastp?"
  - "Subject: BLAST job too slow\nHello, I'm annotating a beetle transcriptome with blastx against nr. After seven days only 4% of the sequences have hits written and the job timed out. I used 24 cores and 32 GB. Could I have a longer limit?"
  - "Subject: blast db error\nMy script worked in the folder where I made the database. From sbatch it gives BLAST Database error: No alias or index file found for nucleotide database. The .nhr and .nsq files are there. Is the module broken?"
  - "Hi, I've only used BLAST on the NCBI website, and now have too many sequences from an eDNA survey. Could you show me what a BLAST job looks like here?"
  - "Dear support, seff says my blastn job had 9% CPU efficiency on 40 cores. The database is one small bacterial genome and there are two million reads. How do I get BLAST to use the cores?"
  - "Good morning, I launched 100 BLAST array tasks against nt with 4 GB each and they crawl, though a single one on a big node was fine. What's the right set-up?"
  - "We screen contigs for contamination with megablast, and it takes longer than the assembly. Any advice on threads and memory for BLAST?"
  - "Subject: diamond settings\nI'm running diamond blastx on soil reads against nr. What do threads and block size have to be for a job with 16 cores and 100 GB?"
  - "Hello, I asked for 5 nodes for psiblast and was told that four were idle. Can BLAST be spread over them?"
  - "Should I copy the BLAST database to the node before searching?"
  - "blastp says memory map file error with the nr database in my job."
