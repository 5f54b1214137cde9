"""The user's title and sentences are not output."""

import pytest

from bot.diagnosis.evaluation import wording_of
from tests.diagnosis.harness import codes, diagnosed


@pytest.mark.parametrize(
    ("words", "output"),
    [
        ("Solver hits std::bad_alloc on large meshes", "what(): std::bad_alloc"),
        ("My job dies with std::bad_alloc every time.", "what(): std::bad_alloc"),
        ("MissingOutputException on the cluster", "MissingOutputException in line 4 of Snakefile:"),
    ],
)
def test_the_output_is_quoted_rather_than_its_retelling(words, output):
    assert diagnosed(f"{words}\n\n{output}\n").findings[0].evidence == (f"`{output}`",)


@pytest.mark.parametrize("sentence", ["(We also tried two tasks.)", "WORLD_SIZE is set by the launcher."])
def test_a_sentence_below_directives_is_no_command(sentence):
    found = codes(diagnosed(f"#SBATCH --nodes=4\n#SBATCH --array=1-9\n\n{sentence}\n"))
    assert not {"script-idle-nodes", "script-array-index"} & set(found)


@pytest.mark.parametrize("ending", ['.py", line 8, in <module>', " as the root..."])
def test_a_whole_line_of_80_columns_is_not_cut(ending):
    line = '  File "/home/'.ljust(80 - len(ending), "a") + ending
    assert not diagnosed(f"Traceback (most recent call last):\n{line}\nKeyError: 'x'\n").remarks


@pytest.mark.parametrize(
    ("words", "hung"),
    [
        ("My job hangs and then this.", True),
        ("My job was stuck in the queue for days.", False),
        ("It never hangs.", False),
    ],
)
def test_waiting_is_not_hanging(words, hung):
    line = "slurmstepd: error: *** JOB 12 ON n1 CANCELLED AT 2024-01-01T00:00:00 DUE TO TIME LIMIT ***"
    assert ("hung" in wording_of(diagnosed(f"{words}\n\n{line}\n").findings[0])) == hung


def test_amd_elsewhere_does_not_hide_a_dead_driver():
    text = (
        "My job on the A100 failed (it works on our AMD GPU box). I used --gres=gpu:1.\n\n"
        "NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver."
    )
    assert diagnosed(text).findings[0].needs_staff
