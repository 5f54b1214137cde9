# The network beneath MPI: faults, slow fallbacks, and warnings that do no harm.

findings:
  - code: mpi-locked-memory
    about: The locked-memory limit is too low for InfiniBand
    pattern:
      - 'RLIMIT_MEMLOCK is (?P<limit>\d+) bytes'
      - '(?i:memlock) limit: (?P<limit_2>\d+)'
      - 'ibv_(?:reg_mr|create_cq|create_qp)\w*.*(?:Cannot allocate memory|failed with errno 12)'
      - 'set max locked memory \(ulimit -l\)'
      - 'failed to (?:initialize while trying to allocate|register) (?:some locked )?memory'
    topic: mpi-network
    explains: [mpi-openib-warning, mpi-fast-transport, mpi-no-fabric, mpi-slow-transport, nccl-sockets]
    unless: [nccl-locked-memory]
    summary: >-
      InfiniBand could not register memory, because the locked-memory limit (memlock)[[ of {{ match.limit }}
      bytes]] is too low. It should be unlimited.
    fix: >-
      Put this in the job script, and submit with `--propagate=NONE` so that the login node's limit is not
      passed on (Docker: `--ulimit memlock=-1`). If the limit cannot be raised, staff must change it on the
      node.
    command: ulimit -l unlimited
    examples:
      - fails: |
          UCX  ERROR ibv_reg_mr(address=0x2b10, length=37748736, access=0xf) failed: Cannot allocate memory. Please set max locked memory (ulimit -l) to 'unlimited' (current: 64 kbytes)
        passes: |
          WARNING: There was an error initializing an OpenFabrics device.

            Local host:   c014
            Local device: mlx5_0
        says: ['ulimit -l unlimited']

  - code: mpi-no-contexts
    about: Omni-Path has no context for a rank
    pattern:
      - '(?:hfi|ipath)_userinit: assign_context command failed'
      - 'PSM2? .*[Nn]o free .*contexts'
      - 'PSM2 can.t open hfi unit'
    topic: mpi-network
    explains: [mpi-no-fabric]
    summary: >-
      A rank could not open the Omni-Path adapter, usually because all its hardware contexts are taken.
    fix: >-
      Run no more ranks on a node than it has cores, or ask for `--exclusive`. If it still fails, send staff
      the node's name.
    examples:
      - fails: |
          c014.2210hfi_userinit: assign_context command failed: Device or resource busy
        passes: |
          [0] MPI startup(): libfabric provider: psm2
        says: ['Omni-Path']

  - code: mpi-shared-memory
    about: MPI cannot create its shared memory
    pattern:
      - 'not enough space for /dev/shm'
      - 'shared memory initialization that should not have'
      - 'UCX ERROR .*(?:shmget|[Nn]ot enough memory to write total)'
    topic: mpi-network
    explains: [bus-error]
    summary: >-
      MPI could not create the shared memory through which ranks on a node talk: `/dev/shm` or the temporary
      directory is too small, full or not writable.
    fix: >-
      Check `df -h /dev/shm $TMPDIR` in the job. Raise `--mem`, or Docker's `--shm-size`. If others' files
      fill it, send staff the node's name.
    examples:
      - fails: |
          It appears as if there is not enough space for /dev/shm/vader_segment.c014.5120.0 (the shared-memory backing
          file).
        passes: |
          WARNING: There was an error initializing an OpenFabrics device.

            Local host:   c014
            Local device: mlx5_0
        says: ['df -h /dev/shm']

  - code: ucx-transfer-failed
    about: UCX cannot pass data between ranks
    pattern: 'UCX ERROR (?:failed to attach xpmem|.*: Input/output error)'
    topic: mpi-network
    tier: ending
    explains: [filesystem-fault]
    summary: >-
      UCX, the library that carries MPI's messages, failed to pass data between ranks. An `Input/output error`
      from it is not about files.
    fix: >-
      Look for an earlier error, as a rank that died or ran out of memory can cause this. If UCX's first error
      names `xpmem`, try `export UCX_TLS=^xpmem`, which leaves that transport out. If it recurs, send staff the job
      id, the nodes and your MPI module.
    examples:
      - fails: |
          [c014:2210:0] mm_xpmem.c:135  UCX  ERROR failed to attach xpmem apid 0x2000008a2 offset 0x7f10 length 8192: Cannot allocate memory
        passes: |
          cp: error reading 'in.nc': Input/output error
        says: ['UCX_TLS']

  - code: nccl-locked-memory
    about: NCCL cannot register memory
    pattern: 'NCCL WARN Call to ibv_(?:reg_mr|create_cq|create_qp)\w* failed'
    topic: nccl-errors
    explains: [nccl-sockets]
    summary: >-
      NCCL could not register memory for InfiniBand, usually because the locked-memory limit (memlock) is too
      low.
    fix: >-
      Put this in the job script, and submit with `--propagate=NONE` so that the login node's limit is not
      passed on (Docker: `--ulimit memlock=-1`). If the limit cannot be raised, staff must change it on the
      node.
    command: ulimit -l unlimited
    examples:
      - fails: |
          g01:4101:4188 [0] NCCL WARN Call to ibv_reg_mr failed with error Cannot allocate memory
        passes: |
          g01:4101:4188 [0] NCCL INFO NET/Plugin : No plugin found (libnccl-net.so), using internal implementation
          g01:4101:4188 [0] NCCL INFO Using network IB
          g01:4101:4188 [0] NCCL INFO comm 0x55d0 rank 0 nranks 8 cudaDev 0 busId 7000 - Init COMPLETE
        says: ['ulimit -l']

  - code: mpi-no-fabric
    about: MPI cannot open any network
    pattern:
      - 'OFI (?:addrinfo\(\)|fi_getinfo\(\)|fi_open domain|endpoint open|EP enable) failed'
      - 'no active messages transport to'
      - 'UCX ERROR no usable transports'
      - 'Failed to create UCP worker'
      - 'No components were able to be opened in the pml'
      - 'PML ucx cannot be selected'
      - 'pair of MPI processes are unable to reach each other'
    topic: mpi-network
    tier: ending
    explains: [mpi-openib-warning, mpi-fast-transport, ucx-device-missing]
    summary: >-
      MPI could not open a network between its ranks: the transport (UCX or an OFI provider) that it was told
      to use is not available on these nodes.
    fix: >-
      Remove any `UCX_TLS`, `UCX_NET_DEVICES`, `FI_PROVIDER` or `--mca` setting of your own, and use the
      site's MPI module. `ucx_info -d` and `fi_info -l` show what a node has; `FI_PROVIDER=tcp` is a slow way
      round for Intel MPI. If only some nodes fail, send staff their names.
    examples:
      - fails: |
          MPIDI_OFI_mpi_init_hook(1334): OFI addrinfo() failed (ofi_init.c:1334:MPIDI_OFI_mpi_init_hook:No data available)
        passes: |
          [0] MPI startup(): libfabric provider: mlx
        says: ['fi_info']

  - code: mpi-fabric-error
    about: InfiniBand timed out
    pattern:
      - '(?i:transport retry count(?:er)? exceeded)'
      - 'RETRY EXCEEDED ERROR'
      - 'InfiniBand retry count between two MPI processes'
    topic: mpi-network
    needs_staff: true
    tier: error
    explains: [mpi-openib-warning, mpi-fast-transport]
    follows_errors: true
    summary: >-
      An InfiniBand transfer timed out after all its retries. Unless a rank had already died, that points to a
      bad link or node in the network fabric, not your code.
    fix: >-
      Send staff the job id and the nodes that the message names, and resubmit with `--exclude` for those.
    examples:
      - fails: |
          [c014:2210 :0:2210] ib_mlx5_log.c:171  Transport retry count exceeded on mlx5_0:1/IB (synd 0x15 vend 0x81 hw_synd 0/0)
        passes: |
          WARNING: There was an error initializing an OpenFabrics device.

            Local host:   c014
            Local device: mlx5_0
        says: ['staff']

  - code: mpi-tcp-failed
    about: Ranks cannot connect over TCP
    pattern:
      - 'failed to TCP connect to a peer MPI process'
      - 'btl_tcp.*connect\(\) to (?P<address>\S+) failed'
      - 'process or daemon was unable to complete a TCP connection'
      - 'received unexpected process identifier'
      - 'UCX ERROR connect\(fd=\d+, dest_addr=(?P<address_2>[\d.]+)'
    topic: mpi-network
    tier: error
    summary: >-
      MPI could not connect between nodes over TCP[[ to {{ match.address }}]]. Usually it picked an interface
      that does not join them, such as `docker0`.
    fix: >-
      Find the cluster's interface with `ip -br addr`, and name it (for UCX, in `UCX_NET_DEVICES`). If that
      fails too, a firewall may be in the way: tell staff.
    command: mpirun --mca btl_tcp_if_include INTERFACE ./PROGRAM
    examples:
      - fails: |
          [c014][[5120,1],0][btl_tcp_endpoint.c:803:mca_btl_tcp_endpoint_complete_connect] connect() to 172.17.0.1 failed: No route to host (113)
        passes: |
          WARNING: There was an error initializing an OpenFabrics device.

            Local host:   c014
            Local device: mlx5_0
        says: ['172\.17\.0\.1', 'btl_tcp_if_include']

  - code: mpi-cma-warning
    about: Open MPI may not copy directly between ranks
    pattern: 'Read -1, expected \d+, errno = (?:1|38)\b'
    topic: mpi-network
    severity: note
    summary: Open MPI may not copy directly between processes (CMA), as is usual in a container.
    fix: Turn that method off. In Open MPI 5, use `OMPI_MCA_smsc=^cma` instead.
    command: export OMPI_MCA_btl_vader_single_copy_mechanism=none
    examples:
      - fails: |
          [c014:2210] Read -1, expected 40000, errno = 1
        passes: |
          [c014:2210] Read -1, expected 40000, errno = 14
        says: ['single_copy_mechanism=none']

  - code: mpi-slow-transport
    about: MPI may have fallen back to TCP
    pattern:
      - 'unable to find any relevant network interfaces'
      - 'no active ports detected'
      - 'MPI startup\(\): (?:libfabric provider: (?:tcp|sockets)|(?:shm and )?tcp data transfer)'
    topic: mpi-network
    severity: note
    explains: [mpi-openib-warning, mpi-fast-transport]
    details: [mpi-host-detail]
    summary: >-
      MPI is not using a fast network[[ on {{ match.host }}]], and falls back to another transport, probably
      TCP. On one node that is harmless; between nodes it is much slower than InfiniBand.
    fix: >-
      Check with `ibv_devinfo` in the job that a port is active, and use the site's MPI module. Remove any
      `FI_PROVIDER`, `I_MPI_FABRICS` or `UCX_TLS` of your own, or choose the fabric (on Mellanox InfiniBand,
      `FI_PROVIDER=mlx` for Intel MPI and `--mca pml ucx` for Open MPI). If a port is down, tell staff.
    examples:
      - fails: |
          [0] MPI startup(): libfabric provider: tcp;ofi_rxm
        passes: |
          [0] MPI startup(): libfabric provider: mlx
        says: ['TCP', 'FI_PROVIDER']

  - code: ucx-device-missing
    about: UCX was told to use a device that is not there
    pattern: 'UCX WARN (?:network device|device|transport)s? ''(?P<name>[^'']+)''.* (?:is|are) not available'
    topic: mpi-network
    tier: slowdown
    summary: >-
      UCX was told to use {{ match.name }}, which this node does not have, so it may fall back to slow TCP or
      fail.
    fix: Unset `UCX_NET_DEVICES` and `UCX_TLS`, or choose from what this lists on the node.
    command: ucx_info -d | grep -E 'Transport|Device'
    examples:
      - fails: |
          [1712000000.123456] [c014:2210 :0] ucp_context.c:1014 UCX  WARN  network device 'mlx5_1:1' is not available, please use one or more of: 'mlx5_0:1'(ib)
        passes: |
          UCX  WARN  unused env variable: UCX_HOME
        says: ['mlx5_1:1']

  - code: mpi-fast-transport
    about: Intel MPI uses a fast network
    pattern: 'MPI startup\(\): libfabric provider: (?P<provider>mlx|verbs|psm2|psm3|cxi|efa)'
    topic: mpi-network
    severity: ok
    summary: Intel MPI uses the {{ match.provider }} provider, not TCP.
    fix: The provider needs no change. These lines do not show how fast the network runs.
    examples:
      - fails: |
          [0] MPI startup(): libfabric provider: mlx
        passes: |
          [0] MPI startup(): libfabric provider: tcp;ofi_rxm
        says: ['mlx']

  - code: mpi-openib-warning
    about: Open MPI's old openib transport complains
    pattern:
      - 'error initializing an OpenFabrics device'
      - 'infiniband ports on a device are not used by default'
      - 'No preset parameters were found for the device'
      - 'No OpenFabrics connection schemes reported'
      - 'default subnet GID prefix was detected'
    topic: mpi-network
    severity: ok
    summary: >-
      This OpenFabrics warning is usually harmless. It comes from Open MPI's old `openib` transport, and UCX
      normally drives InfiniBand instead.
    fix: >-
      These lines silence it and insist on UCX. If the job then fails to start, or is slow between nodes, this
      Open MPI lacks UCX and was using TCP: load one that has it.
    command: |-
      export OMPI_MCA_btl=^openib
      export OMPI_MCA_pml=ucx
    examples:
      - fails: |
          WARNING: There was an error initializing an OpenFabrics device.

            Local host:   c014
            Local device: mlx5_0
        passes: |
          WARNING: There was an error initializing an OpenFabrics device.

            Local host:   c014
            Local device: mlx5_0
          UCX  ERROR ibv_reg_mr(address=0x2b10, length=37748736, access=0xf) failed: Cannot allocate memory. Please set max locked memory (ulimit -l) to 'unlimited' (current: 64 kbytes)
        says: ['harmless', '\^openib']

details:
  mpi-host-detail: 'Local host: (?P<host>[\w.-]+)'
