id: mfa
title: Two-factor codes and devices
answer: |
  If codes are rejected, set your phone's clock to automatic, wait for a fresh code and use it only once. Check that you are reading the cluster's entry in the app: it may be separate from your institution's, and enrolling again makes older entries useless.

  - **Read each prompt**: the password and the code may be asked for separately, and neither shows as you type.
  - **No push arrives**: open the app, or type a passcode from it instead.
  - **New or lost phone**: use the old device or a recovery code to enrol the new one. Otherwise only staff can reset it.
  - **First time**: enrol as your centre's guide describes, and keep any recovery codes.
  - **File transfer programs** need an interactive login, and one connection at a time.

  Which methods exist, and whether there is one without a smartphone or for automated work, depends on the centre.

  Stop after a few failures, which can lock the account. For a reset, send your user name to {{ site.support_email }} and expect an identity check. Never send a code or the QR image, and never approve a push that you did not cause.
sources:
  - https://www.rfc-editor.org/rfc/rfc6238
  - https://man7.org/linux/man-pages/man5/ssh_config.5.html
related: [login-problems, passwords, ssh-config]
causes:
  - id: lost-device
    signs: ['(new|lost|broken?|stolen|replaced|changed|reset|wiped)( my| a)? (i|smart)?(phone|yubikey|device)', '(phone|yubikey)[^.\n]{0,20}(lost|broke|stolen|died)', '(deleted|reinstalled) the (authenticator )?app']
    unless: ['(still have|kept) (the|my) old']
    needs_staff: true
    summary: >-
      The second factor is tied to the old device, so the new one must be enrolled.
    fix: >-
      If you have the old device or a recovery code, use it in the account portal. Otherwise it needs a reset,
      by {{ site.support_email }} or your institution's IT desk if it issued the token. Give your user name,
      and expect an identity check.
  - id: wrong-code
    signs: ['(code|token|otp)s?\b[^.\n]{0,40}(rejected|invalid|incorrect|wrong|refused|not accepted)']
    common: true
    summary: >-
      Codes depend on the time, so a phone clock that is a minute out makes them all wrong.
    fix: >-
      Set the date and time to automatic, wait for a fresh code, and use it only once. Use the newest entry
      for this cluster in the app. A wrong password can look the same. After a few failures, stop and ask
      {{ site.support_email }} whether the account is locked.
  - id: nothing-arrives
    signs:
      - '(code|push|sms|text message|notification|authentication)s?\b[^.\n]{0,30}(never|not|n.t) (arriv|com(e|ing)|sent)'
      - '(never|not|n.t) (get|getting|receiv\w+)[^.\n]{0,20}\b(code|push|sms|text message|notification)'
    summary: >-
      Text messages and pushes can be delayed or lost, and none is sent if the password was wrong or the program
      cannot show the prompt.
    fix: >-
      Test with plain `ssh`, and type a code from an authenticator app instead, if your centre allows one. If only a
      transfer program fails, set it to an interactive login. Otherwise ask {{ site.support_email }} which device
      is enrolled.
  - id: transfer-program
    signs: ['filezilla|winscp|cyberduck']
    summary: >-
      A file transfer program must be able to show the prompt for the code, and each extra connection asks
      again.
    fix: >-
      In FileZilla's Site Manager, choose SFTP and the logon type Interactive, and limit simultaneous
      connections to 1 under Transfer Settings. In others, leave the saved password empty and transfer over
      the open connection.
  - id: every-time
    signs:
      - '(every|each) (single )?(time|connection|terminal|window|scp|rsync)'
      - 'automat\w+ (script|transfer|login|pipeline)|unattended'
      - '(every|each) new (connection|terminal|window)'
    summary: >-
      Each new connection asks for a code, but ssh can share one connection, if the centre allows that.
    fix: >-
      On macOS, Linux or WSL, put `ControlMaster auto`, `ControlPath ~/.ssh/cm-%C` and `ControlPersist 1h` on
      three lines under the host in `~/.ssh/config`. For unattended work, ask {{ site.support_email }} what is
      approved.
  - id: tool-logs-in
    signs:
      - 'paramiko|\bfabric\b|(tool|script|program|workflow|pipeline)[^.\n]{0,60}(cannot|can.t|fails to) (answer|enter|pass|handle)'
    summary: |
      A tool that opens its own ssh connections usually cannot answer the prompt for a second factor.
    fix: |
      Run the tool on the cluster itself, in its local mode. If it calls the system's `ssh`, it can instead share a connection that you opened by hand, with `ControlMaster auto`, `ControlPath ~/.ssh/cm-%C` and `ControlPersist 1h` in `~/.ssh/config`; Paramiko cannot. For unattended work, ask {{ site.support_email }} what is approved.
ask:
  - Which app or device do you use, and what exactly do the prompt and the error say? Leave out the code itself.
questions:
  - "set up 2fa"
  - "mfa not working"
  - "lost my phone with the authenticator"
  - "duo push never arrives"
  - "verification code invalid"
  - "reset my otp token"
  - "can i use a yubikey as second factor"
  - "where is the QR code for two factor"
  - "is multi-factor authentication mandatory"
  - "totp code rejected"
  - "new phone, how to move cluster mfa"
  - "ssh now asks for a Verification code after my password. I've never been given one. Where does it come from?"
  - "FileZilla worked until two-factor was switched on. Now it never asks for the code and just fails."
  - "I don't own a smartphone. Is there another way of getting the one-time codes for the login node?"
  - "Must I really approve Duo for every single scp? I copy seismograms back dozens of times a day."
  - "Since flying to Chile for observing, none of my six-digit numbers are accepted. Are you blocking foreign logins?"
  - "I scanned the QR code twice and have two entries in the app, and neither lets me on to the HPC."
  - "The prompt says First Factor and then Second Factor. What do I type for each?"
  - "I tapped deny on the push by mistake a few times and now no notification is sent when I ssh."
  - "hello, i delete the app with numbers from my telephone and now server ask me token. what i can do"
  - "Hi, WinSCP sends me a Duo push for each file that I drag across, and I have 200 Gaussian logs to fetch. PuTTY only asks once. Is there a setting for this?"
  - "Username: pkoval\nIssue: second factor\nDetails: the enrolment link in the welcome mail has expired and the portal wants a code before it lets me add a device."
  - "Good afternoon, our lab forbids phones in the clean room, where I start my analysis jobs. Could I register a hardware token or a desktop program as a second authenticator for the cluster?"
  - "Hello, I'm moving abroad and will lose the mobile number that receives my login passcodes for the supercomputer. What should I change before I go so that I can keep running VASP?"
  - "Since this morning the Duo prompt at ssh lists my old iPhone only. I choose option 1, nothing comes, and after a minute it reports that the login timed out."
  - "I keep getting approval requests on my authenticator when I open a second terminal to the cluster. Can one approval cover the whole afternoon?"
  - "what is MFA"
  - "I have a new phone"
  - "otp is not accept"
  - "reset my 2fa"
  - "do I need an authenticator app"
  - "authenticator setup"
  - "how do I avoid typing the verification code in each new terminal"
  - "can I enter my 2FA code once for all my ssh windows"
  - "winscp won't connect with duo though putty works"
  - "filezilla fails with two-factor login"
