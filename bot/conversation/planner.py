"""Responders that plan a job: they write its script, or work out whether it fits in memory."""

import dataclasses
from collections.abc import Sequence

from bot.cluster.question import Placement
from bot.conversation.case import Case
from bot.conversation.questions import states_a_symptom
from bot.conversation.situation import Situation
from bot.diagnosis.jobs.records import Job
from bot.facts import Facts
from bot.reply import Reply
from bot.tables import pattern, table

SCRIPTS, MEMORY = "write-job-script", "will-it-fit"  # the entries that the replies rest on
PLANNED = "+planned"
_RESOURCES = {"nodes", "gpus", "gpu_type", "cores", "tasks", "threads", "workers", "items", "memory", "time"}


def _has_planned(case: Case, entry: str) -> bool:
    return case.topics == (entry,) and f"{entry}/{PLANNED}" in case.said


def _is_planning(situation: Situation, entry: str) -> bool:
    """Whether the message goes on from a plan of this kind."""
    return _has_planned(situation.before, entry) and situation.continues


def _reply(situation: Situation, entry: str, text: str, with_sources: bool = True) -> Reply:
    answer = situation.knowledge.answer(entry)
    sources = answer.sources if with_sources else ()
    return situation.composer.part(
        [dataclasses.replace(answer, text=text, parts=(PLANNED,), sources=sources)]
    )


def _messages(situation: Situation) -> list[str]:
    return [situation.heard.diagnosis.excerpt, *situation.case.messages[-2::-1]]


def _wants_script(situation: Situation) -> bool:
    heard, words = situation.heard, table("planning")

    def says(*signs: str) -> bool:
        return any(pattern(words["signs"][each]).search(heard.words) for each in signs)

    if _is_planning(situation, SCRIPTS):
        return not (heard.sign("defines") or heard.diagnosis.records or states_a_symptom(heard.words))
    if heard.diagnosis.findings and "#SBATCH" in heard.diagnosis.excerpt:
        return False
    if says("has_script") or heard.shows_fault or states_a_symptom(heard.words):
        return False
    described = _RESOURCES & {fact.name.partition("_per_")[0] for fact in situation.case.facts.stated}
    if says("wants_script"):
        if says("job_array"):  # with no particulars it is a how-to, which the entry on arrays answers
            return bool(described) or says("array_particulars")
        return bool(described) or says("mpi", "threads", "torchrun", "gpu", "array")
    if len(described) > 1 and heard.is_only_words and not says("other_question"):
        is_near = any(each.id in words["entries"] for each in heard.match.candidates[:2])
        asks_to_run = says("wants_to_run") and (says("names_program") or (is_near and len(described) > 2))
        if says("names_script") or asks_to_run:
            return True
    is_matched = situation.match.kind == "answer" and situation.match.topics == (SCRIPTS,)
    return bool(described) and heard.states_numbers and is_matched


def _script(situation: Situation, messages: Sequence[str], facts: Facts) -> str | None:
    # The planner itself is imported only for a message that calls for it.
    from bot.planning.drafting import unplaced_script

    return unplaced_script(messages, facts, situation.knowledge) if messages else None


def _last_script(situation: Situation) -> str | None:
    return _script(situation, situation.before.messages[::-1], situation.before.facts)


def changes_script(situation: Situation) -> bool:
    """Whether the message is a wish that alters the script of the last reply."""
    heard, before = situation.heard, situation.before
    if not (_has_planned(before, SCRIPTS) and heard.is_brief and heard.is_only_words) or "job" in heard.facts:
        return False
    words = table("planning")
    if not pattern(words["changes"]["wish"]).search(heard.words) or heard.sign("new_subject"):
        return False
    others = (words["changes"]["other_matter"], words["signs"]["wants_script"])
    if any(pattern(each).search(heard.words) for each in others) or states_a_symptom(heard.words):
        return False
    messages, facts = [heard.words, *before.messages[::-1]], before.facts.updated(heard.facts)
    return _script(situation, messages, facts) != _last_script(situation)


def write_script(situation: Situation) -> Reply | None:
    knowledge, cluster = situation.knowledge, situation.cluster
    if SCRIPTS not in knowledge.automatic or not _wants_script(situation):
        return None
    messages, facts = _messages(situation), situation.case.facts
    script, is_change = _script(situation, messages, facts), _is_planning(situation, SCRIPTS)
    if script is None or (is_change and script == _last_script(situation)):
        return None  # the message is about something else in it
    from bot.planning.drafting import draft

    def place(job: Job) -> Placement | None:
        return cluster.place(job, situation.case.words, situation.heard.message.sender) if cluster else None

    return _reply(situation, SCRIPTS, draft(messages, facts, knowledge, place, is_change))


def _asks_if_it_fits(situation: Situation) -> bool:
    """A model's size and a GPU are also named in many a question about speed, and report of trouble."""
    heard, words = situation.heard, table("memory")

    def says(sign: str) -> bool:
        return bool(pattern(words[sign]).search(heard.words))

    if not says("asks") or says("has_failed") or states_a_symptom(heard.words):
        return False
    is_report = not heard.is_brief or pattern(words["reports_use"]).search(heard.diagnosis.excerpt)
    if is_report and not says("asks_outright"):
        return False
    bears = heard.is_brief or any(each.id in words["entries"] for each in heard.match.candidates[:2])
    names_hardware = says("about_hardware") or "gpu_type" in heard.facts
    return says("about_memory") or (bears and names_hardware and not says("other_question"))


def estimate_memory(situation: Situation) -> Reply | None:
    heard = situation.heard
    if MEMORY not in situation.knowledge.automatic or heard.shows_fault:
        return None
    if any(each.code.startswith("profile-") for each in heard.diagnosis.findings):
        return None  # beside a profile, a "fit" is a statistical one
    goes_on = _is_planning(situation, MEMORY) and not heard.sign("defines")
    if not (goes_on or _asks_if_it_fits(situation)):
        return None
    from bot.planning import memory, sizes

    messages, facts = _messages(situation), situation.case.facts
    is_model = bool(sizes.parameters(messages))
    if not (is_model or sizes.shape(messages)):
        return None
    nodes = situation.cluster.nodes() if situation.cluster else ()
    kinds = sorted({kind for node in nodes for kind in node.gpus})
    site = memory.Hardware(kinds, max((node.memory_bytes for node in nodes), default=0))
    text = memory.estimate(messages, facts, site)
    if goes_on and text == memory.estimate(messages[1:], situation.before.facts, site):
        return None
    return _reply(situation, MEMORY, text, with_sources=is_model)
