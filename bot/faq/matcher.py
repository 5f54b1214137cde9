"""From the user's words to entries, and whether to answer, offer choices or hand off."""

import dataclasses
import itertools
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from bot.faq import confidence, prose
from bot.faq.cache import index_for
from bot.faq.encoder import Encoder, Vector
from bot.faq.examples import examples_of
from bot.faq.experience import Experience, Impression, bundled_experience, say_in
from bot.faq.knowledge import Knowledge
from bot.faq.lexical import Floats
from bot.faq.patterns import Patterns
from bot.faq.specialists import Specialists
from bot.faq.spelling import Speller
from bot.reply import Candidate

CANDIDATES = 5
CHOICES = 3
SMALLEST_CHOICE = 0.004  # below this an entry is not worth a place among the choices
SMALLEST_UNNAMED_CHOICE = 0.15  # for an entry about a program that the message does not name
LONG_MESSAGE = 840  # characters; beyond this, the best passage is weighed beside the whole
PASSAGE, PASSAGE_WEIGHT = 200, 0.8
PASSAGES_TRIED = 2
QUESTIONS_TRIED = 3
NAMES_SOUGHT_IN = 10_000  # characters
LEADING_AT, SUBJECT_SURE_AT = 0.5, 0.85  # an entry by itself, and with those related to it
BARE_QUESTION, SURE_AT = 80, 0.8  # characters; a longer message may mean what its words do not say
STORY = 200  # characters; an entry on a story's subject often misses its point
STORY_ANSWER_AT, STORY_SURE_AT = 0.8, 0.95
SITE_SURE_AT = 0.9  # at the first look, to go without a second
FURTHER_ANSWER_AT = 0.55  # for an announced further question, beside one that is sure


class Thresholds(NamedTuple):
    answer: float  # the best entry's probability
    sure: float  # below this, the answer is called a guess
    clarify: float  # the choices' probabilities together


# Real posts often have several right entries, and often none, so the best one's probability is seldom high.
SECOND_LOOK = Thresholds(answer=0.35, sure=0.9, clarify=0.25)


@dataclass(frozen=True)
class Match:
    kind: Literal["answer", "clarify", "handoff"]
    topics: tuple[str, ...] = ()  # the answers, or the choices
    candidates: tuple[Candidate, ...] = ()
    partial: bool = False  # a further question in the message has no answer
    is_guess: bool = False  # the topics are only the likeliest, and the reply says so
    vector: Vector | None = field(default=None, compare=False, repr=False)  # of the whole message
    impression: Impression | None = field(default=None, compare=False, repr=False)

    @classmethod
    def certain(cls, topic: str) -> "Match":
        return cls("answer", (topic,), (Candidate(topic, 1.0),))


@dataclass(frozen=True)
class _Clues:
    """What a message shows beside its wording."""

    hit: set[str]  # the entries whose error patterns it holds
    programs: frozenset[str]


@dataclass(frozen=True)
class FirstLook:
    """A message, as the entries' examples alone rank it."""

    shown: str  # with what was pasted
    sentences: list[str]
    clues: _Clues
    vector: Vector | None
    scores: dict[str, float]


class Matcher:
    def __init__(self, knowledge: Knowledge, encoder: Encoder | None, cache: Path) -> None:
        self.knowledge = knowledge
        self.encoder = encoder
        self.cache = cache
        self._ids = list(knowledge.automatic)
        self.experience = self._experience()
        if self._ids:
            self._positions = {id_: position for position, id_ in enumerate(self._ids)}
            self._patterns = Patterns(knowledge.automatic.values())
            self._specialists = Specialists(knowledge.automatic)
            self._index = index_for(examples_of(knowledge), encoder, cache)
            self.calibration = confidence.calibration_for(self._index)
            # Without the encoder's dictionary a typo cannot be told from a word that no entry uses.
            known = self._index.vocabulary.tobytes().decode().split()
            self._speller = Speller(known, encoder.knows if encoder else lambda word: len(word) < 7)

    def _experience(self) -> Experience | None:
        """It is of the bundled entries, seen through the usual encoder."""
        if not (self.encoder and any(entry.bundled for entry in self.knowledge.automatic.values())):
            return None
        experience = bundled_experience()
        return experience if experience.encoder.item() == self.encoder.identity else None

    def match(self, text: str, pasted: str = "") -> Match:
        """`pasted` is the whole message, where `text` is only its prose."""
        if not self._ids or not text.strip():
            return Match("handoff")
        look = self.first_look(text, pasted)
        scores, impression, say = look.scores, None, 0.0
        if self.experience and look.vector is not None:
            impression = self.experience.impression(look.shown, look.vector)
            if (its_say := say_in(text, look.shown)) and not self._site_knows_better(scores, impression):
                say = its_say
                scores = self.experience.second_look(
                    scores, impression, self._open_to_experience(look.clues), say
                )
        ranked = sorted(
            (Candidate(*each) for each in scores.items()), key=lambda each: (-each.score, each.id)
        )
        match = self._decide(look.sentences, ranked, look.clues, say)
        return dataclasses.replace(match, vector=look.vector, impression=impression)

    def first_look(self, text: str, pasted: str = "") -> FirstLook:
        sentences = self._telling_sentences(text)
        whole = " ".join(sentences)
        clues = self._clues(whole, f"{text[: prose.MAX_CHARACTERS]}\n{pasted}")
        vector = self._encode(whole)
        shown = max(text, pasted, key=len)
        return FirstLook(shown, sentences, clues, vector, self._scores(sentences, vector, clues))

    def _open_to_experience(self, clues: _Clues) -> list[str]:
        is_ruled_out = self._specialists.is_ruled_out
        return [id_ for id_ in self._experienced if id_ in clues.hit or not is_ruled_out(id_, clues.programs)]

    @cached_property
    def _experienced(self) -> list[str]:
        known = self.experience.positions if self.experience else {}
        return [id_ for id_, each in self.knowledge.automatic.items() if id_ in known and each.bundled]

    def _site_knows_better(self, scores: dict[str, float], impression: Impression) -> bool:
        """It has withdrawn the entry that the posts point to, or its own examples may be what decides."""
        if impression.likeliest not in self._experienced:
            return True
        if self.knowledge.site_out_of_scope and 1 - sum(scores.values()) >= SITE_SURE_AT:
            return True
        return any(
            self.knowledge.automatic[id_].overrides and score >= SITE_SURE_AT for id_, score in scores.items()
        )

    def _decide(self, sentences: list[str], ranked: list[Candidate], clues: _Clues, say: float) -> Match:
        answers, partial = self._answers_to_parts(sentences, ranked, clues)
        if len(answers) > 1 or partial:
            rest = [each for each in ranked if each.id not in {answer.id for answer in answers}]
            return Match("answer", tuple(each.id for each in answers), _shared(answers, rest), partial)
        candidates = tuple(ranked[:CANDIDATES])
        whole, best = " ".join(sentences), ranked[0]
        if len(self._ids) == 1 and _bare(whole) in map(_bare, self.knowledge.automatic[best.id].questions):
            return Match("answer", (best.id,), candidates)  # with no rival to beat, no score gets high
        needed = self._thresholds(len(whole), say * (best.id in self._experienced))
        may_lead = len(whole) <= STORY and " " in whole
        if best.score >= needed.answer or (may_lead and self._leads_its_neighbours(candidates)):
            return Match("answer", (best.id,), candidates, is_guess=best.score < needed.sure)
        choices = [each for each in ranked[:CHOICES] if self._is_worth_offering(each, clues)]
        beats_chance = ranked[0].score > 1.5 / (len(self._ids) + 1)  # matters only among very few entries
        if beats_chance and sum(each.score for each in choices) >= needed.clarify:
            return Match("clarify", tuple(each.id for each in choices), candidates)
        return Match("handoff", (), candidates)

    def _thresholds(self, length: int, say: float) -> Thresholds:
        """They move towards the second look's as far as it has a say."""
        answer_at, clarify_at = self.calibration.answer_at, self.calibration.clarify_at
        first = Thresholds(answer_at, SURE_AT * (length > BARE_QUESTION), clarify_at)
        if length > STORY:
            first = Thresholds(max(answer_at, STORY_ANSWER_AT), STORY_SURE_AT, clarify_at)
        return Thresholds(*(own + say * (other - own) for own, other in zip(first, SECOND_LOOK, strict=True)))

    def _leads_its_neighbours(self, candidates: tuple[Candidate, ...]) -> bool:
        """Doubt between related entries is no doubt about the subject, so the likelier one answers."""
        entries, (best, *others) = self.knowledge.automatic, candidates
        related = (
            each
            for each in others
            if each.id in entries[best.id].related or best.id in entries[each.id].related
        )
        together = best.score + sum(each.score for each in related)
        return self.encoder is not None and best.score >= LEADING_AT and together >= SUBJECT_SURE_AT

    def _is_worth_offering(self, candidate: Candidate, clues: _Clues) -> bool:
        unnamed = self._specialists.surprise(candidate.id, clues.programs) and candidate.id not in clues.hit
        return candidate.score >= (SMALLEST_UNNAMED_CHOICE if unnamed else SMALLEST_CHOICE)

    def subjects(self, text: str) -> tuple[str, ...]:
        """The entries that a text bears on, more loosely than `match`."""
        candidates = self.match(text).candidates
        total = sum(each.score for each in candidates)
        return tuple(each.id for each in candidates[:CHOICES] if total > 0.2 and each.score > 0.05 * total)

    def evidence(self, text: str) -> tuple[list[str], Floats]:
        """The short list for a text and its feature rows, for fitting the calibration."""
        whole = " ".join(self._telling_sentences(text))
        ids, rows, possible = self._evidence(whole, self._encode(whole), self._clues(whole, text))
        return list(itertools.compress(ids, possible)), rows[possible]

    def _telling_sentences(self, text: str) -> list[str]:
        """Who the asker is and when the paper is due would drown the question."""
        sentences = prose.sentences(text)
        if len(sentences) > 2:
            limit = 0.1 if len(sentences) < 5 else -0.2  # a long message can better spare a doubtful one
            telling = [each for each in sentences if self._index.background_fit(each) < limit]
            sentences = telling or sentences
        return [self._speller.mend(sentence) for sentence in sentences]

    def _clues(self, mended: str, verbatim: str) -> _Clues:
        named = self._specialists.named_in
        return _Clues(self._patterns.entries_in(verbatim), named(mended) | named(verbatim[:NAMES_SOUGHT_IN]))

    def _encode(self, text: str) -> Vector | None:
        return self.encoder.encode(text) if self.encoder else None

    def _evidence(
        self, text: str, vector: Vector | None, clues: _Clues
    ) -> tuple[list[str], Floats, list[bool]]:
        """The short list; then, for each of them and for none, a row of features and whether it is possible."""
        hit = [self._positions[id_] for id_ in clues.hit]
        signs = self._index.signs(text, vector, hit)
        ids = [self._ids[entry] for entry in signs.entries.tolist()]
        specialists, named = self._specialists, clues.programs
        # An entry's exact error shows its program as well as the name would.
        programs = [
            (specialists.is_named(id_, named), 0 if id_ in clues.hit else specialists.surprise(id_, named))
            for id_ in ids
        ]
        possible = [id_ in clues.hit or not specialists.is_ruled_out(id_, named) for id_ in ids]
        bundled = [self.knowledge.automatic[id_].bundled for id_ in ids]
        return ids, confidence.feature_rows(self._index, signs, hit, programs, bundled), [*possible, True]

    def _probabilities(self, text: str, vector: Vector | None, clues: _Clues) -> dict[str, float]:
        ids, rows, possible = self._evidence(text, vector, clues)
        probabilities = self.calibration.probabilities(rows[possible])[:-1].tolist()
        return dict.fromkeys(ids, 0.0) | dict(
            zip(itertools.compress(ids, possible), probabilities, strict=True)
        )

    def _scores(self, sentences: list[str], vector: Vector | None, clues: _Clues) -> dict[str, float]:
        whole = " ".join(sentences)
        scores = self._probabilities(whole, vector, clues)
        if len(whole) > LONG_MESSAGE and len(sentences) > 2:
            passages = sorted(prose.passages(sentences, PASSAGE), key=self._promise, reverse=True)
            tried = (
                self._probabilities(each, self._encode(each), clues) for each in passages[:PASSAGES_TRIED]
            )
            best = max(tried, key=lambda each: max(each.values()))
            scores = {
                id_: (1 - PASSAGE_WEIGHT) * scores.get(id_, 0) + PASSAGE_WEIGHT * best.get(id_, 0)
                for id_ in scores | best
            }
        return scores

    def _promise(self, passage: str) -> float:
        return self._index.best_lexical_fit(passage) + 0.05 * ("?" in passage)

    def _answers_to_parts(
        self, sentences: list[str], whole: list[Candidate], clues: _Clues
    ) -> tuple[list[Candidate], bool]:
        """An entry for each separate question that is clear by itself, and whether another is left open."""
        parts = prose.separate_questions(sentences)
        is_story = sum(map(len, sentences)) > STORY  # where "also" mostly brings a further detail
        announced = any(
            prose.announces_new_question(each) and (prose.asks(each) or not is_story) for each in parts[1:]
        )
        if announced:
            parts = _rejoined(parts)
        elif is_story:
            return [], False  # its sentences touch on many subjects, and ask about one
        if not 2 <= len(parts) <= QUESTIONS_TRIED + 1:
            return [], False
        best = [self._best_for_part(part, clues) for part in parts[:QUESTIONS_TRIED]]
        plausible = [each.id for each in whole[:CANDIDATES]]
        sure = [each for each in best if each.score >= self.calibration.answer_at]
        if not announced:
            sure = [each for each in sure if each.id in plausible]
        elif sure:
            sure += [each for each in best if each.score >= FURTHER_ANSWER_AT]
        answers: dict[str, Candidate] = {}
        for each in sure:
            answers.setdefault(each.id, each)
        left_open = any(
            "?" in part and each.id not in answers for part, each in zip(parts, best, strict=False)
        )
        return list(answers.values()), announced and bool(answers) and left_open

    def _best_for_part(self, part: str, whole: _Clues) -> Candidate:
        clues = _Clues(self._patterns.entries_in(part), self._specialists.named_in(part) or whole.programs)
        scores = self._probabilities(part, self._encode(part), clues)
        return Candidate(*max(scores.items(), key=lambda each: each[1]))


def _bare(text: str) -> str:
    return text.casefold().strip(" .?!")


def _rejoined(parts: list[str]) -> list[str]:
    """Someone who announces a new question means the rest to continue the one before."""
    questions = parts[:1]
    for part in parts[1:]:
        if prose.announces_new_question(part):
            questions.append(part)
        else:
            questions[-1] += f" {part}"
    return questions


def _shared(answers: list[Candidate], rest: list[Candidate]) -> tuple[Candidate, ...]:
    """Each answer takes its share of the message, so that the scores stay one distribution."""
    leading = [Candidate(each.id, each.score / len(answers)) for each in answers]
    left = 1 - sum(each.score for each in leading)
    shared = [*leading, *(Candidate(each.id, each.score * left) for each in rest)]
    return tuple(sorted(shared, key=lambda each: -each.score)[:CANDIDATES])
