id: file-permissions
title: Permission denied on files, and sharing data
answer: |
  You need permission on the file and execute (`x`) permission on **every directory above it**. Find the step that blocks you:

  ```
  id
  namei -l /FULL/PATH
  getfacl /FULL/PATH
  ```

  - **Your script will not run**: `chmod u+x FILE`. Some file systems forbid running programs (`noexec`).
  - **Just added to a group**: log out and in again.
  - **Someone else's file**: only its owner or staff can change its permissions.
  - **Installing into a system directory**: choose a prefix of your own instead.

  To let your group read a directory of yours:

  ```
  chgrp -R GROUP DIR
  chmod -R g=rX DIR
  find DIR -type d -exec chmod g+s {} +
  setfacl -R -d -m g::rX DIR
  ```

  With `rwX` for both `rX`, they can also change and delete files. The last two lines make new files inherit this. Repeat all four after `mv`, `cp -p` or `rsync -a`.

  To let one person read: `setfacl -R -m u:USER:rX DIR`, and `setfacl -m u:USER:x PARENT` on each parent that you own. Some file systems need `nfs4_setfacl` instead.

  To shut others out: `chmod o-rwx DIR`. Never use `chmod 777`.

  If the owner has left, or access differs between nodes, send that output to {{ site.support_email }}.
sources:
  - https://man7.org/linux/man-pages/man1/setfacl.1.html
  - https://man7.org/linux/man-pages/man7/path_resolution.7.html
related: [account-access, disk-quota]
causes:
  - id: new-member
    signs: ['(added|put|joined)[^.\n]{0,30}\b(group|project)\b', 'id (doesn.t|does not) (list|show)']
    unless: ['logged (out|off) and']
    common: true
    summary: >-
      A new group applies only to sessions that start after you were added.
    check: >-
      `id` shows this session's groups, `id $USER` those on record, and `ls -ld DIR` the group that the folder
      needs.
    fix: >-
      Log out and in again, also ending any `tmux`, editor or portal server. If the group is not on record,
      ask the project's leader or {{ site.support_email }}. If you have it and are still refused, the owner
      must open the folder with `chmod g+rX DIR`.
  - id: not-executable
    signs: ['\./[\w.-]+: permission denied']
    summary: >-
      The file is probably not marked as executable.
    fix: >-
      Run `chmod u+x FILE`; no `sudo` is needed. If `ls -l FILE` already shows an `x`, look for `noexec` in
      `findmnt -T FILE`, and run it from another file system.
  - id: system-directory
    signs: ['(create|write|install)[^\n]{0,40}(/usr/|/opt/)', 'not in the sudoers']
    summary: >-
      That is a system directory, which only administrators can change; users of a cluster have no `sudo`.
    fix: >-
      Install under a directory of your own, with `./configure --prefix="$HOME/.local"` or `cmake
      -DCMAKE_INSTALL_PREFIX="$HOME/.local"`, and put its `bin` on your `PATH`.
  - id: parent
    signs: ['chmod (-R )?(777|755)[^\n]{0,100}still', '(inside|under|in) my home[^\n]{0,80}(can.t|denied)|still[^\n]{0,80}(inside|under) my home']
    common: true
    summary: >-
      Opening a folder is not enough if a directory above it is closed, as home directories usually are.
    check: >-
      The other person can find the closed step with `namei -l /FULL/PATH`.
    fix: >-
      Let them pass with `setfacl -m u:USER:x PARENT` on each parent that you own, or move the data to project
      storage. Undo any `chmod 777` with `chmod -R g-w,o-rwx DIR`, and grant reading with `setfacl -R -m u:USER:rX
      DIR`.
  - id: lost-x
    signs:
      - 'chmod -R (644|664|600|666)'
      - 'question marks|d\?\?\?\?'
    summary: >-
      The directories have lost their `x` permission, without which they cannot be entered. The data is
      intact.
    fix: >-
      Their owner can put it back with `chmod -R u+rwX DIR`, and `chmod -R g+rX DIR` for the group.
  - id: not-the-owner
    signs: ['ch(own|mod)[^\n]{0,80}operation not permitted']
    summary: >-
      Only a file's owner can change its permissions, and only staff can change its owner.
    fix: >-
      Ask the owner, whom `ls -l` shows, to run `chmod -R g+rwX DIR`, or make your own copy with `cp -r`. To
      change the owner, send the path and both user names to {{ site.support_email }}.
  - id: owner-left
    signs: ['(has|have|who|since) (left|graduated)|former (student|postdoc|lab member|colleague)']
    needs_staff: true
    summary: >-
      Only staff can open or reassign the files of someone who has left.
    fix: >-
      Send {{ site.support_email }} the path, the old and new owners' user names, and the approval of the
      project's leader.
  - id: closed-folder
    signs:
      - '\bd[r-][w-][xs-]------'
    summary: |
      That listing shows a directory that only its owner can enter, which also closes everything below it.
    fix: |
      Its owner can let one person pass through with `setfacl -m u:USER:x PARENT`, and read the shared folder inside it with `setfacl -R -m u:USER:rX DIR`. For a whole group, project storage is the better place.
  - id: new-files-closed
    signs:
      - 'files[^.\n]{0,50}\b(creates?|makes?|adds?|writes?)\b[^.\n]{0,60}(n.t|not) (writ|edit|read)able'
      - 'each other.s files'
    summary: |
      New files take their creator's group and `umask`, which usually leaves the group unable to write.
    fix: |
      The folder's owner can set a default for new files with `chmod g+s DIR` and `setfacl -d -m g::rwX DIR`, repeated on existing subfolders. Each person opens the files that they already own with `chmod -R g+rwX DIR`. Never do this to a home directory, where it can stop ssh keys working.
  - id: group-read-only
    signs:
      - '\bdrwxr-[xs][r-]-[xt-][^\n]*/(proj|group|shared)'
    summary: |
      That listing lets the group read and enter the directory, but only its owner write there.
    fix: |
      If the group should write too, the owner runs `chmod g+w DIR`. Otherwise ask them for a subfolder of your own.
  - id: application-lock
    signs:
      - '(opens?|gives?)[^.\n]{0,30}read.only mode|only opens?[^.\n]{0,20}read.only|locked (for editing|by another)'
    summary: |
      If `ls -l` shows that you may write the file, the application probably sees a lock, from another session or one that crashed.
    fix: |
      Close it everywhere, also on other nodes. Then look with `ls -a` for a lock file beside yours, often ending in `.lck` or `.lock`, and delete that. Check your quota too.
ask:
  - What do `id` and `namei -l /FULL/PATH` show, for the path that is refused?
terms:
  GROUP: Your project's Unix group; `id` lists yours.
  PARENT: Each directory above the one that you share.
  rX: Read, plus the right to enter directories and to run files that are already executable.
  g+s: Makes new files in a directory take its group.
  setfacl: Sets an access control list (ACL), which gives rights to further users or groups.
questions:
  - let my group read my folder
  - "share a directory with my labmate"
  - "cant execute my script"
  - "make files group writable"
  - "chmod or chgrp for sharing"
  - "colleague cant read my files"
  - "permision denied writing to shared dir"
  - "Files that I create in our lab's folder belong to my personal group, so nobody else can edit them. How do I make them inherit the right one?"
  - "I made my results world-readable, but my supervisor still can't cd into the directory. It's inside my home."
  - "How can I give a single user read access to one data set without opening it to the whole department?"
  - "I was added to the project's group this morning, yet I'm still refused when I list its directory."
  - "A student who has left owns half of our shared folder, and we can neither change nor delete her files."
  - "After I moved data over with rsync -a, the rest of the team lost the ability to write to those subfolders."
  - "Is chmod 777 an acceptable way of letting my collaborator put files in my scratch directory?"
  - "What does the s in drwxrws--- mean, and what's the plus sign at the end?"
  - "Typing ./run.sh is refused, although bash run.sh works and I own the file."
  - "My jobs write output that only I can read. Is there a default that would make it readable by the group from the start?"
  - "How do I check who's able to see my directory? It holds data that should stay private to our project."
  - "I'd like the group to be able to read our raw data but not alter or remove it by accident."
  - "hello, my friend give me path of his dataset but when i copy it say not allowed. we are in same lab. what he must do?"
  - "I can't chown a folder to my colleague. How else can I hand over control of the files?"
  - "make install fails as it isn't allowed to create anything in /usr/local."
  - "I accidentally ran chmod -R 644 on my directory and now can't enter any of the subfolders."
  - "Two of us push to a git repository on the shared disk, and keep locking each other out of the objects directory."
  - "I can read the file from the login node, but my job is denied access to the very same path."
  - "How do I take away access that I granted to someone with an ACL last year?"
  - "ls shows question marks in place of the owner and size for everything in a colleague's folder."
  - "We want a drop folder that all members can write to, with new files automatically shared."
  - "The group has rw on the file, but my teammate still can't open it. Could a parent directory be the reason?"
  - "What's the difference between lower-case x and capital X when I change modes recursively?"
  - "My program can read the input directory but fails when creating a file there. It's owned by my PI."
  - "A binary that I downloaded has the execute bit set and still won't run from this particular file system, access is denied."
  - "Which of my groups does a new file get, and how do I change the group on an existing tree?"
  - "I symlinked my data into the shared area, but others get an access error when they follow the link."
  - "I get bash: ./analyse.sh: Permission denied when starting my own script."
  - "Python raises PermissionError: [Errno 13] Permission denied: '/projects/lab/results/out.csv'."
  - "It says ls: cannot open directory '/projects/genomics': Permission denied although I work in that lab."
  - "I tried to fix it and got chmod: changing permissions of 'data': Operation not permitted."
  - "Sharing fails with setfacl: results: Operation not supported."
  - "The job stops at mkdir: cannot create directory '/projects/shared/run5': Permission denied."
  - "I need to let a researcher from another group, who has a cluster account, copy about 2 TB from my scratch space. She shouldn't see anything else of mine, and I would rather not add her to our project. I tried making the one folder readable, but she's still denied. What are the right commands?"
  - "Our pipeline ran happily until a colleague reorganised the reference data last week. Since then my jobs fail when opening the genome index, though ls -l on the file itself, which she sent me, shows read access for everybody. How can I find out exactly where along the path I am being blocked?"
  - "My postdoc ran Cell Ranger in our lab folder and I can list the outs directory but get Errno 13 opening the h5 matrix. We're in the same group. What needs changing?"
  - "./Allrun gives \"bash: ./Allrun: Permission denied\" after I unzipped an OpenFOAM tutorial that came from Windows. It's my own file in my own folder. Do I need sudo?"
  - "I'd like one person from another lab to read my WRF output without opening it to the entire cluster. Is an ACL the right thing, and what's the command?"
  - "I did chmod 777 on the FASTQ folder and my student still can't cd into it. It's inside my home directory. Why isn't that enough?"
  - "make install for PLUMED ends with \"cannot create directory /usr/local/lib/plumed: Permission denied\". The compile itself was fine. What am I doing wrong?"
  - "A student who graduated owns all the VASP runs in our project space with mode 700. We need them for a revision. How can the rest of us get in?"
  - "I was put in the imaging group this morning, and the portal confirms it, but ls on the ABCD folder is still refused in my tmux session. id doesn't list the group."
  - "BWA index fails, unable to open hg38.fa.pac for writing, permission denied. The reference lives in a directory owned by someone else. Can I give myself write access?"
  - "What does the plus at the end of drwxr-x---+ mean? The bits suggest I should be able to read these CMIP6 files, but xarray raises PermissionError."
  - "R says cannot open file 'counts.csv': Permission denied. ls -l shows -rw------- and my supervisor's name. Is it something she has to do, and what exactly?"
  - "Our fine-tuning jobs share one model cache, and the second user always hits PermissionError on a .lock file that the first one created. How should a shared folder be set up?"
  - "Patient scans in my scratch folder appear to be world-readable. How do I lock them down so only the three people on the ethics approval can see them?"
  - "I accidentally ran chmod -R 644 on my analysis tree and now can't enter any subdirectory; ls prints question marks for the Julia files. Is the data gone?"
  - "The IQ-TREE binary has its x bit set, but from the project mount it says permission denied, while the same file runs from home. Could that volume forbid executables?"
  - "Which umask should our group use so MATLAB results written by batch jobs can be modified by everybody in the lab? At the moment they come out rw-r--r--."
  - "setfacl answers \"Operation not supported\" when I try giving a collaborator access to my LAMMPS potentials. Is there a different command on this file system?"
  - "I want the class to be able to read the Kraken2 database I built, but not delete or alter it. What modes should the directories and files have?"
  - "EACCES: permission denied, mkdir in the lab's shared results folder when my pipeline publishes outputs. My labmate can write there. How do I see what differs between us?"
  - "Can't delete a colleague's old NAMD restart files from our common directory even though I have write on it. The listing ends in a t. What's that?"
  - "FreeSurfer recon-all says it cannot write to SUBJECTS_DIR, which defaults to the central install owned by root. Should I be asking for write rights there?"
  - "I symlinked my ROOT files into the group area so the others could use them, but they get access denied following the links. The targets sit under my home."
  - "Files that I mv into the project keep their old group while those I cp get the right one. Half our ERA5 archive is now unreadable to the team. How do I fix it in bulk?"
  - "How do I give my supervisor read-only access to everything under my thesis directory, including ORCA outputs that I'll create later on?"
  - "Nextflow can't run my helper: bin/parse_hits.py: Permission denied. Calling it with python in front works. It was cloned from git with mode 644."
  - "h5py: unable to open file, errno = 13, for a simulation snapshot that a collaborator says she's shared. How can I find which folder along the path is blocking me?"
  - "We have two Unix groups who both need to write to one cryo-ET dataset. chgrp only takes one. Is there a way of granting rights to a second?"
  - "Can other users look inside my home directory? I keep unpublished docking results and an API token there and would like it private."
  - "I extracted a tarball of SPECFEM meshes and the folders are dr-xr-xr-x, so I can't write or remove anything though I'm the owner. How do I get control back?"
  - "getfacl shows user:bob:rwx with #effective:r-- next to it, and he can't save into the Stata folder. What is the mask and how do I correct it?"
  - "Since the storage migration our lab's directory shows a bare number as its group, and none of us may open the Amber trajectories inside. We could last week."
  - "What's the correct way to set up a common directory for five people annotating images, so that whoever adds a file, the others can edit it? Someone suggested 777."
  - "I granted a visiting student access to my PyTorch datasets with an ACL, and he can see old files but not ones added since. Do I need a default entry?"
  - "Group members can read my Python scripts but not execute the compiled CFD solver next to them. It's -rwxr-----. Which chmod do I want?"
  - "sbatch runs but the script stops at line 12, ./run_model.sh: Permission denied. I wrote it in nano five minutes ago and the path is right."
  - "Dear support, three of us work on the same single-cell project in the group area. Whenever one person's job creates a directory, the others can't write to it, and we end up messaging each other to run chmod several times a day. Is there a once-and-for-all setting so that everything below the top folder belongs to the lab and stays writable?"
  - "Hello, a colleague in another department has an account here and needs to read about 2 TB of my ocean model output. I'd prefer not to duplicate it or add her to our project, as there's other confidential material. I tried making the folder readable, but she is still denied at the level above. What's the safe way to do this?"
  - "Hi, I inherited an analysis from a former lab member. I can see the file names in his directory, but about half of the subfolders refuse me, and the pipeline stops with a PermissionError on the first of them. I am in the same Unix group as he was. Can I change this myself or does an administrator need to?"
  - "chmod"
  - "share files with group"
  - "permission denied on folder"
  - "setfacl"
  - "Subject: project folder\n\nMy supervisor added me to the project yesterday and I had the confirmation mail, but cd into its folder is still refused. Did the request fail?"
  - "Two of our new students are listed as members, yet they can't open the shared imaging directory. The rest of us can."
  - "Hi, I followed the tool's README and make install says it can't create a file under /opt. Could I have sudo for five minutes?"
  - "I opened my results folder to everybody and my co-author on the same cluster is still denied. It's under my home."
  - "how do permissions work"
  - "make a script executable"
  - "what does chmod 755 mean"
  - "can't write to the project directory"
  - "chgrp usage"
  - "how do I give my group read access to a folder that I own"
  - "let my group read my directory"
  - "can other users see my home directory"
  - "ls -l shows question marks instead of permissions"
  - "d????????? in my file listing"
