id: python-environments
title: "Python environments: conda, venv and pip"
answer: |
  Install packages in an environment of your own, which needs no root, and activate it **inside the job script**. `ModuleNotFoundError` in a job usually means that another Python ran. Check there with `which python; python -m pip list`.

  Load your site's Python or conda module, then create one, preferably on project storage:

  ```
  python -m venv ENV_DIR
  # or: conda create --prefix ENV_DIR python=3.12
  ```

  In the script, after the same `module load`:

  ```
  source ENV_DIR/bin/activate
  # or, for conda:
  source "$(conda info --base)/etc/profile.d/conda.sh"
  conda activate ENV_DIR
  ```

  That `source` line cures `Run 'conda init'` errors: batch shells usually skip conda's set-up.

  - Install with `python -m pip install PACKAGE` once it is active, never with `sudo` or `--user`.
  - Wrong versions: `export PYTHONNOUSERSITE=1` and `unset PYTHONPATH` keep other installs out.
  - Slow or failing solves: start a fresh environment, with mamba and one channel.
  - Recreate environments rather than moving them.
  - Imports that take minutes come from reading thousands of small files on shared storage. A container image avoids that.

  Still stuck? Paste the job script, the error and the output of `which python`.
sources:
  - https://docs.conda.io/projects/conda/en/stable/user-guide/tasks/manage-environments.html
  - https://docs.conda.io/projects/conda/en/stable/user-guide/configuration/custom-env-and-pkg-locations.html
related: [modules, disk-quota, jupyter, conda-solve, build-from-source]
patterns:
  - 'Run ''conda init'' before ''conda activate'''
  - 'shell has not been properly configured to use ''conda activate'''
  - 'externally-managed-environment'
  - 'EnvironmentNotWritableError'
causes:
  - id: activate-in-job
    signs:
      - 'conda init'
      - 'not been properly configured'
      - '(conda )?activate[^.\n]{0,60}(fails|doesn.?t work|does not work|not work)[^.\n]{0,30}(job|sbatch|script|batch)'
    unless:
      - 'profile\.d/conda\.sh'
      - 'shell\.bash hook'
    summary: >-
      A batch shell skips conda's set-up in `~/.bashrc`, so `conda activate` does not work there.
    fix: |
      Put this in the job script, after any `module load` for conda. There is no need for `conda init`.

      ```
      source "$(conda info --base)/etc/profile.d/conda.sh"
      conda activate ENV_DIR
      ```
  - id: pip-not-allowed
    signs:
      - 'externally.managed'
      - 'Errno (13|30)'
      - 'sudo pip'
      - 'pip[^\n]{0,120}(permission denied|root|admin rights)'
      - 'site-packages is not writeable'
    unless:
      - '/pkgs/[\w.-]+-\d'
    summary: >-
      pip is trying to change the shared Python, which you cannot write to. You need no root or `sudo`.
    fix: |
      Make a virtual environment of your own, and activate it in your job scripts too:

      ```
      python -m venv ENV_DIR && source ENV_DIR/bin/activate &&
      python -m pip install PACKAGE
      ```
  - id: conda-not-writable
    signs:
      - 'NotWritableError'
      - 'NoWritable(Pkgs|Envs)Dir'
      - 'not have write permissions'
      - '(permission denied|not writable)[^\n]{0,120}/pkgs'
      - '(no write permission|(can.?t|cannot) write)[^.\n]{0,40}\bcache'
    summary: >-
      conda is writing to the shared installation's `base` environment or package cache, which is read-only for
      you.
    fix: |
      Give it a cache and an environment in your own space:

      ```
      conda config --add pkgs_dirs DIR/pkgs &&
      conda create --prefix ENV_DIR PACKAGE
      ```
  - id: other-python
    common: true
    signs:
      - '(installed|pip list|already satisfied)[^\n]{0,200}(No module named|ModuleNotFound|can.?t (be )?import)'
      - '(No module named|ModuleNotFound)[^\n]{0,200}(installed|already satisfied)'
    summary: >-
      The package is installed for one Python, and another one is running.
    check: >-
      Run `which python; python -m pip list` where it fails, and compare with where it works.
    fix: >-
      In the job script, load the same module and activate the environment before calling `python`. Install with
      `python -m pip install PACKAGE`, as a bare `pip` may belong to another Python.
  - id: packages-leak-in
    common: true
    signs:
      - '\.local/lib/python'
      - 'PYTHONPATH'
      - '(picks up|imports|uses|loads) (the|an?) (wrong|old|older|system|different) (version|numpy|one|copy)'
    unless:
      - 'PYTHONNOUSERSITE'
    summary: >-
      Packages from outside the environment, in `~/.local` or on a loaded module's `PYTHONPATH`, may be hiding its
      own.
    check: >-
      `python -c 'import numpy; print(numpy.__file__)'`, with your package's name, shows which copy is used.
    fix: >-
      Run `module purge`, load only the Python that made the environment, then `unset PYTHONPATH` and `export
      PYTHONNOUSERSITE=1`. Activate it and install whatever is now missing.
  - id: moved-or-broken
    signs:
      - '(moved|copied|renamed|rsynced) (my|the|our|a) [\w ]{0,15}(env|venv|environment|miniconda|anaconda)'
      - 'bad interpreter'
      - 'No module named .encodings'
      - 'libpython3'
      - '\b(env|venv|environment)\b[^\n]{0,80}\b(moved|renamed)\b|\b(moved|renamed) (it|the folder) (from|to)\b'
    summary: >-
      An environment holds absolute paths to itself and to its Python, so it breaks when either is moved, purged
      or not loaded.
    fix: >-
      Load the Python module that it was made with, and unset `PYTHONHOME`. If it was moved or has lost files,
      create it afresh in its final place, from `requirements.txt` or with `conda env create --prefix ENV_DIR -f
      environment.yml`.
  - id: fills-home
    signs:
      - '(conda|env|environment|pip)s?[^.\n]{0,60}(quota|fills? (up )?(my )?home|out of (disk )?space)'
    summary: >-
      Environments and package caches go in your home directory by default, and are large.
    fix: >-
      Free the caches with `conda clean --all` and `python -m pip cache purge`. Then set `CONDA_PKGS_DIRS` and
      `PIP_CACHE_DIR` to project storage, and create environments there with `--prefix`. Avoid storage that is
      purged.
  - id: slow-imports
    signs:
      - 'import(s|ing)?[^.\n]{0,40}(takes?|slow)[^.\n]{0,30}(minutes|seconds|forever|ages)'
      - 'slow imports?'
    summary: >-
      Importing reads thousands of small files, which is slow on shared storage.
    check: >-
      `python -X importtime -c 'import PACKAGE'` shows where the time goes.
    fix: >-
      Pack the environment into one file, such as a container image, and do more work in each Python process
      instead of starting many.
  - id: other-version
    signs:
      - '(need|want|requires?) (a newer |an older |a different )python'
      - '(need|want|requires?) python ?[23]\.\d+'
    summary: >-
      You can choose the Python version yourself.
    fix: >-
      Look for it with `module avail python`, load it, and run `python -m venv ENV_DIR`. If it is not there,
      `conda create --prefix ENV_DIR python=VERSION` brings its own.
  - id: gpu-environment
    signs:
      - '(own|personal|my|virtual|conda) (\w+ )?env\w*[^\n]{0,200}(cuda|cudnn|tensorflow.gpu)|(cuda|cudnn|tensorflow.gpu)[^\n]{0,80}(own|personal|virtual|conda) env'
    summary: >-
      A job uses your environment only if its script activates it. Current PyTorch, JAX and `tensorflow[and-cuda]`
      bring their own CUDA libraries; older releases need the matching CUDA and cuDNN modules.
    fix: |
      In the job script, ask for a GPU, `module load` what you built the environment with (and CUDA, if needed, which sets its paths), and then:

      ```
      source "$(conda info --base)/etc/profile.d/conda.sh"
      conda activate ENV_DIR
      python train.py
      ```

      For a virtual environment, use `source ENV_DIR/bin/activate` instead.
  - id: for-the-group
    signs:
      - '(shar\w+|common)[^.\n]{0,30}\b(env|environment)\b[^.\n]{0,40}(group|lab|team|colleague|students)|(env|environment)[^.\n]{0,40}(whole|entire|rest of (my|the)) (group|lab|team)'
    summary: >-
      One environment on project storage can serve your whole group.
    fix: >-
      Create it there, with `conda create --prefix DIR` or `python -m venv DIR`, and make it readable with
      `chmod -R g+rX DIR`. The others activate it by its full path. Let one person install into it, and keep a
      list of its packages.
  - id: uv
    signs:
      - '\buv (sync|venv|pip|run|add|cache)\b|\b(use|using|with|like) .?uv\b|\bUV_[A-Z]'
    unless:
      - 'uv (light|spectr)|uv.vis'
    summary: |
      uv needs no root. It keeps a cache in your home directory and links each project's `.venv` to it, which works only within one file system.
    fix: |
      Point `UV_CACHE_DIR` at the file system that holds the environment; `UV_PROJECT_ENVIRONMENT` moves the environment. On storage that is purged, rebuild it with `uv sync`. Run that on a login node, and `uv run --no-sync COMMAND` in jobs. `uv cache clean` frees space and files.
  - id: central-conda
    signs:
      - 'conda (update|upgrade)( -n base)?( -c \S+)? (ana)?conda\b|(update|upgrade) (the )?(cluster.s |central |shared |system )?(ana|mini)?conda\b( itself|[.?,]|$)'
    summary: |
      The centre's conda is shared and read-only, so you cannot update it, and seldom need to.
    fix: |
      Make an environment with the versions that you want, as in `conda create --prefix ENV_DIR python=3.12 PACKAGE`. For a newer conda itself, look in `module avail`, or install Miniforge in a folder of your own.
  - id: pipx
    signs:
      - '\bpipx\b'
    summary: |
      pipx and the tools that it installs need no root, whatever their instructions say about `sudo apt`.
    fix: |
      Load a Python module, and run `python -m venv ENV_DIR && ENV_DIR/bin/pip install pipx`. Put `ENV_DIR/bin` and `~/.local/bin` on your `PATH`.
ask:
  - "Where it fails, what do `which python`, `python -m pip --version` and `module list` print?"
terms:
  "ENV_DIR": "The folder that holds the environment. Choose any new path on storage that is not purged."
  "PYTHONNOUSERSITE": "When set, Python ignores the packages in `~/.local`."
questions:
  - how can I get Python
  - where is python
  - python doesn't see a package that I installed
  - how do I install torch into my environment
  - I need a different Python version
  - "conda activate doesnt work in sbatch"
  - "how do i pip install without root"
  - "make a virtualenv on the cluster"
  - "job cant find numpy"
  - "conda or venv?"
  - "import torch takes 5 minutes"
  - "wrong python in my job"
  - "My script runs when I start it by hand, but under Slurm it says there's no module named pandas. I installed pandas yesterday."
  - "What lines do I need in a batch file so that it uses my conda environment rather than base?"
  - "I need a few packages that the central Python doesn't have. Can I add them myself, given that I have no admin rights?"
  - "How do I create an environment under the project folder so that everyone in my group can activate it?"
  - "An old scikit-learn from ~/.local keeps being picked up in place of the version in my env."
  - "Starting Python and importing TensorFlow takes several minutes on the compute nodes before my code does anything at all."
  - "I copied my venv from my laptop to the cluster and now its interpreter is reported as bad or missing."
  - "Should I install my own Miniconda or use the Anaconda module? And is it OK to let it edit my bashrc?"
  - "I have an environment.yml from a paper's repository. How do I set it up here and use it in jobs?"
  - "Installing into the shared Anaconda fails because I can't write to its base directory."
  - "hello, i activate my env then sbatch, sometimes works and sometimes package not found. what is correct way?"
  - "Two projects need different versions of numpy. How do I keep them apart on the cluster?"
  - "Is it safe to mix pip and conda installs, or module-provided Python packages with my own?"
  - "My virtual environment broke after I loaded a different Python module than the one I made it with."
  - "conda has been examining conflicts for three hours while adding one bioconda package. Is there a quicker way?"
  - "When 200 tasks start together, each spends ages just loading libraries from my miniconda folder."
  - "The job uses /usr/bin/python 2.7 and throws syntax errors on f-strings, even though my prompt showed (myenv) when I submitted."
  - "Should the pip install -r requirements.txt step go in the job script, or be done once beforehand?"
  - "I renamed the directory that holds my envs and now none of the commands in them start."
  - "mamba activate works in my login shell but in the script it says the shell isn't initialised."
  - "My job can't find the env by its name, although conda env list shows it with a full path."
  - "I'd like to install my own package in editable mode and have my batch jobs see it. What's the right setup?"
  - "I see CommandNotFoundError: Your shell has not been properly configured to use 'conda activate' in slurm-1234.out."
  - "In batch I get ModuleNotFoundError: No module named 'torch', while interactively the import is fine."
  - "pip refuses with error: externally-managed-environment. How do I install anything?"
  - "Adding a package gives EnvironmentNotWritableError: The current user does not have write permissions to the target environment."
  - "pip stops with [Errno 13] Permission denied: '/usr/lib/python3.9/site-packages/tqdm' when installing."
  - "Hello, I set up Miniconda in my account and made an environment with scanpy and a few other things. Everything works on the login node. When I submit the same script, the error file first complains about the activate line and then about missing packages. I've tried source activate, conda init and adding things to bashrc. What's the proper way?"
  - "Over the past year I have installed things with pip --user, with conda and on top of several Python modules, and now I get different package versions depending on how I log in. Some imports crash with binary incompatibility messages. I would like to start again with one clean setup for each project. How would you go about it?"
  - "I made a venv on the login node and installed my requirements, then wrote a job file that just calls python train.py. It fails on the first import. Do I have to activate it again in there?"
  - "Installing one more package into my two-year-old conda environment wants to downgrade half of the others and then reports that the specifications are incompatible. Should I start afresh?"
  - "Our group would like one shared set of Python packages instead of everybody keeping a copy. Where should it be created, and how would each person use it from their batch scripts?"
  - "pip printed that it's defaulting to a user installation because site-packages isn't writeable, and now the package is visible with one Python module but not with another."
  - "import scanpy works at the prompt, but the submitted job says ModuleNotFoundError. I activated the env before calling sbatch. Do I need to reinstall on the nodes?"
  - "My script has conda activate qiime2 and the log says to run conda init first. I've run that three times already and it's in my .bashrc. What am I doing wrong?"
  - "pip install pymatgen fails as it can't write to /usr/lib/python3.9/site-packages. I don't have sudo. How am I supposed to add packages?"
  - "Just importing torch and transformers takes four minutes at the start of each job. The miniconda install is on the shared drive. Afterwards it runs normally."
  - "My env has numpy 1.26 but the traceback shows 1.19 from ~/.local/lib being used, and MDAnalysis refuses to load. How is that getting in?"
  - "Should I use venv on top of your Python module or install my own Miniforge? I need astropy, healpy and a couple of pip-only things."
  - "The job runs with Python 2.7 and chokes on f-strings, even though my environment for DeepLabCut is 3.10. which python in the log gives /usr/bin/python."
  - "How do I create a conda environment in the project directory rather than my home so the whole lab can activate the same cellpose install?"
  - "I moved my virtualenv from home to scratch and now pip says bad interpreter, and activate points to the old place. Can it be repaired?"
  - "error: externally-managed-environment when I pip install nibabel on the login node. Should I pass --break-system-packages?"
  - "EnvironmentNotWritableError on conda install xarray, pointing at the central anaconda base. Do I need the admins to put it in?"
  - "source activate rdkit-env in my PBS script gives \"activate: No such file or directory\". It works in a terminal. What's the right incantation for batch?"
  - "The repo needs Python 3.11 with a requirements.txt, and the default here is 3.6. How do I set up my own interpreter and dependencies?"
  - "pip says requirement already satisfied for openmm-ml, but python says no module named that. Could pip and python be different installations?"
  - "EnvironmentNameNotFound for my pytorch env in the job, although conda env list shows it with a path and no name. I made it using --prefix."
  - "After loading the SciPy module and activating my venv too, I get a mixture of packages from both, and pandas complains about binary incompatibility."
  - "conda: command not found in the batch log. I installed Miniconda in my home last week for Snippy and it's fine when I log in."
  - "Two projects need different TensorFlow versions and installing one with pip --user breaks the other. How do I keep them separate on the cluster?"
  - "mamba reports unsatisfiable conflicts when I add pysam to my big everyday environment. Should I keep fighting or make a new one?"
  - "Do I have to pip install inside every job script, or does the environment persist? At the moment each fine-tuning run spends ten minutes reinstalling."
  - "I have an environment.yml from a paper on seismic inversion. What are the steps for building it here and using it in a Slurm script?"
  - "My venv for GPAW worked last month, now python in it won't start unless I first load the same Python module. Is that needed in jobs too?"
  - "The tool's subprocess steps use the base conda Python instead of my activated env in batch mode and can't import Bio. Interactively all is well."
  - "Starting 200 Python tasks from one conda env, each sits for minutes in import statements before doing anything. Would packing the environment help?"
  - "Defaulting to user installation because normal site-packages is not writeable, says pip, though I think my env is active. Then the job can't find lightning."
  - "Is it OK to let the Anaconda installer modify my .bashrc? I want geopandas for batch jobs and have heard it causes trouble on clusters."
  - "CommandNotFoundError: Your shell has not been properly configured, at the activation line of my AlphaPulldown job. The rest then fails on imports."
  - "ImportError: No module named mne on the compute node only. I installed it with pip3 on the login node with no errors. Different Python there?"
  - "Can I copy my laptop's conda folder to the cluster to get the same packages for my PyMC models, or do I need to recreate it?"
  - "PYTHONPATH from an old FreeSurfer setup seems to override what's in my new environment, so the wrong scipy is imported. How do I isolate it?"
  - "What goes in the sbatch file to use a virtual environment? I made .venv in my repo for a JAX project and it's ignored when the job runs."
  - "Only need one extra package, lifelines, on top of the Python you provide. What's the recommended way to install it for myself?"
  - "conda create for my metagenomics tools gets Killed during \"Collecting package metadata\" or runs for ever. Is mamba any better here?"
  - "The prompt says (base) and sbatch jobs sometimes pick up whichever env I had active when submitting. How do I make the job always use the obspy one?"
  - "I use poetry and uv on my desktop. On the cluster the job doesn't see the project's virtualenv and fails on import click. How should it be activated?"
  - "pip installed the cutadapt script into ~/.local/bin for a different Python version, and now it fails on import. What's a clean way to start over with my packages?"
  - "Our students each build a near-identical PyTorch env. Can we have one shared environment at a path, and how would they activate it in their scripts?"
  - "Dear support, I set up a conda environment for a spatial transcriptomics package and tested it successfully after logging in. When I submit the same command as a job, it fails instantly saying that the package doesn't exist. I added an activate line, and now it complains that my shell isn't initialised. What should the script look like?"
  - "Hello, I need a handful of Python libraries that aren't in the central installation, some at specific versions. I tried pip and was refused for lack of permission, then tried with the user flag, which broke another project. What's the recommended way of managing my own packages here, and where should they be stored?"
  - "Hi, my short analysis jobs take about six minutes, five of which pass before the first line of my code runs. Profiling shows it's all in importing pandas, xarray and matplotlib from my Anaconda environment on the shared file system. Is this expected, and is there a better way to deploy the environment?"
  - "conda"
  - "pip install"
  - "virtualenv in job"
  - "ModuleNotFoundError"
  - "Subject: please install geopandas\nI tried pip install geopandas on the login node and it ends with Errno 13 Permission denied under /usr/lib. Could you give me admin rights, or is there a way to do it myself?"
  - "conda install scipy tells me the current user does not have write permissions to the target environment. I'm using your anaconda module."
  - "pip says requirement already satisfied for xarray, yet the batch job dies with No module named xarray. Are the compute nodes missing it?"
  - "My venv has numpy 2.1 but the traceback shows one from /apps/SciPy-bundle being imported. I have a few other modules loaded for GDAL."
  - "I moved my miniconda folder from home to the project space and now every command says bad interpreter."
  - "The tutorial says to run source /opt/anaconda3/bin/activate but there's no such file on this machine. How do I get conda here?"
  - "Our code needs Python 3.11 and the default is 3.6. Can I get a newer one for myself?"
  - "Subject: environment for a course\nI have an environment.yml from the authors of a seismology package. Where and how should I create it so that my jobs can use it?"
  - "The package wants to write its data files into its own install folder, under the central Python, and is refused. Can I have my own copy?"
  - "Can I use uv or poetry on the cluster for my project's dependencies, and how do I activate that in sbatch?"
  - "pip isn't allowed to install anything for me on the cluster. How else can I get a Python tool?"
  - "How do I install a Python package like pysam just for me? I have no root on this cluster."
  - "Can our lab share one conda environment instead of each of us building it?"
  - "### Software request\n\nNot really a request: I need my own set of deep learning libraries with particular versions. Can I keep them in a conda env and have batch jobs use it, and what about the CUDA module?"
  - "what is a venv"
  - "how do I get numpy"
  - "which python should I use"
  - "what is conda"
  - uninstall one package from my conda environment
  - numpy 2 broke my packages, compiled using NumPy 1.x
  - pip install straight from a git repository
  - how do I install miniconda in my home
  - my venv stopped working
  - my virtual environment is broken, bad interpreter
  - how do I upgrade a python package
