"""What one message says, read once for every step that follows."""

import re
from dataclasses import dataclass
from functools import cached_property

from bot.cluster.mentions import without_ids
from bot.conversation.questions import CAPTION_WORDS
from bot.conversation.signs import sign_pattern
from bot.conversation.triage.recognising import Evidence, Triage, clauses_of
from bot.conversation.triage.request import Request
from bot.diagnosis.engine import Diagnosis
from bot.facts import Facts
from bot.facts.reading import read_facts
from bot.faq.matcher import Match, Matcher
from bot.message import Message

BRIEF_WORDS, FEW_WORDS = 40, 15
VAGUE = 0.3  # an entry's probability
PLAINLY_A_REQUEST = 0.45
SIGN_CHARACTERS = 600
ERRORS_MATCHED, ERROR_CHARACTERS = 2, 160


@dataclass(frozen=True)
class Understanding:
    message: Message
    diagnosis: Diagnosis
    triage: Triage  # one version throughout, whatever `Bot.reload` does meanwhile
    sees_cluster: bool

    @property
    def matcher(self) -> Matcher:
        return self.triage.matcher

    @property
    def words(self) -> str:
        """The user's own words, masked; the paste stands in where there are none."""
        return self.diagnosis.prose.strip() or self.diagnosis.excerpt

    @property
    def is_only_words(self) -> bool:
        return not (self.message.attachments or self.diagnosis.records or self.diagnosis.remarks)

    @property
    def is_brief(self) -> bool:
        return len(self.diagnosis.prose.split()) <= BRIEF_WORDS

    @property
    def shows_fault(self) -> bool:
        return any(each.severity == "problem" for each in self.diagnosis.findings)

    @property
    def is_about_nothing_else(self) -> bool:
        """A few words that point to no entry by themselves, as a follow-up's seldom do."""
        is_vague = all(each.score < VAGUE for each in self.match.candidates)
        return is_vague and len(self.words.split()) <= FEW_WORDS

    @property
    def points_back(self) -> bool:
        """One short sentence with a pronoun, which must then stand for something said earlier."""
        return len(self.clauses) == 1 and len(self.words.split()) <= FEW_WORDS and bool(self.sign("pronoun"))

    @property
    def only_points_to_output(self) -> bool:
        """As in "could you look at this?"."""
        words = self.diagnosis.prose.strip()
        return len(words.split()) <= CAPTION_WORDS and bool(self.diagnosis.records and self.sign("points"))

    @cached_property
    def facts(self) -> Facts:
        return read_facts(self.diagnosis.prose)

    @property
    def states_numbers(self) -> bool:
        return any(not isinstance(fact.value, str) for fact in self.facts.stated)

    def sign(self, name: str) -> re.Match[str] | None:
        """Where the prose has one of the signs in knowledge/tables/follow-ups.yaml."""
        return sign_pattern(name).search(self.diagnosis.prose[:SIGN_CHARACTERS].strip())

    @cached_property
    def question(self) -> str:
        """The prose as the matcher should see it. Job ids are for the cluster, and only distract it."""
        preamble = self.sign("preamble")
        words = self.diagnosis.prose.strip()[preamble.end() :] if preamble else self.diagnosis.prose
        return without_ids(words) if self.sees_cluster else words

    @cached_property
    def match(self) -> Match:
        return self.matcher.match(self.matched_text, self.diagnosis.excerpt)

    @property
    def matched_text(self) -> str:
        question = self.question.strip()
        return f"{question}{self._unread_errors}" if question else self.diagnosis.excerpt

    @property
    def _unread_errors(self) -> str:
        """Pasted errors that no rule knows still say what the question is about."""
        if self.shows_fault:
            return ""
        own, is_error = self.diagnosis.prose, sign_pattern("error_line").search
        lines = (line.strip()[:ERROR_CHARACTERS] for line in self.diagnosis.excerpt.splitlines())
        errors = list(dict.fromkeys(line for line in lines if is_error(line) and line not in own))
        return "".join(f"\n\n{line}" for line in errors[:ERRORS_MATCHED])

    @cached_property
    def clauses(self) -> list[str]:
        return clauses_of(self.diagnosis.prose)

    @cached_property
    def closing_question(self) -> Match | None:
        """The match of a question that ends a message of several clauses."""
        ends_in_one = len(self.clauses) > 1 and self.clauses[-1].endswith("?")
        return self.matcher.match(self.clauses[-1]) if ends_in_one else None

    @cached_property
    def requests(self) -> tuple[Request, ...]:
        """What it asks of staff, or reports to them."""
        return self.triage.requests(self, self._evidence) if self._evidence else ()

    @property
    def reads_as_a_request(self) -> bool:
        """By its likeness to requests, and not just for want of an entry that fits."""
        return bool(self._evidence and self._evidence.likeness >= PLAINLY_A_REQUEST)

    @cached_property
    def _evidence(self) -> Evidence | None:
        return self.triage.evidence(self)
