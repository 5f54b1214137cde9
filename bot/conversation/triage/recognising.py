"""Finds the requests and fault reports in a message.

A logistic regression weighs the model's scores with what the matcher and the rules made of the message.
`python -m benchmarks.triage --write` fits its weights and writes them to calibration.json.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from bot.conversation.triage.request import Request, shortened
from bot.faq import prose
from bot.faq.kinds import model_for
from bot.faq.lexical import Floats
from bot.faq.matcher import Match, Matcher
from bot.faq.request_kinds import RequestKind
from bot.tables import pattern, table

if TYPE_CHECKING:
    from bot.conversation.understanding import Understanding

CALIBRATIONS = Path(__file__).with_name("calibration.json")
MOST_CLAUSES = 24
MOST_REQUESTS = 6
WORTH_A_LOOK = 0.3  # a clause's score for one kind by its words, above which it is encoded too
CLAUSE_SURE = 0.4  # its score for that kind by words and meaning
FEW_WORDS = 12  # beside so few, pasted output says what the message is about


@dataclass(frozen=True)
class Evidence:
    kind: RequestKind  # the likeliest, if this is a request at all
    likeness: float  # to that kind, by words and meaning
    signs: dict[str, float]
    clauses: dict[str, Floats]  # each one's scores by its words


class Triage:
    """A matcher, and the model of requests that was learned from the same knowledge."""

    def __init__(self, matcher: Matcher, cache: Path) -> None:
        self.matcher = matcher
        self._kinds = list(matcher.knowledge.requests.by_name.values())
        labels = matcher.knowledge.requests.labelled()
        self._model = (
            model_for(labels, len(self._kinds), matcher.encoder, cache) if self._kinds and labels else None
        )
        self._calibration = _calibrations()[calibration_name(matcher)]

    def requests(self, heard: "Understanding", evidence: Evidence) -> tuple[Request, ...]:
        odds = sum(self._calibration["weights"][name] * value for name, value in evidence.signs.items())
        is_request, is_sure = odds >= self._calibration["tell_at"], odds >= self._calibration["sure_at"]
        # Entries have requests among their questions, so a sure match must not hide a plain one.
        is_sure |= is_request and evidence.likeness >= CLAUSE_SURE
        promising = self._promising(evidence.clauses) if len(evidence.clauses) > 1 else {}
        if is_sure and promising.keys() <= {_family(evidence.kind)}:
            promising = {}  # nothing further to find, which saves an encoding
        if not is_request and len(evidence.clauses) > 2:
            promising = {family: each for family, each in promising.items() if _stands_apart(each)}
        found = [request for clause in promising.values() if (request := self._in_clause(clause))]
        if is_request and not found:
            return (_request(evidence.kind, heard.words, is_sure),)
        kinds = self.matcher.knowledge.requests.by_name
        left_out = promising.keys() - {_family(kinds[each.kind]) for each in found}
        if is_sure and _family(evidence.kind) in left_out:
            found.append(_request(evidence.kind, promising[_family(evidence.kind)], is_sure=True))
        found += self._more_of_a_kind(evidence, found)
        order = [shortened(clause) for clause in evidence.clauses]
        return tuple(sorted(found, key=lambda each: order.index(each.words)))

    def evidence(self, heard: "Understanding") -> Evidence | None:
        """None where there is nothing to judge. Output that the rules have read is theirs."""
        if (
            self._model is None
            or not (heard.diagnosis.prose if heard.diagnosis.records else heard.words).strip()
        ):
            return None
        is_terse = len(heard.diagnosis.prose.split()) < FEW_WORDS and not heard.diagnosis.records
        text = heard.diagnosis.excerpt[:600] if is_terse else heard.words
        whole = self._model.by_words(" ".join(prose.sentences(text)))
        by_clause = {each: self._model.by_words(each) for each in heard.clauses[:MOST_CLAUSES]} or {"": whole}
        clauses = np.array(list(by_clause.values()))
        meaning = self._by_meaning(heard.match, whole)
        impression = heard.match.impression
        past = [impression.kinds.get(each.kind, 0) if impression else 0 for each in self._kinds]
        kind = self._kinds[int(np.argmax(whole + meaning + clauses.max(axis=0) / 2 + past))]
        entries = self.matcher.knowledge.automatic
        for_staff = {each.id for each in heard.match.candidates if entries[each.id].needs_staff}
        bearing = for_staff | {*kind.entries}
        findings = heard.diagnosis.findings
        signs = {
            "constant": 1,
            "words": whole.sum(),
            "words, one kind": whole.max(),
            "meaning": meaning.sum(),
            "meaning, one kind": meaning.max(),
            "best clause": clauses.max(),
            "entry for staff": sum(each.score for each in heard.match.candidates if each.id in for_staff),
            "entry of that kind": sum(each.score for each in heard.match.candidates if each.id in bearing),
            "other entry": sum(each.score for each in heard.match.candidates if each.id not in bearing),
            "finding for staff": any(each.needs_staff for each in findings),
            "cannot connect": any(each.code in table("triage")["cannot_connect"] for each in findings),
            "node named": "node" in heard.facts,
            "others too": "others_too" in heard.facts,
            "question mark": "?" in heard.diagnosis.prose,
            "appeal": bool(pattern(table("triage")["questions"]["appeals"]).search(heard.diagnosis.prose)),
            "only output": not heard.diagnosis.prose.strip(),
        }
        if impression:
            signs |= {"past tickets": sum(past), "past tickets, one kind": max(past)}
        likeness = float((whole + meaning).max() / 2)
        return Evidence(kind, likeness, {name: float(value) for name, value in signs.items()}, by_clause)

    def _by_meaning(self, match: Match, otherwise: Floats) -> Floats:
        return otherwise if match.vector is None or not self._model else self._model.by_meaning(match.vector)

    def _promising(self, clauses: dict[str, Floats]) -> dict[str, str]:
        """The best clause for each family of requests."""
        best: dict[str, str] = {}
        for clause, scores in sorted(clauses.items(), key=lambda each: -each[1].max()):
            if scores.max() >= WORTH_A_LOOK and len(clause.split()) > 2 and len(best) < MOST_REQUESTS:
                best.setdefault(_family(self._kinds[int(scores.argmax())]), clause)
        return best

    def _more_of_a_kind(self, evidence: Evidence, found: Sequence[Request]) -> list[Request]:
        """As in "also add Ben to the other project", after a request to add Ann."""
        kinds, taken = self.matcher.knowledge.requests.by_name, {each.words for each in found}
        repeatable = {each.kind for each in found if not kinds[each.kind].is_fault}
        further = (
            self._in_clause(clause)
            for clause, scores in evidence.clauses.items()
            if shortened(clause) not in taken and scores.max() >= CLAUSE_SURE
            if self._kinds[int(scores.argmax())].kind in repeatable
            if any(map(prose.announces_new_question, (clause, *taken)))
        )
        return list(filter(None, further))[: max(0, MOST_REQUESTS - len(found))]

    def _in_clause(self, clause: str) -> Request | None:
        assert self._model
        scores, encoder = self._model.by_words(clause), self.matcher.encoder
        position = int(scores.argmax())
        if encoder:
            scores = (scores + self._model.by_meaning(encoder.encode(clause))) / 2
        return (
            _request(self._kinds[position], clause, is_sure=True) if scores[position] >= CLAUSE_SURE else None
        )


def calibration_name(matcher: Matcher) -> str:
    return "with experience" if matcher.experience else "with encoder" if matcher.encoder else "lexical only"


def clauses_of(text: str) -> list[str]:
    """Its sentences, cut again after a title and wherever another request may begin."""
    breaks = table("triage")["breaks"]
    text = pattern(breaks["numbered"]).sub(r"\n\n\1) ", text)  # "2." would be a sentence of its own
    sentences: Sequence[str] = prose.sentences(pattern(breaks["line"]).sub("\n\n", text))
    return [
        clause for each in sentences for clause in pattern(breaks["clause"]).split(each) if clause.strip()
    ]


def _stands_apart(clause: str) -> bool:
    """Some sentence of a story often resembles a request. One that is meant so asks, or is set off."""
    appeals = pattern(table("triage")["questions"]["appeals"]).search(clause)
    return bool(appeals) or prose.asks(clause) or prose.announces_new_question(clause)


def _family(kind: RequestKind) -> str:
    """One fault is often told in several sentences that read as different kinds."""
    return "fault" if kind.is_fault else kind.kind


def _request(kind: RequestKind, words: str, is_sure: bool) -> Request:
    return Request(kind.kind, kind.title, shortened(words), is_sure)


@cache
def _calibrations() -> Any:
    return json.loads(CALIBRATIONS.read_text(encoding="utf-8"))
