# How well GPUs are used, from their readings.

findings:
  - code: gpu-mig-no-slices
    examples:
      - fails: |
          |   0  NVIDIA A30                     On  | 00000000:17:00.0 Off |                   On |
          | N/A   29C    P0              27W / 165W |      0MiB / 24576MiB |     N/A      Default |
          |                                         |                      |              Enabled |
          |  No MIG devices found                                                                 |
        passes: |
          |   0  NVIDIA A30                     On  | 00000000:17:00.0 Off |                   On |
          | N/A   29C    P0              27W / 165W |      0MiB / 24576MiB |     N/A      Default |
          |                                         |                      |              Enabled |
        says: ['no instances']

  - code: gpu-memory-reserved
    examples:
      - fails: |
          My small TensorFlow model takes all this.
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:17:00.0 Off |        0 |
          | N/A   52C   P0      240W / 400W |  39100MiB / 40960MiB |  88%  Default |
        passes: |
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:17:00.0 Off |        0 |
          | N/A   52C   P0      240W / 400W |  39100MiB / 40960MiB |  88%  Default |
        says: ['TF_FORCE_GPU_ALLOW_GROWTH']

  - code: gpu-fine
    examples:
      - fails: |
          | NVIDIA-SMI 535.104.05   Driver Version: 535.104.05   CUDA Version: 12.2 |
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:17:00.0 Off |        0 |
          | N/A   52C   P0      240W / 400W |  21000MiB / 40960MiB |  96%  Default |
          | Processes:                                                    |
          |    0   N/A  N/A      3101      C   python                    20990MiB |
        passes: |
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:17:00.0 Off |        0 |
          | N/A   52C   P0      240W / 400W |    900MiB / 40960MiB |   6%  Default |
        says: ['96%']
      - fails: |
          timestamp, utilization.gpu [%], memory.used [MiB]
          2025/03/04 10:00:00.120, 0 %, 9000 MiB
          2025/03/04 10:01:00.120, 0 %, 9000 MiB
          2025/03/04 10:02:00.120, 96 %, 9000 MiB
          2025/03/04 10:03:00.120, 98 %, 9000 MiB
          2025/03/04 10:04:00.120, 97 %, 9000 MiB
          2025/03/04 10:05:00.120, 95 %, 9000 MiB
          2025/03/04 10:06:00.120, 99 %, 9000 MiB
          2025/03/04 10:07:00.120, 98 %, 9000 MiB
        passes: |
          timestamp, utilization.gpu [%], memory.used [MiB]
          2025/03/04 10:00:00.120, 4 %, 9000 MiB
          2025/03/04 10:01:00.120, 6 %, 9000 MiB
          2025/03/04 10:02:00.120, 5 %, 9000 MiB
        says: ['97%', '8 readings']

  - code: gpu-mig
    examples:
      - fails: |
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:17:00.0 Off |        0 |
          | N/A   52C   P0      240W / 400W |   6100MiB / 40960MiB |  N/A  Default |
          |                                  |                      |  Enabled |
          | MIG devices:                                                  |
          |  0    3   0   0  |   6100MiB /  9856MiB | 28      0 |  2   0    1    0    0 |
          |                  |      2MiB / 16383MiB |           |                       |
        passes: |
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:17:00.0 Off |        0 |
          | N/A   52C   P0      240W / 400W |  21000MiB / 40960MiB |  96%  Default |
          | Processes:                                                    |
          |    0   N/A  N/A      3101      C   python                    20990MiB |
        says: ['6100 MiB of 9856', 'N/A']

  - code: gpu-stray-memory
    examples:
      - fails: |
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:17:00.0 Off |        0 |
          | N/A   52C   P0       58W / 400W |  30100MiB / 40960MiB |   0%  Default |
          | Processes:                                                    |
          |  No running processes found                                   |
        passes: |
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:17:00.0 Off |        0 |
          | N/A   52C   P0       58W / 400W |      4MiB / 40960MiB |   0%  Default |
          | Processes:                                                    |
          |  No running processes found                                   |
        says: ['30100 MiB', 'fuser']

  - code: gpu-left-over
    examples:
      - fails: |
          I killed my training run, but the memory is not released.
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:17:00.0 Off |        0 |
          | N/A   52C   P0       58W / 400W |  30100MiB / 40960MiB |   4%  Default |
        passes: |
          My training run is slow.
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:17:00.0 Off |        0 |
          | N/A   52C   P0       58W / 400W |  30100MiB / 40960MiB |   4%  Default |
        says: ['30100 MiB', 'fuser']

  - code: gpu-little-power
    examples:
      - fails: |
          |   0  NVIDIA A100-SXM4-80GB          On  | 00000000:0B:00.0 Off |                    0 |
          | N/A   36C    P0              81W / 400W |   2210MiB / 81920MiB |     99%      Default |
        passes: |
          |   0  NVIDIA A100-SXM4-80GB          On  | 00000000:0B:00.0 Off |                    0 |
          | N/A   66C    P0             351W / 400W |   2210MiB / 81920MiB |     99%      Default |
        says: ['only 81 W of 400 W']

  - code: gpu-ranks-on-one
    examples:
      - fails: |
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:17:00.0 Off |        0 |
          | N/A   52C   P0      240W / 400W |  22000MiB / 40960MiB |  99%  Default |
          |   1  NVIDIA A100-SXM4-40GB    On  | 00000000:27:00.0 Off |        0 |
          | N/A   52C   P0      240W / 400W |      4MiB / 40960MiB |   0%  Default |
          | Processes:                                                    |
          |    0   N/A  N/A      3101      C   python                    11000MiB |
          |    0   N/A  N/A      3102      C   python                    11000MiB |
        passes: |
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:17:00.0 Off |        0 |
          | N/A   52C   P0      240W / 400W |  11000MiB / 40960MiB |  99%  Default |
          |   1  NVIDIA A100-SXM4-40GB    On  | 00000000:27:00.0 Off |        0 |
          | N/A   52C   P0      240W / 400W |  11000MiB / 40960MiB |  98%  Default |
          | Processes:                                                    |
          |    0   N/A  N/A      3101      C   python                    11000MiB |
          |    1   N/A  N/A      3102      C   python                    11000MiB |
        says: ['All 2 processes', 'LOCAL_RANK']

  - code: gpu-spinning
    examples:
      - fails: |
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:17:00.0 Off |        0 |
          | N/A   52C   P0       78W / 400W |  21000MiB / 40960MiB | 100%  Default |
          |   1  NVIDIA A100-SXM4-40GB    On  | 00000000:27:00.0 Off |        0 |
          | N/A   52C   P0       81W / 400W |  21000MiB / 40960MiB | 100%  Default |
        passes: |
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:17:00.0 Off |        0 |
          | N/A   52C   P0      240W / 400W |  21000MiB / 40960MiB | 100%  Default |
          |   1  NVIDIA A100-SXM4-40GB    On  | 00000000:27:00.0 Off |        0 |
          | N/A   52C   P0      240W / 400W |  21000MiB / 40960MiB | 100%  Default |
        says: ['78 W of 400', 'NCCL']
      - fails: |
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:10:00.0 Off |        0 |
          | N/A   52C   P0      78W / 400W |  21000MiB / 40960MiB |  100%  Default |
          |   1  NVIDIA A100-SXM4-40GB    On  | 00000000:11:00.0 Off |        0 |
          | N/A   52C   P0      78W / 400W |  21000MiB / 40960MiB |  100%  Default |
          |   2  NVIDIA A100-SXM4-40GB    On  | 00000000:12:00.0 Off |        0 |
          | N/A   52C   P0      60W / 400W |  21000MiB / 40960MiB |  0%  Default |
        passes: |
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:10:00.0 Off |        0 |
          | N/A   52C   P0      378W / 400W |  21000MiB / 40960MiB |  100%  Default |
          |   1  NVIDIA A100-SXM4-40GB    On  | 00000000:11:00.0 Off |        0 |
          | N/A   52C   P0      378W / 400W |  21000MiB / 40960MiB |  100%  Default |
          |   2  NVIDIA A100-SXM4-40GB    On  | 00000000:12:00.0 Off |        0 |
          | N/A   52C   P0      60W / 400W |  21000MiB / 40960MiB |  0%  Default |
        says: ['GPU 2 is idle']
      - fails: |
          $ nvidia-smi --query-gpu=utilization.gpu,power.draw,temperature.gpu --format=csv
          utilization.gpu [%], power.draw [W], temperature.gpu
          0 %, 61.20 W, 33
          100 %, 92.45 W, 38
          100 %, 88.10 W, 37
          100 %, 95.72 W, 40
        passes: |
          $ nvidia-smi --query-gpu=utilization.gpu,power.draw,temperature.gpu --format=csv
          utilization.gpu [%], power.draw [W], temperature.gpu
          0 %, 61.20 W, 33
          100 %, 372.45 W, 68
          100 %, 388.10 W, 71
          100 %, 365.72 W, 70
        says: ['GPUs 1, 2 and 3 are at 100%', 'GPU 0 is idle', 'stuck']

  - code: gpu-held-idle
    examples:
      - fails: |
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:17:00.0 Off |        0 |
          | N/A   52C   P0       58W / 400W |    420MiB / 40960MiB |   0%  Default |
          | Processes:                                                    |
          |    0   N/A  N/A      3101      C   python                      416MiB |
        passes: |
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:17:00.0 Off |        0 |
          | N/A   52C   P0      240W / 400W |  21000MiB / 40960MiB |  96%  Default |
          | Processes:                                                    |
          |    0   N/A  N/A      3101      C   python                    20990MiB |
        says: ['probably on the CPU']
      - fails: |
          | NVIDIA-SMI 535.104.05   Driver Version: 535.104.05   CUDA Version: 12.2 |
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:17:00.0 Off |        0 |
          | N/A   52C   P0       58W / 400W |  38900MiB / 40960MiB |   0%  Default |
          | Processes:                                                    |
          |    0   N/A  N/A      3101      C   python                    38890MiB |
        passes: |
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:17:00.0 Off |        0 |
          | N/A   52C   P0      240W / 400W |  21000MiB / 40960MiB |  96%  Default |
          | Processes:                                                    |
          |    0   N/A  N/A      3101      C   python                    20990MiB |
        says: ['38900 MiB of 40960', 'PID 3101', 'num_workers']
      - fails: |
          Device  Node  IDs              Temp        Power     Partitions          SCLK     MCLK    Fan  Perf  PwrCap  VRAM%  GPU%
          0       2     0x74a1,   31045  44.0°C      140.0W    NPS1, SPX, 0        2100Mhz  900Mhz  0%   auto  750.0W  61%    0%
        passes: |
          Device  Node  IDs              Temp        Power     Partitions          SCLK     MCLK    Fan  Perf  PwrCap  VRAM%  GPU%
          0       2     0x74a1,   31045  71.0°C      140.0W    NPS1, SPX, 0        2100Mhz  900Mhz  0%   auto  750.0W  61%    99%
        says: ['61%']
      - fails: |
          device,GPU use (%),GPU Memory Allocated (VRAM%)
          card0,0,88
        passes: |
          device,GPU use (%),GPU Memory Allocated (VRAM%)
          card0,97,88
        says: ['88%']

  - code: gpu-shared
    examples:
      - fails: |
          My run is slow today.
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:17:00.0 Off |        0 |
          | N/A   52C   P0      240W / 400W |  21000MiB / 40960MiB |  96%  Default |
          | Processes:                                                    |
          |    0   N/A  N/A      3101      C   python                    20990MiB |
          |    0   N/A  N/A       977      C   gmx                         400MiB |
        passes: |
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:17:00.0 Off |        0 |
          | N/A   52C   P0      240W / 400W |  21000MiB / 40960MiB |  96%  Default |
          | Processes:                                                    |
          |    0   N/A  N/A      3101      C   python                    20990MiB |
        says: ['2 processes']

  - code: gpu-some-idle
    examples:
      - fails: |
          utilization.gpu [%], memory.used [MiB]
          97 %, 15000 MiB
          0 %, 3 MiB
          97 %, 15000 MiB
          0 %, 3 MiB
          97 %, 15000 MiB
          0 %, 3 MiB
        passes: |
          utilization.gpu [%], memory.used [MiB]
          97 %, 15000 MiB
          97 %, 15000 MiB
          97 %, 15000 MiB
          97 %, 15000 MiB
          97 %, 15000 MiB
          97 %, 15000 MiB
        says: ['1 of 2', '3 readings']
      - fails: |
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:17:00.0 Off |        0 |
          | N/A   52C   P0      240W / 400W |  21000MiB / 40960MiB |  97%  Default |
          |   1  NVIDIA A100-SXM4-40GB    On  | 00000000:27:00.0 Off |        0 |
          | N/A   52C   P0       55W / 400W |      4MiB / 40960MiB |   0%  Default |
          |   2  NVIDIA A100-SXM4-40GB    On  | 00000000:37:00.0 Off |        0 |
          | N/A   52C   P0       55W / 400W |      4MiB / 40960MiB |   0%  Default |
          |   3  NVIDIA A100-SXM4-40GB    On  | 00000000:47:00.0 Off |        0 |
          | N/A   52C   P0       55W / 400W |      4MiB / 40960MiB |   0%  Default |
          | Processes:                                                    |
          |    0   N/A  N/A      3101      C   python                    20990MiB |
        passes: |
          I asked for one GPU.
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:17:00.0 Off |        0 |
          | N/A   52C   P0      240W / 400W |  21000MiB / 40960MiB |  97%  Default |
          |   1  NVIDIA A100-SXM4-40GB    On  | 00000000:27:00.0 Off |        0 |
          | N/A   52C   P0      240W / 400W |      4MiB / 40960MiB |   0%  Default |
        says: ['1 of 4', 'GPUs 1, 2 and 3', '--gres=gpu:1']
      - fails: |
          ======================= ROCm System Management Interface =======================
          GPU  Temp   AvgPwr  SCLK     MCLK     Fan  Perf  PwrCap  VRAM%  GPU%
          0    60.0c  95.0W   1700Mhz  1600Mhz  0%   auto  560.0W   70%   100%
          1    38.0c  95.0W   1700Mhz  1600Mhz  0%   auto  560.0W   0%   0%
        passes: |
          ======================= ROCm System Management Interface =======================
          GPU  Temp   AvgPwr  SCLK     MCLK     Fan  Perf  PwrCap  VRAM%  GPU%
          0    60.0c  95.0W   1700Mhz  1600Mhz  0%   auto  560.0W   70%   100%
          1    61.0c  95.0W   1700Mhz  1600Mhz  0%   auto  560.0W   70%   98%
        says: ['1 of 2']
      - fails: |
          [0] Tesla V100-SXM2-32GB | 61'C,  94 % | 20110 / 32510 MB | alice(20100M)
          [1] Tesla V100-SXM2-32GB | 33'C,   0 % |     3 / 32510 MB |
        passes: |
          [0] Tesla V100-SXM2-32GB | 61'C,  94 % | 20110 / 32510 MB | alice(20100M)
        says: ['GPU 1 is idle']
      - fails: |
          [alice@gpu01 ~]$ nvidia-smi
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:10:00.0 Off |        0 |
          | N/A   52C   P0      240W / 400W |  21000MiB / 40960MiB |  96%  Default |
          [alice@gpu02 ~]$ nvidia-smi
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:10:00.0 Off |        0 |
          | N/A   52C   P0      50W / 400W |  0MiB / 40960MiB |  0%  Default |
        passes: |
          [alice@gpu01 ~]$ nvidia-smi
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:10:00.0 Off |        0 |
          | N/A   52C   P0      240W / 400W |  21000MiB / 40960MiB |  96%  Default |
          [alice@gpu01 ~]$ nvidia-smi
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:10:00.0 Off |        0 |
          | N/A   52C   P0      50W / 400W |  0MiB / 40960MiB |  0%  Default |
        says: ['GPU 0 of `gpu02` is idle', 'first node only']
      - fails: |
          === gpu01 ===
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:10:00.0 Off |        0 |
          | N/A   52C   P0      240W / 400W |  21000MiB / 40960MiB |  96%  Default |
          === gpu02 ===
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:10:00.0 Off |        0 |
          | N/A   52C   P0      50W / 400W |  0MiB / 40960MiB |  0%  Default |
        passes: |
          === run1 ===
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:10:00.0 Off |        0 |
          | N/A   52C   P0      240W / 400W |  21000MiB / 40960MiB |  96%  Default |
          === run2 ===
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:10:00.0 Off |        0 |
          | N/A   52C   P0      50W / 400W |  0MiB / 40960MiB |  0%  Default |
        says: ['GPU 0 of `gpu02` is idle']
      - fails: |
          gpu01: |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:10:00.0 Off |        0 |
          gpu01: | N/A   52C   P0      240W / 400W |  21000MiB / 40960MiB |  96%  Default |
          gpu02: |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:10:00.0 Off |        0 |
          gpu02: | N/A   52C   P0      50W / 400W |  0MiB / 40960MiB |  0%  Default |
        passes: |
          gpu01: |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:10:00.0 Off |        0 |
          gpu01: | N/A   52C   P0      240W / 400W |  21000MiB / 40960MiB |  96%  Default |
          gpu02: |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:10:00.0 Off |        0 |
          gpu02: | N/A   52C   P0      240W / 400W |  21000MiB / 40960MiB |  96%  Default |
        says: ['GPU 0 of `gpu02` is idle']
      - fails: |
          Fri Mar  7 10:00:00 2025
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:10:00.0 Off |        0 |
          | N/A   52C   P0      240W / 400W |  21000MiB / 40960MiB |  96%  Default |
          Fri Mar  7 10:00:00 2025
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:10:00.0 Off |        0 |
          | N/A   52C   P0      50W / 400W |  0MiB / 40960MiB |  0%  Default |
        passes: |
          Fri Mar  7 10:00:00 2025
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:10:00.0 Off |        0 |
          | N/A   52C   P0      240W / 400W |  21000MiB / 40960MiB |  96%  Default |
          Fri Mar  7 10:00:05 2025
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:10:00.0 Off |        0 |
          | N/A   52C   P0      50W / 400W |  0MiB / 40960MiB |  0%  Default |
        says: ['table 2']
      - fails: |
          0, Tesla T4, 97 %
          1, Tesla T4, 0 %
        passes: |
          0, Tesla T4, 97 %
          1, Tesla T4, 95 %
        says: ['1 of 2']
      - fails: |
          My columns are index, utilization.gpu, memory.used
          0, 99, 30100
          1, 0, 3
        passes: |
          0, 99, 30100
          1, 0, 3
        says: ['1 of 2']
      - fails: |
          g01: 0, 98 %, 40211 MiB
          g02: 0, 0 %, 3 MiB
        passes: |
          g01: 0, 98 %, 40211 MiB
          g02: 0, 97 %, 40211 MiB
        says: ['`g02` is idle']
      - fails: |
          On the first node:
          0, 98 %, 40211 MiB
          And on the second node:
          0, 0 %, 3 MiB
        passes: |
          0, 98 %, 40211 MiB
          0, 0 %, 3 MiB
        says: ['second node']
      - fails: |
          utilization.gpu [%], memory.used [MiB]
          97 %, 30112 MiB
          0 %, 3 MiB
        passes: |
          $ nvidia-smi --query-gpu=utilization.gpu,memory.used --format=csv -l 60
          utilization.gpu [%], memory.used [MiB]
          97 %, 30112 MiB
          0 %, 3 MiB
        says: ['1 of 2 GPUs', 'may be readings of one GPU']

  - code: gpu-bursts
    examples:
      - fails: |
          timestamp, utilization.gpu [%], memory.used [MiB]
          2025/03/04 10:00:00.120, 98 %, 9000 MiB
          2025/03/04 10:01:00.120, 0 %, 9000 MiB
          2025/03/04 10:02:00.120, 0 %, 9000 MiB
          2025/03/04 10:03:00.120, 95 %, 9000 MiB
          2025/03/04 10:04:00.120, 0 %, 9000 MiB
          2025/03/04 10:05:00.120, 3 %, 9000 MiB
          2025/03/04 10:06:00.120, 97 %, 9000 MiB
          2025/03/04 10:07:00.120, 0 %, 9000 MiB
        passes: |
          timestamp, utilization.gpu [%], memory.used [MiB]
          2025/03/04 10:00:00.120, 0 %, 9000 MiB
          2025/03/04 10:01:00.120, 0 %, 9000 MiB
          2025/03/04 10:02:00.120, 96 %, 9000 MiB
          2025/03/04 10:03:00.120, 98 %, 9000 MiB
          2025/03/04 10:04:00.120, 97 %, 9000 MiB
          2025/03/04 10:05:00.120, 95 %, 9000 MiB
          2025/03/04 10:06:00.120, 99 %, 9000 MiB
          2025/03/04 10:07:00.120, 98 %, 9000 MiB
        says: ['5 of 8', 'num_workers']

  - code: gpu-idle
    examples:
      - fails: |
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:17:00.0 Off |        0 |
          | N/A   52C   P0      240W / 400W |      0MiB / 40960MiB |   4%  Default |
          | Processes:                                                    |
          |  No running processes found                                   |
        passes: |
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:17:00.0 Off |        0 |
          | N/A   52C   P0      240W / 400W |   2100MiB / 40960MiB |   4%  Default |
          | Processes:                                                    |
          |    0   N/A  N/A      3101      C   python                     2090MiB |
        says: ['no compute process']
      - fails: |
          +-----------------------------------------------------------------------------+
          | NVIDIA-SMI 418.87.01    Driver Version: 418.87.01    CUDA Version: 10.1     |
          |-------------------------------+----------------------+----------------------+
          | GPU  Name        Persistence-M| Bus-Id        Disp.A | Volatile Uncorr. ECC |
          | Fan  Temp  Perf  Pwr:Usage/Cap|         Memory-Usage | GPU-Util  Compute M. |
          |===============================+======================+======================|
          |   0  Tesla T4            On   | 00000000:3B:00.0 Off |                    0 |
          | N/A   33C    P8     9W /  70W |     22MiB / 15079MiB |      0%      Default |
          +-------------------------------+----------------------+----------------------+
          | Processes:                                                       GPU Memory |
          |  GPU       PID   Type   Process name                             Usage      |
          |=============================================================================|
          |    0      4410      G   /usr/bin/Xorg                              22MiB |
          +-----------------------------------------------------------------------------+
        passes: |
          +-----------------------------------------------------------------------------+
          | NVIDIA-SMI 418.87.01    Driver Version: 418.87.01    CUDA Version: 10.1     |
          |-------------------------------+----------------------+----------------------+
          | GPU  Name        Persistence-M| Bus-Id        Disp.A | Volatile Uncorr. ECC |
          | Fan  Temp  Perf  Pwr:Usage/Cap|         Memory-Usage | GPU-Util  Compute M. |
          |===============================+======================+======================|
          |   0  Tesla T4            On   | 00000000:3B:00.0 Off |                    0 |
          | N/A   33C    P8     9W /  70W |   9120MiB / 15079MiB |     91%      Default |
          +-------------------------------+----------------------+----------------------+
          | Processes:                                                       GPU Memory |
          |  GPU       PID   Type   Process name                             Usage      |
          |=============================================================================|
          |    0      4410      C   python                              9120MiB |
          +-----------------------------------------------------------------------------+
        says: ['Tesla T4', '0%', 'no compute process', 'snapshot', 'Xorg']
      - fails: |
          GPU[0]          : GPU use (%): 0
          GPU[0]          : GPU memory use (%): 0
        passes: |
          GPU[0]          : GPU use (%): 98
          GPU[0]          : GPU memory use (%): 40
        says: ['idle', 'watch rocm-smi']
      - fails: |
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:10:00.0 Off |        0 |
          | N/A   52C   P0      50W / 400W |  0MiB / 40960MiB |  0%  Default |
          Using device: cuda:0
        passes: |
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:10:00.0 Off |        0 |
          | N/A   52C   P0      240W / 400W |  21000MiB / 40960MiB |  96%  Default |
          Using device: cuda:0
        says: ['before the program started']

  - code: gpu-low-use
    examples:
      - fails: |
          # gpu   pwr gtemp mtemp    sm   mem   enc   dec  mclk  pclk
          # Idx     W     C     C     %     %     %     %   MHz   MHz
              0    71    40     -     9     3     0     0  1215  1410
              0    71    40     -    12     3     0     0  1215  1410
              0    71    40     -     8     3     0     0  1215  1410
              0    71    40     -    11     3     0     0  1215  1410
        passes: |
          # gpu   pwr gtemp mtemp    sm   mem   enc   dec  mclk  pclk
          # Idx     W     C     C     %     %     %     %   MHz   MHz
              0    71    40     -    95     3     0     0  1215  1410
              0    71    40     -    97     3     0     0  1215  1410
              0    71    40     -    92     3     0     0  1215  1410
              0    71    40     -    99     3     0     0  1215  1410
        says: ['10%', '4 readings']
      - fails: |
          $ nvidia-smi --query-gpu=index,utilization.gpu,memory.used --format=csv,noheader,nounits
          0, 11, 2100
          0, 13, 2100
        passes: |
          $ nvidia-smi --query-gpu=index,utilization.gpu,memory.used --format=csv,noheader,nounits
          0, 91, 2100
        says: ['12%']
      - fails: |
          0, NVIDIA A40, 7 %, 1800 MiB, 46068 MiB
        passes: |
          0, NVIDIA A40, 87 %, 1800 MiB, 46068 MiB
        says: ['7%', '1800 MiB of 46068']

  - code: gpu-memory-full
    examples:
      - fails: |
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:17:00.0 Off |        0 |
          | N/A   52C   P0      240W / 400W |  40400MiB / 40960MiB |  95%  Default |
        passes: |
          |   0  NVIDIA A100-SXM4-40GB    On  | 00000000:17:00.0 Off |        0 |
          | N/A   52C   P0      240W / 400W |  21000MiB / 40960MiB |  96%  Default |
          | Processes:                                                    |
          |    0   N/A  N/A      3101      C   python                    20990MiB |
        says: ['99%', 'reserved']
