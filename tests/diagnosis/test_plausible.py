"""A verdict goes no further than its evidence, and a fix can be carried out."""

import re
import subprocess

import pytest

from bot.diagnosis.evaluation import wording_of
from tests.diagnosis.harness import codes, diagnosed, load_examples

SEFF = (
    "Job ID: 77\nState: COMPLETED (exit code 0)\nNodes: 4\nCores per node: 32\n"
    "CPU Efficiency: {}% of 10-16:00:00 core-walltime\nJob Wall-clock time: 02:00:00"
)
SACCT = "JobID|AllocCPUS|NTasks|TotalCPU|Elapsed|State\n88|1280||19-17:00:00|01:00:00|COMPLETED\n"


def said(text):
    return "\n".join(map(wording_of, diagnosed(text).findings))


def test_no_all_clear_is_sweeping():
    findings = (
        finding
        for each in load_examples()
        for text in (each.fails, each.passes)
        for finding in diagnosed(text, file=each.file).findings
    )
    sweeping = r"(?i)looks? (fine|good|healthy)|nothing (here )?(is|looks) wrong|nothing needs changing"
    assert {
        each.code for each in findings if each.severity == "ok" and re.search(sweeping, wording_of(each))
    } == set()


@pytest.mark.parametrize(
    "text",
    [
        SACCT,
        SACCT + "88.0|1280|32|19-17:00:00|01:00:00|COMPLETED",
        "This is my MPI run.\n" + SEFF.format("24.00"),
        "This is my MPI run.\n" + SEFF.format("0.78"),
        SEFF.format("0.10"),
        "#!/bin/bash\n#SBATCH --ntasks=568\npython fit.py",
        "#!/bin/bash\n#SBATCH --nodes=4 --ntasks-per-node=32\nmodule load openmpi\n./solver",
        "#!/bin/bash\n#SBATCH --nodes=4 --ntasks=1\nmpirun ./solver",
    ],
)
def test_a_wide_job_is_not_squeezed_into_one_node(text):
    assert diagnosed(text).findings[0].severity == "problem"
    assert not re.search(r"--nodes=1\b|--cpus-per-task=\d{3}", said(text))


@pytest.mark.parametrize(
    "text",
    [
        "#!/bin/bash\n#! What the job needs:\n#SBATCH --time=1:00:00\n./solver",
        "#!/bin/bash\n#!Resources\n#SBATCH --time=1:00:00\n./solver",
        "#! What the job needs:\n#SBATCH --time=1:00:00\n./solver",
        "Here is the part that matters:\n#SBATCH --time=1:00:00\n./solver",
        "#!/bin/bash\n#SBATCH --time=1:00:00\n./solver\nvmstat 5 > load.txt &",
    ],
)
def test_a_sound_script_has_no_fault(text):
    assert codes(diagnosed(text)) == ["script-fine"]


def test_a_whole_script_needs_its_shebang():
    text = "Can you check my script?\n#SBATCH --time=1:00:00\n./solver"
    assert codes(diagnosed(text)) == ["script-shebang"]


@pytest.mark.parametrize("status", [0, 3])
def test_the_advised_wait_ends_beside_a_monitor_with_the_programs_status(status):
    (finding,) = diagnosed("#!/bin/bash\n#SBATCH --time=1:00:00\n./solver &").findings
    recipe = finding.fix.command.replace("./program", f"(exit {status})")
    script = f'sleep 60 & trap "kill $!" EXIT\n{recipe}'
    assert subprocess.run(["bash", "-c", script], timeout=30, check=False).returncode == status


def test_jobstats_is_not_seff():
    text = said(
        "Job ID: 91\nState: RUNNING\nCPU Cores: 16\nGPUs: 2\nRun Time: 02:00:00 (in progress)\n"
        "CPU utilization  [|||||      11%]\nGPU utilization  [||||||||     37%]"
    )
    assert "GPU utilisation is 37%" in text and "not fully used" in text and "seff" not in text


def test_the_cores_of_mpstat_are_not_moments_of_iostat():
    header = "CPU %usr %nice %sys %iowait %irq %soft %steal %guest %gnice %idle"
    rows = [f"{core} {busy}.00 {'0.00 ' * 8}{100 - busy}.00" for core, busy in enumerate((100, 100, 0, 0))]
    (finding,) = diagnosed("\n".join([header, *rows])).findings
    assert "50% busy" in finding.summary


@pytest.mark.parametrize(
    ("commands", "code"),
    [
        ("export OMP_NUM_THREADS=16\nsrun --cpus-per-task=1 ./solver", "script-threads-bound"),
        ("export OMP_NUM_THREADS=16\nexport OMP_PLACES={0}\n./solver", "script-threads-bound"),
        ("module load openmpi\nexport OMP_NUM_THREADS=16\nmpirun -np 1 ./solver", "script-threads-bound"),
        ("python fit.py --num-workers=64\npython plot.py", "script-threads"),
        (
            '#SBATCH --gpus-per-task=1\nsrun python fit.py\n```\n```\ntorch.cuda.set_device(int(os.environ["LOCAL_RANK"]))',
            "script-gpu-per-task",
        ),
    ],
)
def test_a_script_that_cannot_use_its_request_is_not_cleared(commands, code):
    assert codes(diagnosed(f"```\n#!/bin/bash\n#SBATCH --cpus-per-task=16\n{commands}\n```")) == [code]


def test_far_too_many_loader_workers_are_cut_and_not_given_a_cpu_each():
    script = "#!/bin/bash\n#SBATCH --cpus-per-task=1\n#SBATCH --gres=gpu:1\npython train.py --num_workers 64"
    assert diagnosed(script).findings[0].fix.command == "#SBATCH --cpus-per-task=8"


def test_a_bandwidth_is_judged_against_the_link_that_is_named():
    output = next(each.fails for each in load_examples() if each.code == "nccl-test-slow")
    output = re.sub(r"(?m)^ *\d+ +\d+ .*$", lambda row: re.sub(r"\b\d\.\d\d\b", "6.00", row[0]), output)
    assert diagnosed(output).findings[0].severity == "ok"
    [finding, *_] = diagnosed(f"We have NDR. Is this good?\n\n{output}").findings
    assert "under half of the 50 GB/s" in finding.summary


def test_the_cores_of_one_run_are_not_the_jobs():
    text = "I asked for 12 chains and only 5 differ. I use one core per chain (`mpirun -np 12 ./sampler`)."
    assert "layout-oversubscribed" not in [each.code for each in diagnosed(text).findings]
