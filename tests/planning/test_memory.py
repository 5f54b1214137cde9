import pytest

from bot import Message
from bot.facts.reading import read_facts
from bot.planning.memory import Hardware, estimate
from bot.planning.sizes import parameters
from bot.wording import GIB
from tests.conversation.test_case import talk


@pytest.mark.parametrize(
    ("question", "says"),
    [
        ("a 13B model in fp16 on a 24 GB card", ["**26 GB**", "does not fit", "8-bit the weights take 13 GB"]),
        ("a 70B model in 4-bit on one A100", ["**35 GB**", "tight** in one A100 of 40", "fits** in one A100 of 80"]),
        ("training a 3 billion parameter model with Adam on an A40", ["**48 GB**", "does not fit"]),
        ("fine-tuning a 13B model with FSDP on 8 GPUs with 40 GB VRAM", ["**208 GB**", "each holds **26 GB**", "It fits"]),
        ("training a 7B model with ZeRO stage 2 on 4 H100s", ["each holds **38.5 GB**"]),
        ("LoRA on an 8B model on an L4", ["16 GB of frozen weights", "It fits"]),
        ("a 350M parameter model", ["**0.7 GB**", "which I assumed", "Tell me which GPUs"]),
        ("a 100,000 x 100,000 matrix of doubles in 64 GB", ["**80 GB** (74.5 GiB)", "does not fit"]),
        ("an array of shape (500, 2000, 2000) in float32", ["**8 GB**", "--mem=15G"]),
        ("3 billion float32 values", ["**12 GB**"]),
        ("a 50000x50000 matrix", ["**20 GB**"]),
        ("a 30B model on two 48GB A40s", ["fits** in 2 A40s of 48 GB"]),
        ("a 30B model on an A40 in a node with 256 GB of RAM", ["not fit** in one A40 of 48 GB"]),
        ("Mixtral 8x7B on my 4090", ["**93.4 GB**", "one 4090 of 24 GB"]),
        ("training a 2B model with DDP on 8 L4s", ["not fit", "each holds **32 GB**"]),
        ("a fine-tuned 7B model", ["**14 GB**"]),
        ("200 frames of 1000 x 1000 complex128", ["**3.2 GB**"]),
        ("a kernel matrix for 50k samples", ["50,000 × 50,000"]),
        ("a dense matrix of order 20,000", ["**3.2 GB**"]),
        ("2^30 doubles in 8 GB", ["not fit"]),
        ("a 1024^3 complex grid", ["(16 GiB)"]),
        ("training a 7B model with FSDP on 4x40GB", ["fits** in 4 GPUs of 40 GB"]),
        ("training a 2B model with plain SGD", ["**16 GB**"]),
        ("four 50000 x 50000 matrices of doubles in 64 GB", ["**80 GB**", "not fit"]),
        ("1000 images of 1000x1000 RGB in float32", ["**12 GB**"]),
        ("a 150000 x 150000 matrix of doubles on a 256 GB node", ["--mem=231G"]),
        ("a 7B model that uses about 61G on an A40", ["one A40 of 48 GB"]),
        ("a 7B model on my 24 GB card, where it takes nearly 20GB", ["one GPU of 24 GB"]),
        ("a 7B model, and nvidia-smi says 30100MiB /  46068MiB", ["one GPU of 45 GB"]),
        ("a 7B model; our group uses 80GB A100s", ["fits** in one A100 of 80 GB, with 66 GB to spare.\n"]),
        ("a 7B model using 24 GB of VRAM", ["one GPU of 24 GB"]),
        ("a 7B model that takes 24 GB of my 24 GB card", ["one GPU of 24 GB"]),
        ("a 50000x50000 matrix in 64 GB, and Python already uses 3 GB", ["fits** in 64 GiB of RAM"]),
        ("tuning a 7B model (all parameters)", ["**112 GB**"]),
        ("I tried LoRA on a 7B model, and now want to train all the weights", ["**112 GB**"]),
        ("fine-tuning a 7B model, as LoRA isn't an option", ["**112 GB**"]),
        ("fine-tuning a 7B model, and I don't want to use LoRA or QLoRA", ["**112 GB**"]),
        ("serving a 7B model without LoRA", ["The weights take **14 GB**"]),
        ("loading all parameters of a 7B model", ["The weights take **14 GB**"]),
        ("LoRA on a 7B model, as I can't train all parameters", ["LoRA takes"]),
        ("fine-tuning a 7B model with LoRA on all weights", ["LoRA takes"]),
        ("a 7B model with QLoRA rather than LoRA", ["3.5 GB of frozen weights"]),
    ],
)  # fmt: skip
def test_the_sum_and_the_verdict(question, says):
    text = estimate([question], read_facts(question), Hardware())
    assert [each for each in says if each not in text] == [], text


def test_with_nothing_named_it_compares_with_the_sites_own():
    site = Hardware(["nvidia_a100_80gb", "t4"], 256 * GIB)
    text = estimate(["a 30B model"], read_facts(""), site)
    assert "fits** in one A100 of 80 GB" in text and "not fit** in one T4" in text
    assert "not fit** in the largest node" in estimate(["a 200k x 200k matrix"], read_facts(""), site)


def test_a_follow_up_changes_the_sum(bundled_bot):
    first, second = talk(bundled_bot, "will a 34B model fit on an A40?", "and in 8-bit?")
    assert "68 GB" in first.text and "**34 GB**" in second.text


@pytest.mark.parametrize("wish", ["and without LoRA?", "and with all parameters?"])
def test_a_follow_up_rules_lora_out(bundled_bot, wish):
    first, second = talk(bundled_bot, "will LoRA on a 7B model fit on an A40?", wish)
    assert "LoRA takes" in first.text and "**112 GB**" in second.text


@pytest.mark.parametrize("address", ["00000000:3B:00.0", "3b:00.0", "PCI:0000:1b:00", "0c:42:a1:5b:10:7b"])
def test_an_address_is_no_models_size(address):
    assert parameters([f"my model is on {address}"]) is None
    assert parameters([f"{address} runs llama3:8b"]) == 8e9


BACKGROUND = (
    "Our group works on a 13B model for clinical notes, and we moved it to the A100 nodes last week with the same "
    "environment and the same settings as on our own workstation, where memory has been on our minds for a while. "
)


@pytest.mark.parametrize(
    ("message", "is_summed"),
    [
        ("My 7B model consumes 70 GB of GPU memory. Is that expected?", False),
        ("With a 7B model the memory usage doesn't drop on more GPUs, what is wrong?", False),
        (BACKGROUND + "The second card stays empty. What could be behind that?", False),
        (BACKGROUND + "How can I run it on the second GPU?", False),
        (BACKGROUND + "Will it fit on one card?", True),
        (BACKGROUND + "How much GPU memory do we need to train it?", True),
        (BACKGROUND + "Can we train it on two A100s?", True),
        ("A 13B model: it uses 30 GB now. Would it fit on an L4 in 8-bit?", True),
    ],
)
def test_a_report_gets_a_sum_only_if_it_asks_for_one(bundled_bot, message, is_summed):
    (reply,) = talk(bundled_bot, message)
    assert ("billion parameters ×" in reply.text) == is_summed, reply.text


def test_running_without_lora_is_not_training(bundled_bot):
    reply = bundled_bot.respond(
        Message("Will a 7B model fit on a 24 GB GPU without LoRA? I only want to run it.")
    )
    assert "**14 GB**" in reply.text
