id: git-on-cluster
title: Using git and GitHub from the cluster
answer: |
  Run git on a login node, as compute nodes may have no internet access. A public repository needs only `git clone` with its `https://` address.

  For a private one, or to push, the cluster needs its own credentials; your laptop's are not there, and GitHub does not take passwords.

  ```
  ssh-keygen -t ed25519          # unless you have a key here
  cat ~/.ssh/id_ed25519.pub
  ```

  Give the key a passphrase. Add that line under SSH keys in your GitHub or GitLab settings, test it with `ssh -T git@github.com`, and use the `git@` address. For an existing clone:

  ```
  git remote set-url origin git@github.com:OWNER/REPO.git
  ```

  - **Port 22 times out**: use the `https://` address, with a personal access token as the password. Keep tokens out of addresses and scripts.
  - **An `askpass` or display error**: run `unset SSH_ASKPASS GIT_ASKPASS`.
  - **First commit**: set `git config --global user.name NAME`, and `user.email` likewise.
  - **Large files are tiny pointers**: you need Git LFS, and `git lfs pull`.

  Keep data and results out of the repository. Queued jobs use the code as it is when they start, so pull with care.
sources:
  - https://docs.github.com/en/authentication/connecting-to-github-with-ssh
  - https://git-scm.com/docs/git-remote
related: [no-internet-on-nodes, login-problems, file-permissions]
causes:
  - id: askpass
    signs: ['askpass']
    summary: >-
      git is trying to ask for your password in a window, and there is no display.
    fix: >-
      Run `unset SSH_ASKPASS GIT_ASKPASS` and try again. For GitHub, give a personal access token as the
      password.
  - id: lock
    signs: ['index\.lock|another git process']
    summary: >-
      Another git command is using this clone, or one was killed and left its lock.
    fix: >-
      Make sure that none is running, also in jobs and editors, then run `rm .git/index.lock`. Do not let
      several jobs run git in one clone.
  - id: threads
    signs: ['unable to create thread|index-pack failed|pack-objects died']
    summary: >-
      git may have hit the login node's limit on threads or memory, as it starts a thread for each core.
    fix: >-
      Run `git config --global pack.threads 2` and check your quota. For a large repository, try `git clone
      --depth 1 URL`.
  - id: no-write-access
    signs: ['permission to \S+ denied to|write access to repository not granted|not allowed to push']
    summary: >-
      The server knows who you are, but that account or token may not write to this repository. Often it is
      someone else's, which you cloned.
    fix: >-
      Check its owner with `git remote -v`. Ask them for write access, or fork it and push to your copy, after
      `git remote set-url origin URL`. If it is yours, check that the message names your account, and that your
      token may write.
ask:
  - What does `git remote -v` show, without any token, and what is the whole error? Was it on a login node or in a job?
terms:
  OWNER: The user or organisation in the repository's address.
  REPO: The repository's name.
questions:
  - how can I clone from GitHub
  - using git here
  - git clone on the cluster
  - "git clone private repo on the cluster"
  - "github ssh key on hpc"
  - "git push asks for password"
  - "gitlab access from login node"
  - "personal access token on the cluster"
  - "git lfs on hpc"
  - "git dubious ownership"
  - "can't push to github from the cluster"
  - "sync code with git to the cluster"
  - "git clone hangs on login node"
  - "git askpass error"
  - "GitHub rejects my password when I clone our lab's code on the login node, though it works on the website."
  - "git pull gives gnome-ssh-askpass cannot open display and never asks who I am."
  - "What's a sensible way to keep my analysis scripts the same on my PC and the cluster with git?"
  - "Is it safe to keep a GitHub key or token on a shared machine?"
  - "git clone on the head node ends with fatal: unable to create thread. The repository isn't even large."
  - "The model files that I cloned on to the cluster are only 130 bytes each and mention git-lfs."
  - "git status in our group's project folder refuses to run because a colleague owns it."
  - "Array jobs that check out a branch fail with index.lock: File exists."
  - "Do I copy my laptop's private key to the cluster for GitLab, or make another?"
  - "hello, how i download my code from github to the supercomputer, it is private"
  - "Subject: GitHub access\n\nCloning our solver with the git@ address waits for two minutes on the login node and then times out. A public repository over https was fine. Is outgoing ssh closed, and what should I use?"
  - "Dear support, I've committed changes to our climate model on the cluster and want to push them. It asks for Username for https://github.com and then says that authentication failed. I have two-factor on my GitHub account."
  - "Hi, git clone --recursive gets the main code but each submodule fails with a publickey error. They are all public. I've never set up any keys for git on this machine."
  - "Hello, my first git commit on the HPC stops with Please tell me who you are, and shows an address made of the node's name. What do I need to configure here?"
  - "Problem: pip install from our private GitLab repository fails on the cluster with HTTP Basic: Access denied. On my desktop the credential manager handles it."
  - "Good morning, I have to paste a long token each time that I pull on the login node. Is there a better way of authenticating to the university's GitLab from the cluster?"
  - "Our organisation wants read-only deploy keys for servers. How would I make one on the cluster and get git to use it for a single repository?"
  - "If I git pull in my working copy on the cluster while jobs are waiting in the queue, which version of the code will they run?"
  - "git fetch says Repository not found on the cluster for a private project that I can open in my browser. The address is identical."
  - "clone a repo"
  - "is git installed"
  - "git says index.lock exists"
  - "another git process seems to be running in this repository"
  - "how can I back up my code to github"
  - "push my code from the cluster to github"
