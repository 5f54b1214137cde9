# What ssh says when a login or a tunnel fails.

findings:
  - code: ssh-unreachable
    about: ssh cannot reach the host
    pattern: 'ssh: connect to host (?P<host>\S+) port (?P<port>\d+): (?:(?:Connection|Operation) timed out|No route to host|Network is unreachable)'
    topic: login-problems
    unless: [git-host-blocked, mpi-daemon-failed, mpi-daemon-lost]
    common: true
    summary: >-
      ssh never reached {{ match.host }} on port {{ match.port }}. That is a network matter, not your password
      or key.
    fix: >-
      Check the host name against the current guide. Off campus, connect to the VPN, or reconnect it; or try
      another network, as some firewalls block ssh. If colleagues fail too and no maintenance is announced,
      send staff the output of `ssh -v`.
    examples:
      - fails: 'ssh: connect to host login.example.org port 22: Connection timed out'
        passes: 'ssh: connect to host login.example.org port 22: Connection refused'
        says: ['login\.example\.org', 'VPN']

  - code: ssh-refused
    about: The host refuses ssh connections
    pattern: 'ssh: connect to host (?P<host>\S+) port (?P<port>\d+): Connection refused'
    topic: login-problems
    unless: [git-host-blocked, mpi-daemon-failed, mpi-daemon-lost]
    common: true
    summary: >-
      The connection to {{ match.host }} on port {{ match.port }} was refused before any login. The host may
      be down, your network may block ssh, or failed logins may have got your address blocked.
    fix: >-
      Check the host name and the maintenance notices, then try the VPN or another network. If it is refused
      from everywhere, tell staff the time.
    examples:
      - fails: 'ssh: connect to host login.example.org port 22: Connection refused'
        passes: 'ssh: connect to host login.example.org port 22: Connection timed out'
        says: ['another network']

  - code: ssh-unknown-host
    about: ssh cannot look up the host's name
    pattern: 'ssh: Could not resolve hostname (?P<host>[\w.-]{2,})'
    topic: login-problems
    unless: [git-host-blocked, mpi-daemon-failed, mpi-daemon-lost]
    common: true
    summary: >-
      The name {{ match.host }} could not be looked up (DNS), so nothing was contacted.
    fix: >-
      Check the host name's spelling and domain, and your network. Some names exist only on campus or the VPN,
      and a compute node's only inside the cluster.
    examples:
      - fails: 'ssh: Could not resolve hostname login.example.org: Name or service not known'
        passes: 'ssh: connect to host login.example.org port 22: Connection refused'
        says: ['login\.example\.org', 'DNS']

  - code: ssh-cut-early
    about: The server hangs up before the login
    pattern:
      - '(?:kex|ssh)_exchange_identification: (?:read: )?Connection (?:reset|closed)'
      - 'Connection timed out during banner exchange'
      - 'Error reading SSH protocol banner'
    topic: login-problems
    tier: error
    common: true
    summary: >-
      The connection was cut before your password or key was checked. Your address may be blocked after failed
      logins, or the login node may be overloaded or down.
    fix: >-
      Check that the host name is the login address in the centre's guide. Close programs that retry by
      themselves, wait, and try another network or the VPN. If it lasts, send staff the time, your public IP address and the output of `ssh -v`.
    examples:
      - fails: 'kex_exchange_identification: read: Connection reset by peer'
        passes: 'debug1: kex: algorithm: curve25519-sha256'
        says: ['blocked']
      - fails: |
          paramiko.ssh_exception.SSHException: Error reading SSH protocol banner
        passes: |
          debug1: kex: algorithm: curve25519-sha256

  - code: ssh-key-refused
    about: The server accepts none of the user's keys
    pattern: '(?P<user>[\w.-]+)@(?P<host>[\w.-]+): Permission denied \(publickey(?:,gssapi[\w-]*)*\)'
    topic: login-problems
    tier: error
    unless: [git-key-refused, mpi-daemon-failed, mpi-daemon-lost]
    common: true
    summary: >-
      {{ match.host }} accepted none of your ssh keys for the user {{ match.user }}.
    fix: >-
      Check that user name, and that this computer's public key is registered there, as one line of
      `~/.ssh/authorized_keys` or in the centre's portal. Keys are ignored if others can write to your home or
      `~/.ssh` there. Offer just the right private key with this.
    command: ssh -v -i KEY -o IdentitiesOnly=yes {{ match.user | USER }}@{{ match.host | HOST }}
    examples:
      - fails: 'alice@login.example.org: Permission denied (publickey).'
        passes: 'git@github.com: Permission denied (publickey).'
        says: ['alice@login\.example\.org', 'authorized_keys']

  - code: ssh-key-too-open
    about: A private key is readable by others
    pattern: 'Permissions (?P<mode>0\d{3}) for ''(?P<path>[^'']+)'' are too open'
    topic: login-problems
    explains: [ssh-key-refused]
    common: true
    summary: >-
      ssh ignored {{ match.path }}, as others can read it (mode {{ match.mode }}).
    fix: >-
      Make it private. If it ends in `.pub`, name the file without that instead. Under WSL, first copy it from
      `/mnt/c` into `~/.ssh`.
    command: chmod 600 {{ match.path | KEY }}
    examples:
      - fails: "Permissions 0644 for '/home/alice/.ssh/id_ed25519' are too open."
        passes: 'alice@login.example.org: Permission denied (publickey).'
        says: ['chmod 600 /home/alice/\.ssh/id_ed25519']

  - code: ssh-key-unreadable
    about: A key file is missing or in the wrong format
    pattern:
      - 'Load key "(?P<path>[^"]+)": (?:invalid format|error in libcrypto)'
      - 'Identity file (?P<path_2>\S+) not accessible'
    topic: login-problems
    explains: [ssh-key-refused]
    common: true
    summary: >-
      ssh could not read {{ match.path }} as a private key.
    fix: >-
      Check the path, and name the private file, not the `.pub`. Convert a `.ppk` in PuTTYgen (Conversions,
      Export OpenSSH key). A pasted key needs Unix line ends and a final newline.
    examples:
      - fails: 'Load key "cluster.ppk": invalid format'
        passes: 'alice@login.example.org: Permission denied (publickey).'
        says: ['cluster\.ppk', 'PuTTYgen']

  - code: ssh-too-many-keys
    about: ssh offers too many keys
    pattern: 'Received disconnect from .{1,80}Too many authentication failures'
    topic: login-problems
    common: true
    summary: >-
      The server hung up after too many tries. Each key in your agent counts as one.
    fix: >-
      Offer only the right key, as here, or use `-o PubkeyAuthentication=no` for a password.
    command: ssh -i KEY -o IdentitiesOnly=yes USER@HOST
    examples:
      - fails: 'Received disconnect from 192.0.2.7 port 22:2: Too many authentication failures'
        passes: 'alice@login.example.org: Permission denied (publickey).'
        says: ['IdentitiesOnly']

  - code: ssh-host-key-changed
    about: A host's key has changed
    pattern:
      - 'REMOTE HOST IDENTIFICATION HAS CHANGED'
      - '[Hh]ost key for \S+ has changed'
    topic: login-problems
    details: [changed-host-detail]
    common: true
    summary: >-
      The key of {{ match.host | the server }} differs from the one in your `known_hosts`. That is usual after
      a rebuild, but could be an impostor.
    fix: >-
      Compare the fingerprint with the one that your centre publishes. Only if they agree, remove the old key
      with this and connect again.
    command: ssh-keygen -R {{ match.host | HOST }}
    examples:
      - fails: |
          Host key for login.example.org has changed and you have requested strict checking.
          Host key verification failed.
        passes: "Warning: Permanently added 'login.example.org' (ED25519) to the list of known hosts."
        says: ['ssh-keygen -R login\.example\.org', 'fingerprint']

  - code: ssh-no-common-algorithm
    about: Client and server share no algorithm
    pattern: 'Unable to negotiate with (?P<host>\S+) port \d+: no matching (?P<kind>host key type|key exchange method|cipher|MAC) found'
    topic: login-problems
    common: true
    summary: >-
      Your ssh and {{ match.host }} have no {{ match.kind }} in common, so one of them is out of date.
    fix: >-
      Update your client, and remove any algorithm lists from `~/.ssh/config`. If the server offers only
      `ssh-rsa`, add `-o HostKeyAlgorithms=+ssh-rsa` for that host, and tell its administrators.
    examples:
      - fails: 'Unable to negotiate with 192.0.2.7 port 22: no matching host key type found. Their offer: ssh-rsa'
        passes: 'debug1: kex: algorithm: curve25519-sha256'
        says: ['host key type']

  - code: ssh-corrupted-mac
    about: ssh reports a corrupted MAC
    pattern: 'Corrupted MAC on input'
    topic: windows-login
    common: true
    summary: >-
      ssh's integrity check failed. At login from Windows, that is usually a fault in its built-in client with
      one algorithm; in mid-transfer, suspect the network.
    fix: >-
      Choose another algorithm, as here, or with `MACs hmac-sha2-512` in your ssh configuration.
    command: ssh -m hmac-sha2-512 USER@HOST
    examples:
      - fails: 'Corrupted MAC on input.'
        passes: 'debug1: kex: algorithm: curve25519-sha256'
        says: ['hmac-sha2-512']

  - code: ssh-config-option
    about: A line of the ssh configuration is wrong
    pattern: '(?P<path>\S+): line (?P<line>\d+): Bad configuration option: (?P<option>\S+)'
    topic: ssh-config
    common: true
    summary: >-
      ssh does not know {{ match.option }}, on line {{ match.line }} of {{ match.path }}.
    fix: >-
      Correct or remove that line, and save the file as plain text. `UseKeychain` exists only on macOS.
    examples:
      - fails: '/home/alice/.ssh/config: line 4: Bad configuration option: usekeychain'
        passes: 'debug1: Reading configuration data /home/alice/.ssh/config'
        says: ['usekeychain']

  - code: ssh-config-open
    about: Others can write to the ssh configuration
    pattern: 'Bad owner or permissions on (?P<path>\S*config)'
    topic: ssh-config
    common: true
    summary: >-
      ssh refuses {{ match.path }}, as someone else owns it or can write to it.
    fix: >-
      Make it private with this. On Windows, remove other users under the file's Properties, Security.
    command: chmod 600 {{ match.path | ~/.ssh/config }}
    examples:
      - fails: 'Bad owner or permissions on /home/alice/.ssh/config'
        passes: 'debug1: Reading configuration data /home/alice/.ssh/config'
        says: ['chmod 600 /home/alice']

  - code: ssh-no-job-on-node
    about: ssh to a node on which the user has no job
    pattern: 'Access denied by pam_slurm_adopt: you have no active jobs on this node'
    topic: interactive-job
    common: true
    summary: >-
      You may ssh to a compute node only while a job of yours runs on it.
    fix: >-
      See which nodes you have now with this, or start an interactive job first.
    command: squeue --me
    examples:
      - fails: 'Access denied by pam_slurm_adopt: you have no active jobs on this node'
        passes: 'alice@login.example.org: Permission denied (publickey).'
        says: ['squeue']

  - code: ssh-home-missing
    about: The home directory is unavailable at login
    pattern:
      - 'Could not chdir to home directory (?P<path>[^\s:]+)'
      - 'Unable to create and initialize directory ''(?P<path_2>[^'']+)'''
    topic: login-problems
    needs_staff: true
    common: true
    summary: >-
      You were logged in, but your home {{ match.path }} is not mounted, not yet created or closed to you.
      This does not mean that files are lost.
    fix: >-
      Send staff this message, the node's name and the time.
    examples:
      - fails: 'Could not chdir to home directory /home/alice: No such file or directory'
        passes: 'Last login: Tue Mar 4 09:12:01 2025 from 192.0.2.7'
        says: ['/home/alice']

  - code: tunnel-port-taken
    about: A tunnel's local port is in use
    pattern: 'cannot listen to port: (?P<port>\d+)'
    topic: port-forwarding
    common: true
    summary: >-
      Port {{ match.port }} is already in use where you ran ssh, often by an earlier tunnel.
    fix: >-
      Close that tunnel, or change the first number after `-L` and browse to that port instead.
    examples:
      - fails: 'channel_setup_fwd_listener_tcpip: cannot listen to port: 6006'
        passes: 'debug1: Local forwarding listening on 127.0.0.1 port 6006.'
        says: ['6006']

  - code: tunnel-nothing-listening
    about: Nothing listens at the far end of a tunnel
    pattern: 'channel [1-9]\d*: open failed: connect failed: Connection refused'
    topic: port-forwarding
    common: true
    summary: >-
      The tunnel is up, but nothing listens on the node and port at its far end.
    fix: >-
      Check that the job is still running, and take the node and port from its log. A server that listens only
      on `localhost` needs a tunnel that ends on its own node, as here.
    command: ssh -N -J USER@HOST -L PORT:localhost:PORT USER@NODE
    examples:
      - fails: 'channel 3: open failed: connect failed: Connection refused'
        passes: 'debug1: channel 3: new [direct-tcpip]'
        says: ['-J USER@HOST']

  - code: x11-authority
    about: X11 forwarding cannot use .Xauthority
    pattern:
      - '(?:error|timeout) in locking authority file'
      - 'X11 connection rejected because of wrong authentication'
      - 'X11 proxy: Authori[sz]ation not recogni[sz]ed'
    topic: x11-forwarding
    explains: [no-display]
    common: true
    summary: >-
      X11 forwarding has no valid key in `~/.Xauthority`. Often your home directory is full, or the program runs in
      a job or session that outlived its login.
    fix: >-
      If you only save plots to files, set `MPLBACKEND=Agg` for Matplotlib, and `unset DISPLAY`. For windows, check
      your quota and free some space. Then remove that file and its locks with this, log out, and log in again with
      `ssh -X`.
    command: rm -f ~/.Xauthority ~/.Xauthority-c ~/.Xauthority-l
    examples:
      - fails: '/usr/bin/xauth: error in locking authority file /home/alice/.Xauthority'
        passes: '/usr/bin/xauth: file /home/alice/.Xauthority does not exist'
        says: ['quota']
      - fails: |
          MoTTY X11 proxy: Authorisation not recognised
        passes: |
          /usr/bin/xauth: file /home/alice/.Xauthority does not exist

  - code: x11-forwarding-ended
    about: DISPLAY names a forwarding that no longer works
    pattern: '(?:connect to X server|open display:?|connect to display) "?(?P<display>localhost:[1-9]\d)'
    topic: x11-forwarding
    explains: [no-display]
    common: true
    summary: >-
      Nothing answers at the display {{ match.display }}. The X11 forwarding has ended, as in an old `tmux`
      session, or belongs to another node.
    fix: >-
      If you need no window, as in a batch job, put the line below before the program, so that Matplotlib and Qt
      draw only to files. For a window, start your X server, log in again with `ssh -Y`, and do not set `DISPLAY` by
      hand. On a compute node, use `srun --x11 --pty bash`.
    command: unset DISPLAY; export MPLBACKEND=Agg QT_QPA_PLATFORM=offscreen
    examples:
      - fails: "xterm: Xt error: Can't open display: localhost:12.0"
        passes: 'DISPLAY=localhost:12.0'
        says: ['localhost:12', 'log in again']

  - code: locale-missing
    about: The cluster lacks the user's locale
    pattern:
      - 'setlocale: LC_\w+: cannot change locale'
      - 'perl: warning: Setting locale failed'
    topic: locale-warnings
    severity: note
    tier: minor
    common: true
    summary: >-
      Your language setting (locale) is not installed there. ssh passes it on from your own computer, and the
      warning is usually harmless.
    fix: >-
      Put this in `~/.bashrc` on the cluster, or use another name from `locale -a`.
    command: export LC_ALL=C.UTF-8
    examples:
      - fails: '-bash: warning: setlocale: LC_CTYPE: cannot change locale (UTF-8): No such file or directory'
        passes: 'LC_CTYPE="en_US.UTF-8"'
        says: ['LC_ALL']

details:
  changed-host-detail: '[Hh]ost key for (?P<host>[\w.-]+) has changed'
