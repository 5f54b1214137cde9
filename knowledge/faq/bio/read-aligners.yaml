id: read-aligners
title: "Running BWA, Bowtie 2, STAR and other aligners"
programs: [bwa, bowtie2, star aligner, hisat2, minimap2]
answer: |
  Aligners run on one node, and use extra cores only when told. Request one task with 8 to 16 cores, and run one sample in each task of a job array:

  ```
  set -o pipefail
  bwa mem -t "$SLURM_CPUS_PER_TASK" REF.fa R1.fq.gz R2.fq.gz |
    samtools sort -@ 2 -m 1G -o SAMPLE.bam -
  ```

  The pipe avoids a huge SAM file. The option is `-p` for Bowtie 2 and HISAT2, `-t` for minimap2, and `--runThreadN` for STAR.

  Memory depends mostly on the genome. For a human one, start with 8 GB for Bowtie 2 or HISAT2, 16 GB for BWA or minimap2, and 40 GB for STAR, plus the sort's. `Killed` or `std::bad_alloc` means too little.

  - Build the index once, in its own job. That can need much more memory than aligning.
  - **Index not found**: give its prefix, without `.bwt` or `.1.bt2`. STAR takes the folder.
  - **STAR** needs `--readFilesCommand zcat` for gzipped reads, and its own `--outFileNamePrefix` for each sample. If its sorting fails, write `--outSAMtype BAM Unsorted` and sort with samtools.

  Try one sample, and size the rest from `seff JOBID`.
sources:
  - https://github.com/lh3/bwa
  - https://bowtie-bio.sourceforge.net/bowtie2/manual.shtml
  - https://github.com/alexdobin/STAR
related: [samtools-gatk, job-arrays, out-of-memory, single-core-only]
patterns:
  - 'fail to locate the index'
  - 'is not a Bowtie 2 index'
causes:
  - id: index-not-found
    signs:
      - 'fail to locate the index'
      - 'is not a Bowtie 2 index'
      - 'could not open genome file'
    summary: >-
      The aligner finds no index at that path, or the job that built it did not finish.
    fix: >-
      Build it once with `bwa index REF.fa`, `bowtie2-build REF.fa PREFIX` or STAR's `--runMode genomeGenerate`.
      Pass its full path without the ending (the folder, for STAR).
  - id: bismark
    signs:
      - 'bismark[^\n]{0,200}(fast|slow|quick|parallel|multicore)|--multicore'
    summary: >-
      Bismark's `--parallel` (or `--multicore`) starts whole copies of it, each with several cores and its own index.
      `-p` only adds Bowtie 2 threads to each.
    fix: >-
      Raise `--parallel`, and allow about 5 cores and 10 to 16 GB for each copy with a mammal's genome: `--parallel 4`
      suits `--cpus-per-task=20 --mem=64G`. Run the samples as a job array.
  - id: star-sorting
    signs:
      - 'limitBAMsortRAM'
      - 'BAMsort'
      - 'BAM sorting'
    summary: >-
      STAR's own BAM sorting has run out of memory or of open files.
    fix: >-
      Use `--outSAMtype BAM Unsorted`, then `samtools sort`. Or raise `--limitBAMsortRAM` to the bytes that it
      asks for, with `--mem` above that.
ask:
  - "What are the command, the genome's size and your `#SBATCH` lines?"
questions:
  - "bwa mem job script"
  - "how much memory does STAR aligner need"
  - "bowtie2 threads on slurm"
  - "hisat2 for many samples"
  - "bwa fail to locate the index"
  - "STAR genomeGenerate killed"
  - "minimap2 cores and memory"
  - "align fastq files in parallel"
  - "bwa is slow"
  - "STAR limitBAMsortRAM error"
  - "bowtie2 index does not exist"
  - "I have 96 paired-end samples to map with BWA. Should I loop over them in one job?"
  - "STAR dies with bad_alloc while loading the mouse genome. I asked for 16 GB, and the fastq is only 2."
  - "Bowtie2 takes the same time with 4 or 24 cores requested. Does it need a flag?"
  - "Can bwa mem map one sample over several nodes?"
  - "My SAM files from read mapping are filling scratch. Can I write sorted BAM directly?"
  - "Building a HISAT2 index with splice sites keeps getting killed."
  - "Parallel STAR alignments in one folder overwrite each other's output and temp directory."
  - "What should I request for mapping nanopore reads to a plant genome with minimap2?"
  - "bowtie2-align exited with value 137 halfway through my ChIP-seq reads."
  - "bwa-mem2 index needs far more RAM than I expected for the human reference."
  - "Do I have to rebuild the genome index in every alignment job?"
  - "Subject: RNA-seq alignment\nHello, I have 48 human RNA-seq libraries and want to align them with STAR. This is my first time on a cluster. How many cores and how much memory per sample, and how do I run them side by side?"
  - "Subject: bwa index error\nMy mapping job ends after a second with [E::bwa_idx_load_from_disk] fail to locate the index files. The reference fasta is definitely in that folder. Is it a permissions thing?"
  - "Hi, mapping wheat resequencing reads with bwa mem has taken four days for one sample. I requested 32 tasks on two nodes and use the default command from the manual. How can I speed up the alignment?"
  - "Dear support, STAR finishes mapping and then exits because of a fatal error: not enough memory for BAM sorting. The job had 128 GB so I don't believe it. What should I change?"
  - "Good morning, Bowtie 2 tells me that my index does not exist or is not a Bowtie 2 index. I passed genome.1.bt2 to -x, and the file is there."
  - "We're aligning ancient DNA reads with bwa aln for 300 libraries. What's an efficient layout of jobs and threads for the aligner?"
  - "Subject: STAR index for a conifer\nGenerating the STAR genome index for a 20 Gb assembly stops, saying limitGenomeGenerateRAM is too small. What do I ask the scheduler for?"
  - "Hello, I pipe hisat2 into samtools and give both 16 threads in a 16-core job. Is that the right way to share cores for read alignment?"
  - "How many threads are worth giving a short-read mapper?"
  - "The aligner was killed but my job shows completed, with a tiny BAM from bwa."
