# Failures of logins, editors, portals and transfer tools, beyond ssh's own.

findings:
  - code: ssh-password-refused
    about: The server refuses a password
    pattern:
      - 'Permission denied, please try again'
      - 'Permission denied \((?:[\w-]+,)*(?:password|keyboard-interactive)[\w,-]*\)'
    topic: login-problems
    tier: error
    vague: true
    common: true
    unless: [mpi-daemon-failed, tunnel-port-taken, tunnel-stale]
    summary: >-
      The server was reached, but refused that user name with that password or key.
    fix: >-
      Check the user name and the host, as in `ssh USER@HOST`, and that this is the password for that machine;
      nothing shows as you type. Some centres need a key or a second factor too. Stop after a few tries: if it is
      expired or locked, or a new account is not active yet, staff must reset it.
    examples:
      - fails: |
          alice@login.example.org's password:
          Permission denied, please try again.
        passes: 'Last login: Mon Mar  3 09:12:44 2025'
        says: ['user name']

  - code: ssh-host-unverified
    about: ssh does not trust the host's key
    pattern: 'Host key verification failed'
    topic: login-problems
    tier: error
    unless: [ssh-host-key-changed, mpi-daemon-failed, mpi-daemon-lost]
    summary: >-
      ssh does not know this host's key, or has stored another, and could not ask you about it.
    fix: >-
      Run `ssh USER@HOST` once by hand from the same machine, compare the fingerprint with the published one, and
      answer `yes`. If the key has changed and the centre confirms that, first remove the old one from
      `known_hosts` with `ssh-keygen -R HOST`. If it comes from `mpirun` in a job, use the site's MPI module,
      which needs no ssh.
    examples:
      - fails: 'Host key verification failed.'
        passes: 'Warning: Permanently added ''login.example.org'' (ED25519) to the list of known hosts.'
        says: ['ssh-keygen -R']

  - code: ssh-dropped
    about: An open ssh session was cut
    pattern:
      - '(?:client_loop: send disconnect|packet_write_wait: Connection to \S+ port \d+): (?:Broken pipe|Connection reset)'
      - 'Timeout, server \S+ not responding'
    topic: login-problems
    tier: error
    vague: true
    summary: >-
      The connection was cut, usually by a router or VPN that drops idle connections, or by your computer going to
      sleep. Submitted jobs carry on.
    fix: >-
      Put `ServerAliveInterval 60` in `~/.ssh/config` on your own computer, and work inside `tmux`, so that a drop
      loses nothing. For a copy, use `rsync -P`, which resumes. If it happens straight after every login, tell
      staff.
    examples:
      - fails: 'client_loop: send disconnect: Broken pipe'
        passes: 'Connection to login.example.org closed.'
        says: ['ServerAliveInterval']

  - code: ssh-no-shell
    about: The login node cannot start a shell
    pattern: '(?:shell|exec) request failed on channel \d'
    topic: login-problems
    needs_staff: true
    summary: >-
      You were let in, but the login node could not start your shell. Usually you are at your limit of processes
      there, or the node is overloaded.
    fix: >-
      Close editors and other sessions, and try another login node. Staff can end your leftover processes, such as
      VS Code servers.
    examples:
      - fails: 'shell request failed on channel 0'
        passes: 'X11 forwarding request failed on channel 0'
        says: ['processes']

  - code: scp-no-sftp
    about: The server has no SFTP for scp
    pattern: 'subsystem request failed on channel \d'
    topic: data-transfer
    summary: >-
      This host does not offer SFTP, which `scp` uses from OpenSSH 9.
    fix: >-
      Use the centre's transfer host if it has one, or `rsync`. `scp -O` uses the older protocol.
    examples:
      - fails: 'subsystem request failed on channel 0'
        passes: 'X11 forwarding request failed on channel 0'
        says: ['scp -O']

  - code: ssh-no-agent
    about: No ssh agent is running
    pattern: 'Could not open a connection to your authentication agent'
    topic: ssh-config
    tier: error
    summary: >-
      `ssh-add` needs an agent, and none is running in this shell.
    fix: >-
      Start one with `eval "$(ssh-agent -s)"`, and add the key again. Or do without: `ssh -i KEY USER@HOST`.
    examples:
      - fails: 'Could not open a connection to your authentication agent.'
        passes: 'Identity added: /home/alice/.ssh/id_ed25519 (alice@laptop)'
        says: ['ssh-agent']

  - code: ssh-agent-refuses
    about: The ssh agent will not use a key
    pattern: 'signing failed[^\n]{0,120}agent refused operation'
    topic: login-problems
    explains: [ssh-key-refused, ssh-password-refused]
    summary: >-
      The agent on your own computer would not use the key. Usually the key's file is readable by others, or a
      confirmation or a touch was missed.
    fix: >-
      Run `chmod 600 KEY` and `ssh-add KEY`. To leave the agent out, use
      `ssh -o IdentityAgent=none -i KEY USER@HOST`.
    examples:
      - fails: 'sign_and_send_pubkey: signing failed: agent refused operation'
        passes: 'Identity added: /home/alice/.ssh/id_ed25519 (alice@laptop)'
        says: ['chmod 600']

  - code: ssh-other-openssl
    about: ssh or git loads another OpenSSL
    pattern:
      - 'OpenSSL version mismatch\. Built against'
      - 'lib(?:k5crypto|ssh)\.so[.\d]*: undefined symbol: EVP_KDF'
    topic: shared-library-missing
    explains: [symbol-missing]
    summary: >-
      A system program, such as `ssh` or `git`, has picked up another OpenSSL than its own, from conda or a module
      on `LD_LIBRARY_PATH`.
    fix: >-
      Take conda's `lib` folder out of `LD_LIBRARY_PATH`, also in `~/.bashrc`. For one command, put
      `LD_LIBRARY_PATH=` and a space in front of it.
    examples:
      - fails: 'OpenSSL version mismatch. Built against 30000070, you have 30200010'
        passes: 'OpenSSH_9.2p1 Debian-2, OpenSSL 3.0.11 19 Sep 2023'
        says: ['LD_LIBRARY_PATH']

  - code: tunnel-prohibited
    about: The server does not allow this forwarding
    pattern: 'open failed: administratively prohibited'
    topic: port-forwarding
    summary: >-
      The server would not forward the connection. Either the site forbids tunnels through it, or it cannot find
      the host that you named.
    fix: >-
      Check the node's name in the command. If it is right, use the centre's web portal, or ask
      {{ site.support_email }} which way is allowed.
    examples:
      - fails: 'channel 2: open failed: administratively prohibited: open failed'
        passes: 'channel 2: open failed: connect failed: Connection refused'
        says: ['forbids']

  - code: tunnel-stale
    about: A shared ssh connection cannot open a port
    pattern: 'forwarding request failed: Port forwarding failed'
    topic: port-forwarding
    unless: [tunnel-port-taken]
    summary: >-
      The port is already in use on your side, usually by an earlier tunnel that a shared ssh connection keeps
      open.
    fix: >-
      Close that connection with `ssh -O exit HOST` and start again, or choose another port.
    examples:
      - fails: 'mux_client_forward: forwarding request failed: Port forwarding failed'
        passes: 'debug1: Local forwarding listening on 127.0.0.1 port 8888.'
        says: ['another port']

  - code: x11-no-display
    about: A program finds no display
    pattern:
      - '(?:Can''t|[Cc]annot|[Uu]nable to) open (?:X )?display'
      - 'No X11 DISPLAY variable was set'
    topic: x11-forwarding
    tier: error
    common: true
    unless: [x11-forwarding-ended, no-display, x11-authority]
    summary: >-
      The program wants to open a window, but no display is forwarded to this shell.
    fix: >-
      Start an X server on your own computer (XQuartz or MobaXterm), and log in afresh with `ssh -X`. Do not set
      `DISPLAY` by hand. On a compute node, the interactive job must forward it too. Use `srun --x11 --pty bash`
      for that. In a batch job, use the program's mode without windows, or `xvfb-run -a PROGRAM`.
    examples:
      - fails: 'Error: Can''t open display:'
        passes: 'DISPLAY=localhost:10.0'
        says: ['ssh -X']

  - code: qt-cursor-library
    about: Qt 6 may lack its cursor library
    pattern: 'libxcb-cursor0 is needed to load the Qt xcb platform plugin'
    topic: headless-plotting
    tier: error
    unless: [x11-forwarding-ended, no-display]
    explains: [qt-no-platform]
    summary: >-
      Qt could not load its X11 plugin. Usually the library `libxcb-cursor` is missing, which Qt needs from 6.5 on.
    fix: >-
      In a conda environment, install it as below; a Qt from `pip` may also need `$CONDA_PREFIX/lib` on
      `LD_LIBRARY_PATH`. Otherwise ask staff for it. If it still fails, `QT_DEBUG_PLUGINS=1` names what is missing.
      If you need no window, set `QT_QPA_PLATFORM=offscreen` instead.
    command: conda install -c conda-forge xcb-util-cursor
    examples:
      - fails: 'qt.qpa.plugin: From 6.5.0, xcb-cursor0 or libxcb-cursor0 is needed to load the Qt xcb platform plugin.'
        passes: |
          qt.qpa.xcb: could not connect to display
          qt.qpa.plugin: From 6.5.0, xcb-cursor0 or libxcb-cursor0 is needed to load the Qt xcb platform plugin.
        says: ['xcb-util-cursor']

  - code: qt-no-platform
    about: A Qt program cannot start its window system
    pattern:
      - '[Cc]ould not (?:load|find) the Qt platform plugin'
      - 'no Qt platform plugin could be initialized'
    topic: headless-plotting
    tier: error
    unless: [x11-forwarding-ended, no-display]
    summary: >-
      A Qt program could not open a window. There is no display, as in any batch job, or a library that it needs
      for one is missing.
    fix: >-
      For a real window, log in with `ssh -X`. If other programs do open theirs, run it with `QT_DEBUG_PLUGINS=1`,
      which names the missing library. To run without windows, set the variable below; for OpenCV, install
      `opencv-python-headless` instead.
    command: 'export QT_QPA_PLATFORM=offscreen'
    examples:
      - fails: 'qt.qpa.plugin: Could not load the Qt platform plugin "xcb" in "" even though it was found.'
        passes: 'QStandardPaths: XDG_RUNTIME_DIR not set, defaulting to ''/tmp/runtime-alice'''
        says: ['offscreen']

  - code: opengl-over-x11
    about: OpenGL fails over a forwarded display
    pattern:
      - 'libGL error: (?:failed to load driver|No matching fbConfigs)'
      - 'X Error of failed request: (?:GLXBad\w+|BadValue[^\n]*\s+Major opcode of failed request: \d+ \(GLX\))'
      - 'QOpenGLWidget: Failed to create context'
      - 'extension "GLX" missing on display'
      - 'couldn''t find RGB GLX visual'
    topic: remote-desktop
    tier: error
    summary: >-
      The program needs OpenGL, which works poorly or not at all over X11 forwarding.
    fix: >-
      Use the centre's remote desktop, if it has one, or the program's software rendering (MATLAB has
      `-softwareopengl`; others may obey `LIBGL_ALWAYS_SOFTWARE=1`). If the window opens anyway, ignore the
      message.
    examples:
      - fails: 'libGL error: failed to load driver: swrast'
        passes: 'OpenGL renderer string: llvmpipe (LLVM 15.0.6, 256 bits)'
        says: ['remote desktop']
      - fails: |
          QOpenGLWidget: Failed to create context
        passes: |
          OpenGL renderer string: llvmpipe (LLVM 15.0.6, 256 bits)
      - fails: |
          Xlib:  extension "GLX" missing on display "localhost:10.0".
        passes: |
          OpenGL renderer string: llvmpipe (LLVM 15.0.6, 256 bits)
      - fails: |
          Error: couldn't find RGB GLX visual or fbconfig
        passes: |
          OpenGL renderer string: llvmpipe (LLVM 15.0.6, 256 bits)

  - code: runtime-directory
    about: A job inherits the login node's runtime directory
    pattern:
      - 'Permission denied:? ''/run/user/\d+'
      - '(?:mkdir|stat|lstat) /run/user/\d+\S*: (?:permission denied|no such file)'
    topic: jupyter
    explains: [permission-denied]
    summary: >-
      The program tries to use a folder under `/run/user`, which exists only where you have logged in. The job
      inherited that setting from the login node.
    fix: >-
      Put this in the job script, before the program.
    command: 'unset XDG_RUNTIME_DIR'
    examples:
      - fails: 'PermissionError: [Errno 13] Permission denied: ''/run/user/5123'''
        passes: 'PermissionError: [Errno 13] Permission denied: ''/data/run'''
        says: ['XDG_RUNTIME_DIR']

  - code: vscode-cannot-start
    about: VS Code's server does not start
    pattern:
      - 'Failed to parse remote port from server output'
      - 'The process tried to write to a nonexistent pipe'
      - '(?:Failed to install the VS Code Server|The VS Code Server failed to start)'
    topic: vscode-remote
    tier: error
    vague: true
    summary: >-
      VS Code could not log in, or could not start its server on the cluster. The reason is a few lines higher in
      its log.
    fix: >-
      Try plain `ssh` to the same host. If that fails, mend it first. If it works, check that your home is under
      quota and that `~/.bashrc` prints nothing and starts no other shell. Then remove `~/.vscode-server`, which
      also removes remote extensions, and reconnect.
    examples:
      - fails: 'Failed to parse remote port from server output'
        passes: 'Resolved "ssh-remote+cluster" to "port 51234"'
        says: ['\.vscode-server', 'quota']

  - code: ondemand-not-submitted
    about: Open OnDemand could not submit a session
    pattern: 'Failed to submit session with the following error'
    topic: open-ondemand
    tier: error
    vague: true
    summary: >-
      The portal's app is a batch job, and the scheduler refused it. The reason follows that line.
    fix: >-
      Change the account, queue, time or size in the form to what you may use, and check that your home is under
      quota. If you have just joined a project, choose Help, Restart Web Server. If it stays, paste the whole
      message.
    examples:
      - fails: 'Failed to submit session with the following error:'
        passes: 'Session was successfully created.'
        says: ['form']

  - code: ondemand-bad-state
    about: An Open OnDemand session is in a bad state
    pattern: 'session has entered a bad state'
    topic: open-ondemand
    tier: error
    summary: >-
      The portal cannot tell what state the session's job is in: it is held or suspended, or the scheduler is not
      answering.
    fix: >-
      Look for the job with `squeue -u $USER`. Delete the session and start another. If that does the same, send
      staff its job id.
    examples:
      - fails: 'Your session has entered a bad state. Feel free to contact support for further information.'
        passes: 'Session was successfully created.'
        says: ['Delete']

  - code: ondemand-no-account
    about: Open OnDemand finds no cluster account
    pattern:
      - 'failed to map user'
      - 'user has a disabled shell'
    topic: open-ondemand
    needs_staff: true
    summary: >-
      You signed in to the portal, but it finds no active cluster account for that identity.
    fix: >-
      Sign in with the identity that your account was made for, in a private window. If the account is new,
      expired or not yet applied for, staff must set it up.
    examples:
      - fails: 'Error -- failed to map user (alice@example.org)'
        passes: 'Session was successfully created.'
        says: ['account']

  - code: hub-spawn-failed
    about: JupyterHub could not start the user's server
    pattern:
      - 'Spawn failed: '
      - 'Server at \S+ didn''t respond in \d+ seconds'
    topic: jupyter
    tier: error
    vague: true
    summary: >-
      JupyterHub could not start your server, and this line does not say why. Usually no node had room for it in
      time, your home directory is full, or the hub has a fault.
    fix: >-
      If it waited and timed out, try later, or choose a smaller server or one with no GPU. If you have ssh, check
      your quota, in files as well as bytes, and move `~/.local/lib/python*` aside, as those packages can clash with
      the hub's. If you have no other way in, or it keeps failing, send staff your user name and the time.
    examples:
      - fails: 'Spawn failed: Timeout'
        passes: 'Server ready at /user/alice/'
        says: ['quota']

  - code: rclone-no-remote
    about: rclone has no remote of that name
    pattern: 'didn''t find section in config file'
    topic: cloud-storage
    summary: >-
      rclone has no remote of that name on this machine. Each machine has its own configuration.
    fix: >-
      `rclone listremotes` shows the names; use one exactly, with its colon, or create it here with
      `rclone config`.
    examples:
      - fails: 'Failed to create file system for "gdrive:": didn''t find section in config file'
        passes: 'Transferred: 12 / 12, 100%'
        says: ['listremotes']

  - code: rclone-token
    about: An rclone remote's login has expired
    pattern:
      - 'couldn''t fetch token[^\n]{0,80}(?:invalid_grant|expired)'
      - 'invalid_grant: maybe token expired'
    topic: cloud-storage
    summary: >-
      The remote's login has expired or been revoked.
    fix: >-
      Log in again with `rclone config reconnect REMOTE:`. Answer no to using a browser, and run the command that
      it prints on your own computer.
    examples:
      - fails: 'Failed to copy: couldn''t fetch token - maybe it has expired'
        passes: 'Transferred: 12 / 12, 100%'
        says: ['reconnect']

  - code: rclone-corrupted
    about: rclone's copy differs from its source
    pattern: 'corrupted on transfer: (?:sizes|\w+ hash(?:es)?) differ'
    topic: cloud-storage
    tier: error
    summary: >-
      The copy does not match the source. Usually the file changed while it was read, or the provider rewrote it,
      as SharePoint does with Office files.
    fix: >-
      Repeat the copy once nothing writes to the file, and keep the original until `rclone check` agrees. Packing
      such files with `tar` stops the provider from changing them.
    examples:
      - fails: 'ERROR : plan.xlsx: corrupted on transfer: sizes differ src 8120 vs dst 14233'
        passes: 'Transferred: 12 / 12, 100%'
        says: ['rclone check']

  - code: certificate-untrusted
    about: A download's certificate is not trusted
    pattern:
      - 'CERTIFICATE_VERIFY_FAILED'
      - 'SSL certificate problem: '
      - 'CondaSSLError'
      - 'invalid peer certificate: UnknownIssuer'
      - 'certificate signed by unknown authority'
      - 'server certificate verification failed\. CAfile'
      - '\(77\) error setting certificate'
      - 'ERROR: cannot verify \S+ certificate, issued by'
    topic: no-internet-on-nodes
    tier: error
    common: true
    explains: [no-internet, pip-no-distribution]
    summary: >-
      The server was reached, but its certificate is not trusted. This program's list of authorities is old or
      missing, or a proxy stands in between.
    fix: >-
      Point `SSL_CERT_FILE`, `REQUESTS_CA_BUNDLE` and `CURL_CA_BUNDLE` at the system's list:
      `/etc/pki/tls/certs/ca-bundle.crt` or `/etc/ssl/certs/ca-certificates.crt`. Do not turn the check off. If
      the system's own `curl` fails too, tell staff the address.
    examples:
      - fails: 'curl: (60) SSL certificate problem: unable to get local issuer certificate'
        passes: 'SSL certificate verify ok.'
        says: ['SSL_CERT_FILE']
      - fails: |
          Caused by: invalid peer certificate: UnknownIssuer
        passes: |
          SSL certificate verify ok.
      - fails: |
          x509: certificate signed by unknown authority
        passes: |
          SSL certificate verify ok.
      - fails: |
          fatal: unable to access 'https://git.example.org/a.git/': server certificate verification failed. CAfile: none CRLfile: none
        passes: |
          SSL certificate verify ok.
      - fails: |
          curl: (77) error setting certificate verify locations:
        passes: |
          SSL certificate verify ok.
      - fails: |
          ERROR: cannot verify data.example.org's certificate, issued by 'CN=R3':
        passes: |
          SSL certificate verify ok.

  - code: slurm-not-configured
    about: This machine has Slurm's commands but no cluster
    pattern: 'DNS SRV lookup failed'
    topic: scheduler-unreachable
    tier: root
    explains: [slurm-unreachable, submit-site-rule]
    summary: >-
      Slurm's commands are installed on this machine, but it has no `slurm.conf` and finds no controller. It is
      probably not part of a cluster: your own computer, or a container.
    fix: >-
      Log in to the cluster's login node and submit there. To run the script on this machine instead, use
      `bash job.sh`, without any `srun`. If this is a login node and it used to work, tell staff.
    examples:
      - fails: |
          squeue: error: fetch_config: DNS SRV lookup failed
          squeue: fatal: Could not establish a configuration source
        passes: 'slurm_load_jobs error: Unable to contact slurm controller (connect failure)'
        says: ['login node']

  - code: slurm-prolog-failed
    about: A node's set-up script failed
    pattern: 'Prolog failure on node (?P<node>[\w.-]*\w)'
    topic: node-failure
    tier: root
    needs_staff: true
    explains: [submit-site-rule, step-node-fault]
    summary: >-
      The site's set-up script failed on {{ match.node }} before your job began. That is the cluster's fault, not
      your job's.
    fix: >-
      Submit it again. Staff need the node's name and the job id.
    examples:
      - fails: 'salloc: Prolog failure on node gn014'
        passes: 'salloc: Nodes gn014 are ready for job'
        says: ['gn014']

  - code: slurm-workdir-renamed
    about: A script uses --workdir, which is now --chdir
    pattern: 'unrecognized option [^\w\s-]{1,3}--workdir'
    topic: write-job-script
    tier: root
    explains: [submit-bad-option]
    summary: >-
      Slurm has renamed `--workdir` to `--chdir`.
    fix: >-
      Write `--chdir=DIR` instead, in this script and in any template that you copy from.
    examples:
      - fails: 'sbatch: unrecognized option ''--workdir=/scratch/alice/run'''
        passes: 'sbatch: unrecognized option ''--cpu-per-task=4'''
        says: ['--chdir']

  - code: slurm-plugin-missing
    about: One of the site's Slurm plugins is missing
    pattern: 'spank: (?P<plugin>[\w./-]+): Plugin file not found'
    topic: scheduler-unreachable
    tier: symptom
    vague: true
    needs_staff: true
    explains: [submit-site-rule]
    summary: >-
      Slurm is set up to use the plugin {{ match.plugin }}, which is missing on this machine. That is the site's
      set-up, not your job.
    fix: >-
      If a job id was printed, the job went in, and you can ignore this; a failure then has another cause, in its
      log. Staff can remove the message.
    examples:
      - fails: 'srun: error: spank: auto_tmpdir.so: Plugin file not found'
        passes: 'srun: job 12 queued and waiting for resources'
        says: ['not your job']

  - code: shell-no-tty
    about: csh notes that a job has no terminal
    pattern: 'Warning: no access to tty'
    topic: shell-errors
    severity: note
    tier: minor
    follows_errors: true
    summary: >-
      csh and tcsh print this in every batch job, as a job has no terminal. It is harmless.
    fix: >-
      Ignore it. If the job failed, the cause is in another message.
    examples:
      - fails: |
          Warning: no access to tty (Bad file descriptor).
          Thus no job control in this shell.
        passes: 'tty is /dev/pts/3'
        says: ['harmless']

  - code: submit-from-wrong-host
    about: The site takes no jobs from this machine
    pattern: '(?i:submissions? (?:is|are) not (?:allowed|permitted) from)'
    topic: submit-from-scripts
    explains: [submit-site-rule, qsub-refused]
    summary: >-
      This site does not accept jobs from the machine that you submitted on, usually a compute node.
    fix: >-
      Submit from a login node. If a pipeline submits its own jobs, start it there, inside `tmux`, or tell it to
      run its steps locally within one job.
    examples:
      - fails: 'Job submissions are not permitted from compute nodes.'
        passes: 'Submitted batch job 4410'
        says: ['login node']
