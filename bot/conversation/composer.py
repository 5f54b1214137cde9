"""Decides what a reply is made of, given the match, the pasted output and the live cluster."""

import dataclasses
from collections.abc import Iterable, Sequence

from bot.cluster.question import LiveAnswer
from bot.conversation.questions import (
    SURE,
    SideQuestion,
    entry_for_symptom,
    is_caption,
    states_a_symptom,
    wants_yes_or_no,
)
from bot.conversation.signs import sign_pattern
from bot.conversation.small_talk import Courtesy
from bot.diagnosis.engine import Diagnosis
from bot.diagnosis.records import LogMessage
from bot.diagnosis.rule import Rule
from bot.faq.knowledge import Knowledge
from bot.faq.matcher import Match
from bot.faq.templates import fill
from bot.finding import Finding
from bot.message import Turn
from bot.reply import Answer, Kind, Reply
from bot.tables import table
from bot.wording import quoted

MAX_TOPICS = 3
MAX_ANSWERS = 2
STORY_WORDS = 40
LIKELIEST = 0.3  # an entry's probability, to be suggested after an all-clear
ONLY_LIKELY = "I cannot be sure from this, but I would look here first."
ONLY_PART = "I can answer only part of your message. For the rest, ask it by itself, or ask a person."


def _blank(kind: Kind) -> Reply:
    """The bot adds the text and the turn last of all."""
    return Reply(kind, "", Turn("", kind))


def _is_lint(finding: Finding) -> bool:
    """A flaw in a script's text, which may have nothing to do with what its author asks."""
    return finding.code.startswith("script-")


def _only_clears_a_script(findings: Sequence[Finding], match: Match, diagnosis: Diagnosis) -> bool:
    """A script in the story of some other trouble, to which "no fault in the directives" is no answer."""
    if match.kind == "answer" or [each.code for each in findings] != ["script-fine"]:
        return False
    words = diagnosis.prose
    return len(words.split()) > STORY_WORDS and not (states_a_symptom(words) or wants_yes_or_no(words))


def _is_only_a_warning(rule: Rule) -> bool:
    """A log message that may mean nothing."""
    return bool(rule.summary) and not rule.computed and (rule.vague or rule.severity == "note")


class Composer:
    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._help_desk = knowledge.values["site.support_email"]

    def reply(
        self, match: Match, diagnosis: Diagnosis, live: LiveAnswer, questions: Sequence[SideQuestion] = ()
    ) -> Reply:
        """`questions` are those asked beside a paste that shows a fault."""
        findings = (*live.findings, *(each for each in diagnosis.findings if each not in live.supersedes))
        if _only_clears_a_script(findings, match, diagnosis):
            reply = self.reply(match, dataclasses.replace(diagnosis, findings=()), live)
            return dataclasses.replace(reply, remarks=(self.sentence("not_the_script"), *reply.remarks))
        unknown = None if live.findings else self._unknown_error(diagnosis)
        if unknown and all(each.severity == "note" for each in findings):
            return self.reply(match, dataclasses.replace(diagnosis, findings=()), live)
        if findings:
            reply = self._diagnosed(findings, match, diagnosis, questions)
            if unknown and not reply.answers:
                closing = fill(self.sentence("unknown_error"), {"line": quoted(unknown, 160)})
                reply = dataclasses.replace(reply, closing=closing)
        elif live.complete:
            reply = dataclasses.replace(
                _blank("answer"), topics=match.topics[:1] if match.kind == "answer" else ()
            )
        elif match.kind == "answer":
            reply = dataclasses.replace(
                _blank("answer"), topics=match.topics, answers=self._answers(match.topics)
            )
        elif diagnosis.remarks:
            reply = self.unreadable(())
        elif match.kind == "clarify":
            reply = self.choose_again(self._answers(match.topics))
        else:
            reply = self.unknown()
        if match.partial and reply.answers and not findings:
            reply = dataclasses.replace(reply, remarks=(ONLY_PART,))
        elif match.is_guess and reply.answers and not findings:
            reply = dataclasses.replace(reply, remarks=(ONLY_LIKELY,))

        entries = (self._knowledge.automatic[answer.id] for answer in reply.answers)
        needs_staff = live.needs_staff or any(each.needs_staff for each in findings)
        needs_staff |= any(entry.needs_staff for entry in entries)
        told_where = any(self._help_desk in answer.text for answer in reply.answers)
        closing = self.sentence("for_staff") if needs_staff and not told_where else ""
        return dataclasses.replace(
            reply,
            remarks=(*diagnosis.remarks, *live.remarks, *reply.remarks),
            candidates=match.candidates,
            needs_staff=needs_staff,
            closing=(closing or reply.closing) if findings else (reply.closing or closing),
            private=live.private,
        )

    def _unknown_error(self, diagnosis: Diagnosis) -> str | None:
        """An error line that no rule knows, where the known ones are only warnings."""
        rules = [self._knowledge.catalogue.rules.get(each.code) for each in diagnosis.findings]
        if not (rules and all(each and _is_only_a_warning(each) for each in rules)):
            return None
        known = [each.matched for each in diagnosis.records if isinstance(each, LogMessage)]
        lines = (line.strip() for line in diagnosis.excerpt.splitlines())
        errors = filter(sign_pattern("exact_error").search, lines)
        unknown = (line for line in errors if not any(each in line for each in known))
        return min(unknown, key=diagnosis.prose.__contains__, default=None)  # output before the user's words

    def _diagnosed(
        self,
        findings: Sequence[Finding],
        match: Match,
        diagnosis: Diagnosis,
        questions: Sequence[SideQuestion],
    ) -> Reply:
        found = [
            topic
            for topic in dict.fromkeys(each.topic for each in findings)
            if topic in self._knowledge.automatic
        ]
        asked = self._open_topics(findings, found, match, diagnosis, questions)[:MAX_ANSWERS]
        all_clear = all(each.severity == "ok" for each in findings)
        remarks = (ONLY_PART,) if SideQuestion(None) in questions else ()
        closing = ""
        if all_clear and not asked and (guess := self._next_place_to_look(match, diagnosis)):
            asked, closing = [guess], self.sentence("unexplained")
        if all_clear and asked and states_a_symptom(diagnosis.prose):
            findings = [dataclasses.replace(each, fix=None) for each in findings]  # the entry says what to do
        found = [topic for topic in found if topic not in asked]
        kept = found[: MAX_TOPICS - len(asked)]
        shows_fault = any(each.severity == "problem" for each in findings)
        if not (asked or shows_fault):
            closing = self._left_open(findings, match, diagnosis)
        return dataclasses.replace(
            _blank("answer"),
            topics=(*kept, *asked) if shows_fault else (*asked, *kept),
            findings=tuple(findings),
            background=self._answers(found[:MAX_ANSWERS]),
            answers=self._answers(asked),
            remarks=remarks,
            closing=closing,
        )

    def _next_place_to_look(self, match: Match, diagnosis: Diagnosis) -> str | None:
        """An all-clear does not answer a symptom: the likeliest entry follows, or the one that asks about it."""
        asking = entry_for_symptom(diagnosis.prose) if diagnosis.findings else None
        if asking is None:
            return None
        likely = [each.id for each in match.candidates[:1] if each.score >= LIKELIEST]
        return next(filter(self._knowledge.automatic.__contains__, [*likely, asking]), None)

    def _left_open(self, findings: Sequence[Finding], match: Match, diagnosis: Diagnosis) -> str:
        """What to say when neither a fault nor an entry answers the user's words."""
        if not (diagnosis.prose.strip() and diagnosis.findings):
            return ""
        next_step = f"tell me more, or write to {self._help_desk}."
        choices = [each for each in match.topics if not self._knowledge.automatic[each].ask_first]
        if match.kind == "clarify" and choices == list(match.topics) and not wants_yes_or_no(diagnosis.prose):
            titles = " or ".join(f'"{each.title}"' for each in self._answers(choices))
            next_step = f"ask me about {titles}, {next_step}"
        symptom = states_a_symptom(diagnosis.prose)
        if symptom and all(each.severity == "ok" for each in findings):
            return f"What I checked does not explain the trouble that you describe. Please {next_step}"
        if symptom or not any(each.fix and not _is_lint(each) for each in findings):
            return f"If that leaves your question open, {next_step}"
        return ""

    def _open_topics(
        self,
        findings: Sequence[Finding],
        found: list[str],
        match: Match,
        diagnosis: Diagnosis,
        questions: Sequence[SideQuestion],
    ) -> list[str]:
        """Topics that the user's words ask about and the findings leave open."""
        matched = match.topics if match.kind == "answer" and diagnosis.prose.strip() else ()
        answered = set(found)
        if problems := [each for each in diagnosis.findings if each.severity == "problem"]:
            # Words beside a fault usually describe it, and a general answer would only dilute the true cause.
            asked = [
                each.topic
                for each in questions
                if each.topic and not (each.seeks_remedy and self._knowledge.is_near(each.topic, found))
            ]
            if matched and all(map(_is_lint, problems)) and match.candidates[0].score >= SURE:
                asked += [topic for topic in matched if not self._knowledge.is_near(topic, found)]
        elif diagnosis.findings:
            if any(each.code in table("follow-ups")["answering_findings"] for each in findings):
                return []
            if is_caption(diagnosis.prose) and any(
                each.severity != "ok" and not _is_lint(each) for each in findings
            ):
                return []
            settled = len(matched) == 1 and wants_yes_or_no(diagnosis.prose)
            asked = [topic for topic in matched if not (settled and self._knowledge.is_near(topic, found))]
            if states_a_symptom(diagnosis.prose):
                # To rule out one cause is not to answer, even on the same topic.
                answered = {
                    each.topic for each in findings if each.severity != "ok" or each not in diagnosis.findings
                }
        else:
            # The live job was looked up to answer this very question.
            is_sites_own = any(not self._knowledge.automatic[topic].bundled for topic in matched)
            asked = list(matched) if len(matched) > 1 or is_sites_own else []
        return [topic for topic in dict.fromkeys(asked) if topic not in answered]

    def part(self, answers: Sequence[Answer], findings: Sequence[Finding] = (), lead: str = "") -> Reply:
        """A reply of pieces chosen for a follow-up. `lead` names a sentence in the table of follow-ups."""
        topics = dict.fromkeys([*(each.topic for each in findings), *(each.id for each in answers)])
        return dataclasses.replace(
            _blank("answer"),
            topics=tuple(topics)[:MAX_TOPICS],
            remarks=(self.sentence(lead),) if lead else (),
            findings=tuple(findings),
            answers=tuple(answers),
        )

    def ask(self, questions: Answer) -> Reply:
        return dataclasses.replace(_blank("clarify"), topics=(questions.id,), answers=(questions,))

    def unknown(self) -> Reply:
        return self._handoff("I don't know the answer to this one, and would rather not guess.")

    def fetch_person(self, why: str) -> Reply:
        return dataclasses.replace(self.unreadable((self.sentence(why),)), needs_staff=True)

    def for_staff(self, reply: Reply) -> Reply:
        return dataclasses.replace(reply, needs_staff=True, closing=self.sentence("for_staff"))

    def sentence(self, name: str) -> str:
        return fill(table("follow-ups")["wording"][name], self._knowledge.values)

    def choose_again(self, choices: Sequence[Answer]) -> Reply:
        question = "Is this what you mean?" if len(choices) == 1 else "Is it one of these?"
        return dataclasses.replace(
            _blank("clarify"),
            topics=tuple(choice.id for choice in choices),
            remarks=(f"I'm not sure that I have understood. {question}",),
            choices=tuple(choices),
            closing=f"Reply with the number, or tell me more. For a person, write to {self._help_desk}.",
        )

    def unreadable(self, remarks: Sequence[str]) -> Reply:
        closing = f"For a person, write to {self._help_desk}."
        return dataclasses.replace(_blank("handoff"), remarks=tuple(remarks), closing=closing)

    def courtesy(self, courtesy: Courtesy, can_see_jobs: bool = False) -> Reply:
        if courtesy == "rejection":
            return self._handoff("Sorry that I could not help with that.")
        site = self._knowledge.values["site.name"]
        jobs = ' I can look at your jobs too: ask "why isn\'t my job starting?".' if can_see_jobs else ""
        offer = (
            f"I'm hpcbot, the automatic first line of support for {site}. Ask in your own words, or paste an error, "
            f"a job script or the output of a command such as `squeue`, `seff` or `nvidia-smi`.{jobs}"
        )
        remarks = {
            "greeting": f"Hello! {offer}",
            "help": f"{offer} For a person, write to {self._help_desk}.",
            "thanks": "You're welcome. Ask again whenever you need to.",
            "goodbye": "Goodbye. Ask again whenever you need to.",
        }
        return dataclasses.replace(_blank("chat"), remarks=(remarks[courtesy],))

    def _handoff(self, remark: str) -> Reply:
        closing = (
            f"A person can help: write to {self._help_desk} with the job id, the command that you ran and the exact "
            "error. Or paste those here, and I will try again."
        )
        return dataclasses.replace(_blank("handoff"), remarks=(remark,), closing=closing)

    def _answers(self, topics: Iterable[str]) -> tuple[Answer, ...]:
        return tuple(self._knowledge.answer(topic) for topic in topics)
