# Why a pasted job has not started: the queue, the nodes and fair share.

findings:
  - code: queue-blocked
    examples:
      - fails: |
          JOBID PARTITION     NAME     USER    STATE       TIME TIME_LIMI  NODES NODELIST(REASON)
             35       gpu    train    alice  PENDING       0:00   2:00:00      1 (QOSMaxGRESPerUs
              9       gpu    train    alice  RUNNING      10:00   2:00:00      1 gpu1
        passes: |
          JOBID PARTITION     NAME     USER ST       TIME  NODES NODELIST(REASON)
             19       cpu   md run    alice PD       0:00      1 (Priority)
        says: ['per-user limit', 'GPUs', '1 job running']
      - fails: |
          JobId=21 JobName=md
             JobState=PENDING Reason=ReqNodeNotAvail,_Reserved_for_maintenance Dependency=(null)
             RunTime=00:00:00 TimeLimit=1-00:00:00 TimeMin=N/A
             SubmitTime=2025-03-04T03:10:00 EligibleTime=2025-03-04T03:10:00

          ReservationName=maintenance StartTime=2025-03-04T07:10:00 EndTime=2025-03-04T15:10:00 Duration=08:00:00
             Nodes=cpu5 NodeCnt=1 CoreCnt=8 Features=(null) PartitionName=(null) Flags=MAINT,SPEC_NODES
        passes: |
          JOBID PARTITION     NAME     USER ST       TIME  NODES NODELIST(REASON)
             19       cpu   md run    alice PD       0:00      1 (Priority)
        says: ['maintenance runs from 2025-03-04 07:10', 'JobId=21 TimeLimit=3:45:00']
      - fails: |
          JobId=30 JobName=md
             JobState=PENDING Reason=PartitionTimeLimit Dependency=(null)
             RunTime=00:00:00 TimeLimit=05:00:00 TimeMin=N/A
             Partition=short AllocNode:Sid=login1:2269

          PARTITION AVAIL  TIMELIMIT  NODES  STATE NODELIST
          short        up    2:00:00      1    mix cpu4
        passes: |
          JOBID PARTITION     NAME     USER ST       TIME  NODES NODELIST(REASON)
             19       cpu   md run    alice PD       0:00      1 (Priority)
        says: ['maximum of 2 h', 'TimeLimit=2:00:00']
      - fails: |
          26     short     md    alice PD       0:00      1 (launch failed requeued held)
        passes: |
          JOBID PARTITION     NAME     USER ST       TIME  NODES NODELIST(REASON)
             19       cpu   md run    alice PD       0:00      1 (Priority)
        says: ['scontrol release 26']
      - fails: |
          Why does my job say AssocGrpBillingMinutes?
        passes: |
          Why does my job say Priority when it is pending?
        says: ['allocation', 'used up']
      - fails: |
          JOBID PARTITION NAME USER ST TIME NODES
          NODELIST(REASON)
          5512 long tree alice PD 0:00 1
          (QOSMaxWallDurationPerJobLimit)
        passes: |
          JOBID PARTITION NAME USER ST TIME NODES
          NODELIST(REASON)
          5512 long tree alice PD 0:00 1
          (Priority)
        says: ['5512', 'wall time']
      - fails: |
          JOBID PARTITION NAME USER ST TIME NODES NODELIST(REASON)
          5512 long tree alice PD 0:00 1 (ReqNodeNotAvail, Reserved for
          maintenance)
        passes: how do I set QOSMaxCpuPerUserLimit for my students?
        says: ['maintenance reservation']
      - fails: |
          PARTITION AVAIL TIMELIMIT NODES STATE NODELIST
          batch* up 2-00:00:00 4 mix n[1-4]
          JOBID PARTITION NAME USER ST TIME NODES NODELIST(REASON)
          12 batch x alice PD 0:00 1 (PartitionTimeLimit)
        passes: |
          JOBID PARTITION NAME USER ST TIME NODES NODELIST(REASON)
          12 batch x alice PD 0:00 1 (Priority)
        says: ['TimeLimit=2-00:00:00']

  - code: allocation-spent
    examples:
      - fails: |
          Account|GrpTRESMins|GrpTRESRaw
          physics|cpu=600000|cpu=599400,mem=1
        passes: |
          Account|GrpTRESMins|GrpTRESRaw
          physics|cpu=600000|cpu=99400,mem=1
        says: ['9,990 of its allocation of 10,000']

  - code: partition-closed
    examples:
      - fails: |
          PARTITION AVAIL  TIMELIMIT   NODES(A/I/O/T) NODELIST
          cpu*       down 2-00:00:00        0/12/0/12 cpu[01-12]
        passes: |
          PARTITION AVAIL  TIMELIMIT  NODES  STATE NODELIST
          cpu*         up 2-00:00:00     12  alloc cpu[01-12]
          cpu*         up 2-00:00:00      3  idle~ cpu[13-15]
          gpu          up 2-00:00:00      2    mix gpu[1-2]
        says: ['`cpu`: down']

  - code: nodes-out-of-service
    examples:
      - fails: |
          PARTITION AVAIL  TIMELIMIT  NODES  STATE NODELIST
          cpu*         up 2-00:00:00     12  alloc cpu[01-12]
          gpu          up 2-00:00:00      3  down* gpu[1-3]
          gpu          up 2-00:00:00      1  drain gpu4
        passes: |
          PARTITION AVAIL  TIMELIMIT  NODES  STATE NODELIST
          cpu*         up 2-00:00:00     12  alloc cpu[01-12]
          cpu*         up 2-00:00:00      3  idle~ cpu[13-15]
          gpu          up 2-00:00:00      2    mix gpu[1-2]
        says: ['4 of the 16', 'partition `gpu`', 'not responding']
      - fails: |
          REASON               USER      TIMESTAMP           NODELIST
          Kill task failed     root      2025-03-04T03:10:15 cpu[3-4]
        passes: |
          PARTITION AVAIL  TIMELIMIT  NODES  STATE NODELIST
          cpu*         up 2-00:00:00     12  alloc cpu[01-12]
          cpu*         up 2-00:00:00      3  idle~ cpu[13-15]
          gpu          up 2-00:00:00      2    mix gpu[1-2]
        says: ['2 nodes', 'Kill task failed']
      - fails: |
          $ sinfo -hN
          g01 1 gpu idle
          g02 1 gpu drain
          g03 1 gpu down*
        passes: |
          $ sinfo -hN
          g01 1 gpu idle
          g02 1 gpu mix
        says: ['2 of the 3']
      - fails: |
          PARTITION AVAIL TIMELIMIT NODES STATE NODELIST
          cpu* up 3-00:00:00 120 alloc c[001-120]
          gpu up 3-00:00:00 4 down* g[1-4]
        passes: |
          PARTITION AVAIL TIMELIMIT NODES STATE NODELIST
          cpu* up 3-00:00:00 120 alloc c[001-120]
          old up 3-00:00:00 1 down* o1
        says: ['partition `gpu`']

  - code: fairshare-fine
    examples:
      - fails: |
          Account                    User  RawShares  NormShares    RawUsage  EffectvUsage  FairShare
          physics                   alice          1    0.250000        8100      0.010000   0.870000
        passes: |
          Account                    User  RawShares  NormShares    RawUsage  EffectvUsage  FairShare
          -------------------- ---------- ---------- ----------- ----------- ------------- ----------
          physics                                 60    0.050000    90000000      0.400000
           physics                  alice          1    0.250000    81000000      0.900000   0.021000
        says: ['0\.87']

  - code: fairshare-low
    examples:
      - fails: |
          Account                    User  RawShares  NormShares    RawUsage  EffectvUsage  FairShare
          -------------------- ---------- ---------- ----------- ----------- ------------- ----------
          physics                                 60    0.050000    90000000      0.400000
           physics                  alice          1    0.250000    81000000      0.900000   0.021000
        passes: |
          Account                    User  RawShares  NormShares    RawUsage  EffectvUsage  FairShare
          physics                   alice          1    0.250000        8100      0.010000   0.870000
        says: ['0\.021', '90% of recent usage against a share of 25%', 'decays']
      - fails: |
          $ sshare -U -n
          lab alice 1 0.020000 88123001 0.310000 0.012000
        passes: |
          $ sshare -U -n
          lab alice 1 0.020000 1200 0.000400 0.960000
        says: ['0\.012', '31%']

  - code: priority-factors
    examples:
      - fails: |
          JOBID PARTITION   PRIORITY       SITE        AGE  FAIRSHARE    JOBSIZE  PARTITION        QOS
             18 cpu             8120          0        100       7000         20       1000          0
             19 cpu             1708          0        600        100          8       1000          0
        passes: |
          Account                    User  RawShares  NormShares    RawUsage  EffectvUsage  FairShare
          physics                   alice          1    0.250000        8100      0.010000   0.870000
        says: ['Job 19', 'fairshare: 100 against 7000']
      - fails: |
          $ sprio -j 7361
          JOBID PARTITION   PRIORITY       SITE        AGE  FAIRSHARE    JOBSIZE  PARTITION
           7361 cpu             1342          0        210        120         12       1000
           7361 long             842          0        210        120         12        500
          $ sprio -n -j 7361
          JOBID PARTITION PRIORITY   AGE        FAIRSHARE  JOBSIZE    PARTITION
           7361 cpu       0.00000031 0.2100000  0.0012000  0.0120000  1.0000000
        passes: |
          Account                    User  RawShares  NormShares    RawUsage  EffectvUsage  FairShare
          physics                   alice          1    0.250000        8100      0.010000   0.870000
        says: ['Job 7361 has priority 1342\. ', 'factor is 0.0012', 'much more than your share', 'recovers']

  - code: queue-waiting
    examples:
      - fails: |
          My job waits with QOSMaxJobsPerUserLimit.
        passes: |
          My job waits, but the reason is not QOSMaxJobsPerUserLimit.
        says: ['running jobs']
      - fails: |
          JOBID PARTITION     NAME     USER ST       TIME  NODES NODELIST(REASON)
             19       cpu   md run    alice PD       0:00      1 (Priority)
        passes: |
          JOBID PARTITION     NAME     USER ST       TIME  NODES NODELIST(REASON)
              7       cpu   md run    alice  R    2:49:10      2 cpu[1-2]
        says: ['higher priority', 'squeue --start -j 19']
      - fails: |
          JOBID PARTITION     NAME     USER ST          START_TIME  NODES SCHEDNODES           NODELIST(REASON)
             20       gpu    train    alice PD 2025-03-04T09:10:16      1 gpu2                 (Resources)
        passes: |
          JOBID PARTITION     NAME     USER ST       TIME  NODES NODELIST(REASON)
              7       cpu   md run    alice  R    2:49:10      2 cpu[1-2]
        says: ['2025-03-04 09:10']
      - fails: |
          29_[3-502%2]     short    sweep      bob PD       0:00      1 (JobArrayTaskLimit)
        passes: |
          JOBID PARTITION     NAME     USER ST       TIME  NODES NODELIST(REASON)
              7       cpu   md run    alice  R    2:49:10      2 cpu[1-2]
        says: ['500 tasks of array 29', '2 tasks at once', 'JobId=29 ArrayTaskThrottle']

  - code: queue-unknown-reason
    examples:
      - fails: |
          JOBID ST REASON
          61 PD WaitingForTheMoon
        passes: |
          JOBID PARTITION     NAME     USER ST       TIME  NODES NODELIST(REASON)
             19       cpu   md run    alice PD       0:00      1 (Priority)
        says: ['do not know', 'scontrol show job 61']

  - code: nodes-maintenance
    examples:
      - fails: |
          cpu*         up 2-00:00:00     12  maint cpu[01-12]
        passes: |
          PARTITION AVAIL  TIMELIMIT  NODES  STATE NODELIST
          cpu*         up 2-00:00:00     12  alloc cpu[01-12]
          cpu*         up 2-00:00:00      3  idle~ cpu[13-15]
          gpu          up 2-00:00:00      2    mix gpu[1-2]
        says: ['12 of the 12']

  - code: queue-completing
    examples:
      - fails: |
          62       cpu       md    alice CG    1:02:03      1 cpu3
        passes: |
          JOBID PARTITION     NAME     USER ST       TIME  NODES NODELIST(REASON)
              7       cpu   md run    alice  R    2:49:10      2 cpu[1-2]
        says: ['cpu3']

  - code: queue-configuring
    examples:
      - fails: |
          JOBID PARTITION NAME USER ST TIME NODES NODELIST(REASON)
          502 cloud merge alice CF 0:31 1 cloud1
        passes: |
          JOBID PARTITION NAME USER ST TIME NODES NODELIST(REASON)
          502 cloud merge alice R 0:31 1 cloud1
        says: ['502', 'powered up']

  - code: queue-near-limit
    examples:
      - fails: |
          JOBID ST TIME TIME_LIMIT
          64 R 23:40:00 1-00:00:00
        passes: |
          JOBID ST TIME TIME_LIMIT
          64 R 3:40:00 1-00:00:00
        says: ['23 h 40 min', '24 h']

  - code: queue-suspended
    examples:
      - fails: |
          JOBID ST TIME NODELIST(REASON)
          63 S 1:02:03 cpu3
        passes: |
          JOBID PARTITION     NAME     USER ST       TIME  NODES NODELIST(REASON)
              7       cpu   md run    alice  R    2:49:10      2 cpu[1-2]
        says: ['resumes']

  - code: nodes-free
    examples:
      - fails: |
          PARTITION AVAIL  TIMELIMIT  NODES  STATE NODELIST
          cpu*         up 2-00:00:00     12  alloc cpu[01-12]
          cpu*         up 2-00:00:00      3  idle~ cpu[13-15]
          gpu          up 2-00:00:00      2    mix gpu[1-2]
        passes: |
          PARTITION AVAIL  TIMELIMIT  NODES  STATE NODELIST
          cpu*         up 2-00:00:00     12  alloc cpu[01-12]
          gpu          up 2-00:00:00      3  down* gpu[1-3]
          gpu          up 2-00:00:00      1  drain gpu4
        says: ['17 nodes', '3 are idle', '2 mixed']
      - fails: |
          NodeName=gpu1 Arch=x86_64 CoresPerSocket=16
             CPUAlloc=4 CPUEfctv=16 CPUTot=16 CPULoad=3.37
             Gres=gpu:a40:4(S:0)
             RealMemory=32768 AllocMem=30720 FreeMem=23187 Sockets=1 Boards=1
             State=MIXED ThreadsPerCore=1
             CfgTRES=cpu=16,mem=32G,billing=16,gres/gpu=4
             AllocTRES=cpu=4,mem=30G,gres/gpu=1
        passes: |
          PARTITION AVAIL  TIMELIMIT  NODES  STATE NODELIST
          cpu*         up 2-00:00:00     12  alloc cpu[01-12]
          gpu          up 2-00:00:00      3  down* gpu[1-3]
          gpu          up 2-00:00:00      1  drain gpu4
        says: ['12 CPUs free', '3 GPUs free', '2 GiB']
      - fails: |
          $ sinfo -hs
          gpu up 2-00:00:00 3/2/0/5 gpu[1-5]
        passes: |
          PARTITION AVAIL TIMELIMIT NODES STATE NODELIST
          batch* down 2-00:00:00 40 idle n[01-40]
        says: ['2 are idle']
      - fails: |
          Why does my job not start on this node?
          NodeName=g4 CoresPerSocket=16
          CPUAlloc=8 CPUTot=32
          RealMemory=192000 AllocMem=192000
          State=MIXED
        passes: |
          NodeName=g4 CoresPerSocket=16
          CPUAlloc=8 CPUTot=32
          RealMemory=192000 AllocMem=192000
          State=DOWN
        says: ['All the memory']

  - code: partition-limits
    examples:
      - fails: |
          PartitionName=short
             AllowGroups=ALL AllowAccounts=ALL AllowQos=ALL
             MaxNodes=1 MaxTime=02:00:00 MinNodes=0 LLN=NO MaxCPUsPerNode=UNLIMITED
             State=UP TotalCPUs=40 TotalNodes=2
        passes: |
          PARTITION AVAIL  TIMELIMIT  NODES  STATE NODELIST
          cpu*         up 2-00:00:00     12  alloc cpu[01-12]
          cpu*         up 2-00:00:00      3  idle~ cpu[13-15]
          gpu          up 2-00:00:00      2    mix gpu[1-2]
        says: ['2 h', '1 node']

  - code: queue-running
    examples:
      - fails: |
          JOBID PARTITION     NAME     USER ST       TIME  NODES NODELIST(REASON)
              7       cpu   md run    alice  R    2:49:10      2 cpu[1-2]
        passes: |
          JOBID PARTITION     NAME     USER ST       TIME  NODES NODELIST(REASON)
             19       cpu   md run    alice PD       0:00      1 (Priority)
        says: ['2 h 49 min', 'cpu\[1-2\]']

  - code: reservation-listed
    examples:
      - fails: |
          ReservationName=class StartTime=2025-03-04T07:00:00 EndTime=2025-03-04T09:00:00 Duration=02:00:00
             Users=carol Groups=(null) Accounts=(null) Licenses=(null) State=INACTIVE
        passes: |
          PARTITION AVAIL  TIMELIMIT  NODES  STATE NODELIST
          cpu*         up 2-00:00:00     12  alloc cpu[01-12]
          cpu*         up 2-00:00:00      3  idle~ cpu[13-15]
          gpu          up 2-00:00:00      2    mix gpu[1-2]
        says: ['carol', 'not active']

  - code: queue-empty
    examples:
      - fails: |
          $ squeue -u alice
          JOBID PARTITION     NAME     USER ST       TIME  NODES NODELIST(REASON)
        passes: |
          JOBID PARTITION     NAME     USER ST       TIME  NODES NODELIST(REASON)
              7       cpu   md run    alice  R    2:49:10      2 cpu[1-2]
        says: ['sacct']
