"""The second look at long messages."""

import numpy as np
import pytest

from bot import Bot, Message
from bot.faq.experience import LONG, SHORT, bundled_experience, say_in
from tests.faq.small import config_for, write

TICKET = (
    "Notebook keeps restarting\n\nHello, since last week my notebook on the hub stops while it merges two large "
    "tables, and a box says that the kernel has died and will restart. Smaller tables are fine. I reinstalled pandas "
    "and tried another browser, which changed nothing. The server was started with the default settings, and the "
    "larger table is about 30 GB on disk. What else can I try?"
)


def ranked(bot, text):
    return {each.id: each.score for each in bot.matcher.match(text).candidates}


def test_it_knows_the_bundled_entries_requests_and_encoder(bundled_bot):
    """If not, run `python -m benchmarks.experience --write`."""
    experience = bundled_experience()
    assert set(experience.ids) == set(bundled_bot.knowledge.automatic)
    assert set(experience.kinds) == set(bundled_bot.knowledge.requests.by_name)
    assert bundled_bot.matcher.experience is experience


@pytest.mark.parametrize(
    ("length", "say"), [(10, 0), (SHORT, 0), ((SHORT + LONG) // 2, 0.5), (LONG, 1), (9999, 1)]
)
def test_its_say_grows_with_the_message(length, say):
    assert say_in("x" * length, "x" * length) == say


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(("opening", "say"), [("Job stuck", 1), ("Dear support,", 0), ("I am new here.", 0)])
def test_a_heading_marks_a_ticket(opening, say, newline):
    text = (
        f"{opening}{newline * 2}It has shown no new output since Monday, though the queue says that it runs."
    )
    assert say_in(text, text) == say


def test_a_short_question_is_ranked_by_the_examples_alone_whatever_is_attached(bundled_bot):
    question = "how do I stop a job"
    first = bundled_bot.matcher.first_look(question).scores
    best = bundled_bot.matcher.match(question, f"{question}\n{TICKET}").candidates[0]
    assert (best.id, best.score) == ("cancel-job", first["cancel-job"])


def test_a_ticket_is_ranked_anew_and_its_scores_stay_probabilities(bundled_bot):
    first, second = bundled_bot.matcher.first_look(TICKET).scores, ranked(bundled_bot, TICKET)
    assert "out-of-memory" in list(second)[:2]
    assert second["out-of-memory"] != pytest.approx(first["out-of-memory"], abs=0.01)
    assert 0 < sum(second.values()) <= 1


def test_entries_that_it_may_not_judge_keep_their_probability(bundled_bot):
    experience = bundled_experience()
    impression = experience.impression(TICKET, bundled_bot.encoder.encode(TICKET))
    first = {"our-hub": 0.9, "jupyter": 0.05}
    second = experience.second_look(first, impression, ["jupyter", "out-of-memory"], say=1)
    assert second["our-hub"] == 0.9
    assert 0 < second["jupyter"] + second["out-of-memory"] <= 0.1


@pytest.mark.parametrize(
    "own",
    [
        [{"id": "out-of-memory", "disabled": True}, {"id": "jupyter", "disabled": True}],
        [{"id": "disk-quota", "questions": [TICKET, TICKET.replace("30", "40")]}],
    ],
)
def test_it_yields_to_a_site_that_withdrew_the_entry_or_taught_another(tmp_path, own):
    for entry in own:
        write(tmp_path, f"{entry['id']}.yaml", entry)
    bot = Bot(config_for(tmp_path, bundled=True))
    assert ranked(bot, TICKET).items() <= bot.matcher.first_look(TICKET).scores.items()


def test_words_that_it_has_never_seen_give_finite_scores(bundled_bot):
    impression = bundled_experience().impression("zqxj vvkw", bundled_bot.encoder.encode("zqxj vvkw"))
    assert np.isfinite(impression.entries).all()


@pytest.mark.parametrize("caption", ["Do you notice a fault here?", "Could you look this over, please?"])
def test_a_caption_above_output_does_not_call_staff(bundled_bot, caption):
    seff = (
        "Job ID: 81\nCluster: tern\nState: COMPLETED (exit code 0)\nNodes: 1\nCores per node: 16\n"
        "CPU Utilized: 08:21:10\nCPU Efficiency: 6.19% of 5-14:56:00 core-walltime\nJob Wall-clock time: 08:26:00"
    )
    reply = bundled_bot.respond(Message(f"{caption}\n\n{seff}"))
    assert reply.findings[0].code == "job-one-core"
    assert not reply.needs_staff


def test_a_detail_after_also_is_no_second_question(bundled_bot):
    reply = bundled_bot.respond(Message(f"{TICKET} Also the browser tab turns grey for a while."))
    assert "only part of your message" not in reply.text


def test_a_sentence_of_a_story_is_no_fault_report(bundled_bot):
    text = (
        "I train a small network in Keras on a server with 64 cores. Whatever I set, it takes all of them. "
        "The whole machine becomes slow for everyone. I set the intra-op threads to 8 in the session. "
        "How do I limit the threads that it starts?"
    )
    assert not bundled_bot.respond(Message(text)).needs_staff


def test_a_request_in_a_mails_subject_reaches_staff(bundled_bot):
    body = "I have a lot of output files from the simulations, and they take up much room."
    assert not bundled_bot.respond(Message(body, by_mail=True)).needs_staff
    assert bundled_bot.respond(
        Message(body, subject="Please increase my quota to 5 TB", by_mail=True)
    ).needs_staff


def test_the_link_is_for_the_program_that_failed(bundled_bot):
    reply = bundled_bot.respond(Message("MissingOutputException in line 27 of /work/Snakefile:"))
    assert "More: <https://snakemake." in reply.text
