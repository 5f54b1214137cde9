"""What real posts taught about the bundled entries: a second look at the matcher's ranking.

An entry's examples are written by someone who knows the cause, and real askers do not. So a linear model over a
message's words and meaning corrects the first look, and says how much the message is like those that only staff could
act on. `python -m benchmarks.experience --write` fits it and writes experience.npz.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.faq import lexical, prose
from bot.faq.encoder import Vector
from bot.faq.index import Integers, find, product
from bot.faq.lexical import Floats, Hashes

FILE = Path(__file__).with_name("experience.npz")
CHARACTERS_READ = 3000
SHORTEST_TICKET, SHORT, LONG = 80, 240, 520  # characters of prose
MOST_SHARE = 0.8  # of the probabilities; the first look keeps the rest
# It learns which entry solves a post, while the first look speaks of its subject. These give both one scale.
SHARPNESS, NONE_DISCOUNT = 1.5, 0.25


class Impression(NamedTuple):
    entries: Floats  # log-odds to add for each of `Experience.ids`, and last for none of them
    likeliest: str  # of the entries, by those alone
    kinds: dict[str, float]  # near 1 for its kind of request or fault report, near 0 for the others


@dataclass(frozen=True)
class Experience:
    """Its columns are the entries, none of them, and the kinds of request."""

    encoder: NDArray[np.str_]  # the identity of the one whose vectors it knows
    ids: NDArray[np.str_]
    kinds: NDArray[np.str_]
    hashes: Hashes  # of words and pairs, sorted
    rarity: NDArray[np.float16]  # of each
    starts: Integers  # where each one's run begins in the next two
    columns: NDArray[np.uint16]
    word_weights: NDArray[np.float16]
    meaning_weights: Floats  # a row for each dimension of a vector, and a last one of constants
    trust: Floats  # in each of the `first_look_signs`

    def impression(self, text: str, vector: Vector) -> Impression:
        features, weights = weighted_words(text, self.hashes, self.rarity)
        width = self.meaning_weights.shape[1]
        scores = product(features, weights, self.starts, self.columns, self.word_weights, width)
        scores += np.append(vector, np.float32(1)) @ self.meaning_weights
        entries, kinds = np.split(scores, [len(self.ids) + 1])
        return Impression(
            entries,
            str(self.ids[entries[:-1].argmax()]),
            dict(zip(self.kinds.tolist(), kinds.tolist(), strict=True)),
        )

    def second_look(
        self, first: Mapping[str, float], impression: Impression, open_to_it: Sequence[str], say: float
    ) -> dict[str, float]:
        """Shares out anew the probability of those entries and of none. The others keep theirs."""
        kept = {id_: first[id_] for id_ in first.keys() - set(open_to_it)}
        shared = max(1 - sum(kept.values()), 1e-6)
        before = np.array([first.get(id_, 0) for id_ in open_to_it], dtype=np.float32)
        logits = (
            first_look_signs(before / shared) @ self.trust
            + impression.entries[[*(self.positions[id_] for id_ in open_to_it), -1]]
        )
        odds = np.exp(SHARPNESS * (logits - logits.max()))
        odds[-1] *= NONE_DISCOUNT
        after = before + say * MOST_SHARE * (shared * odds[:-1] / odds.sum() - before)
        return kept | dict(zip(open_to_it, after.tolist(), strict=True))

    @cached_property
    def positions(self) -> dict[str, int]:
        return {id_: position for position, id_ in enumerate(self.ids.tolist())}


def say_in(words: str, shown: str) -> float:
    """1 for a ticket or a long message, and 0 for a short question, which is more like the entries' examples."""
    if len(words) > SHORTEST_TICKET and prose.has_heading(shown):
        return 1
    return min(max((len(words) - SHORT) / (LONG - SHORT), 0), 1)


def weighted_words(text: str, known: Hashes, rarity: NDArray[np.floating]) -> tuple[NDArray[np.intp], Floats]:
    """The positions of its known words and pairs, and their weights as a unit vector."""
    hashes, counts = lexical.word_features(text[:CHARACTERS_READ])
    positions, is_known = find(hashes, known)
    weights = counts[is_known] * rarity[positions[is_known]].astype(np.float32)
    return positions[is_known], weights / max(float(np.linalg.norm(weights)), 1e-9)


def first_look_signs(chances: Floats) -> Floats:
    """A row for each entry, and a last one for none of them."""
    signs = np.zeros((len(chances) + 1, 4), dtype=np.float32)
    signs[:-1, 0], signs[:-1, 1] = np.log(chances + 1e-6), chances > 0
    signs[-1, 2:] = np.log(max(1 - float(chances.sum()), 0) + 1e-4), 1
    return signs


@cache
def bundled_experience() -> Experience:
    with np.load(FILE) as arrays:
        return Experience(**arrays)
