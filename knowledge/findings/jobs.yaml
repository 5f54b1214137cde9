# Why a job ended, and how much of its request it used.

findings:
  - code: job-node-failed
    examples:
      - fails: |
          46    md    cpu    physics    64    NODE_FAIL    1:0
        passes: |
          JobID           JobName  Partition     ReqMem     MaxRSS      State ExitCode
          ------------ ---------- ---------- ---------- ---------- ---------- --------
          901            assemble        cpu        16G                FAILED      1:0
          901.batch         batch                            5120K     FAILED      1:0
        says: ['Job 46', 'not of your job']

  - code: job-log-path-unexpanded
    examples:
      - fails: |
          JobId=7312 JobName=fit
             UserId=alice(1001) GroupId=alice(1001) MCS_label=N/A
             JobState=FAILED Reason=NonZeroExitCode Dependency=(null)
             Requeue=1 Restarts=0 BatchFlag=1 Reboot=0 ExitCode=1:0
             RunTime=00:00:01 TimeLimit=02:00:00 TimeMin=N/A
             WorkDir=/home/alice/fit
             StdOut=/home/alice/fit/~/logs/fit-7312.out
        passes: |
          JobId=7312 JobName=fit
             UserId=alice(1001) GroupId=alice(1001) MCS_label=N/A
             JobState=FAILED Reason=NonZeroExitCode Dependency=(null)
             Requeue=1 Restarts=0 BatchFlag=1 Reboot=0 ExitCode=1:0
             RunTime=00:00:01 TimeLimit=02:00:00 TimeMin=N/A
             WorkDir=/home/alice/fit
             StdOut=/home/alice/fit/logs/fit.out
        says: ['tilde is not expanded', '--output=/home/alice/logs/fit-%j.out']
      - fails: |
          JobId=7312 JobName=fit
             UserId=alice(1001) GroupId=alice(1001) MCS_label=N/A
             JobState=FAILED Reason=NonZeroExitCode Dependency=(null)
             Requeue=1 Restarts=0 BatchFlag=1 Reboot=0 ExitCode=1:0
             RunTime=00:00:01 TimeLimit=02:00:00 TimeMin=N/A
             WorkDir=/home/alice/fit
             StdOut=/home/alice/fit/$SCRATCH/fit.out
        passes: |
          JobId=7312 JobName=fit
             UserId=alice(1001) GroupId=alice(1001) MCS_label=N/A
             JobState=FAILED Reason=NonZeroExitCode Dependency=(null)
             Requeue=1 Restarts=0 BatchFlag=1 Reboot=0 ExitCode=1:0
             RunTime=00:00:01 TimeLimit=02:00:00 TimeMin=N/A
             WorkDir=/home/alice/fit
             StdOut=/home/alice/fit/logs/fit.out
        says: ['variable is not expanded', '--output=/PATH/TO/SCRATCH/fit.out']

  - code: job-out-of-memory
    examples:
      - fails: |
          TERM_MEMLIMIT: job killed after reaching LSF memory usage limit.
          Max Memory : 900 MB
        passes: |
          Successfully completed.
          Max Memory : 900 MB
          Other runs got TERM_MEMLIMIT instead.
        says: ['900 MiB']
      - fails: |
          JobID           JobName  Partition     ReqMem     MaxRSS      State ExitCode
          ------------ ---------- ---------- ---------- ---------- ---------- --------
          901            assemble        cpu        16G                FAILED      1:0
          901.batch         batch                            5120K     FAILED      1:0
          901.0            spades                        16770000K OUT_OF_ME+    0:125
        passes: |
          JobID           JobName  Partition     ReqMem     MaxRSS      State ExitCode
          ------------ ---------- ---------- ---------- ---------- ---------- --------
          901            assemble        cpu        16G                FAILED      1:0
          901.batch         batch                            5120K     FAILED      1:0
        says: ['16 GiB requested', 'step `0`', 'lower bound', '--mem=32G']
      - fails: |
          JobID           JobName      State ExitCode    Elapsed   TotalCPU     ReqMem     MaxRSS   NTasks
          ------------ ---------- ---------- -------- ---------- ---------- ---------- ---------- --------
          5            out-of-me+     FAILED      9:0   00:00:02  00:00.238        50M
          5.batch           batch     FAILED      9:0   00:00:02  00:00.014                10328K        1
          5.0                perl CANCELLED+      0:9   00:00:02  00:00.223               297468K        1
        passes: |
          JobID           JobName  Partition     ReqMem     MaxRSS      State ExitCode
          ------------ ---------- ---------- ---------- ---------- ---------- --------
          901            assemble        cpu        16G                FAILED      1:0
          901.batch         batch                            5120K     FAILED      1:0
        says: ['most likely', '290\.5 MiB against 50 MiB', '--mem=600M']
      - fails: |
          #!/bin/bash
          #SBATCH --cpus-per-task=4
          #SBATCH --mem-per-cpu=2G
          python fit.py

          slurmstepd: error: Detected 1 oom_kill event in StepId=902.batch. Some of the step tasks have been OOM Killed.
        passes: |
          slurmstepd: error: Exceeded step memory limit at some point.
        says: ['Job 902', '8 GiB', '--mem-per-cpu=4G']
      - fails: |
          slurmstepd: error: Job 903 exceeded memory limit (4301204 > 4096000), being killed
          slurmstepd: error: Exceeded job memory limit
          slurmstepd: error: *** JOB 903 ON cpu1 CANCELLED AT 2019-03-04T10:00:00 ***
        passes: |
          slurmstepd: error: *** JOB 903 ON cpu1 CANCELLED AT 2019-03-04T10:00:00 ***
        says: ['4\.1 GiB against 3\.9 GiB']
      - fails: |
          =>> PBS: job killed: mem 9437184kb exceeded limit 8388608kb
        passes: |
          Resource Usage on 2025-03-04 10:00:00:
          Job Id:             771.pbs
          Exit Status:        0
          NCPUs Requested:    48                     NCPUs Used: 48
                                                  CPU Time Used: 01:57:00
          Memory Requested:   190.0GB               Memory Used: 150.5GB
          Walltime requested: 03:00:00            Walltime Used: 02:00:00
        says: ['9 GiB against 8 GiB', '#PBS -l mem=18gb']
      - fails: |
          Subject: Job 4410: <align> in cluster <lab> Exited
          TERM_MEMLIMIT: job killed after reaching LSF memory usage limit.
          Exited with exit code 130.

          Resource usage summary:

              CPU time :                                   310.20 sec.
              Max Memory :                                 4000 MB
              Total Requested Memory :                     4000.00 MB
              Run time :                                   320 sec.
        passes: |
          Successfully completed.
          Resource usage summary:
              CPU time :                                   310.20 sec.
              Max Memory :                                 3000 MB
              Total Requested Memory :                     4000.00 MB
        says: ['Job 4410', 'TERM_MEMLIMIT', '#BSUB -M 8000MB']
      - fails: |
          8121 OUT_OF_ME+ 4G
          8121.batch OUT_OF_ME+ 4190000K
        passes: |
          8121 COMPLETED 4G
          8121.batch COMPLETED 3190000K
        says: ['--mem=8G']
      - fails: |
          JobID State
          400_6 COMPLETED
          400_7 OUT_OF_ME+
          400_9 OUT_OF_ME+
        passes: we should handle TERM_MEMLIMIT in the LSF driver too
        says: ['--array=7,9']
      - fails: '=>> PBS: job killed: vmem 9437184kb exceeded limit 8388608kb'
        passes: '=>> PBS: job killed: cput 36100 exceeded limit 36000'
        says: ['-l vmem=18gb', 'select=']
      - fails: Job 1541 has exceeded memory allocation on node cpu-0421
        passes: Job 1541 has started on node cpu-0421
        says: ['-l mem=']

  - code: job-preempted
    examples:
      - fails: |
          slurmstepd: error: *** JOB 47 ON gpu1 CANCELLED AT 2025-03-04T10:00:00 DUE TO PREEMPTION ***
        passes: |
          slurmstepd: error: *** JOB 903 ON cpu1 CANCELLED AT 2019-03-04T10:00:00 ***
        says: ['--requeue']

  - code: job-timeout
    examples:
      - fails: |
          JobID|State|Elapsed|Timelimit
          53|TIMEOUT|00:02:10|00:02:00
        passes: |
          JobID|State|Elapsed|Timelimit
          53|COMPLETED|00:01:10|00:02:00
        says: ['--time=2:00:00']
      - fails: |
          My jobs die within seconds.
          slurmstepd: error: *** JOB 46 ON cpu1 CANCELLED AT 2025-03-04T10:00:00 DUE TO TIME LIMIT ***
        passes: |
          My jobs die within seconds.
          slurmstepd: error: *** JOB 46 ON cpu1 CANCELLED AT 2025-03-04T10:00:00 ***
        says: ['shorter limit']
      - fails: |
          Why was my job not requeued?
          slurmstepd: error: *** JOB 46 ON cpu1 CANCELLED AT 2025-03-04T10:00:00 DUE TO TIME LIMIT ***
        passes: |
          Why was my job not requeued?
          slurmstepd: error: *** JOB 46 ON cpu1 CANCELLED AT 2025-03-04T10:00:00 ***
        says: ['--signal=USR1']
      - fails: |
          My solver hangs at step 3.
          slurmstepd: error: *** JOB 46 ON cpu1 CANCELLED AT 2025-03-04T10:00:00 DUE TO TIME LIMIT ***
        passes: |
          My solver hangs at step 3.
          slurmstepd: error: *** JOB 46 ON cpu1 CANCELLED AT 2025-03-04T10:00:00 ***
        says: ['more time will not help']
      - fails: |
          JobID             State    Elapsed  Timelimit
          ------------ ---------- ---------- ----------
          44_1          COMPLETED   03:10:00   04:00:00
          44_2            TIMEOUT   04:00:12   04:00:00
          44_2.batch    CANCELLED   04:00:13
          44_3            TIMEOUT   04:00:12   04:00:00
        passes: |
          JobID           JobName  Partition     ReqMem     MaxRSS      State ExitCode
          ------------ ---------- ---------- ---------- ---------- ---------- --------
          901            assemble        cpu        16G                FAILED      1:0
          901.batch         batch                            5120K     FAILED      1:0
        says: ['2 tasks of array 44', '4 h', '--time=8:00:00', '--array=2,3', '1 other task completed']
      - fails: |
          srun: Job step aborted: Waiting up to 32 seconds for job step to finish.
          slurmstepd: error: *** JOB 45 ON cpu1 CANCELLED AT 2025-03-04T10:00:00 DUE TO TIME LIMIT ***
        passes: |
          slurmstepd: error: *** JOB 903 ON cpu1 CANCELLED AT 2019-03-04T10:00:00 ***
        says: ['Job 45', '--time', 'checkpoint']
      - fails: |
          =>> PBS: job killed: walltime 7230 exceeded limit 7200
        passes: |
          Resource Usage on 2025-03-04 10:00:00:
          Job Id:             771.pbs
          Exit Status:        0
          NCPUs Requested:    48                     NCPUs Used: 48
                                                  CPU Time Used: 01:57:00
          Memory Requested:   190.0GB               Memory Used: 150.5GB
          Walltime requested: 03:00:00            Walltime Used: 02:00:00
        says: ['2 h', 'walltime=04:00:00']
      - fails: |
          JobID|State|Elapsed|TotalCPU
          52|TIMEOUT|12:00:20|00:14.200
        passes: |
          Job ID: 5120
          Cluster: lab
          User/Group: alice/alice
          State: COMPLETED (exit code 0)
          Nodes: 1
          Cores per node: 16
          CPU Utilized: 1-06:24:00
          CPU Efficiency: 95.00% of 1-08:00:00 core-walltime
          Job Wall-clock time: 02:00:00
          Memory Utilized: 26.00 GB
          Memory Efficiency: 81.25% of 32.00 GB
        says: ['12 h', '14 s of CPU time', 'hung']
      - fails: '=>> PBS: job killed: cput 36100 exceeded limit 36000'
        passes: The PBS plugin does not notice when a job exceeded its walltime
        says: ['CPU time', 'cput=']
      - fails: |
          Job Id: 881.pbs
          resources_used.walltime = 10:00:20
          Resource_List.walltime = 10:00:00
          Exit_status = -11
        passes: |
          Job Id: 881.pbs
          resources_used.walltime = 00:10:00
          Resource_List.walltime = 10:00:00
          Exit_status = -11
        says: ['10 h']
      - fails: |
          PBS Job Id: 2606.sched
          Job deleted at request of root@sched
          MOAB_INFO: job exceeded wallclock limit
        passes: |
          PBS Job Id: 2606.sched
          Job deleted at request of root@sched
        says: ['wall time']

  - code: job-figures-early
    examples:
      - fails: |
          Job ID: 5123
          State: RUNNING
          Cores: 8
          CPU Utilized: 00:00:00
          CPU Efficiency: 0.00% of 08:00:00 core-walltime
        passes: |
          Job ID: 5120
          Cluster: lab
          User/Group: alice/alice
          State: COMPLETED (exit code 0)
          Nodes: 1
          Cores per node: 16
          CPU Utilized: 1-06:24:00
          CPU Efficiency: 95.00% of 1-08:00:00 core-walltime
          Job Wall-clock time: 02:00:00
          Memory Utilized: 26.00 GB
          Memory Efficiency: 81.25% of 32.00 GB
        says: ['sstat -a -j 5123']

  - code: job-fine
    examples:
      - fails: |
          Job ID: 5120
          Cluster: lab
          User/Group: alice/alice
          State: COMPLETED (exit code 0)
          Nodes: 1
          Cores per node: 16
          CPU Utilized: 1-06:24:00
          CPU Efficiency: 95.00% of 1-08:00:00 core-walltime
          Job Wall-clock time: 02:00:00
          Memory Utilized: 26.00 GB
          Memory Efficiency: 81.25% of 32.00 GB
        passes: |
          Job ID: 5121
          State: COMPLETED (exit code 0)
          Nodes: 1
          Cores per node: 16
          CPU Utilized: 01:58:00
          CPU Efficiency: 6.15% of 1-08:00:00 core-walltime
          Job Wall-clock time: 02:00:00
          Memory Utilized: 2.50 GB
          Memory Efficiency: 3.91% of 64.00 GB
        says: ['95%', '26 GiB of 32 GiB']

  - code: job-failed
    examples:
      - fails: |
          JobID           JobName      State ExitCode    Elapsed
          49               my run     FAILED    127:0   00:00:01
        passes: |
          Job ID: 5120
          Cluster: lab
          User/Group: alice/alice
          State: COMPLETED (exit code 0)
          Nodes: 1
          Cores per node: 16
          CPU Utilized: 1-06:24:00
          CPU Efficiency: 95.00% of 1-08:00:00 core-walltime
          Job Wall-clock time: 02:00:00
          Memory Utilized: 26.00 GB
          Memory Efficiency: 81.25% of 32.00 GB
        says: ['127', 'command not found', 'module load']
      - fails: |
          JobID|State|ExitCode|NodeList
          50_1|FAILED|1:0|cpu3
          50_2|COMPLETED|0:0|cpu4
          50_3|FAILED|1:0|cpu3
          50_4|FAILED|1:0|cpu3
        passes: |
          Job ID: 5120
          Cluster: lab
          User/Group: alice/alice
          State: COMPLETED (exit code 0)
          Nodes: 1
          Cores per node: 16
          CPU Utilized: 1-06:24:00
          CPU Efficiency: 95.00% of 1-08:00:00 core-walltime
          Job Wall-clock time: 02:00:00
          Memory Utilized: 26.00 GB
          Memory Efficiency: 81.25% of 32.00 GB
        says: ['--exclude=cpu3']
      - fails: |
          JobID JobName Partition AllocCPUS State
          ExitCode
          5512 asm cpu 8 FAILED
          127:0
          5512.batch batch 8 FAILED
          127:0
        passes: |
          JobID JobName Partition AllocCPUS State
          ExitCode
          5512 asm cpu 8 COMPLETED
          0:0
          5512.batch batch 8 COMPLETED
          0:0
        says: ['exit code 127']
      - fails: |
          JobID State ExitCode
          12 FAILED 140:0
        passes: |
          JobID State ExitCode
          12 COMPLETED 0:0
        says: ['SIGUSR2']
      - fails: |
          Job Id: 881.pbs
          resources_used.walltime = 00:00:00
          Resource_List.walltime = 10:00:00
          Exit_status = -3
        passes: |
          Job Id: 881.pbs
          resources_used.walltime = 09:00:00
          Resource_List.walltime = 10:00:00
          Exit_status = 0
        says: ['comes from PBS']

  - code: job-low-gpu
    examples:
      - fails: |
          JobID|State|AllocTRES|Elapsed|TRESUsageInTot
          612|COMPLETED|cpu=8,gres/gpu=2,mem=8G,node=1|03:00:00|
          612.batch|COMPLETED|cpu=8,gres/gpu=2,mem=8G,node=1|03:00:00|cpu=03:00:00,gres/gpuutil=18,mem=7G
        passes: |
          JobID|State|AllocTRES|Elapsed|TRESUsageInTot
          612|COMPLETED|cpu=8,gres/gpu=2,mem=8G,node=1|03:00:00|
          612.batch|COMPLETED|cpu=8,gres/gpu=2,mem=8G,node=1|03:00:00|cpu=03:00:00,gres/gpuutil=180,mem=7G
        says: ['9%', '2 GPUs']
      - fails: |
          JobID|State|AllocTRES|Elapsed|TotalCPU|TRESUsageInTot
          613|COMPLETED|cpu=2,gres/gpu=2,mem=8G,node=1|03:00:00|05:54:00|
          613.batch|COMPLETED|cpu=2,gres/gpu=2,mem=8G,node=1|03:00:00|05:54:00|gres/gpuutil=18,mem=7G
        passes: |
          JobID|State|AllocTRES|Elapsed|TotalCPU|TRESUsageInTot
          613|COMPLETED|cpu=2,gres/gpu=2,mem=8G,node=1|03:00:00|05:54:00|
          613.batch|COMPLETED|cpu=2,gres/gpu=2,mem=8G,node=1|03:00:00|05:54:00|gres/gpuutil=180,mem=7G
        says: ['only 2 CPU cores, 98% busy, to feed 2 GPUs']

  - code: job-one-core
    examples:
      - fails: |
          Job ID: 5121
          State: COMPLETED (exit code 0)
          Nodes: 1
          Cores per node: 16
          CPU Utilized: 01:58:00
          CPU Efficiency: 6.15% of 1-08:00:00 core-walltime
          Job Wall-clock time: 02:00:00
          Memory Utilized: 2.50 GB
          Memory Efficiency: 3.91% of 64.00 GB
        passes: |
          Job ID: 5120
          Cluster: lab
          User/Group: alice/alice
          State: COMPLETED (exit code 0)
          Nodes: 1
          Cores per node: 16
          CPU Utilized: 1-06:24:00
          CPU Efficiency: 95.00% of 1-08:00:00 core-walltime
          Job Wall-clock time: 02:00:00
          Memory Utilized: 26.00 GB
          Memory Efficiency: 81.25% of 32.00 GB
        says: ['6\.15%', 'out of 16', '--cpus-per-task=1\b']
      - fails: |
          #!/bin/bash
          #SBATCH --ntasks=16
          python fit.py

          Job ID: 5121
          State: COMPLETED (exit code 0)
          CPU Efficiency: 6.15% of 1-08:00:00 core-walltime
          Job Wall-clock time: 02:00:00
        passes: |
          Job ID: 5120
          Cluster: lab
          User/Group: alice/alice
          State: COMPLETED (exit code 0)
          Nodes: 1
          Cores per node: 16
          CPU Utilized: 1-06:24:00
          CPU Efficiency: 95.00% of 1-08:00:00 core-walltime
          Job Wall-clock time: 02:00:00
          Memory Utilized: 26.00 GB
          Memory Efficiency: 81.25% of 32.00 GB
        says: ['python fit.py', '--cpus-per-task=16`, not `--ntasks=16']
      - fails: |
          Resource Usage on 2025-03-04 10:00:00:
          Job Id:             771.pbs
          Exit Status:        0
          NCPUs Requested:    48                     NCPUs Used: 48
                                                  CPU Time Used: 01:57:00
          Memory Requested:   190.0GB               Memory Used: 150.5GB
          Walltime requested: 03:00:00            Walltime Used: 02:00:00
        passes: |
          Job ID: 5120
          Cluster: lab
          User/Group: alice/alice
          State: COMPLETED (exit code 0)
          Nodes: 1
          Cores per node: 16
          CPU Utilized: 1-06:24:00
          CPU Efficiency: 95.00% of 1-08:00:00 core-walltime
          Job Wall-clock time: 02:00:00
          Memory Utilized: 26.00 GB
          Memory Efficiency: 81.25% of 32.00 GB
        says: ['out of 48', '#PBS -l ncpus=1']
      - fails: |
          State: COMPLETED (exit code 0)
          Nodes: 1
          Cores per node: 16
          CPU Utilized: 04:58:00
          CPU Efficiency: 6.21% of 3-08:00:00 core-walltime
          Job Wall-clock time: 05:00:00
          Memory Utilized: 20.00 GB
          Memory Efficiency: 31.25% of 64.00 GB (4.00 GB/core)
        passes: |
          State: COMPLETED (exit code 0)
          Nodes: 1
          Cores per node: 16
          CPU Utilized: 3-04:00:00
          CPU Efficiency: 95.00% of 3-08:00:00 core-walltime
          Job Wall-clock time: 05:00:00
          Memory Utilized: 20.00 GB
          Memory Efficiency: 31.25% of 64.00 GB (4.00 GB/core)
        says: ['--cpus-per-task=1', '--mem=24G']

  - code: job-one-node
    examples:
      - fails: |
          JobID|State|NNodes|AllocCPUS|Elapsed|TotalCPU
          610|COMPLETED|4|128|01:00:00|1-07:00:00
        passes: |
          JobID|State|NNodes|AllocCPUS|Elapsed|TotalCPU
          610|COMPLETED|4|128|01:00:00|5-02:00:00
        says: ['24%', '4 nodes', '--nodes=1']

  - code: job-step-failed
    examples:
      - fails: |
          JobID|State|ExitCode
          51|COMPLETED|0:0
          51.0|FAILED|2:0
        passes: |
          JobID           JobName  Partition     ReqMem     MaxRSS      State ExitCode
          ------------ ---------- ---------- ---------- ---------- ---------- --------
          901            assemble        cpu        16G                FAILED      1:0
          901.batch         batch                            5120K     FAILED      1:0
        says: ['exit code 2', 'set -e']

  - code: job-low-cpu
    examples:
      - fails: |
          JobID         AllocCPUS    Elapsed   TotalCPU      State
          ------------ ---------- ---------- ---------- ----------
          611                  32   03:00:00   18:00:00  COMPLETED
        passes: |
          JobID|State|AllocTRES|Elapsed|TotalCPU
          611|COMPLETED|cpu=32,gres/gpu=4,mem=64G,node=1|03:00:00|18:00:00
        says: ['19%', '6 cores of its 32', '--cpus-per-task=8']
      - fails: |
          CPU Efficiency: 11.20% of 2-00:00:00 core-walltime
        passes: |
          CPU Efficiency: 91.20% of 2-00:00:00 core-walltime
        says: ['11\.2%']
      - fails: |
          Job ID: 7340
          State: COMPLETED (exit code 0)
          Nodes: 1
          Cores per node: 16
          CPU Utilized: 04:00:00
          CPU Efficiency: 25.00% of 16:00:00 core-walltime
          Job Wall-clock time: 01:00:00
        passes: |
          Job ID: 7340
          State: COMPLETED (exit code 0)
          Nodes: 1
          Cores per node: 16
          CPU Utilized: 15:12:00
          CPU Efficiency: 95.00% of 16:00:00 core-walltime
          Job Wall-clock time: 01:00:00
        says: ['only 4 cores of its 16', 'rest were idle', 'will not make it faster']

  - code: job-memory-tight
    examples:
      - fails: |
          Job ID: 5122
          State: COMPLETED (exit code 0)
          Memory Utilized: 15.90 GB
          Memory Efficiency: 99.38% of 16.00 GB
        passes: |
          Job ID: 5120
          Cluster: lab
          User/Group: alice/alice
          State: COMPLETED (exit code 0)
          Nodes: 1
          Cores per node: 16
          CPU Utilized: 1-06:24:00
          CPU Efficiency: 95.00% of 1-08:00:00 core-walltime
          Job Wall-clock time: 02:00:00
          Memory Utilized: 26.00 GB
          Memory Efficiency: 81.25% of 32.00 GB
        says: ['99%', '--mem=20G']

  - code: job-memory-unmeasured
    examples:
      - fails: |
          Successfully completed.
          CPU time : 3000.00 sec.
          Max Memory : 60 MB
          Total Requested Memory : 400000.00 MB
          Run time : 3100 sec.
        passes: |
          Successfully completed.
          CPU time : 3000.00 sec.
          Max Memory : 9000 MB
          Total Requested Memory : 400000.00 MB
          Run time : 3100 sec.
        says: ['Do not lower']
      - fails: |
          Job ID: 4410
          State: COMPLETED (exit code 0)
          Cores: 32
          CPU Efficiency: 95.00% of 2-16:00:00 core-walltime
          Memory Utilized: 232.00 KB
          Memory Efficiency: 0.00% of 64.00 GB
        passes: |
          Job ID: 4410
          State: COMPLETED (exit code 0)
          Cores: 32
          CPU Efficiency: 95.00% of 2-16:00:00 core-walltime
          Memory Utilized: 2.00 GB
          Memory Efficiency: 3.12% of 64.00 GB
        says: ['232 KiB', 'Do not lower']

  - code: job-spare-memory
    examples:
      - fails: |
          Job ID: 5121
          State: COMPLETED (exit code 0)
          Nodes: 1
          Cores per node: 16
          CPU Utilized: 01:58:00
          CPU Efficiency: 6.15% of 1-08:00:00 core-walltime
          Job Wall-clock time: 02:00:00
          Memory Utilized: 2.50 GB
          Memory Efficiency: 3.91% of 64.00 GB
        passes: |
          Job ID: 5120
          Cluster: lab
          User/Group: alice/alice
          State: COMPLETED (exit code 0)
          Nodes: 1
          Cores per node: 16
          CPU Utilized: 1-06:24:00
          CPU Efficiency: 95.00% of 1-08:00:00 core-walltime
          Job Wall-clock time: 02:00:00
          Memory Utilized: 26.00 GB
          Memory Efficiency: 81.25% of 32.00 GB
        says: ['2\.5 GiB of the 64 GiB', '--mem=3G']
      - fails: |
          JobID           JobName   NTasks  AllocCPUS     ReqMem     MaxRSS    Elapsed      State
          ------------ ---------- -------- ---------- ---------- ---------- ---------- ----------
          700                 cfd                  32       128G              02:00:00  COMPLETED
          700.batch         batch        1         32                12000K   02:00:00  COMPLETED
          700.0            solver       32         32                  512M   01:59:00  COMPLETED
        passes: |
          JobID           JobName   NTasks  AllocCPUS     ReqMem     MaxRSS    Elapsed      State
          ------------ ---------- -------- ---------- ---------- ---------- ---------- ----------
          700                 cfd                  32       128G              02:00:00  COMPLETED
          700.batch         batch        1         32                12000K   02:00:00  COMPLETED
          700.0            solver       32         32                 3500M   01:59:00  COMPLETED
        says: ['16 GiB of the 128 GiB', '32 tasks', '--mem=20G']
      - fails: |
          State: COMPLETED (exit code 0)
          Nodes: 4
          Cores per node: 8
          CPU Utilized: 1-15:00:00
          CPU Efficiency: 24.38% of 6-16:00:00 core-walltime
          Job Wall-clock time: 05:00:00
          Memory Utilized: 40.00 GB
          Memory Efficiency: 7.81% of 512.00 GB (128.00 GB/node)
        passes: |
          State: COMPLETED (exit code 0)
          Nodes: 4
          Cores per node: 8
          CPU Utilized: 1-15:00:00
          CPU Efficiency: 24.38% of 6-16:00:00 core-walltime
          Job Wall-clock time: 05:00:00
          Memory Utilized: 400.00 GB
          Memory Efficiency: 78.13% of 512.00 GB (128.00 GB/node)
        says: ['--mem=48G']

  - code: job-cancelled
    examples:
      - fails: |
          JobID|State|ExitCode
          48|CANCELLED by 0|0:0
        passes: |
          JobID           JobName  Partition     ReqMem     MaxRSS      State ExitCode
          ------------ ---------- ---------- ---------- ---------- ---------- --------
          901            assemble        cpu        16G                FAILED      1:0
          901.batch         batch                            5120K     FAILED      1:0
        says: ['root']
      - fails: |
          slurmstepd: error: *** JOB 903 ON cpu1 CANCELLED AT 2019-03-04T10:00:00 ***
        passes: |
          JobID           JobName  Partition     ReqMem     MaxRSS      State ExitCode
          ------------ ---------- ---------- ---------- ---------- ---------- --------
          901            assemble        cpu        16G                FAILED      1:0
          901.batch         batch                            5120K     FAILED      1:0
        says: ['sacct -X -j 903']
      - fails: |
          TERM_OWNER: job killed by owner.
          Exited with exit code 130.
        passes: 'TERM_CPULIMIT: job killed after reaching LSF CPU usage limit.'
        says: ['bkill']

  - code: job-spare-time
    examples:
      - fails: |
          JobID|State|Elapsed|Timelimit
          80_1|COMPLETED|00:40:00|2-00:00:00
          80_2|COMPLETED|01:10:00|2-00:00:00
        passes: |
          JobID|State|Elapsed|Timelimit
          80_1|COMPLETED|00:40:00|2-00:00:00
          80_2|TIMEOUT|2-00:00:10|2-00:00:00
        says: ['2 tasks of array 80', '1 h 10 min', '--time=1:30:00']

  - code: job-timeout-solving
    about: A job's time ran out while conda was solving
    pattern: 'Solving environment: (?:\.\.\.working\.\.\. |[-\\|/] )*slurmstepd\S* error: [^\n]{0,100}DUE TO TIME LIMIT'
    topic: conda-solve
    explains: [job-timeout, conda-solve-slow]
    summary: >-
      The job reached its time limit while conda was still solving the environment. Its old solver can search for
      hours, so more time seldom helps.
    fix: >-
      Create the environment with mamba, or conda 23.10 or later, and pin fewer versions.
    examples:
      - fails: |
          Solving environment: ...working... slurmstepd: error: *** JOB 47 ON cpu1 CANCELLED AT 2025-03-04T10:00:00 DUE TO TIME LIMIT ***
        passes: |
          Solving environment: ...working... done
          slurmstepd: error: *** JOB 47 ON cpu1 CANCELLED AT 2025-03-04T10:00:00 DUE TO TIME LIMIT ***
        says: ['mamba']
