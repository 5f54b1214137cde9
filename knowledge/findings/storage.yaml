# Quotas and file systems that are out of bytes or of files.

findings:
  - code: disk-full
    examples:
      - fails: |
          Filesystem      Size  Used Avail Use% Mounted on
          /dev/sda3        20G   20G     0 100% /tmp
          nfs01:/home      40T   22T   18T  55% /home
        passes: |
          Filesystem      Size  Used Avail Use% Mounted on
          /dev/loop0       64M   64M     0 100% /snap/core20/1
          nfs01:/home      40T   22T   18T  55% /home
        says: ['/tmp', 'TMPDIR']
      - fails: |
          Filesystem      Inodes   IUsed IFree IUse% Mounted on
          nfs01:/export/projects/ab12
                         2000000 2000000     0  100% /projects/ab12
        passes: |
          Filesystem      Size  Used Avail Use% Mounted on
          /dev/loop0       64M   64M     0 100% /snap/core20/1
          nfs01:/home      40T   22T   18T  55% /home
        says: ['out of inodes', '2,000,000']

  - code: quota-full
    examples:
      - fails: |
          Disk quotas for user alice (uid 5001):
               Filesystem   space   quota   limit   grace   files   quota   limit   grace
          nfs01:/export/home
                           21504M* 20480M  25600M    none    120k       0       0
        passes: |
          Disk quotas for user alice (uid 5001):
               Filesystem  blocks   quota   limit   grace   files   quota   limit   grace
                /dev/sdb1 22020096* 20971520 26214400 6days  120000       0       0
        says: ['21 GiB of 20 GiB', 'expired', 'nfs01', 'more than 1 GiB']
      - fails: |
          Disk quotas for grp ab12 (gid 7001):
               Filesystem    used   quota   limit   grace   files   quota   limit   grace
                 /scratch  1.204T     10T     11T       - 1000000* 1000000 1000000      -
        passes: |
          Disk quotas for usr alice (uid 5001):
               Filesystem    used   quota   limit   grace   files   quota   limit   grace
                 /scratch    2.5T     10T     11T       -   41000       0       0       -
        says: ['group `ab12`', 'inodes', '1,000,000 files', 'another file system', 'tar -df .* && rm']
      - fails: |
          Block Limits                                    |     File Limits
          Filesystem Fileset type   GB  quota  limit  in_doubt    grace |  files  quota  limit in_doubt  grace  Remarks
          gpfs0      home    USR   104    100    120         0  expired |  51000      0      0       20   none
        passes: |
          Block Limits                                    |     File Limits
          Filesystem type  blocks  quota  limit  in_doubt    grace |  files  quota  limit in_doubt  grace  Remarks
          gpfs0      USR     104G   100G   120G         0   5 days |  51000      0      0       20   none
        says: ['104 GiB of 100 GiB', 'expired']

  - code: disk-quota-error
    examples:
      - fails: 'OSError: [Errno 122] Disk quota exceeded: ''/home/alice/.cache/huggingface/hub/tmp01'''
        passes: 'googleapiclient.errors.HttpError: 429 Quota exceeded for requests per minute'
        says: ['HF_HOME', '/home/alice/.cache']
      - fails: 'OSError: [Errno 122] Disk quota exceeded'
        passes: 'googleapiclient.errors.HttpError: 429 Quota exceeded for requests per minute'
        says: ['your home', '~/\.cache']

  - code: disk-space-error
    examples:
      - fails: 'sort: write failed: /tmp/sortQx81: No space left on device'
        passes: 'tail: inotify cannot be used: No space left on device'
        says: ['/tmp/sortQx81', 'TMPDIR']
      - fails: 'job.sh: line 3: cannot create temp file for here-document: No space left on device'
        passes: 'tail: inotify cannot be used: No space left on device'
        says: ['temporary directory', 'export TMPDIR']
      - fails: |
          no space left on device again
          mkdir: cannot create directory 'run2': No space left on device
        passes: 'tail: inotify cannot be used: No space left on device'
        says: ['run2', 'staff']
      - fails: |
          $ apptainer run --containall tool.sif
          OSError: [Errno 28] No space left on device
        passes: 'tail: inotify cannot be used: No space left on device'
        says: ['--workdir']

  - code: disk-fine
    examples:
      - fails: |
          Filesystem      Size  Used Avail Use% Mounted on
          /dev/loop0       64M   64M     0 100% /snap/core20/1
          nfs01:/home      40T   22T   18T  55% /home
        passes: /dev/sda3        20G   20G     0 100% /tmp
        says: ['55%']

  - code: disk-nearly-full
    examples:
      - fails: |
          Filesystem     Type 1K-blocks     Used Available Use% Mounted on
          /dev/sdb1      xfs  104857600 98566144   6291456  94% /data
        passes: |
          Filesystem      Size  Used Avail Use% Mounted on
          /dev/loop0       64M   64M     0 100% /snap/core20/1
          nfs01:/home      40T   22T   18T  55% /home
        says: ['6 GiB of 100 GiB']

  - code: quota-fine
    examples:
      - fails: |
          Disk quotas for usr alice (uid 5001):
               Filesystem    used   quota   limit   grace   files   quota   limit   grace
                 /scratch    2.5T     10T     11T       -   41000       0       0       -
        passes: |
          Disk quotas for user alice (uid 5001):
               Filesystem  blocks   quota   limit   grace   files   quota   limit   grace
                /dev/sdb1 22020096* 20971520 26214400 6days  120000       0       0
        says: ['2.5 TiB of 10 TiB']

  - code: quota-nearly-full
    examples:
      - fails: |
          Description                Space           # of files
          /home (user alice)         47G/50G           21k/500k
        passes: |
          Disk quotas for usr alice (uid 5001):
               Filesystem    used   quota   limit   grace   files   quota   limit   grace
                 /scratch    2.5T     10T     11T       -   41000       0       0       -
        says: ['94%']

  - code: quota-in-grace
    examples:
      - fails: |
          Disk quotas for user alice (uid 5001):
               Filesystem  blocks   quota   limit   grace   files   quota   limit   grace
                /dev/sdb1 22020096* 20971520 26214400 6days  120000       0       0
        passes: |
          Disk quotas for user alice (uid 5001):
               Filesystem   space   quota   limit   grace   files   quota   limit   grace
          nfs01:/export/home
                           21504M* 20480M  25600M    none    120k       0       0
        says: ['6days', '105%']

details:
  contained-detail: '(?:apptainer|singularity) (?:run|exec|shell) (?:.* )?--contain(?:all)?\b'
