"""Requests, fault reports, several matters in one message, and other languages."""

import pytest

from bot import Bot, Message, Sender, load_config
from bot.conversation.triage.language import foreign_language
from bot.conversation.triage.summary import requests_in, summary_for_staff
from bot.faq import kinds as model
from bot.faq.loading import load_knowledge
from bot.tables import table

THREE = (
    "Hi,\n\nJobs on gn057 have been crawling all week, and they are fine on gn058. Could you add my student "
    "Ines to our project? We also need another 2 TB of quota.\n\nThanks,\nRuth"
)
OUT_OF_MEMORY = "slurmstepd: error: Detected 1 oom-kill event(s) in StepId=4411.batch."


def talk(bot, *texts, **options):
    replies = []
    for text in texts:
        earlier = tuple(each.turn for each in replies)
        replies.append(bot.respond(Message(text, earlier=earlier, sender=Sender("alice"), **options)))
    return replies


def kinds(reply):
    return [each.kind for each in requests_in(reply)]


def configured(tmp_path, knowledge):
    (tmp_path / "own").mkdir(exist_ok=True)
    (tmp_path / "own" / "own.yaml").write_text(knowledge)
    (tmp_path / "hpcbot.yaml").write_text("knowledge: {paths: [own]}")
    return load_config(tmp_path / "hpcbot.yaml")


@pytest.mark.parametrize(
    ("text", "kind", "asked", "not_asked"),
    [
        ("Our invoice for October has the wrong amount, please correct it", "billing", "invoice", "job id"),
        ("I removed /proj/x1/data by mistake, could you restore it?", "restore", "last known", "full path"),
        (
            "Please give job 61234 more time, it is about to be killed",
            "extension",
            "how much longer",
            "the job id;",
        ),
    ],
)
def test_a_request_is_asked_only_for_what_staff_still_need(bundled_bot, text, kind, asked, not_asked):
    [reply] = talk(bundled_bot, text)
    assert reply.needs_staff
    assert kinds(reply) == [kind]
    assert asked in reply.remarks[0]
    assert not_asked not in reply.remarks[0] + reply.closing


@pytest.mark.parametrize(
    "text",
    ["how do I ask for 2 GPUs?", "how can I see how much of my quota is left?", "my job ran out of memory"],
)
def test_an_ordinary_question_calls_nobody(bundled_bot, text):
    assert not talk(bundled_bot, text)[0].needs_staff


def test_each_of_three_matters_is_passed_on_and_later_details_join_theirs(bundled_bot):
    first, second = talk(bundled_bot, THREE, "the directory is /proj/ab12")
    assert kinds(first) == kinds(second) == ["node-fault", "member", "quota"]
    assert "--exclude=gn057 " in first.text
    assert second.needs_staff
    assert [each.details for each in requests_in(second)] == [(), (), ("the directory is /proj/ab12",)]


def test_two_requests_of_one_kind_are_both_passed_on(bundled_bot):
    text = "Please add Ann to project ab12. Could you raise our quota? Also please add Ben to the vasp group."
    assert kinds(talk(bundled_bot, text)[0]) == ["member", "quota", "member"]


def test_a_question_after_a_request_is_answered(bundled_bot):
    _, reply = talk(bundled_bot, "We were charged twice on the last invoice", "how do I cancel a job?")
    assert (reply.topics, reply.needs_staff) == (("cancel-job",), False)


def test_a_question_beside_a_request_is_answered(bundled_bot):
    [reply] = talk(
        bundled_bot, "Please restore my deleted thesis folder from backup. Also, how do I cancel a job?"
    )
    assert kinds(reply) == ["restore"]
    assert "cancel-job" in reply.topics


def test_no_question_of_five_is_dropped(bundled_bot):
    [reply] = talk(
        bundled_bot,
        "How do I cancel a job? How do I request a GPU? How do I check my disk quota? How do I run a job array? "
        "Where can visitors park their bicycles?",
    )
    assert {each.id for each in reply.answers} >= {"cancel-job", "request-gpus", "job-arrays"}
    assert (len(reply.answers), len(reply.topics)) == (4, 3)
    assert [each.words for each in requests_in(reply)] == ["Where can visitors park their bicycles?"]


def test_each_of_a_numbered_list_is_answered(bundled_bot):
    questions = "cancel a job", "request a GPU", "copy files from my laptop to the cluster", "run a job array"
    [reply] = talk(bundled_bot, "\n".join(f"{n}. How do I {each}?" for n, each in enumerate(questions, 1)))
    assert len(reply.answers) == 4


def test_a_project_name_is_a_detail_and_no_node(bundled_bot):
    _, reply = talk(bundled_bot, "Can you send me the invoice for March?", "project ab12")
    assert [(each.kind, each.details) for each in requests_in(reply)] == [("billing", ("project ab12",))]


def test_the_details_of_a_fault_still_get_their_answer(bundled_bot):
    _, reply = talk(bundled_bot, "I can't log in", "it says Permission denied (publickey)")
    assert reply.kind == "answer"


def test_the_named_node_is_checked_on_the_cluster():
    bot = Bot(load_config("deploy/demo.yaml"))
    nodes = bot.cluster.reader.backend.nodes()
    for node in (
        next(each for each in nodes if each.outage),
        next(each for each in nodes if not each.outage),
    ):
        [reply] = talk(bot, f"I think node {node.name} is broken")
        assert f"`{node.name}` {f'as {node.outage}' if node.outage else 'in service'}" in reply.text
        assert f"--exclude={node.name} " in reply.text
    [reply] = talk(bot, "I think node zz99 is broken")
    assert "no node called `zz99`" in reply.text
    assert "--exclude=zz99" not in reply.text  # sbatch would refuse the job


def test_the_summary_has_the_real_question_and_the_evidence(bundled_bot):
    replies = talk(
        bundled_bot, f"Why did my assembly stop?\n{OUT_OF_MEMORY}", "I already tried 64G, same error"
    )
    replies.append(
        bundled_bot.respond(
            Message("PERSON", sender=Sender("alice"), earlier=(replies[-1].turn,), wants_person=True)
        )
    )
    summary = dict(summary_for_staff(replies))
    assert summary["Question"] == "Why did my assembly stop?"
    assert "memory" in summary["Evidence"]
    assert "64G" in summary["Facts"]
    assert "already tried" in summary["They tried"]


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Warum startet mein Job nicht?", "german"),
        ("Bonjour, mon job ne démarre pas depuis hier", "french"),
        ("Hola, ¿por qué mi trabajo no arranca?\nYour job has been killed by the scheduler", "spanish"),
        ("我的作业一直在排队，怎么办？", "chinese"),
        ("Почему моя задача не запускается?", "other"),
        ("gmx mdrun -ntomp 8 segfault", None),
        ("LAMMPS KOKKOS OOM A100", None),
        ("danke", None),
        ("ls: Zugriff auf 'x' nicht möglich: Datei ist nicht da und das Verzeichnis auch nicht", None),
        (
            "Why is my job slow?\n\nDiese E-Mail ist vertraulich und nicht für die Weitergabe an Sie bestimmt.",
            None,
        ),
        ("how do I set α, β and γ?", None),
    ],
)
def test_only_a_users_own_sentences_in_another_language_count(text, language):
    assert foreign_language(text) == language


def test_english_is_asked_for_and_the_paste_is_diagnosed(bundled_bot):
    [reply] = talk(
        bundled_bot, f"Warum wird mein Job immer abgebrochen? Ich verstehe das nicht.\n{OUT_OF_MEMORY}"
    )
    assert "in English" in reply.text
    assert reply.findings[0].topic == "out-of-memory"
    first, second = talk(bundled_bot, "Warum startet mein Job nicht?", "Ich kann das nicht auf Englisch")
    assert (first.kind, first.needs_staff, second.kind, second.needs_staff) == (
        "clarify",
        False,
        "handoff",
        True,
    )


def request_model(kinds, cache):
    return model.model_for(kinds.labelled(), len(kinds.by_name), None, cache)


def test_the_findings_that_look_like_an_outage_exist(bundled_bot):
    assert set(table("triage")["cannot_connect"]) <= bundled_bot.catalogue.rules.keys()


def test_a_site_adds_a_kind_which_is_learned_without_the_encoder(tmp_path):
    config = configured(
        tmp_path,
        "requests:\n- kind: badge\n  title: a door badge\n  reply: Staff issue badges.\n  examples:\n"
        "  - I need a badge for the machine room\n  - please renew my door badge\n"
        "- {kind: quota, examples: [more elbow room please]}",
    )
    kinds = load_knowledge(config).requests
    scores = request_model(kinds, tmp_path).by_words("could I have a door badge")
    assert list(kinds.by_name)[scores.argmax()] == "badge"
    assert {"more elbow room please", "we need more quota"} < set(kinds.by_name["quota"].examples)


def test_an_edited_entry_does_not_retrain(tmp_path, monkeypatch):
    request_model(load_knowledge(load_config()).requests, tmp_path)
    monkeypatch.delattr(model, "_train")
    edited = load_knowledge(configured(tmp_path, "id: cancel-job\nquestions: [zap my job]"))
    assert request_model(edited.requests, tmp_path)


def test_a_misspelt_kind_is_named(tmp_path):
    [error] = load_knowledge(configured(tmp_path, "requests:\n- kind: quotas\n  examples: [more]")).errors
    assert "own.yaml:2" in str(error)
    assert "'quota'" in str(error)


def test_a_caption_above_a_paste_is_neither_a_fault_report_nor_a_question(bundled_bot):
    queue = "JOBID PARTITION NAME USER ST TIME NODES NODELIST(REASON)\n7 cpu a ana PD 0:00 1 (QOSMaxJobsPerUserLimit)"
    [reply] = talk(bundled_bot, f"It has been like this since Monday.\n{queue}")
    assert reply.topics == ("job-limits",) and not reply.needs_staff


STORY = (
    "My job 4412 was killed with an out of memory error last night after about two hours. It is a Python script that "
    "loads a large table with pandas and then merges it with another one. I asked for 16G and it worked on the smaller "
    "table last week. "
)


@pytest.mark.parametrize(
    "wish",
    [
        "I also need my scratch quota raised to 5 TB.",
        "We need an account for our new student Ann.",
        "Is it possible to get my home quota increased to 100 GB?",
        "Can I get access to the GPU partition?",
    ],
)
def test_a_request_after_a_story_reaches_staff(bundled_bot, wish):
    assert talk(bundled_bot, STORY + wish)[0].needs_staff


def test_a_second_trouble_after_a_story_is_answered(bundled_bot):
    [reply] = talk(bundled_bot, STORY + "Also I can't find the gromacs module.")
    assert {"out-of-memory", "modules"} <= set(reply.topics)
