"""Sound job scripts raise no problem, and wasteful ones get their own finding first."""

import pytest

from tests.diagnosis.harness import codes, diagnosed


def script(directives, body):
    return "\n".join(["#!/bin/bash", *(f"#SBATCH {each}" for each in directives.split(",")), body])


SOUND = [
    ("-N 4,--ntasks-per-node=8,-c 16", "export OMP_NUM_THREADS=$SLURM_CPUS_PER_TASK\nsrun gmx_mpi mdrun -deffnm md"),
    ("-c 16,--gres=gpu:1", "gmx mdrun -ntmpi 1 -ntomp 16 -nb gpu -deffnm md"),
    ("-c 32,--gres=gpu:4", "gmx mdrun -ntmpi 4 -ntomp 8 -nb gpu -deffnm md"),
    ("-c 16,--mem=64G", "bwa mem -t 16 ref.fa a.fq | samtools sort -@ 4 -m 2G -o a.bam\nsamtools index a.bam"),
    ("-c 4,--mem=32G", 'gatk --java-options "-Xmx28g" HaplotypeCaller -R ref.fa -I a.bam -O a.vcf'),
    ("-c 16", "export OMP_NUM_THREADS=1\npython pool.py --workers $SLURM_CPUS_PER_TASK"),
    ("-c 16", "parallel -j $SLURM_CPUS_PER_TASK python one.py {} ::: data/*.csv"),
    ("-c 16", "ls *.fq | xargs -P 4 -I {} bwa mem -t 4 ref.fa {}"),
    ("-n 64", "blockMesh\ndecomposePar\nmpirun -np $SLURM_NTASKS simpleFoam -parallel\nreconstructPar"),
    ("-N 1,-n 16", "/opt/orca/orca job.inp > job.out"),
    ("-n 32", "export OMP_NUM_THREADS=1\nsrun python mpi_sampler.py"),
    ("-N 2,--ntasks-per-node=4,--gpus-per-node=4,-c 8", "export MASTER_ADDR=$(hostname)\nsrun python fit.py --num_workers 8"),
    ("-N 1,--gres=gpu:4,-c 32", "export OMP_NUM_THREADS=8\ntorchrun --standalone --nproc_per_node=4 fit.py --num_workers 8"),
    ("-N 2,--ntasks-per-node=1,--gres=gpu:4,-c 32", "srun torchrun --nnodes=$SLURM_NNODES --nproc_per_node=4 \\\n --rdzv_backend=c10d --rdzv_endpoint=$head:29500 fit.py"),
    ("-N 2,--ntasks-per-node=1,--gres=gpu:4,-c 32", "srun accelerate launch --num_processes 8 --num_machines 2 fit.py"),
    ("--gres=gpu:1,-c 8", "apptainer exec --nv --bind /data:/data torch.sif python fit.py"),
    ("-c 8", "apptainer exec bio.sif bwa mem -t 8 ref.fa a.fq"),
    ("--array=0-9", "files=(*.fq)\nf=${files[$SLURM_ARRAY_TASK_ID]}\nfastqc $f -o qc > ${f}.log"),
    ("--array=1-9", "cd run_$SLURM_ARRAY_TASK_ID\n./sim > out.log"),
    ("--array=1-9", "for i in $(seq 1 100); do\n./sim $SLURM_ARRAY_TASK_ID $i\ndone"),
    ("-t 8:00:00", "cp in.dat $TMPDIR\ncd $TMPDIR\n./sim in.dat\ncp -r out $SLURM_SUBMIT_DIR/"),
    ("-t 8:00:00,--gres=gpu:1", "tar xf data.tar -C $TMPDIR\npython fit.py --data $TMPDIR/data --out runs/a"),
    ("-c 2", "python -m venv env\nsource env/bin/activate\npip install -r requirements.txt"),
    ("-c 1", "snakemake --executor slurm --jobs 200"),
    ("-c 8", "make -j 8\nexport OMP_NUM_THREADS=8\n./bench"),
    ("-n 8", "for i in {1..80}; do\nsrun --exact -n1 ./sim $i &\ndone\nwait"),
    ("--gres=gpu:2,-c 8", "CUDA_VISIBLE_DEVICES=0 python a.py &\nCUDA_VISIBLE_DEVICES=1 python b.py &\nwait"),
    ("-N 2,--exclusive", "mpirun -np 256 vasp_std"),
    ("-c 8", "export OMP_NUM_THREADS=${SLURM_CPUS_PER_TASK:-1}\nsrun ./omp"),
    ("-N 2,-n 64", "parallel -j $SLURM_NTASKS srun -N1 -n1 --exact ./one {} :::: list.txt"),
    ("-c 1", "snakemake --executor slurm --jobs 100 --cores 400"),
    ("-n 4", "srun bash -c './sim $SLURM_PROCID'"),
    ("-c 4", "source a/bin/activate\npython a.py\ndeactivate\nsource b/bin/activate\npython b.py"),
    ("-c 2", "python -m venv env\nsource env/bin/activate"),
    ("-N 2,--ntasks-per-node=40", "module load turbomole\njobex -ri > jobex.out"),
    ("-N 1,-n 40", "srun gpaw python relax.py"),
    ("-c 8", "python - <<EOF\nN = 5\nprint(N)\nEOF"),
]  # fmt: skip
FAULTY = [
    ("-t 1:00:00", "pmemd.cuda -O -i md.in", "script-no-gpu"),
    ("-c 8", "dorado basecaller hac pod5/ > calls.bam", "script-no-gpu"),
    ("--gres=gpu:4", "pmemd.cuda -O -i md.in", "script-gpu-unused"),
    ("--gres=gpu:1", "python fit.py --device cpu", "script-gpu-unused"),
    ("--gres=gpu:4,-c 4", "for s in 1 2 3 4; do\npython fit.py --seed $s &\ndone\nwait", "script-gpu-unused"),
    ("--gres=gpu:1", "srun singularity run -B /data $IMAGE python fit.py", "script-container-no-gpu"),
    ("-c 4", "THREADS=32\nSTAR --runThreadN $THREADS --genomeDir g", "script-threads"),
    ("-c 4", "snakemake --cores 32", "script-threads"),
    ("-N 2,--ntasks-per-node=32", "export OMP_NUM_THREADS=8\nmpirun vasp_std", "script-threads"),
    ("-c 32", "samtools sort -@ 2 a.bam", "script-idle-cpus"),
    ("-c 16", "bowtie2 -x ref -U a.fq", "script-idle-cpus"),
    ("-c 8,--gres=gpu:1", "python fit.py --num_workers 0", "script-idle-cpus"),
    ("-c 16,--mem=32G", "spades.py -t 16 -m 250 -1 a.fq -2 b.fq -o out", "script-memory-option"),
    ("-N 2,--ntasks-per-node=32", "module load lammps\nlmp -in in.lj", "script-idle-nodes"),
    ("-N 4,--ntasks-per-node=32", "parallel -j 128 ./sim {} ::: *.in", "script-idle-nodes"),
    ("-n 32", "mpirun -np 32 simpleFoam", "script-copies"),
    ("-n 8", "mpirun gmx mdrun -deffnm md", "script-copies"),
    ("-n 8", "mpirun -np 8 Rscript fit.R", "script-copies"),
    ("--array=1-20", "python sim.py --seed $SLURM_ARRAY_TASK_ID --out results.csv", "script-array-one-output"),
    ("-t 72:00:00", "for f in *.fq; do fastqc $f; done", "script-serial-loop"),
    ("-t 1:00:00", "source ~/conda.sh\nconda create -y -n e numpy\npython a.py", "script-installs"),
]  # fmt: skip


@pytest.mark.parametrize(("directives", "body"), SOUND)
def test_a_sound_script_raises_no_problem(directives, body):
    findings = diagnosed(script(directives, body)).findings
    assert findings and [each.summary for each in findings if each.severity == "problem"] == []


@pytest.mark.parametrize(("directives", "body", "code"), FAULTY)
def test_a_fault_leads_the_reply(directives, body, code):
    assert codes(diagnosed(script(directives, body)))[0] == code


@pytest.mark.parametrize(
    "words",
    [
        "The node has 32 cores and 64 threads. Why is my job slow?",
        "I have 1000 tasks and 32 cores. What is the fastest way?",
        "128 ranks on the 32-core nodes are slow.",
        "I run 112 ranks on 4 nodes of 28 cores and it is slow.",
        "It is slow with 8 ranks and 32 threads on 32 cores.",
        "My laptop has 4 cores. With 32 threads on the cluster it is slower.",
        "I download with 64 threads on 4 cores. Is that OK?",
        "I went from 32 processes to 128 on 64 cores and it is slower.",
        "I asked for 16 cores but only 1 thread is busy.",
    ],
)
def test_numbers_in_words_that_show_no_fault_give_no_finding(words):
    assert codes(diagnosed(words)) == []


@pytest.mark.parametrize(
    ("words", "is_advised"),
    [("Is this right?", True), ("sbatch refuses this.", True), ("My results are wrong, why?", False)],
)
def test_a_trial_submission_is_advised_only_where_it_could_help(words, is_advised):
    (finding,) = diagnosed(f"{words}\n{script('-c 1', './sim')}").findings
    assert (finding.code, bool(finding.fix)) == ("script-fine", is_advised)


@pytest.mark.parametrize(
    ("directives", "body", "mended"),
    [
        ("-c 1", "cp '~/a' \"~/b\"\n./sim", 'cp "$HOME/a" "$HOME/b"'),
        ("-c 1", 'data="~/in"\n./sim "$data"', 'data="$HOME/in"'),
        ("-c 1", './sim > "~/log"', './sim > "$HOME/log"'),
        ("-c 1", "name = value\n./sim $name", "name=value"),
        ("-c 1", "Out_dir =runs\n./sim ${Out_dir}", "Out_dir=runs"),
        ("-c 1", "NAME= value\n./sim $NAME", "NAME=value"),
        ("-c 1", "NAME = value\n./sim $NAME", "NAME=value"),
        ("-c 1", "export http_proxy = proxy\n./sim", "export http_proxy=proxy"),
        ("-c 1", "run=a\n./sim $run_1.dat", "./sim ${run}_1.dat"),
        ("-n 1,-c 32", "srun vasp_std", "#SBATCH --ntasks-per-node=32\n#SBATCH --cpus-per-task=1"),
        ("-n 1,-c 32", "mpirun -n 1 lmp -in a", "#SBATCH --ntasks-per-node=32\n#SBATCH --cpus-per-task=1"),
        ("-N 1,-n 32", "srun -n 1 -c 32 pw.x", "#SBATCH --ntasks-per-node=32\n#SBATCH --cpus-per-task=1"),
    ],
)
def test_a_slip_is_found_once_and_mended(directives, body, mended):
    (finding,) = diagnosed(script(directives, body)).findings
    assert (finding.severity, finding.fix.command.strip()) == ("problem", mended)


@pytest.mark.parametrize(
    ("directives", "body"),
    [
        ("-c 1", 'data=~/in\necho "~/in"\n./sim ~/in --sep "~"'),
        ("-c 1", "Rscript -e 'source(\"~/a.R\")'"),
        ("-c 1", 'rsync -a out "host:~/out"\n./sim'),
        ("-c 1", 'cat > in.txt <<EOF\nsteps = 5\nfile = "~/a"\nEOF\n./sim $steps'),
        ("-c 1", "python fit.py\nmodel = Net()"),
        ("-c 1", "run=a\nrun_dir=b\n./sim $run_dir $run"),
        ("-n 1,-c 32", "export OMP_NUM_THREADS=$SLURM_CPUS_PER_TASK\nsrun vasp_std"),
        ("-n 1,-c 32", "srun ./sim"),
        ("-n 1,-c 8,--gres=gpu:1", "srun vasp_std"),
        ("-N 1,-n 8", "module load vasp/6\npython relax.py"),
    ],
)
def test_what_only_looks_like_a_slip_passes(directives, body):
    assert codes(diagnosed(script(directives, body))) == ["script-fine"]


def test_one_rank_on_a_command_line_is_found():
    (finding,) = diagnosed("My MPI program is slow with srun -n 1 -c 32 ./solver").findings
    assert "-n 32 -c 1" in finding.fix.text


@pytest.mark.parametrize(
    ("words", "limit", "advised"),
    [
        ("My job stops after two minutes.", "2:00", "2:00:00"),
        ("My job is killed after 2 minutes.", "2", "2:00:00"),
        ("My job dies after 5 minutes.", "5:00", "5:00:00"),
        ("My job dies after 30 minutes.", "30:00", "1:00:00"),
    ],
)
def test_a_few_minutes_that_surprise_were_meant_as_hours(words, limit, advised):
    (finding,) = diagnosed(f"{words}\n{script(f'--time={limit}', './sim')}").findings
    assert finding.fix.command == f"#SBATCH --time={advised}"
