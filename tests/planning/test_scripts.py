import os
import re

import pytest

from bot import Bot, Sender, load_config
from bot.faq.loading import load_knowledge
from tests.conversation.test_case import talk
from tests.diagnosis.harness import diagnosed
from tests.faq.small import config_for, write
from tests.recipes.collecting import Recipe
from tests.recipes.running import roomy_lab
from tests.recipes.test_on_slurm import faults, try_out
from tests.support import ROOT, require

CASES = {
    "Write me a job script for fit.R, single core, 2 hours, 6 GB": ["--ntasks=1", "--mem=6G", "--time=2:00:00", "Rscript fit.R"],
    "I need a slurm script for my OpenMP code ./heat with 4 threads": ["--cpus-per-task=4", "OMP_NUM_THREADS", "./heat"],
    "sbatch script for an MPI run of ./wave in.dat, 2 nodes, 4 ranks per node": ["--nodes=2", "--ntasks-per-node=4", "srun ./wave in.dat"],
    "can you give me a batch script: 4 MPI ranks with 2 threads each on 2 nodes, binary is called ocean": ["--ntasks-per-node=2", "--cpus-per-task=2", "./ocean"],
    "job script for `python infer.py --fast` on one GPU for 90 minutes": ["--gres=gpu:1", "--time=1:30:00", "python infer.py --fast"],
    "write a job script for train.py with torchrun on 2 GPUs": ["--gres=gpu:2", "--standalone --nproc_per_node=2 train.py"],
    "write a job script for PyTorch DDP, train.py, 2 nodes with 2 GPUs each": ["--ntasks-per-node=1", "--nnodes=2 --nproc_per_node=2"],
    "I want a job script to run count.py on 30 files, 5 at a time, 1 GB each": ["--array=1-30%5", "--mem=1G", 'python count.py "$input"'],
    "jobscript for mc.py please, seeds 0 to 19, 10 minutes each": ["--array=0-19", 'python mc.py "$SLURM_ARRAY_TASK_ID"'],
    "job script for pool.py, which uses joblib on 4 cores": ["OMP_NUM_THREADS=1", "--cpus-per-task=4"],
    "array job for 3 runs of ./wave with 2 MPI ranks": ["--array=1-3", "--ntasks=2", 'srun ./wave "$SLURM_ARRAY_TASK_ID"'],
}  # fmt: skip
WORDINGS = {
    "I have an R script called a.R. It needs 4 cores and 9 GB. Can you write that for me?": ["--mem=9G", "Rscript a.R"],
    "how do I run ./ising on 2 nodes for 3 hours?": ["--nodes=2", "srun ./ising"],
    "job script: 96 ranks, 24 per node, 3 threads each, 1-06:00:00": ["--nodes=4", "-node=24", "-task=3", "=1-06:00:00"],
    "job script for bwa mem -t 8 ref.fa r.fq with 8 cores, 45m": ["bwa mem -t 8 ref.fa r.fq\n", "--time=0:45:00"],
    "job script to run kraken2 --db std 4 cores, queue: bigmem, qos long": ["kraken2 --db std\n", "=bigmem", "--qos=long"],
    "job script named tide that loads the gcc and hdf5 modules, 2 cores": ["name=tide", "module load gcc hdf5"],
    "job script for train.py on 90000 images with one GPU": ["--mem=16G\n#SBATCH --time", "python train.py\n"],
    "job script for a.py on a whole node for 2 hours": ["--exclusive", "--mem=0"],
    "job script to run ./walk 40 times, capped at 2 hours, limit to 8": ["--array=1-40%8", "--time=2:00:00"],
    "array job script for seg.sh on 70 CT scans, no more than 9 running together": ["--array=1-70%9", 'seg.sh "$input"'],
    "job script for python cv.py --fold K --fast, K from 0 to 9, 1 hour each": ['--fold "$SLURM_ARRAY_TASK_ID" --fast\n'],
    "job script for a.py with 4 cores for a 2-3 hour run": ["python a.py\n"],
    "job script please. Nodes: 2. Tasks per node: 20. Memory 30 giga, quarter of an hour": ["-node=20", "=30G", "=0:15:00"],
    "job script for ./a on 2 GPUs, one task per GPU": ["--ntasks-per-node=2", "srun"],
    "job script for julia a.jl with 6 threads": ["JULIA_NUM_THREADS=$SLURM_CPUS_PER_TASK"],
    "write an MPI script with 6 processes": ["--ntasks=6"],
    "job script for ./a, 1 node, 2 mpi x 6 omp, 1h": ["--ntasks-per-node=2", "--cpus-per-task=6"],
    "job script for kallisto with 6 threads": ["kallisto ARGUMENTS"],
    "job script for bowtie2 -x ref -1 a.fq -2 b.fq, 6 threads": ["bowtie2 -x ref -1 a.fq -2 b.fq\n"],
}  # fmt: skip


def script_in(reply):
    return re.search(r"(?s)```\n(.*?)\n```", reply.text)[1]


@pytest.mark.parametrize("description", CASES)
def test_a_script_has_their_numbers_and_passes_the_bots_own_checks(bundled_bot, description):
    script = script_in(*talk(bundled_bot, description))
    assert [each for each in CASES[description] if each not in script] == [], script
    assert [each.code for each in diagnosed(script).findings if each.severity == "problem"] == []


@pytest.mark.parametrize("description", WORDINGS)
def test_a_description_is_read(bundled_bot, description):
    script = script_in(*talk(bundled_bot, description)) + "\n"
    assert [each for each in WORDINGS[description] if each not in script] == [], script


@pytest.mark.parametrize(
    ("changes", "says"),
    [
        (["double the memory and time"], ["--mem=20G", "--time=6:00:00"]),
        (["halve the cores", "add another 2 hours"], ["--cpus-per-task=4", "--time=5:00:00"]),
        (["could you raise the time limit to 30 hours"], ["--time=1-06:00:00"]),
        (["charge account p7", "use the long partition"], ["--account=p7", "--partition=long"]),
        (["2 more GPUs"], ["gpu:4"]),
        (["the same on 3 nodes"], ["--nodes=3", "gpu:2"]),
        (["set the cores to 12"], ["--cpus-per-task=12"]),
    ],
)
def test_a_follow_up_may_be_relative(bundled_bot, changes, says):
    *_, last = talk(bundled_bot, "job script for a.py: 1 node, 2 GPUs, 8 cores, 10 GB, 3 hours", *changes)
    assert [each for each in says if each not in script_in(last)] == [], last.text


def test_an_array_is_throttled_afterwards(bundled_bot):
    _, reply = talk(bundled_bot, "write an array script for 80 tasks, 1h each", "only 6 at once")
    assert "--array=1-80%6" in script_in(reply)


def test_a_command_that_was_cut_is_called_so(bundled_bot):
    [reply] = talk(bundled_bot, "job script for `./a.out in.dat | gzip` on 2 cores")
    assert "add the rest yourself" in reply.text


def test_a_request_for_staff_is_not_taken_for_a_change(bundled_bot):
    _, reply = talk(bundled_bot, "job script for a.py with 8 cores", "please extend job 4411 by 5 hours")
    assert reply.needs_staff and "#SBATCH" not in reply.text


def test_each_kind_runs_on_slurm_and_reports_a_failure(bundled_bot):
    require(os.environ.get("HPCBOT_SLURM_LAB") and os.geteuid() == 0, "needs root and $HPCBOT_SLURM_LAB")
    recipes = [Recipe("planned", script_in(*talk(bundled_bot, each))) for each in CASES]
    with roomy_lab() as lab:
        trials = try_out(lab, recipes)
    assert {recipe.text: found for recipe, jobs in trials.items() if (found := list(faults(jobs)))} == {}


def test_assumptions_are_marked_and_a_follow_up_changes_them(bundled_bot):
    first, second = talk(
        bundled_bot, "write a job script for sim.py with 8 cores", "make it 2 days and add a GPU"
    )
    assert "I assumed 16 GiB of memory and a time limit of 1 h" in first.text
    assert all(each in script_in(second) for each in ("=2-00:00:00", "gpu:1", "task=8", "python sim.py"))
    assert "time limit" not in second.text


@pytest.mark.parametrize(
    "words",
    ["`./a.out x; rm -rf ~`", "./a.out $(rm x)", "`./a.out x && rm y`", "./a.out|rm", "`python a.py \nrm y`", "./a.out, account p1;rm", "a.py, module load x;rm", 'run "foo -x; rm y"', "a.py, venv in a/b;rm"],
)  # fmt: skip
def test_their_words_cannot_become_a_second_command(bundled_bot, words):
    script = script_in(*talk(bundled_bot, f"write a job script with 2 cores for {words}"))
    assert not re.search(r"\brm\b|[;|&`(]", script)


def test_it_uses_the_sites_partition_and_names_what_cannot_run():
    bot, alice = Bot(load_config(ROOT / "deploy/demo.yaml")), Sender("alice")
    fits, refused = talk(bot, "write a job script for a.py on 2 A40s", "what about 2 H100s?", sender=alice)
    assert "--partition=gpu" in fits.text and "gpu:a40:2" in fits.text
    assert "cannot run here" in refused.text


def test_a_site_overrides_a_template_and_a_bad_one_is_named(tmp_path):
    template = "#!/bin/bash -l\n{{ script.directives }}\nmpirun {{ script.command }}\n"
    write(tmp_path, "a.yaml", {"scripts": {"mpi": template}})
    scripts = load_knowledge(config_for(tmp_path, bundled=True)).scripts
    assert scripts["mpi"] == template and "srun" in scripts["hybrid"]
    write(tmp_path, "a.yaml", {"scripts": {"mpi": template.replace("command", "comand")}})
    [error] = load_knowledge(config_for(tmp_path)).errors
    assert "did you mean 'script.command'" in error.cause


@pytest.mark.parametrize(
    "request_", ["set up a job array", "How do I set up a job array?", "I need an array job"]
)
def test_an_array_without_particulars_gets_the_entry(bundled_bot, request_):
    (reply,) = talk(bundled_bot, request_)
    assert reply.topics == ("job-arrays",)
