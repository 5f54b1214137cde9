findings:
  - code: io-pattern
    about: Darshan shows a slow way of reading or writing, or slow storage
    topic: slow-filesystem
    tier: slowdown
    summary: '[[{{ value.takes }}. ]]Darshan shows that {{ value.figures }}.'
    variants:
      stragglers:
        topic: lustre-striping
        needs_staff: true
        summary: >-
          [[{{ value.takes }}. ]]The run waits for a few stragglers: {{ value.figures }}. That points to a slow storage target or
          node, not to your program.
        fix: Send support this log and the time of the run.[[ Mending it can save at most {{ value.bound }}.]]
      metadata:
        fix: >-
          Use fewer, larger files (HDF5, tar), keep them open, and do not `stat` or list them in a loop.[[ That can save at most
          {{ value.bound }}.]]
      uneven:
        topic: lustre-striping
        fix: >-
          If the bytes differ, spread them evenly over the ranks, and turn off fill values in HDF5 or netCDF. If not, stripe the
          file over more targets (`lfs setstripe -c` on Lustre).[[ That can save at most {{ value.bound }}.]]
      small:
        fix: >-
          Buffer small reads and writes into blocks of 1 MiB or more, or use collective MPI-IO, which joins them.[[ That can save at most
          {{ value.bound }}.]]
      random:
        fix: Read and write in order, or copy the file to node-local scratch first.[[ That can save at most {{ value.bound }}.]]
      rereading:
        fix: Read the data once and keep it in memory, or read on one rank and broadcast.[[ That can save at most {{ value.bound }}.]]
      misaligned:
        severity: note
        topic: lustre-striping
        fix: >-
          Make offsets and sizes multiples of the stripe size (`H5Pset_alignment` in HDF5).[[ That can save at most {{ value.bound }}.]]
      independent:
        fix: >-
          Use collective calls (`MPI_File_write_all`, or `H5FD_MPIO_COLLECTIVE` in HDF5).[[ That can save at most {{ value.bound }}.]]
      stdio:
        fix: Write bulk data in binary, in large blocks or through MPI-IO or HDF5.[[ That can save at most {{ value.bound }}.]]
    examples:
      - fails: |
          # nprocs: 4
          # run time: 100
          total_POSIX_WRITES: 800000
          total_POSIX_BYTES_WRITTEN: 64000000
          total_POSIX_SEQ_WRITES: 799996
          total_POSIX_SIZE_WRITE_0_100: 800000
          total_POSIX_F_WRITE_TIME: 240.000000
          total_POSIX_F_META_TIME: 0.000000
        passes: &light |
          # nprocs: 4
          # run time: 100
          total_POSIX_WRITES: 8
          total_POSIX_BYTES_WRITTEN: 67108864
          total_POSIX_F_WRITE_TIME: 4.000000
          total_POSIX_F_META_TIME: 0.000000
        says: [60\.0 s of the run's 100 s, '800,000 of 800,000 requests', at most 60%]

  - code: ior-limited
    about: An IOR run measures something other than the file system's bandwidth
    topic: slow-filesystem
    tier: slowdown
    summary: >-
      IOR {{ value.said }}, with transfers of only {{ value.transfer }}. The cost of each small request sets that rate, not the
      file system's bandwidth.
    fix: Use transfers of 1 MiB or more, here and in your program.
    command: srun ior -t 4m -b 4g -F -C -e
    variants:
      short:
        severity: note
        summary: IOR {{ value.said }}, but for only {{ value.total }}. So short a run mostly measures the nodes' page cache.
        fix: Write more than the nodes' memory, with `-e` to flush it and `-C` to read it from another node.
      cached:
        severity: note
        summary: IOR {{ value.said }}, but each task reads back its own data, so the reads probably come from the page cache.
        fix: Add `-C` on two nodes or more, so that each reads what another wrote.
      opening:
        summary: IOR {{ value.said }}, and spends {{ value.opening }} of {{ value.total }} opening files, so the metadata server is the limit.
        fix: Use fewer files. If few take this long, tell support.[[ That can save at most {{ value.bound }}.]]
        command: ''
      shared:
        topic: lustre-striping
        summary: >-
          IOR {{ value.said }}, with {{ value.tasks }} tasks in one shared file. That is about what one storage target gives, so the
          file is probably not striped, or the tasks contend for its locks.
        fix: Compare with a file for each task (`-F`). On Lustre, stripe the folder before the file is made.
        command: lfs setstripe -c 8 -S 4M DIRECTORY
    examples:
      - fails: |
          access bw(MiB/s) block(KiB) xfer(KiB) open(s) wr/rd(s) close(s) total(s) iter
          write  21.40     65536      4.00      0.0021  47.85    0.0011   47.86    0
        passes: &streaming |
          access bw(MiB/s) block(KiB) xfer(KiB) open(s) wr/rd(s) close(s) total(s) iter
          write  6335      16384      1024.00   0.0169  87.13    3.56     87.13    0
        says: [writes at 21\.4 MiB/s, only 4 KiB]

  - code: operation-unsupported
    about: A file system lacks links or another feature
    pattern:
      - '\[Errno 95\] Operation not supported'
      - 'failed to create (?:symbolic|hard) link [^\n]{1,300}: Operation not supported'
    topic: file-permissions
    tier: error
    unless: [locks-unsupported, attributes-not-kept]
    summary: >-
      The system does not support that operation there. Usually the file system lacks links, locks or extended
      attributes, as Windows shares, USB disks and cloud mounts often do.
    fix: >-
      `df -T FOLDER` shows its type. Put the working and output folders on the cluster's scratch or a local disk,
      and copy the results back afterwards.
    examples:
      - fails: "OSError: [Errno 95] Operation not supported: 'reads.fq' -> 'out/reads.fq'"
        passes: "OSError: [Errno 22] Invalid argument: 'reads.fq'"
        says: ['df -T']
      - fails: "ln: failed to create symbolic link 'ref.fa': Operation not supported"
        passes: "ln: failed to create symbolic link 'ref.fa': File exists"

  - code: io-healthy
    about: Darshan shows that I/O is a small part of a run, or no fault in it
    severity: ok
    topic: slow-filesystem
    tier: slowdown
    summary: 'The I/O recorded here is healthy: {{ value.takes }}, for {{ value.moved }}. Tuning it can save no more than that.'
    variants:
      volume:
        severity: note
        summary: '{{ value.takes }}, for {{ value.moved }}. The requests show no known fault, so the amount of data sets the time.'
        fix: Write less often, compress, or overlap the I/O with computing. On Lustre, stripe a large shared file over more targets.
      cut:
        severity: note
        summary: This part of a Darshan record shows no fault, but it lacks the header or the times that would tell whether I/O matters.
        fix: Please attach the log itself, or paste all that this prints.
        command: darshan-parser --total LOG
    examples:
      - {fails: *light, passes: '# nprocs: 4', says: [1\.0 s of the run's 100 s, 64 MiB]}

  - code: ior-healthy
    about: An IOR run is a sound measure of bandwidth
    severity: ok
    topic: slow-filesystem
    tier: slowdown
    summary: >-
      IOR {{ value.said }}. That is a sound measure, with transfers of {{ value.transfer }} and little time spent opening files.
      Whether that rate is good depends on the file system and the number of nodes.
    examples:
      - {fails: *streaming, passes: access bw(MiB/s), says: ['6,335 MiB/s']}
