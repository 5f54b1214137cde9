id: data-transfer
title: Copying data to or from the cluster
answer: |
  Use `rsync`, run **on your own computer**. If it is interrupted, repeat the command and it carries on.

  ```
  rsync -rltvP DIR USER@HOST:DESTINATION/     # upload
  rsync -rltvP USER@HOST:DIR .                # download
  ```

  Avoid `-a` for project directories: it replaces their group and setgid bit with your own computer's. `DIR/` with a final slash copies only the contents. Add `-e 'ssh -J USER@GATEWAY'` for a jump host. On Windows use `scp -r`, or an SFTP program such as WinSCP.

  If it is slow:

  - Many small files: pack them with `tar` first.
  - Add `-z` for text over a slow link, but not for data that is already compressed.
  - Use your centre's transfer node, if it has one, and a wired connection. Wi-Fi and VPNs are often the limit.
  - For terabytes, or between centres, use Globus if both ends offer it. `rclone` suits cloud storage.

  Run long copies inside `tmux`, and compare `sha256sum FILE` at both ends before deleting anything.

  `protocol version mismatch` or `Received message too long` usually means that your `~/.bashrc` prints something; silence it.

  If one large file is slow or fails from several networks, send the command, times and speed to {{ site.support_email }}.
sources:
  - https://man7.org/linux/man-pages/man1/rsync.1.html
  - https://man7.org/linux/man-pages/man1/scp.1.html
related: [local-scratch, disk-quota, no-internet-on-nodes, globus, cloud-storage]
causes:
  - id: missing-colon
    signs: ['(rsync|scp) [^\n]* \w[\w.-]*@[\w.-]+(/\S*)?\s*$', '(mkdir|change_dir\S*) "[^"\n]*@', 'file (named|called) [^\n]{0,20}@']
    summary: >-
      Without a colon after the host name, `scp` and `rsync` take `USER@HOST` for a local file name, and
      nothing leaves the machine.
    fix: >-
      Write `USER@HOST:DESTINATION/`, with the colon. Remove any stray local copy whose name has an `@` in it.
  - id: wrong-side
    signs: ['(stat local|cannot stat|link_stat)[^\n]*no such file', 'could not resolve hostname [a-z]:', '(scp|rsync)[^\n]*(/Users/|C:\\)[^\n]*\n[^\n]*no such file']
    common: true
    unless:
      - '\b(slow|speed|halfway|stall)'
    summary: >-
      The path does not exist on the machine where you ran the command. The cluster cannot see your own
      computer's files.
    fix: >-
      Open a new terminal on your own computer, without logging in, and run `scp -r DIR
      USER@HOST:DESTINATION/` there. Check each path with `ls`, and quote any with spaces. On Windows, `cd` to
      the folder first and leave out the drive letter.
  - id: noisy-shell
    signs: ['message too long|too large[^\n]{0,30}sftp packet|is your shell clean|protocol version mismatch']
    summary: >-
      A start-up file on the cluster prints something, which corrupts the transfer.
    check: >-
      `ssh USER@HOST true | wc -c` should print 0.
    fix: >-
      Remove the `echo` or other noisy line from `~/.bashrc`, or put `[[ $- == *i* ]] || return` above it.
  - id: interrupted
    signs: ['killed by signal|received SIGINT|broken pipe|lost connection|\bstalled\b', '(starts?|restarts?) (again )?from (zero|scratch|the beginning)']
    common: true
    summary: >-
      The copy was cut off, by a dropped connection, a logout or a limit on the login node.
    fix: >-
      Repeat it with `rsync -rltvP`, which carries on where it stopped. Run it inside `tmux`, on a transfer
      node if there is one, and check that the destination has the quota for it. For hundreds of gigabytes or
      more, Globus retries by itself, if both ends offer it.
  - id: links
    signs: ['skipping non-regular file', 'sym(bolic )?links?', 'files[^.\n]{0,40}(missing|skipped|are empty|(n.t|not) (there|arrive|copied|show))']
    summary: >-
      Files that are missing or broken after a copy are often symbolic links, which `rsync` skips, or copies
      as links without their data.
    check: >-
      `find DIR -type l -ls` lists them at the source.
    fix: >-
      Copy what they point to with `rsync -rLtvP DIR USER@HOST:DESTINATION/`. Also read the output for errors,
      and note that `DIR/*` leaves out hidden files.
  - id: remote-end
    signs: ['connection unexpectedly closed|protocol data stream|rsync: (command )?not found']
    unless: ['killed by signal|broken pipe|permission denied']
    summary: >-
      The other end stopped. Usually the destination path is wrong, its disk is full, the login failed or
      `rsync` is not installed there.
    check: >-
      `ssh USER@HOST 'ls -ld DESTINATION && df -h DESTINATION && which rsync'` tests them all.
    fix: >-
      Give the full path of a directory that exists and that you can write to. `rsync` creates only its last
      part.
  - id: other-password
    signs: ['permission denied, please try again|permission denied \(publickey']
    summary: >-
      The copy failed at the login to the other machine. The prompt wants your user name and password on that
      remote machine, not on the one where you typed the command.
    fix: >-
      Get `ssh USER@HOST` working from the same place first; an ssh key on your laptop is not on the cluster.
      If ssh works and only `rsync` is refused, ask that server's owner whether your account may use it.
  - id: attributes
    signs: ['failed to set (times|permissions)|chgrp "[^\n]*failed']
    summary: >-
      `rsync` could not set the times, group or permissions of something that you do not own. The data has
      usually arrived.
    fix: >-
      Use `rsync -rltvP --omit-dir-times` in place of `-a`, and run it again to confirm that no errors remain.
  - id: between-servers
    signs:
      - '(from|between) (one|another|the other|the old|our lab.s|a different) (cluster|server|hpc|machine)|between (two |the )?(clusters|servers)'
    summary: >-
      Copy directly between the two machines, not through your own computer.
    fix: >-
      Log in to one of them, start `tmux`, and run `rsync -rltvP DIR USER@OTHER_HOST:DESTINATION/`, with the colon
      and the full path there. It asks for the other machine's password. Repeat it to resume. If one side refuses
      connections, start from that side instead. For terabytes, use Globus if both offer it.
  - id: from-the-web
    signs:
      - '\bfrom [^.\n]{0,40}(web ?site|url|web page|ftp site|download link)'
    summary: >-
      Download it on the cluster itself, not through your own computer.
    fix: >-
      On a transfer or login node, go to scratch or project storage, start `tmux`, and run `wget -c 'URL'`. Repeat
      it to resume, and check the provider's checksums afterwards.
  - id: checksums-differ
    signs:
      - '(checksum|md5|sha\d+)\w*[^.\n]{0,40}(fail|differ|mismatch|(not|n.t) match)'
    summary: |
      The copy differs from the original. It may be cut short by an interruption or a full quota, or be an error page saved under the file's name.
    check: |
      Compare the sizes from `ls -l` at both ends, and run `file FILE`.
    fix: |
      Check your quota, and fetch it afresh instead of resuming. Where you have ssh access, `rsync -rltvP --checksum SOURCE DESTINATION` sends again whatever differs.
  - id: recopies
    signs:
      - 're-?cop(y|ies)|(copies|sends|transfers) (everything|all)[^.\n]{0,20}(again|each time|every time)'
    summary: |
      `rsync` skips a file only if its size and time match, so it sends everything again when times are not kept.
    fix: |
      Use `-t`, as in `rsync -rltvP`, with the same paths and trailing slashes each time. For a FAT or exFAT drive, add `--modify-window=1`.
ask:
  - What is the exact command and all that it prints, and did you run it on your own computer or on the cluster?
terms:
  DESTINATION: The directory on the other machine to copy into. Without a leading `/` it starts from your home there.
  GATEWAY: The jump host that you must pass through, if the centre has one.
  HOST: The address of the cluster's transfer node or login node.
  -rltvP: Copies folders, links and times, shows progress, and keeps partial files.
questions:
  - how can I move my files over
  - how to get my data onto the cluster
  - moving data
  - copy a folder from home to scratch
  - how do I get files off the cluster
  - "copy results to my laptop"
  - "scp is super slow"
  - "resume an interupted rsync"
  - "download a folder from the cluster"
  - "winscp or filezilla?"
  - "move 10tb from another centre"
  - "I have 300 GB of sequencing reads on an external drive at my desk. What's the best way to get them into my project directory?"
  - "My copy keeps breaking at around 80% when the VPN reconnects, and it starts from zero each time. Can it pick up where it stopped?"
  - "Sending a folder of 400,000 images from my workstation has been going for two days, though it's only 30 GB in total."
  - "I'm on Windows and have only ever used drag and drop. How do I get my MATLAB scripts onto the cluster?"
  - "We're moving from a national facility to this system and have 40 TB to bring over. Is scp realistic for that?"
  - "Is there a dedicated machine for big uploads, or should I use the login node?"
  - "How can I be sure that the files that arrived are identical to the originals before I wipe the source?"
  - "I only get 2 MB/s downloading simulation output at home. Would compression or some other tool speed it up?"
  - "The cluster is behind a gateway host. How do I send files through it in one step?"
  - "sorry for basic question, my job is finish and i want to see the pictures in my own computer, how to take them out?"
  - "rsync created data/data on the other side instead of merging the folders. What's the rule about the trailing slash?"
  - "A collaborator abroad needs 2 TB of our model output at her own institute. What's the practical way to ship it?"
  - "Can I leave a large copy to another server running overnight after I close my terminal?"
  - "SSH works fine, but sftp and FileZilla disconnect immediately since I added some echo lines to my bashrc."
  - "What is the fastest way to bring thousands of small log files back to my desktop? They come one at a time at the moment."
  - "Our microscope PC produces 500 GB a day that must end up on the HPC storage. Which tool do you recommend?"
  - "My account closes next month and I need to take all my data with me, about 1.5 TB."
  - "The upload starts at 100 MB/s, falls to nothing and then says stalled. It's a single 90 GB file."
  - "I need to move a directory from the old cluster to the new one while keeping timestamps and symlinks."
  - "Should I zip everything before sending it over, or is it quicker to send the files as they are?"
  - "scp fails with Received message too long 1466264675 although I can log in normally."
  - "I get protocol version mismatch -- is your shell clean? whenever I try to sync."
  - "Trying to fetch my results gives scp: results: not a regular file. It's a folder."
  - "Copying from my PC says ssh: Could not resolve hostname c: Name or service not known when I give the C:\\Users path."
  - "After hours of copying I got rsync error: error in rsync protocol data stream (code 12). Do I have to begin again?"
  - "Dear team, our group has received 25 TB of cryo-EM movies that are stored at a facility in another country. I started to copy them using scp via my office computer, but at the present rate it would take about two months and it stops whenever the computer sleeps. Is there a more direct and reliable route between the two sites?"
  - "I'm a new master's student and can log in with PuTTY, but I don't understand how to get my input files from my laptop to the place where the jobs run, or how to bring the output back for plotting. My supervisor mentioned something called SFTP. Could you give me the steps or an example command for both directions?"
  - "Every week I bring the new output of our ocean model down to a departmental server. It is a mix of a few large NetCDF files and many small diagnostics. At present I copy the whole tree each time, which takes all night, and I never know whether it finished properly. How can I fetch only the new files and verify them?"
  - "The sequencing company gave us an SFTP address with 4 TB of FASTQ files that will be deleted in two weeks. What's the most dependable way to get them onto the cluster's storage?"
  - "I need to fetch only the .csv summaries from a big results tree on the cluster to my Mac every few days, without downloading again the ones that I already have. Which tool is best?"
  - "Cyberduck takes all night to upload my 60 GB data set over the campus Wi-Fi and often fails near the end. Is there something sturdier that I could use from the command line?"
  - "Both clusters are reachable from my laptop, and at present I download from one and upload to the other. Can the files go directly between them, and would that be faster?"
  - "I have 6 TB of EER movies on the microscope PC that need to be on the cluster for RELION. Dragging them in FileZilla says nine days remaining. Is there a smarter way?"
  - "Pulling my WRF wrfout files home with scp, it gets to about 40%, prints \"stalled\" and eventually dies. Then it starts from zero again. Can it pick up where it stopped?"
  - "The sequencing facility put our NovaSeq run in an S3 bucket and the link expires on Friday. What's the recommended way of bringing 900 GB of fastq.gz onto your storage?"
  - "Our BIDS dataset is about 400,000 DICOM and JSON files. Uploading from the lab Mac crawls at a few files a second, although speedtest shows 500 Mbit. What am I doing wrong?"
  - "We're moving our VASP project from another national centre to this one, roughly 30 TB. Do you have a Globus endpoint, or do I have to go via my own machine?"
  - "I'm on Windows and only know PuTTY. My Gaussian .com inputs are in My Documents and I can't work out how to get them over to the cluster so I can submit."
  - "Typed scp results.rds myname@laptop:~/ while logged in to the cluster and it says could not resolve hostname laptop. I just want the Seurat object on my desktop."
  - "After uploading the LOFAR measurement sets, tar complains of unexpected EOF and the size differs from the original. How can I verify that what arrived is what I sent?"
  - "WinSCP refuses to connect with \"Received too large SFTP packet\" ever since I added a welcome banner to my bashrc for OpenFOAM. Terminal sessions are OK, I only can't move files."
  - "I want to view ParaView output locally. The case is 200 GB spread over processor directories, and downloading through the VPN gives 1.5 MB/s. Would compressing first help?"
  - "Is there a way to keep a folder of Julia scripts on my workstation in sync with the copy on the cluster, sending only what I changed rather than the whole lot each time?"
  - "The cluster sits behind a bastion, so at present I copy my ROOT ntuples to the gateway and then again to the login node. Can that be done in a single hop?"
  - "My fine-tuned Llama checkpoints are 140 GB and the web portal's download button gives up after a couple of GB. What should I use to get them to our lab server?"
  - "sftp put of the CESM restart files starts at 80 MB/s and sinks to a few hundred KB/s. Same from the office and from home. Is something throttling uploads?"
  - "Should big copies of ERA5 from our department server go through the login node or is there a dedicated data mover? Around 12 TB in monthly NetCDF files."
  - "I ran rsync to push the nnU-Net raw data and now have Dataset001/Dataset001 nested on the cluster. Is it the trailing slash? What's the right form of the command?"
  - "I'm leaving next month and need to take my Quantum ESPRESSO results with me on an external drive, about 3 TB. What's the quickest route off the system?"
  - "Closing my laptop kills the upload of the PacBio reads, which needs about 20 hours. How do people leave a long copy going and resume if the network blips?"
  - "Trying to send AlphaFold predictions to a partner institute abroad. A single stream gets 8 MB/s despite both sides having 10G links. Is there a parallel transfer tool?"
  - "rsync says \"protocol version mismatch -- is your shell clean?\" when I try to fetch my FreeSurfer subjects folder. Both ends have 3.2, so what mismatch does it mean?"
  - "md5sums of three of the 96 BAMs differ after copying from our NAS to the cluster. Do I have to resend everything, or only the bad ones, and with what?"
  - "Cyberduck lists my files, but the download of a 70 GB MRC tomogram always times out near the end. I tried four times. Is there a size cap on downloads?"
  - "What's the best practice for shipping ImageNet from my desktop to the cluster: one tarball or the 1.3 million JPEGs as they are? The latter has been going since Monday."
  - "I need to back up our finished NAMD runs to the university's OneDrive. Is there a command line way to send them from here to the cloud?"
  - "Our telescope produces 300 GB of FITS a night on a server at the observatory. We'd like to mirror that to the cluster each morning. Which tool would you suggest?"
  - "Adding -z to rsync made moving my cram and vcf.gz files slower, not faster, and one core on my PC is at 100%. Which options give the best throughput?"
  - "New here. The tutorial says \"copy the Abaqus input deck to the HPC\" but not how. Do I run the command on my computer or on yours, and what goes after the colon?"
  - "Only the .log and .xvg files are needed from a tree of 500 simulation directories. How can I bring those down to my machine without the huge trajectories?"
  - "MobaXterm's side panel has been uploading my MATLAB EEG recordings for six hours on eduroam and is at 11%. Is it the cluster or my end, and what's faster?"
  - "We have to migrate everything from the old cluster before it's retired: FLASH plotfiles, 45 TB, two million files. How do we copy between the two without babysitting it?"
  - "My transfer of Sentinel-2 tiles broke off with \"lost connection\" after 600 GB. I don't know which files made it. Is there a command that sends just the missing ones?"
  - "Is it possible to get the Cell Ranger web_summary.html off the server onto my Mac? I can see it with ls but obviously can't open it there."
  - "I'd like to hand 800 GB of CP2K output to a group at another supercomputing site. What's the usual way of sending that much between institutions?"
  - "Dear support, we have just finished a light-sheet imaging campaign and hold about 18 TB on a Windows acquisition machine. I began copying it to our project directory with a graphical client last week, but it disconnects most nights and I can't tell what is complete. Could you recommend a dependable method, and a way to check the copies before we wipe the instrument's disk?"
  - "Hello, my thesis runs with SU2 are done and I need the solution files on my home computer for plotting. There are around 90,000 small files, 60 GB in total. Downloading the folder has taken two days so far and slows down further over the VPN. A single large test file came down quickly. What would you do in my place?"
  - "Hi, our consortium partner wants to deliver imputed genotypes, about 9 TB, from their own computing centre to ours. They asked whether we prefer rsync, Globus or a cloud bucket, and which host to point it at. I have never moved anything this large and don't want to clog the login node. What should I tell them?"
  - "upload files"
  - "scp rsync"
  - "After syncing the pipeline's results folder to my workstation several BAMs are tiny broken files. On the cluster they open fine."
  - "rsync to our department's server ends with connection unexpectedly closed (0 bytes received so far), code 12. Is that the firewall?"
  - "Hello, I left a 900 GB download from our partner institute running overnight on the login node and it had been killed by morning. How should a copy this large be done?"
  - "rsync prints failed to set times on the project folder and exits with code 23. Did my spectra get copied or not?"
  - "scp says not a regular file when I try to send my whole case folder."
  - "How can I copy just a list of 300 particular files from the cluster to my PC in one go?"
  - "FileZilla connects but each upload of my survey data fails part of the way through. What else can I use?"
  - "rsync from the cluster to our group's server keeps refusing my password, although I can ssh to it from my desk. What am I doing wrong?"
  - "My background rsync of several hundred gigabytes on the login node ends with a hangup signal and code 20 each time. Is something stopping long transfers?"
  - "scp syntax"
  - "what is sftp"
  - "how i can put my data in cluster"
  - "my transfer is slow"
  - "file transfer"
  - "resume an interrupted copy"
  - "move data between two clusters"
  - "how does scp work"
  - "rsync: write error: Broken pipe (32) rsync error: error in socket IO (code 10)"
  - "rsync connection unexpectedly closed, error in rsync protocol data stream"
  - "how do I upload a file"
  - "how do I upload my files now that I'm logged in"
  - "how do I get a file onto the cluster"
