# Files, networks and licences that a job cannot reach.

findings:
  - code: filesystem-fault
    about: The file system returns errors
    pattern:
      - 'Stale (?:NFS )?file handle'
      - '\[Errno 5\] Input/output error'
      - ': (?:Remote I/O|Input/output) error'
      - 'Cannot send after transport endpoint shutdown'
      - '(?:\[Errno 107\]|cannot \w+.*:) Transport endpoint is not connected'
      - 'LustreError: .*(?:evicted|rc = -\d+)'
    topic: slow-filesystem
    needs_staff: true
    tier: root
    explains: [bus-error, read-only]
    details: [path-detail]
    common: true
    summary: >-
      The file system failed[[ on {{ match.path }}]]: the node lost contact with the storage server, or a part
      of it is down. That is normally the cluster's fault, not your code's.
    fix: >-
      Send staff the path, the node's name, the job id and the time. Resubmit once it is mended, and check
      files that were being written. A stale file handle can also mean that another job replaced the file.
    examples:
      - fails: |
          Traceback (most recent call last):
            File "/home/alice/train.py", line 88, in <module>
              main()
          OSError: [Errno 116] Stale file handle: '/scratch/ab12/out.h5'
        passes: |
          PermissionError: [Errno 13] Permission denied: '/projects/ab12/data.csv'
        says: ['/scratch/ab12/out\.h5', 'staff']
      - fails: |
          cp: error reading '/lustre/ab12/in.nc': Cannot send after transport endpoint shutdown
        passes: |
          PermissionError: [Errno 13] Permission denied: '/projects/ab12/data.csv'
        says: ['staff']

  - code: licence-in-use
    about: Every licence is in use
    pattern:
      - 'Licensed number of users already reached'
      - 'Maximum number of users for (?P<feature>\w+) reached'
      - '(?:License Manager Error|[Ll]icensing error:)\s?-4\b'
      - '(?i:all licenses (?:are )?in use|not enough .{0,30}licenses)'
    topic: software-licenses
    explains: [licence-failed, licence-not-valid]
    details: [licence-detail]
    summary: >-
      Every licence[[ for {{ match.feature }}]] is in use[[ (error -{{ match.number }})]], so the checkout
      failed.
    fix: >-
      Wait, close idle sessions, or run fewer jobs at once. If Slurm tracks the licence (`scontrol show
      licenses`), `#SBATCH --licenses=NAME:1` makes the job wait for a free seat. This shows who has them.
    command: lmutil lmstat -a -c {{ match.server | PORT@SERVER }}
    examples:
      - fails: |
          Licensed number of users already reached.
          Feature:       solver
          License path:  27000@lic.example.org
          FlexNet Licensing error:-4,132
        passes: |
          Cannot connect to license server system.
          Feature:       solver
          License path:  27000@lic.example.org
          FlexNet Licensing error:-15,132
        says: ['solver', '-4', '27000@lic']

  - code: licence-not-valid
    about: The licence has expired or does not cover this
    pattern:
      - 'No such feature exists'
      - '(?:Feature|[Ll]icense) has expired'
      - 'Invalid host\. The hostid'
      - '(?:License Manager Error|[Ll]icensing error:)\s?-(?:5|9|10|38|39)\b'
    topic: software-licenses
    needs_staff: true
    explains: [licence-failed]
    details: [licence-detail]
    summary: >-
      The licence[[ for {{ match.feature }}]] has expired, or does not cover this feature, user or machine[[
      (error -{{ match.number }})]].
    fix: >-
      Make sure that no licence file of your own is used instead of the site's. Otherwise send staff the
      product, its version and this error.
    examples:
      - fails: |
          Feature has expired.
          Feature:       solver
          License path:  27000@lic.example.org
          FlexNet Licensing error:-10,132
        passes: |
          Licensed number of users already reached.
          Feature:       solver
          License path:  27000@lic.example.org
          FlexNet Licensing error:-4,132
        says: ['-10']

  - code: licence-server-down
    about: The licence server cannot be reached
    pattern:
      - 'Cannot connect to license server'
      - '[Ll]icense server (?:machine|system) is down'
      - '(?:License Manager Error|[Ll]icensing error:)\s?-(?:15|96|97)\b'
    topic: software-licenses
    needs_staff: true
    explains: [licence-failed]
    details: [licence-detail]
    summary: >-
      The program cannot reach the licence server[[ {{ match.server }}]][[ (error -{{ match.number }})]]. It
      is down or blocked from this node, or the address is out of date.
    fix: >-
      Load the application's module and remove any old `LM_LICENSE_FILE` of your own. Test the server from the
      same node, and send staff the result.
    command: lmutil lmstat -a -c {{ match.server | PORT@SERVER }}
    examples:
      - fails: |
          Cannot connect to license server system.
          Feature:       solver
          License path:  27000@lic.example.org
          FlexNet Licensing error:-15,132
        passes: |
          Licensed number of users already reached.
          Feature:       solver
          License path:  27000@lic.example.org
          FlexNet Licensing error:-4,132
        says: ['-15', '27000@lic']

  - code: no-internet
    about: A download fails for lack of a network
    pattern:
      - '(?:urlopen error|new connection:) \[Errno (?:101|-3|-2|110)\]'
      - 'Could not resolve host: (?P<host>[\w.-]+\.[a-z]{2,})'
      - 'unable to resolve host address'
      - 'gaierror: \[Errno -[23]\]'
      - '(?:Failed to connect to|connect to host) (?P<host_2>[\w.-]+\.(?:com|org|co|io|gov)) port \d+.*(?:timed out|unreachable)'
      - 'couldn''t connect to ''(?P<host_3>https://huggingface\.co)'
      - 'CondaHTTPError: HTTP 000'
      - 'wandb: Network error'
      - 'Connection to (?P<host_4>[\w.-]+\.[a-z]{2,}) timed out\. \(connect'
      - 'NameResolutionError'
      - ':(?:443|80)\.\.\. failed: (?:Network is unreachable|Connection timed out)'
      - 'dial tcp.*(?::443: (?:i/o timeout|connect: network is unreachable)|no such host)'
      - 'tcp connect error: (?:Network is unreachable|Connection timed out|No route to host)'
      - 'failed to lookup address information: (?:Temporary failure|Try again)'
      - 'ConnectError: \[Errno (?:101|-3)\]'
      - 'Download error \(6\) Could(?:n''t| not) resolve host'
      - 'getaddrinfo EAI_AGAIN (?P<host_5>[\w.-]+\.[a-z]{2,})'
    topic: no-internet-on-nodes
    tier: error
    details: [internet-detail]
    common: true
    summary: >-
      The program could not reach {{ match.host | the internet }}. Compute nodes often have no internet
      access.
    fix: >-
      Download or install first on a login node, to shared storage, and let the job work offline (`HF_HUB_OFFLINE=1`
      for Hugging Face, `WANDB_MODE=offline` for Weights & Biases, `uv run --no-sync` for uv). If your centre has a
      proxy, set `https_proxy`. If it fails on the login node too, check the address, then fetch it elsewhere and
      copy it over (`pip download` for Python packages), or tell staff.
    examples:
      - fails: |
          Traceback (most recent call last):
            File "/home/alice/train.py", line 88, in <module>
              main()
          OSError: We couldn't connect to 'https://huggingface.co' to load this file.
        passes: |
          PermissionError: [Errno 13] Permission denied: '/projects/ab12/data.csv'
        says: ['HF_HUB_OFFLINE']
      - fails: |
          Traceback (most recent call last):
            File "/home/alice/train.py", line 88, in <module>
              main()
          requests.exceptions.ConnectionError: HTTPSConnectionPool(host='huggingface.co', port=443): Max retries exceeded with url: /gpt2/config.json (Caused by NewConnectionError('Failed to establish a new connection: [Errno 101] Network is unreachable'))
        passes: |
          HTTPSConnectionPool(host='huggingface.co', port=443): 401 Client Error: Unauthorized
        says: ['huggingface\.co', 'HF_HUB_OFFLINE']
      - fails: |
          Caused by: tcp connect error: Network is unreachable (os error 101)
        passes: |
          PermissionError: [Errno 13] Permission denied: '/projects/ab12/data.csv'
      - fails: |
          Caused by: failed to lookup address information: Temporary failure in name resolution
        passes: |
          PermissionError: [Errno 13] Permission denied: '/projects/ab12/data.csv'
      - fails: |
          httpx.ConnectError: [Errno 101] Network is unreachable
        passes: |
          PermissionError: [Errno 13] Permission denied: '/projects/ab12/data.csv'
      - fails: |
          Download error (6) Couldn't resolve host name [https://conda.example.org/conda-forge/noarch/repodata.json]
        passes: |
          PermissionError: [Errno 13] Permission denied: '/projects/ab12/data.csv'
      - fails: |
          npm ERR! request to https://registry.example.org/x failed, reason: getaddrinfo EAI_AGAIN registry.example.org
        passes: |
          PermissionError: [Errno 13] Permission denied: '/projects/ab12/data.csv'

  - code: container-read-only
    about: A write to a container's image
    topic: containers
    tier: error
    computed: true
    summary: >-
      The program tried to write to {{ match.path | a path }} inside the container, whose image is read-only.
    fix: >-
      Bind a writable directory there with `--bind HOST_DIR:INSIDE_DIR`, or add `--writable-tmpfs` for small,
      throwaway changes.
    examples:
      - fails: |
          $ apptainer exec tool.sif annotate
          OSError: [Errno 30] Read-only file system: '/opt/tool/cache'
        passes: |
          OSError: [Errno 30] Read-only file system: '/opt/tool/cache'
        says: ['/opt/tool/cache', '--bind']

  - code: hdf5-locking
    about: HDF5 cannot lock a file
    pattern: 'unable to lock file, errno = (?P<errno>\d+)'
    topic: slow-filesystem
    tier: error
    common: true
    summary: >-
      HDF5 could not lock the file (errno {{ match.errno }}). Errno 11 means that another process has it open;
      others mean that this file system has no locks.
    fix: Close the file in other jobs and notebooks. If no other process has it open, turn locking off.
    command: export HDF5_USE_FILE_LOCKING=FALSE
    examples:
      - fails: |
          OSError: Unable to create file (unable to lock file, errno = 38, error message = 'Function not implemented')
        passes: |
          PermissionError: [Errno 13] Permission denied: '/projects/ab12/data.csv'
        says: ['HDF5_USE_FILE_LOCKING']

  - code: no-display
    about: A program tries to open a window
    pattern:
      - 'no display name and no \$DISPLAY'
      - '(?:could not|cannot) connect to (?:display|X server)'
      - 'which requires the ''\w+'' interactive framework, as ''headless'' is currently running'
    topic: interactive-job
    tier: error
    common: true
    summary: The program tried to open a window, but the job has no display.
    fix: >-
      In a batch job, write plots to files, with this for Matplotlib and Qt. For a real window, log in with
      `ssh -X` and use `srun --x11 --pty bash`, if your centre allows it.
    command: export MPLBACKEND=Agg QT_QPA_PLATFORM=offscreen
    examples:
      - fails: |
          _tkinter.TclError: no display name and no $DISPLAY environment variable
        passes: |
          echo $DISPLAY
        says: ['Agg']
      - fails: |
          ImportError: Cannot load backend 'TkAgg' which requires the 'tk' interactive framework, as 'headless' is currently running
        passes: |
          echo $DISPLAY

  - code: read-only
    about: A write to a read-only file system
    pattern:
      - '\[Errno 30\] Read-only file system(?:: ''(?P<path>[^'']+)'')?'
      - ': Read-only file system'
    topic: file-permissions
    tier: error
    common: true
    computed: true
    summary: >-
      The program tried to write to {{ match.path | a path }} on a file system that is read-only here.
      Container images always are, and some storage is on compute nodes.
    fix: >-
      Write to scratch or project storage instead; in a container, add it with `--bind DIR`. If the path looks cut
      short, a variable in it was empty. If you could write there before, the storage may have a fault: send staff
      the path and the node's name.
    examples:
      - fails: |
          OSError: [Errno 30] Read-only file system: '/opt/tool/cache'
        passes: |
          PermissionError: [Errno 13] Permission denied: '/projects/ab12/data.csv'
        says: ['/opt/tool/cache']

  - code: temp-name-taken
    about: Permission denied on a name directly in /tmp
    pattern:
      - '\[Errno 13\] Permission denied: ''(?P<path>/tmp/[\w.+-]+)'''
      - '(?:sh|line \d+): (?P<path_2>/tmp/[\w.+-]+\.(?:log|txt|out|lock|pid)): Permission denied'
    topic: file-permissions
    tier: error
    explains: [permission-denied]
    common: true
    summary: >-
      You have no permission for {{ match.path }}. Everyone on a node shares `/tmp`, so another user's run has
      probably made that name first.
    fix: >-
      See who owns it with this, on that node. Point `TMPDIR`, or the program's own setting, at a directory of your
      own. If the name is fixed in a program that the centre provides, only staff can mend it: send them this error.
    command: ls -ld {{ match.path | PATH }}
    examples:
      - fails: 'PermissionError: [Errno 13] Permission denied: ''/tmp/solver.lock'''
        passes: 'PermissionError: [Errno 13] Permission denied: ''/projects/ab12/tmp/solver.lock'''
        says: ['another user', 'ls -ld /tmp/solver\.lock']
      - fails: 'job.sh: line 5: /tmp/run.log: Permission denied'
        passes: 'job.sh: line 5: /tmp/run.sh: Permission denied'

  - code: permission-denied
    about: Permission denied on a file
    pattern:
      - '\[Errno 13\] Permission denied(?:: ''(?P<path>[^'']+)'')?'
      - '(?:cannot|can''t|[Ff]ailed to|[Uu]nable to) [a-z ]+ [^\w\s/.~]{1,3}(?P<path_2>[\w/.~][\w/.~+-]*)\S*: Permission denied'
      - '(?:^|[\s\"''])(?P<path_3>[\w.~-]*/[^\s''\":]+)"?(?: failed)?: Permission denied'
    topic: file-permissions
    tier: error
    unless: [script-not-executable]
    common: true
    summary: You have no permission for {{ match.path | a file }}, or for a directory above it.
    fix: >-
      See which step blocks you, and compare its group with `id`. Its owner can grant access with `chmod` or
      `setfacl`; otherwise use a directory of your own. If the path looks cut short, a variable in it was empty. If
      it used to work and you changed nothing, send staff this listing.
    command: namei -l {{ match.path | /FULL/PATH }}
    examples:
      - fails: |
          Traceback (most recent call last):
            File "/home/alice/train.py", line 88, in <module>
              main()
          PermissionError: [Errno 13] Permission denied: '/projects/ab12/data.csv'
        passes: |
          alice@login.example.org: Permission denied (publickey).
        says: ['namei -l /projects/ab12/data.csv']
      - fails: |
          mkdir: cannot create directory ‘/results’: Permission denied
        passes: |
          OSError: [Errno 30] Read-only file system: '/opt/tool/cache'
        says: ['namei -l /results']

  - code: script-not-executable
    about: A script may not be executed
    pattern: '(?:sh|line \d+): (?P<path>\./[^\s''\":]+|[^\s''\":]+\.sh): Permission denied'
    topic: file-permissions
    tier: error
    common: true
    summary: >-
      The shell was refused {{ match.path }}. If you were running it, it is probably not marked as executable. If
      you were writing it, with `>`, you may not write there.
    fix: >-
      To run it, mark it with this; if it is marked already, its file system may forbid running programs (`noexec`).
      To write it, use a directory of your own, and check that no variable in the path was empty.
    command: chmod u+x {{ match.path | FILE }}
    examples:
      - fails: |
          /var/spool/slurmd/job4471/slurm_script: line 14: ./run.sh: Permission denied
        passes: |
          PermissionError: [Errno 13] Permission denied: '/projects/ab12/data.csv'
        says: ['chmod u\+x \./run\.sh']

  - code: licence-failed
    about: A licence checkout failed
    pattern:
      - 'License checkout failed'
      - 'Cannot find license file'
      - '(?i:FlexNet Licensing|FLEXlm) error'
      - 'Failed to check\s?out licen'
    topic: software-licenses
    tier: error
    details: [licence-detail]
    summary: >-
      The program could not check out a licence[[ for {{ match.feature }}]][[ (error -{{ match.number }})]].
    fix: >-
      Load the application's module, which sets the licence server, and check `LM_LICENSE_FILE`. If it still
      fails, send staff the whole error.
    command: lmutil lmstat -a -c {{ match.server | PORT@SERVER }}
    examples:
      - fails: |
          License checkout failed.
          License Manager Error -1
        passes: |
          Licensed number of users already reached.
          Feature:       solver
          License path:  27000@lic.example.org
          FlexNet Licensing error:-4,132
        says: ['error -1']

  - code: container-path-missing
    about: A path is not visible in the container
    topic: containers
    tier: error
    computed: true
    summary: >-
      The container cannot find {{ match.path }}. Only a few of the host's directories, such as home, are
      visible inside.
    fix: Add its directory with `--bind DIR` after `apptainer exec`.
    examples:
      - fails: |
          $ apptainer exec tool.sif python /scratch/ab12/run.py
          python: can't open file '/scratch/ab12/run.py': [Errno 2] No such file or directory
        passes: |
          python: can't open file '/scratch/ab12/run.py': [Errno 2] No such file or directory
        says: ['--bind']

  - code: path-missing
    about: A path in the job script does not exist
    pattern:
      - '(?:slurm_script|\.sh|\.sbatch|\.slurm): line \d+: (?:cd: )?(?P<path>[^\s:]+): No such file or directory'
      - 'can''t open file ''(?P<path_2>[^'']+)'': \[Errno 2\]'
    topic: write-job-script
    tier: error
    unless: [environment-missing]
    common: true
    computed: true
    summary: >-
      The job cannot find {{ match.path }}. A relative path starts from the directory in which you ran
      `sbatch`, not from where the script is, and each node has its own `/tmp`.
    fix: >-
      Give the full path, on storage that the compute nodes see, or `cd` there first (or use `#SBATCH
      --chdir`).
    command: ls -ld {{ match.path }}
    examples:
      - fails: |
          /var/spool/slurmd/job4471/slurm_script: line 14: ./solver: No such file or directory
        passes: |
          /var/spool/slurmd/job4471/slurm_script: line 14: env/bin/activate: No such file or directory
        says: ['\./solver', 'sbatch']

details:
  path-detail:
    - '(?:error|handle|shutdown|connected): ''(?P<path>/[^'']+)'''
    - '(?P<path_2>/[\w/.-]+)\S*: (?:Stale|Input/output)'
  internet-detail: 'ConnectionPool\(host=''(?P<host>[\w.-]+)'''
  licence-detail:
    - 'Feature: (?P<feature>\w+)'
    - '(?P<server>\b\d{4,5}@[\w.-]*\w)'
    - '(?:License Manager Error|[Ll]icensing error:)\s?-(?P<number>\d+)'
