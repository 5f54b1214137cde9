id: containers
title: "Containers: Apptainer, Singularity and Docker"
answer: |
  Clusters rarely allow Docker, as its daemon runs as root. Apptainer (formerly Singularity; the commands match) runs most Docker images as you. You may need to load its module.

  Pull once, where there is internet access, then use the file in your jobs:

  ```
  apptainer pull image.sif docker://IMAGE:TAG
  apptainer exec --nv --bind DIR image.sif COMMAND
  ```

  - **No GPU inside**: request one from Slurm and add `--nv` (`--rocm` for AMD). The driver comes from the host.
  - **Files missing**: only a few directories, such as home, are visible by default. Add `--bind DIR` or `--bind HOST_DIR:INSIDE_DIR`.
  - **Read-only file system**: images cannot be changed. Write to a bound directory, or add `--writable-tmpfs` for small, throwaway changes.
  - **Host packages leak in**: add `--cleanenv --no-mount home,cwd`, and bind what you need. `--no-home` still mounts the working directory.
  - **Pull runs out of space or is killed**: point `APPTAINER_CACHEDIR` and `APPTAINER_TMPDIR` at a large disk, and pull in a job with more memory.

  Build your own with `apptainer build --fakeroot image.sif FILE.def`, if your site permits. Otherwise build elsewhere, `docker save` it, and build from `docker-archive:FILE.tar`.

  Namespace or loop-device errors with every image point to the node: send the command and error to {{ site.support_email }}.
sources:
  - https://apptainer.org/docs/user/main/docker_and_oci.html
  - https://apptainer.org/docs/user/main/gpu.html
  - https://apptainer.org/docs/user/main/bind_paths_and_mounts.html
related: [disk-quota, no-internet-on-nodes, cuda-version-mismatch]
patterns:
  - '(Cannot|trying to) connect to the Docker daemon'
  - 'FATAL: +container creation failed'
  - 'Could not find any nv files on this host'
causes:
  - id: differs-from-docker
    signs:
      - '(works?|runs?|fine|ok)[^.\n]{0,40}(in|with|under|using) docker|(in|with|under) docker[^.\n]{0,20}(works|runs|fine)'
    unless:
      - 'failed to create (container process|\w+ namespace)'
    summary: >-
      Unlike Docker, Apptainer runs as you, passes in your variables and home directory, starts in your current
      directory, and keeps the image read-only.
    fix: >-
      Run it with `--cleanenv --containall`, and `--bind` the folders that it needs. Add `--pwd DIR` for the
      image's working directory, and `--writable-tmpfs` if it writes inside itself. Software installed under
      `/root` needs a rebuilt image.
  - id: docker
    signs:
      - 'docker: command not found'
      - 'docker daemon'
      - 'docker (group|run|compose)'
      - '(install|use|run|have|enable) docker'
    unless:
      - '(apptainer|singularity) (exec|run|pull)'
    summary: >-
      Clusters rarely offer Docker, as its daemon runs as root. Apptainer (Singularity) runs the same images as
      you.
    fix: |
      Load its module if there is one, then:

      ```
      apptainer pull image.sif docker://IMAGE:TAG &&
      apptainer exec --bind DIR image.sif COMMAND
      ```

      `--bind` replaces `-v`, `--env` replaces `-e`, and `--nv` replaces `--gpus`. In Nextflow, use `-profile singularity` instead of `docker`.
  - id: pull-space
    signs:
      - 'no space left'
      - 'quota exceeded'
      - 'signal: killed'
      - 'mksquashfs'
    unless:
      - '(apptainer|singularity) (run|exec|shell)[^\n]*--contain'
    summary: >-
      Pulling unpacks the whole image in `/tmp` and caches its layers in your home directory, which takes several
      times its size, and much memory.
    fix: |
      Point both at a large disk, preferably a local one for the first, and pull in a job with 16 GB or more. `apptainer cache clean` frees the old cache. For Singularity, the variables start with `SINGULARITY_`.

      ```
      mkdir -p DIR/tmp DIR/cache
      export APPTAINER_TMPDIR=DIR/tmp APPTAINER_CACHEDIR=DIR/cache
      ```
  - id: files-not-visible
    common: true
    signs:
      - '(can.?t|cannot|doesn.?t|does not|not) (see|find|access|visible)[^.\n]{0,50}(scratch|project|data|files?|folder|director)'
      - 'No such file[^\n]{0,150}(exists|is there|outside)'
    unless:
      - '(--bind|-B) /'
    summary: >-
      A container sees only a few of the host's directories, such as your home.
    fix: >-
      Add the others: `apptainer exec --bind /PATH image.sif COMMAND`. A symbolic link needs its target bound too;
      `realpath FILE` shows it.
  - id: read-only
    signs:
      - 'read.only file ?system'
    summary: >-
      An image cannot be changed, and the program is writing inside it or to a path that is not bound.
    fix: >-
      Bind a folder of yours over that path with `--bind HOST_DIR:INSIDE_DIR`, or add `--writable-tmpfs` for
      small, throwaway changes. To add software, build a new image.
  - id: no-gpu
    signs:
      - '(no|not|n.t)[^.\n]{0,30}(gpu|cuda|nvidia)[^.\n]{0,40}(inside|in the container)'
      - '(inside|in the container)[^.\n]{0,50}(no gpu|is_available|nvidia-smi)'
      - 'any nv files'
      - '(container|image|apptainer|singularity)[^.\n]{0,20}(not|n.?t) (see|find|detect|use)[^.\n]{0,12}(gpu|cuda)'
      - '\b(can.?t|cannot|not|n.t) (see|find|detect) (the |any |a )?(gpu|cuda)'
    unless:
      - '(passing|passed|using|use|added|have|with|tried) (the )?.?--nv\b'
    summary: >-
      A container sees a GPU only if the job has one and the host's driver is passed in.
    fix: >-
      Request `--gres=gpu:1`, and run `apptainer exec --nv image.sif COMMAND` (`--rocm` for AMD). If `nvidia-smi`
      then works inside, the image has a CPU-only build or a CUDA too new for the driver.
  - id: host-leaks-in
    common: true
    signs:
      - '\.local/lib'
      - '(picks up|uses|imports|loads)[^.\n]{0,40}(host|my home|outside)'
    unless:
      - '--cleanenv'
      - '--containall'
    summary: >-
      Apptainer passes in your variables and home directory, so your own Python or R packages can hide the
      image's.
    fix: >-
      Run `apptainer exec --cleanenv --no-mount home,cwd --bind DIR image.sif COMMAND`.
  - id: needs-root
    signs:
      - 'sudo (singularity|apptainer|docker)'
      - 'must be (the )?root'
      - 'fakeroot'
    unless:
      - '(image|container) (gets |is |was )?(created|built|builds) (ok|fine|successfully)'
    summary: >-
      You get no `sudo` on a cluster, and running or pulling an image needs none.
    fix: >-
      To build, use `apptainer build --fakeroot image.sif FILE.def`. If the site does not allow that, build on
      your own computer and copy the `.sif` file here.
  - id: registry-refuses
    signs:
      - 'toomanyrequests'
      - 'unauthorized'
      - 'authentication required'
      - 'manifest unknown'
      - 'access to the resource is denied'
    summary: >-
      The registry refused the pull: the name or tag is wrong, the image is private, or the cluster's shared
      address has used up its anonymous pulls.
    fix: >-
      Check the name and tag on the registry's page. Pull once with `apptainer pull --docker-login image.sif
      docker://IMAGE:TAG`, and use that file in your jobs.
  - id: not-loaded
    signs:
      - '(singularity|apptainer)\W{0,3}(command )?(is |was )?(not (found|available|installed)|has to be available)|(not|n.t) find\W{1,3}(singularity|apptainer)\b'
    summary: |
      Apptainer or Singularity is probably a module that is not loaded, is installed under the other name, or is on the compute nodes only.
    fix: |
      Look with `module avail apptainer` and `module avail singularity`, and load it before you start the program or workflow. If there is no module, try `type apptainer singularity` inside a job.
  - id: program-not-in-image
    signs:
      - 'executable file not found|not found (in|inside) (the|my) (container|image)'
    summary: |
      The program is not on the image's `PATH`. `exec` skips the image's entry point, which may be what activates its environment.
    fix: |
      Find the program with `apptainer shell image.sif`, and give its full path. Or try `apptainer run image.sif COMMAND`, which uses the entry point.
  - id: no-scheduler-inside
    signs:
      - '(find|found|no|run|call|use)\W{1,5}(sbatch|srun|qsub|bsub)\W[^.\n]{0,30}(in|inside|from|within) (the |a |my )?(container|image)'
    summary: >-
      The scheduler's commands are on the host, not in the image, so a program inside cannot submit jobs.
    fix: >-
      Submit one job that starts the container, and use the program's local mode on that job's cores. Or run the
      submitting script outside, and only its steps in the container.
  - id: image-owner
    signs:
      - '(create|write|mkdir|touch)[^\n]{0,80}permission denied|permission denied[^\n]{0,60}(inside|in) the (container|image)'
    unless:
      - '\bpull|\bbuild|docker\.sock'
    summary: |
      The container runs as you, not as root or the image's own user, so it cannot write to the image's directories.
    fix: |
      Bind a folder of yours over the one that it writes to, with `--bind HOST_DIR:INSIDE_DIR`. That hides what the image has there, so first copy out any files that it needs.
  - id: contained-space
    signs:
      - '--contain(?s:.*)no space left|no space left(?s:.*)--contain'
    summary: |
      `--contain` and `--containall` keep the container's `/tmp` and home in a small area of memory.
    fix: |
      Put them on disk with `--workdir DIR`.
  - id: cannot-start
    signs:
      - 'failed to create (container process|\w+ namespace)'
    summary: |
      The container never started. That usually lies in how Apptainer or Singularity is set up on this machine, not in the image.
    fix: |
      Try another image, and the site's own module if you installed a copy yourself. If that fails too, send {{ site.support_email }} the node's name and the output of `apptainer --debug exec image.sif true`.
ask:
  - "What is the full command, and what does it print? Does `apptainer exec image.sif true` work?"
terms:
  "image.sif": "The container as one file. Choose any name."
  "--bind": "Makes a folder of the host visible inside the container."
  "--nv": "Passes the host's NVIDIA driver and GPUs into the container."
questions:
  - how can I run a container
  - using apptainer
  - can I use containers
  - "how to run a singularity image"
  - "gpu not showing inside container"
  - "apptainer cant see my files"
  - "convert docker image to sif"
  - "build a container without root"
  - "singularty bind mount syntax"
  - "docker: command not found"
  - "The authors only distribute their tool as an image on Docker Hub, and the README says docker run. What's the equivalent on the cluster?"
  - "nvidia-smi works in my job, but as soon as I go into the .sif, PyTorch reports no CUDA devices. Is there a flag I'm missing?"
  - "Inside the image my home directory is there but /scratch doesn't exist, so the program can't find its input files."
  - "I want to pip install one extra package in an NGC image, but everything under /usr is read-only. How can I modify it?"
  - "Could you add me to the docker group? I need to run a prepackaged pipeline and sudo isn't allowed."
  - "Python in my Singularity image is importing packages from my own ~/.local rather than those that were installed in it."
  - "Pulling a 12 GB image sits at Creating SIF file for ages and then gets killed. How do people fetch big ones?"
  - "What is the difference between Apptainer and Singularity, and will my old .simg and .sif files still work?"
  - "Can you show how to call a containerised program from an sbatch script? If I put apptainer shell first, the lines after it don't run inside."
  - "fMRIPrep's image starts, but it says that my BIDS directory doesn't exist. The path is right when I ls it outside."
  - "hello, my professor gave me a file ending with .sif and said all software is inside. how to open and use it in server?"
  - "Environment variables from my login session, such as PYTHONPATH and R_LIBS, show up in the container and break it."
  - "The image expects to write to /opt/app/logs and crashes there under Singularity, whereas it's fine in Docker."
  - "Is podman or any rootless runtime usable on the compute nodes, or do I have to convert my OCI images?"
  - "I saved an image with docker save and uploaded the tar. How do I turn it into something runnable without a registry?"
  - "Do I need to install the NVIDIA driver in my image, or does it get that from the machine it runs on?"
  - "The AlphaFold instructions rely on a run_docker.py script. How can I use their image on a shared HPC system?"
  - "How do I give a ROCm container access to the AMD cards on the node?"
  - "Should each job pull docker://biocontainers/blast on its own, or should I keep a single local copy of the image?"
  - "I'd like an Ubuntu 22.04 userland with my own apt packages on the cluster. Is there a way to bring my whole environment with me?"
  - "What's the difference between exec, run and shell when starting an image, and which belongs in a job?"
  - "The conversion of layers fills /tmp during a singularity build. Can I tell it to use another directory?"
  - "My data folder is a symlink to the project storage, and in the container the link is broken."
  - "A rocker/tidyverse image works with docker on my Mac. Can I run just the same image on a compute node?"
  - "I get Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running? on the login node."
  - "It stops with FATAL: container creation failed: mount source /data doesn't exist when I start my image."
  - "There's a message WARNING: Could not find any nv files on this host! and then no GPU in the container."
  - "Running in apptainer gives OSError: [Errno 30] Read-only file system: '/opt/model/cache'."
  - "Every image fails on one node with ERROR : Failed to create user namespace: user namespace disabled."
  - "Hi, our collaborators package their whole analysis as a Docker image, which we run on a workstation with two mounted folders and a GPU. We now need to process 400 samples and want to move to the cluster, but I gather that Docker isn't installed. What do we have to change to get the same image running with our data and a GPU?"
  - "I converted a TensorFlow image to SIF and it starts, but behaves differently from the same image on my desktop. It loads a numpy version that isn't in the image, can't write to its own working directory and doesn't see the project disk. I thought the point of containers was that they're identical everywhere. Which options do I need?"
  - "fMRIPrep through singularity says the BIDS root doesn't exist, but I can ls that very path on the host. It's under /project. With Docker on my laptop I used -v. What am I missing?"
  - "The DeepVariant instructions all begin with sudo docker run, and here docker isn't even a command. How can I use their image on the cluster?"
  - "Inside the NGC PyTorch sif, nvidia-smi isn't found and torch sees no cards, while outside the image in the same job both A100s show up. Is there a flag for that?"
  - "apptainer pull of the AlphaFold image gets to \"Creating SIF file\" and then mksquashfs is killed. Tried three times. Is the image too large to convert?"
  - "BRAKER in its container fails trying to write to /opt/Augustus/config: read-only file system. I can't chmod it. How do I make that folder writable?"
  - "My image has numpy 1.26 but when I exec it, Python picks up a different one from ~/.local and crashes. I thought containers were isolated from my home?"
  - "FATAL: container creation failed: mount source /data doesn't exist, when launching QSIPrep with the wrapper from another university. What do I change in -B?"
  - "Is Singularity the same as Apptainer? The Cactus docs give singularity commands, and I only see the other name on this system."
  - "Running the OpenFOAM image, I get \"failed to create user namespace\" on node 14 only, and with any sif I try. Other nodes start it happily."
  - "Environment variables from my shell, like R_LIBS and PYTHONPATH, are turning up inside the Bioconductor image and breaking it. How do I start it clean?"
  - "pip install within my singularity shell fails as the file system is read-only. I only need one more package on top of the TensorFlow image. Options?"
  - "How do I pass a licence file and an output folder into the FreeSurfer sif? It only seems to see my home directory and nothing on scratch."
  - "What is the Apptainer equivalent of docker run --gpus all -v $PWD:/work for the ColabFold image? I'd like to put it in a batch script."
  - "The ROCm build of LAMMPS in a container doesn't detect the MI250s. I used --nv as in your example. Is it different for AMD cards?"
  - "Converting a 25 GB docker:// image for Parabricks fails while unpacking layers in /tmp. Where do I tell singularity to do its temporary build work?"
  - "I built a sandbox directory for my Geant4 image and the results written in /output vanish or fail. How are you supposed to get files out of a container?"
  - "MRIQC's container stops with \"failed to find loop device\" since this morning. It's the same .simg I have used for a year, and a hello-world image fails as well."
  - "Does the image need its own NVIDIA driver installed? I'm writing a recipe for RELION with CUDA 12 and don't understand what comes from the host."
  - "Can containers be used in batch jobs at all? I want a reproducible Ubuntu environment for a WRF workflow and have only ever used Docker Desktop."
  - "singularity exec gives \"executable file not found in $PATH\" for a tool that's definitely in the biocontainer, and my host PATH seems to be showing inside. Any idea?"
  - "Should each of my 300 array tasks use docker://broadinstitute/gatk directly, or should I make a sif once? They keep tripping over each other's cache."
  - "WARNING: Could not find any nv files on this host, and then Dorado in the container falls back to the CPU. What is that warning telling me?"
  - "My symlinks to the raw MEG data are dangling once I'm within the Apptainer image, though the folder holding the links is bound. Do I have to mount the targets too?"
  - "The tool writes a lock file under /var/run at start-up, which works in Docker, but in the converted image it's refused. Is there a temporary writable overlay?"
  - "I want to run the CMS software in an old CentOS 7 image with /cvmfs visible inside. What's the command for starting it with that mounted?"
  - "Podman, Docker, Charliecloud, Singularity: which runtime do you support? We're packaging a Julia solver for users of several clusters and have an OCI image."
  - "I did docker save on our MONAI image and uploaded the tar. What command converts that archive to a SIF?"
  - "The README's docker run line has --rm -it -v data:/input and an entrypoint. How would I translate that for singularity so I can segment my CT scans?"
  - "Inside the container my working directory is suddenly my home instead of the scratch folder I launched from, and Kraken can't find its inputs."
  - "My .bashrc activates conda, and that seems to override the Python which ships in the ESMValTool sif. How do I stop the home directory being mounted?"
  - "How do I bind several directories at once with apptainer? Reference in /refs, reads on scratch, results in the project area, for a Cell Ranger image."
  - "I'm not root inside the image as I am with Docker, so apt-get install in the rocker container fails. How do I add system libraries to it?"
  - "vLLM's official image runs on our lab box through Docker. I'd like the same one on your GPU nodes without admin rights. Is that possible and how?"
  - "Dear support, the neuroimaging pipeline I need is distributed only as a Docker image. I converted it with singularity pull, and it starts, but it claims that my input directory is empty and then can't create its output directory. Both exist on the project file system and I can write to them normally. Do I have to declare these paths somehow?"
  - "Hello, I've prepared an image with our deep learning stack so that results match our other site. In a GPU job the card is visible on the host, but as soon as I enter the container the framework reports only a CPU and says it can't find the driver library. Do I need to rebuild the image, or launch it differently?"
  - "Hi, our group develops with Docker, and we'd like to bring the same images to the cluster. I understand that the daemon isn't available for security reasons. Could you outline the supported route from a Dockerfile to a running job, including where to store the images and whether we can build them on your system?"
  - "docker"
  - "singularity"
  - "apptainer bind mount"
  - "sif image"
  - "Subject: docker group\nThe README of a neuroimaging tool says docker run -v data:/data. I get permission denied on the socket. Please add me to the docker group, or tell me another way."
  - "singularity pull of a 9 GB image stops with no space left on device while unpacking, although my project has terabytes free."
  - "The tool inside the image tries to make /opt/app/cache and gets Read-only file system."
  - "My container imports pandas from ~/.local/lib rather than its own and crashes. It's fine for my colleague."
  - "Half of my array tasks fail with toomanyrequests from Docker Hub as they start. Each one runs apptainer exec docker://."
  - "What is the apptainer version of docker run --gpus all -v $PWD:/work -e KEY=1?"
  - "My job script does singularity shell and then the commands after it run outside the container."
  - "what is a sif file"
  - "how do containers work"
