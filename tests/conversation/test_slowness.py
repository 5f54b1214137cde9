"""A question about speed is answered by its symptom, where the matcher doubts or picks a neighbour."""

import re

import pytest

from bot import Message
from bot.cluster.question import LiveAnswer
from bot.config import Config
from bot.conversation.composer import ONLY_LIKELY, Composer
from bot.conversation.slowness import likeliest
from bot.diagnosis.engine import Diagnosis
from bot.faq.loading import load_knowledge
from bot.faq.matcher import Match
from bot.faq.patterns import spelt_out
from bot.reply import Candidate
from bot.tables import table

CRAWLING = "With 16 MPI ranks my solver is much slower than with one, and top shows each rank at 6% CPU."
VAGUE = "The new version of my solver seems rather slow to me, and I would like to know what to try first."


@pytest.fixture(scope="module")
def knowledge():
    return load_knowledge(Config())


def doubting(**scores):
    candidates = tuple(Candidate(name.replace("_", "-"), score) for name, score in scores.items())
    return Match("clarify", tuple(each.id for each in candidates), candidates)


def test_a_tell_brings_in_an_entry_that_the_matcher_overlooked(knowledge):
    assert likeliest(doubting(poor_scaling=0.3), knowledge, CRAWLING).topics[0] == "cpu-affinity"
    assert likeliest(Match.certain("poor-scaling"), knowledge, CRAWLING).topics[0] == "cpu-affinity"


def test_a_sure_match_on_another_subject_stands(knowledge):
    assert likeliest(Match.certain("disk-quota"), knowledge, CRAWLING) is None


def test_without_a_tell_the_entries_on_speed_must_be_likely(knowledge):
    likely = doubting(compiler_flags=0.4, poor_scaling=0.2)
    assert likeliest(likely, knowledge, VAGUE).topics == ("compiler-flags",)
    assert likeliest(doubting(compiler_flags=0.3, modules=0.3), knowledge, VAGUE) is None
    assert likeliest(likely, knowledge, "it is slow") is None


def test_the_table_names_only_entries_and_phrases_that_exist(knowledge):
    signs = table("signs")
    assert {*signs["speed_entries"], *signs["usual_entries"]} <= knowledge.automatic.keys()
    for entry in knowledge.automatic.values():
        for cause in entry.causes:
            for pattern in (*cause.signs, *cause.unless, *(each for tell in cause.tells for each in tell)):
                assert not re.search(r"(?<!\\)\{[a-z-]+\}", spelt_out(pattern)), (entry.id, cause.id)


def test_braces_that_name_no_phrase_keep_their_meaning():
    assert spelt_out(r"a{2}{name}\{gpu}") == r"a{2}{name}\{gpu}"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CRAWLING, "ranks-share-cores"),
        (
            "One run by itself needs ten minutes, but with 40 jobs on the node each of them is four times slower.",
            "crowded-node",
        ),
        (
            "My assembler has 16 threads, yet its CPU usage is very low while it goes through the database on Lustre.",
            "waits-for-data",
        ),
        (
            "Training is slow, and nvidia-smi shows that only one GPU is working at a time, though all four hold memory.",
            "gpus-take-turns",
        ),
    ],
)
def test_the_reply_leads_with_the_cause_that_the_symptom_tells(bundled_bot, text, cause):
    reply = bundled_bot.respond(Message(text))
    assert reply.kind == "answer"
    assert reply.answers[0].parts[0] == cause


def test_a_guess_says_that_it_is_one(knowledge):
    match = likeliest(doubting(compiler_flags=0.4, poor_scaling=0.2), knowledge, VAGUE)
    assert Composer(knowledge).reply(match, Diagnosis(VAGUE, VAGUE), LiveAnswer()).remarks == (ONLY_LIKELY,)


def test_a_profile_of_a_fit_is_no_question_about_memory(bundled_bot):
    profile = (
        '$by.self\n self.time self.pct total.time total.pct\n"chol.default" 5.0 100.00 5.0 100.00\n\n'
        "$sampling.time\n[1] 5.0"
    )
    reply = bundled_bot.respond(Message(f"It is a fit with n=9000. Does this look reasonable?\n\n{profile}"))
    assert [each.code for each in reply.findings] == ["profile-healthy"]
