id: login-problems
title: Cannot log in, or SSH keeps dropping
answer: |
  Run `ssh -v USER@HOST` in a plain terminal; the last lines show which step fails.

  - **Timed out or refused**: check the host name, whether you need the VPN, and maintenance notices. Repeated failures can get your address blocked for a while.
  - **Permission denied**: check your cluster user name. Offer just the right key with `ssh -i KEY -o IdentitiesOnly=yes USER@HOST`. The key needs `chmod 600`; on the cluster, your home and `~/.ssh` must be writable only by you.
  - **No key yet**: run `ssh-keygen -t ed25519`, then register the `.pub` file as your centre describes (often with `ssh-copy-id`).
  - **Host identification has changed**: compare the fingerprint with the one your centre publishes; only then run `ssh-keygen -R HOST`.
  - **Drops when idle**: put `ServerAliveInterval 60` in your own `~/.ssh/config`, and work inside `tmux`.
  - **Hangs or closes after logging in**: suspect a recent `~/.bashrc` edit (try Ctrl-C) or a full home directory, which also breaks VS Code.

  If colleagues cannot log in either, or you need a password, second factor or locked account reset, write to {{ site.support_email }} with your user name, the time and that output. Never send a password or private key.
sources:
  - https://man7.org/linux/man-pages/man1/ssh.1.html
  - https://man7.org/linux/man-pages/man5/ssh_config.5.html
related: [account-access, downtime, disk-quota, mfa, passwords, off-site-access]
patterns:
  - 'Permission denied \(publickey,'
  - 'REMOTE HOST IDENTIFICATION HAS CHANGED'
  - 'UNPROTECTED PRIVATE KEY FILE'
  - 'Too many authentication failures'
  - '(kex|ssh)_exchange_identification'
causes:
  - id: timed-out
    signs: ['(connection|operation) (has )?timed out', '(ssh|connection|login|log in)\b[^.\n]{0,40}\b(times? out|timing out|time-out)', 'network is unreachable|no route to host']
    unless: ['permission denied|access denied', 'banner exchange']
    common: true
    summary: >-
      A time-out means that your computer never reached the login node, so your password and key are not at
      fault.
    fix: >-
      Check the host name against the centre's current guide, as addresses change. Off campus, connect to the
      VPN; if it is on, reconnect it, and turn off any private VPN. Try another network, such as a phone's
      hotspot, since some firewalls block port 22. If colleagues fail too and no maintenance is announced,
      send the output of `ssh -v USER@HOST` to {{ site.support_email }}.
  - id: key-refused
    signs: ['permission denied \(publickey[^)]*\)', 'server refused our key|no supported authentication methods|that can continue: publickey([^,]|$)', '\bkey\b[^.\n]{0,40}(refused|rejected|not accepted|isn.t accepted|ignored)', 'still (asks|asking|prompts)[^.\n]{0,20}password']
    unless: ['timed out|times out', 'permission denied, please try again', 'are too open']
    common: true
    summary: >-
      The server was reached, but accepted none of your keys for that user name.
    check: >-
      `ssh -v -i KEY -o IdentitiesOnly=yes USER@HOST` offers just one key. Use your cluster user name, and the
      private file, without `.pub`.
    fix: >-
      The matching `.pub` file must be registered as your centre describes, or be one unbroken line of
      `~/.ssh/authorized_keys` on the cluster. A new computer needs its own key registered. If you can get in
      another way, run `chmod go-w ~ ~/.ssh ~/.ssh/authorized_keys`, since keys are ignored when others can
      write there. Otherwise send that output and your public key to {{ site.support_email }}.
  - id: key-not-offered
    signs:
      - '(already|still|checked|did)[^\n]{0,40}\b(chmod|uploaded|registered|added (it|the key))|key is already'
    summary: |
      Then see whether ssh offers that key at all, and what the server says to it.
    fix: |
      In the output of `ssh -v USER@HOST`, look for `Offering public key`. If yours is not there, name it with `-i KEY`. If it is offered and not accepted, check the user name, and that `ssh-keygen -y -f KEY` prints the key that you registered. If all agree, send that output to {{ site.support_email }}.
  - id: password-refused
    signs: ['permission denied, please try again', 'access denied', 'password[^.\n]{0,30}(rejected|refused|not accepted|isn.?t accepted|doesn.t work|not working)', 'nothing (appears|shows)[^.\n]{0,30}(type|password)']
    unless:
      - 'timed out|times out|denied \(publickey\)|that can continue: publickey([^,]|$)'
    common: true
    summary: >-
      The server was reached, but refused that user name and password together.
    fix: >-
      Give your cluster user name, in lower case, as in `ssh USER@HOST`; without it ssh uses your computer's.
      Nothing shows while you type a password, which is normal. The cluster's password may differ from your
      institution's, and a new account may not be active yet. Stop after a few tries, or you may be blocked.
      If it still fails, the password or account may have expired, so send your user name and the time to
      {{ site.support_email }}.
  - id: reset
    signs: ['(kex|ssh)_exchange_identification', 'connection reset', 'banner exchange']
    unless: ['client_loop']
    summary: >-
      The connection was cut before your password or key was checked. Check first that the host name is the login address in the centre's guide. Either your address is blocked after
      failed logins, or the login node is overloaded or down.
    fix: >-
      Close anything that retries by itself, such as an editor or a file transfer program, and wait before
      trying again. Try another network or the VPN, and another login node if there is one. If that works,
      your address was blocked. If it lasts, send the time, your public IP address and the output of `ssh -v
      USER@HOST` to {{ site.support_email }}.
  - id: refused
    signs: ['connection refused']
    summary: >-
      Something turned the connection away before any login. The login node may be down, your network may
      block ssh, or your address may be blocked after failed logins.
    fix: >-
      Check the host name, the port and the maintenance notices. Then try the VPN or another network, such as
      a phone's hotspot. If it is refused from everywhere, or for colleagues too, send the time and the output
      of `ssh -v USER@HOST` to {{ site.support_email }}.
  - id: unknown-host
    signs: ['could not resolve hostname', 'name or service not known|nodename nor servname|failure in name resolution|no such host is known|host does not exist']
    summary: >-
      Your computer could not look up that host name (DNS), so it never contacted the cluster.
    fix: >-
      Copy the full name from the centre's guide, with its domain and without `https://`. Check that your
      network works. Some names exist only on campus or the VPN, and compute nodes' names only inside the
      cluster. `nslookup HOST` tests the name alone.
  - id: host-key
    signs: ['host identification has changed', 'host key verification failed', 'man.in.the.middle', 'known_hosts', 'authenticity of host']
    summary: >-
      The server's key is not the one that your computer has stored. That is usual at a first login or after a
      login node is rebuilt, but could also be an impostor.
    fix: >-
      Compare the fingerprint shown with the one that your centre publishes. If they agree, run `ssh-keygen -R
      HOST` on your own computer, connect again and answer `yes`. If they differ, do not log in, and tell
      {{ site.support_email }}.
  - id: too-many-keys
    signs: ['too many authentication failures']
    summary: >-
      ssh offered so many keys that the server hung up before the right one, or your password, had a turn.
    fix: >-
      Offer one key with `ssh -i KEY -o IdentitiesOnly=yes USER@HOST`, or none with `ssh -o
      PubkeyAuthentication=no USER@HOST`. To keep that, put `IdentitiesOnly yes` and `IdentityFile KEY` under
      the host in your `~/.ssh/config`.
  - id: key-too-open
    signs: ['unprotected private key', 'are too open', 'bad permissions']
    summary: >-
      ssh ignores a private key that other people can read.
    fix: >-
      Run `chmod 600 KEY` on your own computer. Under WSL, first copy the key from `/mnt/c` into `~/.ssh`. On
      Windows, remove everyone but yourself under the file's Properties, Security.
  - id: drops
    signs:
      - 'broken pipe|client_loop|software caused (a )?connection abort'
      - '(connection|session|ssh|terminal)[^.\n]{0,30}\b(drops|dropping|disconnects|disconnecting)'
      - '(kicked|thrown|logged) (off|out)[^.\n]{0,30}(after|every|idle)'
      - '(freez|hang|dies|disconnect)\w*[^.\n]{0,40}\b(idle|leave it|inactiv)'
    summary: >-
      An open session was cut, usually by a router or VPN that drops idle connections, or by your computer
      going to sleep.
    fix: >-
      Put `ServerAliveInterval 60` at the top of `~/.ssh/config` on your own computer; in PuTTY or MobaXterm,
      turn on keepalives. Work inside `tmux`, so that `tmux attach` on the same login node brings it back.
      Batch jobs are not affected. If colleagues drop at the same moments, send the times to
      {{ site.support_email }}.
  - id: after-login
    signs: ['(after|then)[^.\n]{0,50}(banner|message of the day|motd|last login)', '(banner|message of the day|motd)[^.\n]{0,50}(hangs|closes|closed|freezes|sits|nothing)', '(no|never get a) prompt']
    unless:
      - 'timed out|times out|permission denied'
    common: true
    summary: >-
      If the login is accepted and then hangs or closes, suspect a line in `~/.bashrc`, a full home directory
      or stalled storage.
    fix: >-
      Press Ctrl-C while it hangs, or set the file aside with `sftp USER@HOST` and `rename .bashrc
      bashrc.off`. Once in, check your quota. If you changed nothing, or colleagues see it too, send the time
      and the output of `ssh -v USER@HOST` to {{ site.support_email }}.
  - id: closed
    signs: ['connection closed by \S+ port']
    unless: ['_exchange_identification', 'pam_slurm']
    summary: >-
      The server closed the connection during the login. That happens when a prompt or second factor waits too
      long, when the account is expired or not allowed from that host, or when the node has a fault.
    fix: >-
      Try again with `ssh -v USER@HOST`, directly over the VPN if you were going through a gateway. If it
      closes again, send that output, your user name and the time to {{ site.support_email }}; the server's
      log has the reason.
  - id: make-a-key
    signs: ['(set up|setup|create|generate|make)[^.\n]{0,20}(ssh.keys?|key.based|key pair)', 'without (typing|entering)[^.\n]{0,15}password|passwordless|sshpass', '(many|several|multiple|pile of) password']
    unless: ['denied|refused|rejected']
    summary: >-
      An ssh key saves typing a password, where the centre allows keys.
    fix: >-
      On the computer that you connect from, run `ssh-keygen -t ed25519` and choose a passphrase. Register
      `~/.ssh/id_ed25519.pub` in the centre's portal if it has one, or else with `ssh-copy-id USER@HOST`.
      `ssh-add` remembers the passphrase for the session. Never send anyone the file without `.pub`.
ask:
  - What are the last 15 lines of `ssh -v USER@HOST`, run in a plain terminal?
  - Are you on campus, on the VPN or elsewhere, and can a colleague log in at the moment?
terms:
  USER: Your user name on the cluster, which may differ from your email address and your computer's user name.
  HOST: The login node's address, from your welcome message or the centre's guide.
  KEY: The path of your private key on your own computer, such as `~/.ssh/id_ed25519`.
  IdentitiesOnly: Makes ssh offer only the key that you name.
  ServerAliveInterval: The seconds between the small messages that keep an idle connection open.
questions:
  - how to connect to the cluster
  - how do I ssh in
  - the connection times out from home
  - "cant ssh in"
  - "my password isnt accepted"
  - "connection keeps droping"
  - "ssh times out from home"
  - "lost my 2fa phone"
  - "locked out after wrong passwords"
  - "I could get in yesterday, but today the terminal just sits there after I type the ssh command and eventually gives up."
  - "I uploaded my public key, but the server still asks for a password each time. What could be wrong with it?"
  - "My session freezes whenever I leave it alone for ten minutes and I have to open a new terminal."
  - "I've got a new laptop and the cluster no longer recognises me. The old machine, which had the key, has been wiped."
  - "From the office I can connect without trouble, but from my flat or on eduroam it never gets as far as a prompt."
  - "There's a big warning that someone could be doing something nasty and ssh refuses to go on. Is it safe to ignore?"
  - "It accepts my password, shows the welcome banner and then closes the connection straight away."
  - "After adding a few lines to my .bashrc I never get a prompt. How can I get in to undo it?"
  - "PuTTY says that the server refused our key. I generated it this morning and pasted it into the portal."
  - "I have several keys in my agent and the server throws me out before I get the chance to type a password."
  - "MobaXterm disconnects every half an hour or so, saying that the software caused a connection abort."
  - "I mistyped my password a few times and now the host doesn't even answer from my IP, while it does from my phone's hotspot."
  - "Which of the two files made by ssh-keygen do I give you, and where does the other one go?"
  - "How can I stop being kicked off the login node when my Wi-Fi blips or I'm idle over lunch?"
  - "My user name on my Mac is different from the one on the cluster. Could that be why authentication fails?"
  - "One of the login nodes lets me in, but the other rejects the same credentials."
  - "Signing in hangs right after the Last login line. Pressing Ctrl-C gives me a bare bash prompt."
  - "I copied my private key to WSL and now ssh says its permissions are too open and ignores it."
  - "What's the command for connecting to the cluster for the first time from a Linux terminal? I've my username but keep being denied."
  - "Since the login servers were reinstalled my client complains that the fingerprint doesn't match known_hosts."
  - "I'm prompted for a passphrase that I don't remember ever setting, and can't get past it to the cluster."
  - "My shell on the cluster dies at random several times a day, taking my editor with it."
  - "All I get is Permission denied (publickey,gssapi-keyex,gssapi-with-mic). when connecting."
  - "It says ssh: connect to host login.example.org port 22: Connection timed out."
  - "My terminal shows client_loop: send disconnect: Broken pipe after a while."
  - "I'm seeing kex_exchange_identification: read: Connection reset by peer since this morning."
  - "What should I do about WARNING: REMOTE HOST IDENTIFICATION HAS CHANGED! on connecting?"
  - "The server answers Received disconnect: Too many authentication failures without asking me anything."
  - "I work remotely and my connection to the login node is cut many times a day, usually when I've been reading something in another window. The terminal stops responding and a few minutes later reports a broken pipe. Video calls on the same network are stable. Is there a setting on my side or yours that would keep it alive?"
  - "I followed the guide to create a key pair on Windows and added the public half to my profile. When I connect, the verbose output shows it trying id_rsa and id_ecdsa and then giving up with no more authentication methods. My key has a different name and is in my Documents folder. How do I get it to use the right one?"
  - "I got a new MacBook and now ssh says Permission denied (publickey). The old laptop still gets in. I need to check on my GROMACS runs. What do I copy or register?"
  - "From home the connection to the login node just hangs and then times out on port 22. On campus it's fine. I haven't changed anything in PuTTY."
  - "Big warning this morning that the host key has changed and someone may be doing something nasty. It won't let me on. Is it safe to carry on?"
  - "I typed my password wrongly a few times and now get connection refused straight away, while my office mate can get on. Have I been banned?"
  - "After adding some lines for FSL to my .bashrc, I get the banner and then the connection closes immediately. I can't get in to undo it."
  - "MobaXterm says access denied though I'm sure of the password; it works for university email. My account was created yesterday. Which user name do I use?"
  - "I get \"Too many authentication failures\" before I'm even asked for a password. I have about eight keys in my agent for GitHub and other machines."
  - "How do I set up key-based login? I'm tired of typing my password every time I check on the WRF runs, and have never made a key."
  - "Login accepts my password, prints the message of the day, and then sits there with no prompt. Ctrl-C gives me a bare bash shell."
  - "Could not resolve hostname, says my terminal, when I try the address from the welcome email. I'm at a conference on hotel wifi. Do I need the VPN?"
  - "Uploaded my public key to the portal an hour ago but the server still refuses it. ssh -v shows it offering id_rsa, and mine is named hpc_key."
  - "My terminal freezes and I get kicked off several times a day while editing OpenFOAM cases, mostly over the VPN. Colleagues on site are OK."
  - "It says my account is locked due to failed logins. I think a sync client kept trying an old password. How can I get back on?"
  - "The Duo push never arrives when I ssh in, and after a minute the connection is closed. It works for other university services."
  - "Since changing my university password I can't get on to the cluster with either the old or new one. I only need to fetch some MATLAB results."
  - "Host key verification failed, offending key in known_hosts line 12, after last week's upgrade of the login nodes. What should I do?"
  - "I can reach login1 but login2 closes the connection just after authentication. My tmux with the CASA session is on that one."
  - "First time connecting. I type ssh and the host name, and it asks for the password of my laptop's user name, then rejects everything I enter."
  - "Nothing appears as I type my password at the ssh prompt, and then it says permission denied, please try again. Is my keyboard being ignored?"
  - "I'm abroad visiting a collaborator and can't get through to the cluster at all; ssh says operation timed out. It worked before I flew."
  - "I accidentally overwrote authorized_keys while adding my workstation's key, and now neither machine can sign in. How do I recover?"
  - "What should go in my ssh config to stop idle disconnects? I lose the shell whenever I wait for a long compile of LAMMPS to print something."
  - "Connection closed by remote host right after I enter the one-time code. Three of us in the lab have the same thing since 9 o'clock."
  - "My passphrase-protected key works from the terminal but PyCharm says authentication failed for the same host. How do I debug the login?"
  - "Locked out of the cluster: yesterday fine, today it keeps asking for my password again and again. I've a thesis chapter's worth of results on there."
  - "ssh stops at \"Connecting to ... port 22\" in verbose mode and gets no further from our institute's network. A phone hotspot works."
  - "Which file do I send you for SSH access, the one ending in .pub or the other? I ran ssh-keygen and still can't connect."
  - "Every time my laptop's wifi hiccups the SSH session is gone, along with what I was doing in Stata. How do people cope with dropped connections?"
  - "I'm getting \"No route to host\" trying to ssh to the head node from the student halls, but the cluster status page says all is well."
  - "Dear support, I've been unable to log in since Monday. The client prints a few lines about offering a public key and then says permission denied. I recently reinstalled my laptop and restored my files from a backup, including the .ssh folder. My account should be active, as I had jobs running last week. What should I check?"
  - "Hello, my connection to the cluster drops after a few minutes without typing, with a broken pipe message. It only happens from home, where I use the university VPN. Batch jobs are unaffected, but I lose my editor and any interactive work. Is there a setting at my end that would prevent it?"
  - "Hi, I followed an installation guide that told me to add several lines to my shell start-up file. Now when I ssh in, I'm authenticated but never get a prompt, or am thrown straight out again. File transfer clients fail as well. Is there a way of getting in to repair it, or can you do so?"
  - "can't log in"
  - "ssh key setup"
  - "ssh connection drops"
  - "Subject: no access today\n\nGood morning, I need to collect my docking results but the terminal waits for a minute and prints ssh: connect to host login.hpc.example.org port 22: Connection timed out. I regenerated my key in case it had expired. Same thing."
  - "Name: Ines\nSystem: login node\nProblem: on my replacement laptop I get ines@hpc: Permission denied (publickey). The old one still gets in. Has my account been tied to that machine?"
  - "Since lunch each attempt ends at once with Connection reset by 192.0.2.8 port 22. FileZilla was open with an outdated password all morning, if that matters."
  - "hello, I follow the getting started page but it say Could not resolve hostname, Name or service not known. my account is broken?"
  - "After the upgrade my Mac shows a box of @ signs about somebody doing something nasty and won't connect. Have I been hacked?"
  - "I have to copy forty files in a loop and am asked for my password for every one. Is there a way of logging in without typing it?"
  - "The cluster won't let me in. ssh prints nothing at all and just sits there until I press Ctrl-C."
  - "I copied my key from a USB stick and now ssh complains that permissions 0755 are too open and then denies me."
  - "Whenever I go for coffee my session is dead when I return, with client_loop: send disconnect: Broken pipe. Is there an idle limit?"
  - "ssh not working"
  - "how do I make an ssh key"
  - "i am not able to do login"
  - "how do I log in"
  - "what is the ssh command"
  - "login without a password"
