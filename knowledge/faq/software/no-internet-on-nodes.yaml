id: no-internet-on-nodes
title: Downloads fail on compute nodes
answer: |
  Many clusters give compute nodes no route to the internet (`Network is unreachable`, time-outs). Run this on the login node and again inside a job:

  ```
  curl -sSI --max-time 10 https://SITE
  ```

  If only the job fails, download first on a login or transfer node, to shared storage, and let the job read local files:

  - **Packages**: install beforehand, or run `pip download -d DIR PACKAGE` and later `pip install --no-index --find-links DIR PACKAGE`.
  - **Hugging Face**: fetch with `hf download MODEL` (`huggingface-cli download` in older releases). In the job, keep the same `HF_HOME` and `export HF_HUB_OFFLINE=1`.
  - **Other weights and data sets**: run the download step once to fill the cache, then turn downloading off.
  - **Weights & Biases**: `export WANDB_MODE=offline`, then `wandb sync RUN_DIR` from the login node.
  - **Git repositories and container images**: clone or pull before you submit.

  Some centres provide a proxy: set `https_proxy` and `http_proxy` as their documentation says. Don't tunnel round the firewall.

  If the job must reach an outside service, or access used to work or fails on only some nodes, write to {{ site.support_email }} with the address, port, node and `curl` output.
sources:
  - https://huggingface.co/docs/huggingface_hub/package_reference/environment_variables
  - https://pip.pypa.io/en/stable/cli/pip_download/
related: [data-transfer, python-environments, containers]
patterns:
  - 'urlopen error \[Errno (-2|-3|101)\]'
  - 'couldn''t connect to ''https://huggingface\.co'''
causes:
  - id: model-download
    signs:
      - 'hugging ?face'
      - 'from_pretrained'
      - 'HF_HUB'
    unless:
      - 'HF_HUB_OFFLINE'
    summary: >-
      The job tries to reach Hugging Face, and compute nodes often have no internet access.
    fix: >-
      On a login node, download first with `hf download MODEL` (`huggingface-cli download` in older releases). In
      the job, keep the same `HF_HOME` and `export HF_HUB_OFFLINE=1`.
  - id: online-logging
    signs:
      - 'wandb'
      - 'weights (and|&) biases'
    summary: >-
      Weights & Biases cannot reach its server, as compute nodes often have no internet access.
    fix: >-
      Put `export WANDB_MODE=offline` in the job script. Afterwards, run `wandb sync RUN_DIR` on a login node.
  - id: workflow-downloads
    signs:
      - 'nextflow'
      - 'snakemake'
      - 'nf-core'
    summary: >-
      The workflow fetches code, images or reference data as it runs, and compute nodes often have no internet
      access.
    fix: >-
      Fetch them on a login node first, and replace any URL among its parameters with the local path. For Snakemake,
      run it there with `--conda-create-envs-only`, and give wrappers a local clone with `--wrapper-prefix`. For
      Nextflow, use `nextflow pull PIPELINE`, pull the images, and `export NXF_OFFLINE=true` in the job.
  - id: certificate
    signs:
      - 'CERTIFICATE_VERIFY_FAILED'
      - 'certificate (verify|problem)'
    summary: >-
      The server was reached, but its certificate is not trusted: this program's list of authorities is old, or a
      proxy signs the traffic.
    fix: >-
      If `curl -sSI https://SITE` works, point `SSL_CERT_FILE` and `REQUESTS_CA_BUNDLE` at the system's list,
      `/etc/pki/tls/certs/ca-bundle.crt` or `/etc/ssl/certs/ca-certificates.crt`. Leave verification on.
  - id: install-first
    signs:
      - '(pip|conda) install'
      - 'install\.packages'
    summary: >-
      The job installs packages, and compute nodes often have no internet access.
    fix: >-
      Install once on a login node, and only activate the environment in the job. If it must be built on a compute
      node, run `pip download -d DIR PACKAGE` first, then `pip install --no-index --find-links DIR PACKAGE` there.
  - id: uv-run
    signs:
      - '\buv (run|sync)\b'
    summary: |
      `uv run` first brings the environment up to date, which can need the internet, and compute nodes often have none.
    fix: |
      Run `uv sync` on a login node, and `uv run --offline --no-sync COMMAND` in the job.
  - id: wholly-offline
    signs:
      - '(install|build|compil)[^\n]{0,60}\b(offline|air.?gapped) (cluster|machine|server|system)'
    summary: >-
      With no connection at all, whatever the installer downloads has to be fetched elsewhere.
    fix: >-
      On a connected Linux machine, run its download step (`git clone --recursive`, `pip download -d DIR PACKAGE`,
      or its own set-up script). Copy the whole tree over, and build there. Or bring a container image.
ask:
  - "What does `curl -sSI --max-time 10 https://SITE` print on the login node, and inside a job?"
questions:
  - my job can't download anything
  - is there internet on the nodes
  - "wget fails inside my job"
  - "cant download model on gpu node"
  - "pip times out in batch job"
  - "wandb wont connect from job"
  - "git clone hangs on worker node"
  - "run huggingface ofline"
  - "My script calls from_pretrained and works on the login node, but in a job it retries for minutes and then gives a connection error."
  - "I'm in an interactive session on a worker and conda can't reach any channel. Is the network down?"
  - "How do I use pretrained ResNet weights when the machines that run jobs can't get to the outside world?"
  - "My job has to call an external REST API for each record, and every request fails with no route to host. Can that be allowed?"
  - "prefetch and fasterq-dump can't contact NCBI when I submit them, though they work when I run them after logging in."
  - "install.packages in my R batch job says that it's unable to access the index for the CRAN repository."
  - "Weights & Biases hangs at init for 90 seconds and then kills my run. How can I log metrics without a connection?"
  - "Are outgoing connections blocked on the nodes? ping to google gets no reply, and curl can't resolve anything."
  - "I've already downloaded the model to my cache, but transformers still tries to go online in the job and crashes."
  - "ColabFold can't get to the MSA server from the GPU partition. It keeps saying that it's retrying."
  - "hello, my code download dataset automatically, in my pc is ok but after sbatch it show name resolution error. why?"
  - "Julia tries to update its registry at the start of my job and fails to reach the package server."
  - "cmake's FetchContent step can't get a dependency from GitHub when I build on a compute node."
  - "Cartopy wants to fetch coastline shapefiles the first time I plot, and that fails with a URL error in batch mode."
  - "What's the way to install wheels in a job if the node can't see PyPI? Can I fetch them in advance?"
  - "My ERA5 retrieval script with cdsapi runs on the front end but never connects when scheduled."
  - "The job sat for its entire four hours at Downloading: 0% and did nothing else. On the login machine it takes a minute."
  - "Which variables must I export so that tools in my job go through the site's web proxy?"
  - "I'm trying to stream training data from an S3 bucket, but boto3 can't connect to the endpoint once the job starts."
  - "BUSCO fails to get its lineage files when run via Slurm. It says that it cannot reach the server."
  - "Why would DNS lookups of outside sites work on the login node and not on the machine that I was allocated?"
  - "biomaRt queries to Ensembl time out in submitted jobs. Is there a firewall between the nodes and the web?"
  - "torch.hub.load can't reach github from the GPU machine. How do I prepare things so it needs no network?"
  - "My pipeline's first step fetches a reference genome over FTP, and that's the one step that fails in the queue."
  - "Can a running job send results to our lab's database, which is outside the university? The connection just times out."
  - "The job fails with OSError: We couldn't connect to 'https://huggingface.co' to load this file, but the login node is fine."
  - "On a node I get curl: (6) Could not resolve host: github.com."
  - "My batch log shows urllib.error.URLError: <urlopen error [Errno 101] Network is unreachable> at the download step."
  - "pip in the job repeats Failed to establish a new connection: [Errno -2] Name or service not known."
  - "From a compute node conda says CondaHTTPError: HTTP 000 CONNECTION FAILED for url."
  - "Training prints wandb: Network error (ConnectionError), entering retry loop. and never continues."
  - "Dear support, I'm fine-tuning BERT with a script that loads the tokenizer, the model and a dataset by name. I tested it briefly on the login node and everything downloaded. In the GPU queue it fails with max retries exceeded for an https address. I can't train on the login node, and I can't download on the GPU node. What's the intended workflow?"
  - "I wrote an array job in which each task fetches one sample from a public archive and then processes it. All 200 tasks failed within a minute with messages about temporary failure in name resolution. The archive's status page says it's up, and the same wget line works when I paste it in my terminal. Is something wrong with the nodes?"
  - "Our experiments report to a hosted tracking service and pull a configuration from a git repository when they start. This worked on our cloud machines, but on your cluster both steps hang until they time out. We could live with uploading the logs afterwards if necessary. Is outbound traffic restricted, and what are our choices?"
  - "TotalSegmentator runs on the login node but as a job it dies in download_url_and_unpack with OSError: [Errno 101] Network is unreachable. Is this a bug in the tool?"
  - "fMRIPrep hangs and then fails fetching MNI152NLin2009cAsym from templateflow.s3.amazonaws.com, max retries exceeded. The URL opens fine from the head node."
  - "My script gets as far as Downloading resnet50 .pth and stops with urlopen error, Name or service not known. Only under sbatch. I tried reinstalling torchvision."
  - "from_pretrained for ESM-2 says it couldn't reach the hub and the file isn't cached. My token is valid and the same line works before I submit. What's different on the GPU nodes?"
  - "prefetch and fasterq-dump time out in my array job for every accession, while they work interactively on the login machine. Are the compute nodes firewalled?"
  - "astropy tries to update the IERS table in my batch reduction and waits until it times out. Do the workers not have outside access?"
  - "install.packages in an interactive job warns unable to access index for repository, cannot open URL. Same mirror is fine from the front end."
  - "Pkg.instantiate() at the top of my Julia job fails with Could not resolve host: pkg.julialang.org. Should I be doing that step somewhere else?"
  - "ColabFold can't contact the MSA server from the GPU box and retries for ever. curl to any website from there hangs too. Is there a proxy I should set?"
  - "Cartopy wants to fetch Natural Earth coastlines when plotting, and the job crashes with URLError Errno 110. The plots work on the login node."
  - "My pipeline calls the OpenAI API for each record. From a compute node every request gets a connect timeout. Can outbound HTTPS be allowed?"
  - "git clone in my job script gives \"Failed to connect to github.com port 443\". CMake's FetchContent for AMReX does likewise. Outside of jobs there's no trouble."
  - "pip inside my allocation keeps Retrying with NewConnectionError and finds no versions of scikit-image. On the login node it installs at once."
  - "I already downloaded Llama into the cache, yet the job stalls for minutes on HEAD requests to huggingface.co before failing. How do I force offline use?"
  - "torchvision CIFAR10 with download=True throws connection refused on the worker nodes. How do people get datasets when the machines are cut off from the web?"
  - "biomaRt queries to Ensembl give curl timeouts in my submitted R script but not in a login session. I assumed Ensembl was down, but it's been a week."
  - "Cellpose tries to pull its cyto3 weights on first use, and our nodes are air-gapped. What's the usual workaround?"
  - "nltk.download and spacy download both fail in the batch run with Errno -2. Is DNS broken on the compute nodes or is that deliberate?"
  - "nf-core pipeline launched within a job can't fetch its config from raw.githubusercontent.com, UnknownHostException. It starts normally on the head node."
  - "Do the worker nodes have access to the outside world? I plan to stream Sentinel imagery from a public S3 bucket during processing."
  - "wget of PDB structures in my docking loop says \"unable to resolve host address files.rcsb.org\". It's fine when I test it by hand before submitting."
  - "tiktoken tries to get its encoding file from a blob URL, and evaluation crashes with ConnectionError on the cluster's compute side. Can it be cached in advance?"
  - "What should http_proxy be set to in jobs? VEP needs to reach a remote server and gets \"No route to host\" from the nodes."
  - "Until Tuesday my jobs could download from Zenodo, now they all time out, on every node I've tried. The login node still can. Did the firewall change?"
  - "Whisper's load_model hangs at 0% on the GPU node and eventually errors out with a socket timeout. I have plenty of disk. Why can't it get the weights?"
  - "Singularity can't pull from Docker Hub within my job, dial tcp i/o timeout, though pulling on the login node works. Is there no external network there?"
  - "MLflow on our lab's server is unreachable from training jobs, and so is google.com. Is all outgoing traffic blocked from compute?"
  - "Ultralytics stops at start-up to download a font and yolov8n.pt, reporting that the environment is not online. How do I prepare these for an offline node?"
  - "pooch can't retrieve the MNE fsaverage data in a scheduled job: Failed to establish a new connection. On the submit host it takes seconds."
  - "astroquery calls to Gaia's archive get Errno 113 from the nodes. I have 10,000 cone searches to do as part of the run. What are my options?"
  - "load_dataset('squad') raises ConnectionError: Couldn't reach the Hub when run via Slurm. I tried another version of datasets with the same result."
  - "Keras applications fails with \"URL fetch failure\" for the ImageNet h5 on a compute node only. Can I download elsewhere and have it found?"
  - "My CESM case tries to check out missing inputdata from the server during the run and fails to connect. check_input_data works from the login node."
  - "How do I pip install on a machine without internet? The package must be built on the GPU node, but from there PyPI can't be reached."
  - "Dear support, my evaluation script works when I try it briefly on the login node, but each submitted job fails after about five minutes with a long traceback ending in max retries exceeded and network is unreachable. It seems to be fetching a tokenizer and a metric. I raised the time limit and memory with no change. What's happening?"
  - "Hello, our annotation workflow looks up sequences against a public web service at run time. On the cluster all of these calls time out, though the service is up and I can reach it from the login shell. Is outbound access from the compute nodes disabled on purpose, and if so is there a proxy or an exception process?"
  - "Hi, I use an online experiment tracker and pretrained backbones that are fetched automatically. Since moving to your GPU nodes, both fail with name resolution errors before the first epoch. I gather the nodes may be isolated. Could you explain how to get everything in place beforehand and sync the logs afterwards?"
  - "internet on compute nodes"
  - "http proxy"
  - "huggingface offline"
  - "network is unreachable"
  - "My job dies fetching pretrained ResNet weights, with a long urllib traceback that ends in a failed name look-up."
  - "no internet in my job"
  - "is there a proxy"
  - "can jobs call an API"
  - "job has no network"
  - "proxy settings"
