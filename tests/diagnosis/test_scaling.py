"""Timings as people write them, and words that only look like timings."""

import pytest

from bot.diagnosis.evaluation import wording_of
from bot.message import Attachment
from tests.diagnosis.harness import diagnosed

# Each is 1, 2 and 4 of something, with speed-ups of 1.6 and 2.
SAME_CURVE = [
    "It takes 80 minutes on 1 node, 50 on 2 and 40 on 4.",
    "One node took 1h20m, two nodes 50 min and four nodes 40 minutes.",
    "It ran in 1 hour 20 minutes on one node, while two nodes take 50 minutes and 4 nodes take 40 min.",
    "On 1, 2 and 4 nodes I got 80, 50 and 40 seconds.",
    "My 24 hour job has a time limit of 2 days. Timings: 1 node: 8 h; 2 nodes: 5 h; 4 nodes: 4 h",
    "On 4 nodes it took 4 hours, against 5 on 2 and 8 on 1.",
    "lammps timesteps/s: 1 node 50, 2 nodes 80, 4 nodes 100. which one",
    "Run time in minutes\n1 node: 80\n2 nodes: 50\n4 nodes: 40",
    "Timings by threads: 1 -> 80 s, 2 -> 50 s, 4 -> 40 s",
    "seconds per epoch vs GPUs: 1: 80, 2: 50, 4: 40",
    "It gives 50 ns/day on 1 GPU, 80 on 2 (one full node) and 100 on 4.",
    "Throughput is 50 on 1 GPU, 80 on 2 and 100 on 4",
    "1 gpu 80min/epoch, 2 gpus 50min/epoch, 4 gpus 40min/epoch",
    "1 node 80min 2 nodes 50min 4 nodes 40min what should i use",
    "1 core = 80 s, 2 = 50 s, 4 = 40 s",
    "How many should I ask for? 1 node 80 min, 2 nodes 50 min, 4 nodes 40 min",
    "I want to pick a size, I measured 80 min on 1 node, 50 on 2, 40 on 4",
    "1xA100 50 samples/s, 2xA100 80 samples/s, 4xA100 100 samples/s",
    "With OMP_NUM_THREADS=1 it takes 80 s, with 2 threads 50 s and with 4 40 s.",
    "serial run takes 80 min, 2 cores 50 min, 4 cores 40 min",
    "nodes: 1, 2, 4\nminutes: 80, 50, 40",
    "np=1 80s, np=2 50s, np=4 40s",
    "GROMACS gets 50 ns/day on one GPU, 80 on two and 100 on four for 45,000 atoms.",
    "2 nodes 1.6x, 4 nodes 2x. Where should I stop?",
    "1 node (48 cores) takes 80 min, 96 cores take 50 min and 4 nodes take 40 min.",
    "Nodes have 64 cores. 64 cores took 8 hours, 2 nodes 5 hours and 256 cores 4 hours.",
    "- 1 thread: 01:20:00\n- 2 threads: 50:00\n- 4 threads: 00:40:00",
    "1. 1 node - 80 min\n2. 2 nodes - 50 min\n3. 4 nodes - 40 min",
    "1 GPU -> 1,000 images/s\n2 GPUs -> 1,600 images/s\n4 GPUs -> 2,000 images/s",
    "1 GPU: 1000 img/s per GPU\n2 GPUs: 800 img/s per GPU\n4 GPUs: 500 img/s per GPU",
    "Why so slow?\n```\n1 node 80 s\n2 nodes 50 s\n4 nodes 40 s\n```",
    "| Nodes | Wall time (min) |\n|--:|--:|\n| 1 | 80 |\n| 2 | 50 |\n| **4** | **40** |",
    "| nodes | time |\n|---|---|\n| 1 | 1h 20m |\n| 2 | 50m |\n| 4 | 40 min |",
    "threads | wall clock\n1 | 1m20s\n2 | 50s\n4 | 40s",
    "GPUs | ns/day\n-- | --\n1 | 50\n2 | 80\n4 | 100",
    "MPI processes   time [s]\n 1   80\n 2   50 !\n 4   40",
    "nodes time\n1: 80\n2: 50\n4: 40",
    "threads 1 2 4\nseconds 80 50 40",
    "cores,cpu_time,elapsed_s\n1,80,80\n2,99,50\n4,150,40",
    "ranks;runtime\n1;8,0\n2;5,0\n4;4,0",
    "gpus,images_per_sec\n1,100\n2,160\n4,200",
    "nodes,time\n-,min\n1,80\n2,50\n3,#N/A\n4,40",
    "gpus,ns_per_day\n1,100\n2,160\n4,200",
    "cores,time\n1,80\n1,81\n1,79\n2,50\n4,40",
    "nodes,cells,time\n1,1M,80\n2,2M,100\n4,4M,160",
    "Weak scaling: 1 node 80 s, 2 nodes 100 s, 4 nodes 160 s",
    "Training takes 0.8 s/iter on 1 GPU, 1.0 s/iter on 2 GPUs and 1.6 s/iter on 4 GPUs.",
    "It takes 80 min on 1 node, 50 on 2 and 40 on 4. The paper reports 5 min on 8 nodes.",
    "The docs claim 5 min on 8 nodes, but I get 80 min on 1 node, 50 on 2 and 40 on 4.",
    "Is this good scaling?\nJobID NNodes AllocCPUS Elapsed\n11 1 32 01:20:00\n12 2 64 00:50:00\n13 4 128 00:40:00",
]
NO_SERIES = [
    "If my simulation takes ten days on 40 cores, can I assume that it'll take one day on 400?",
    "It takes 10 minutes on my laptop with 4 cores, but 30 minutes on 16 cores here.",
    "A job on 1 node waits 5 minutes and one on 8 nodes waits 2 days. Why does it take so long?",
    "A 128 node job takes ten days to start, while 32 node ones take one.",
    "Two nodes train our model only 1.2x quicker than one, per-card batch 8.",
    "I asked for 4 cores for 2 hours and 8 cores for 1 hour.",
    "The small sample takes 10 min on 4 cores, and the large one takes 5 hours on 16 cores.",
    "It takes 5 hours on 32 cores and 1 hour on 1 GPU.",
    "My run takes 90 s on 64 threads, the article says 15 s on 16 threads.",
    "It takes 90 s on 64 threads here, against 15 s on 16 threads in their paper.",
    "The tutorial promises 3.5 times faster on 4 cores. With 16 cores I got 1.2x.",
    "It takes 20 min on our 64-core server, and 40 s on a borrowed one.",
    "It takes 20 min on 64 cores of an EPYC and 4 min on 16 cores of a Xeon.",
    "1 V100 takes 10 hours and 2 A100s take 3 hours.",
    "With 8 threads it took 5 min yesterday, and with 8 threads it took 20 min today.",
    "rank time\n0 10.1\n1 10.3\n2 19.0",
    "code,nodes,time\nold,1,80\nold,2,50\nnew,1,40\nnew,2,30",
    "ranks threads time\n32 1 80\n16 2 70\n8 4 75",
    "JobID NNodes AllocCPUS Elapsed\n11 1 32 01:20:00\n12 2 64 00:50:00",
    "What are the limits?\n| nodes | time limit |\n| 1 | 7 days |\n| 16 | 1 day |",
    "Can I run 2 nodes for 48 hours, 4 nodes for 24 hours or 8 nodes for 12 hours?",
]


def scaling(text, *attachments):
    return [each for each in diagnosed(text, *attachments).findings if each.code.startswith("scaling-")]


@pytest.mark.parametrize("text", SAME_CURVE)
def test_every_way_of_writing_gives_the_same_curve(text):
    [finding] = scaling(text)
    assert [speed_up for _, speed_up in finding.plot.speed_ups] == pytest.approx([1, 1.6, 2])
    assert "80% efficiency" in wording_of(finding) and "50% efficiency" in wording_of(finding)


@pytest.mark.parametrize("text", NO_SERIES)
def test_other_numbers_are_no_series(text):
    assert scaling(text) == []


def test_a_flat_step_and_then_a_leap_give_no_size_to_use():
    [finding] = scaling("It takes 90 min on 2 cores, 88 min on 8 cores and 30 min on 16 cores.")
    assert finding.code == "scaling-irregular" and "from 2 cores to 8 cores" in finding.summary


def test_a_spreadsheet_is_read_as_it_is_saved():
    saved = '\ufeffScaling test;;\r\n;;\r\n"Nodes";"Time (s)";"Note"\r\n1;1.280,5;\r\n2;700,0;ok\r\n;;\r\n4;640,25;\r\n'
    [finding] = scaling("", Attachment("times.csv", saved.encode()))
    assert finding.plot.speed_ups[-1] == (4, 2) and finding.plot.chosen == 2


@pytest.mark.parametrize(("caption", "is_presumed"), [("ResNet, 4 GPUs per node:", False), ("ResNet:", True)])
def test_a_caption_tells_where_the_node_ends(caption, is_presumed):
    [finding] = scaling(f"{caption}\nGPUs,images/s\n1,410\n4,1560\n8,1700\n16,3100")
    assert (finding.code, "presumably" in finding.summary) == ("scaling-node-boundary", is_presumed)


def test_a_long_series_is_cut_to_eight_lines_with_the_size_to_use():
    rows = "".join(f"{cores},{1000 * (0.02 + 0.98 / cores):.2f}\n" for cores in range(1, 65))
    [finding] = scaling(f"cores,time\n{rows}")
    assert len(finding.evidence) <= 8 and "Use 22 cores" in finding.summary
    assert any(line.startswith("22 cores") for line in finding.evidence)


def test_runs_of_one_size_that_differ_in_a_setting_are_no_repeats():
    rows = "1 2 50\n1 4 90\n2 4 40\n"
    assert diagnosed(f"trial nodes samples/s\n{rows}").findings
    assert not diagnosed(f"stage nodes samples/s\n{rows}").findings
