"""The trained classifier, and the signs that it reads from a text.

Each entry has an expert: a kernel ridge regression of its own examples against the others most like them.
The kernel is a sum of lexical similarity, which folds into one weight a feature, and similarity of
meaning, which needs the expert's examples. So meaning is worked out only for a short list of experts.
Out-of-scope examples have experts too, one for each cluster of them.

Beside the experts stands lift, as in naive Bayes: how much more often the text's words occur in an
entry's examples than in all of them. It lets one telling phrase outweigh a paragraph of jargon.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.faq import lexical
from bot.faq.lexical import Floats, Hashes

Integers = NDArray[np.int32]
Positions = NDArray[np.intp]
LEXICAL_SHARE = 0.5
SHARPNESS = 2.5
SMOOTHING = 0.02
MOST_EVIDENCE = 20  # the weights of about 250 characters; a longer text is no surer for its length
SHORT_LIST = 9  # by words, and as many again by meaning
OUT_OF_SCOPE_LIST = 2
GATHERED_ROWS = 128  # at a time, so that their copy stays in the processor's cache


def meaning_kernel(cosines: Floats) -> Floats:
    kernel: Floats = (1 - LEXICAL_SHARE) * np.exp(SHARPNESS * (cosines - 1))
    return kernel


class Signs(NamedTuple):
    """Each array has a value for every short-listed entry; the first three have a last one for out of scope."""

    fit: Floats  # near 1 for the expert's own kind of question, near 0 for any other
    word_lift: Floats
    piece_lift: Floats
    nearness: Floats  # the cosine to the entry's closest example
    centrality: Floats  # the cosine to the middle of its examples
    entries: Positions  # in `Index.ids`


@dataclass(frozen=True)
class Index:
    ids: NDArray[np.str_]  # of the entries; their experts come first, then those for out of scope
    sizes: Integers  # each expert's own examples
    vocabulary: NDArray[np.uint8]  # UTF-8 words with spaces between

    hashes: Hashes  # of the features, sorted
    rarity: Floats  # of each feature, and last of an unknown one
    fit_starts: Integers  # where each feature's run begins in the next two
    fit_experts: NDArray[np.uint16]
    fit_weights: Floats

    feature_totals: Floats  # each feature's weight over all examples
    shares: Floats  # of all that weight: each entry's, and last that of out of scope
    use_starts: Integers  # where each feature's run begins in the next two
    use_entries: NDArray[np.uint16]
    use_weights: Floats  # log(1 + the feature's weight over the entry's examples / SMOOTHING)

    vectors: Floats  # of all examples; no columns without an encoder
    centres: Floats  # of each expert's own examples
    support_starts: Integers  # where each expert's run begins in the next two; its own examples lead
    support_examples: Integers
    support_weights: Floats

    background_hashes: Hashes
    background_weights: Floats

    def background_fit(self, sentence: str) -> float:
        """Above 0 for a sentence that is more like background than like a question."""
        if not len(self.background_hashes):
            return -1.0
        hashes, counts = lexical.features(sentence)
        positions, known = find(hashes, self.background_hashes)
        return float(lexical.normalised(hashes, counts)[known] @ self.background_weights[positions[known]])

    def best_lexical_fit(self, text: str) -> float:
        features, plain, _ = self._features(text)
        return float(self._lexical_fit(features, plain)[: len(self.ids)].max())

    def signs(self, text: str, vector: Floats | None, also: list[int]) -> Signs:
        """`also` puts entries on the short list whatever the text looks like."""
        count = len(self.ids)
        features, plain, weights = self._features(text)
        fit = self._lexical_fit(features, plain)
        nearness = np.zeros_like(fit)
        centrality = np.zeros_like(fit) if vector is None else self.centres @ vector
        closeness = fit if vector is None else centrality
        by_words = _largest(fit[:count], 2 * SHORT_LIST if vector is None else SHORT_LIST)
        entries = np.unique([*also, *by_words, *_largest(closeness[:count], SHORT_LIST)])
        rivals = count + _largest(closeness[count:], OUT_OF_SCOPE_LIST)
        if vector is not None:
            self._add_meaning([*entries.tolist(), *rivals.tolist()], vector, fit, nearness)

        listed = np.append(entries, count)
        weights = weights * min(1, MOST_EVIDENCE / max(weights.sum(), 1))
        is_word = (self.hashes[features] & 1).astype(bool)
        word_lift, piece_lift = (
            self._lift(features[kind], weights[kind], listed) for kind in (is_word, ~is_word)
        )
        fits = np.append(fit[entries], fit[rivals].mean() if len(rivals) else np.float32(0))
        return Signs(fits, word_lift, piece_lift, nearness[entries], centrality[entries], entries)

    def _features(self, text: str) -> tuple[Positions, Floats, Floats]:
        """The known features of a text, by position; their plain weights; and their weights by rarity."""
        hashes, counts = lexical.features(text)
        positions, known = find(hashes, self.hashes)
        weights = lexical.normalised(hashes, counts * self.rarity[np.where(known, positions, -1)])
        return positions[known], lexical.normalised(hashes, counts)[known], weights[known]

    def _lexical_fit(self, features: Positions, weights: Floats) -> Floats:
        return product(
            features, weights, self.fit_starts, self.fit_experts, self.fit_weights, len(self.sizes)
        )

    def _lift(self, features: Positions, weights: Floats, listed: Positions) -> Floats:
        seen = product(
            features, weights, self.use_starts, self.use_entries, self.use_weights, len(self.shares)
        )
        expected = (
            np.log1p(np.outer(self.shares[listed] / SMOOTHING, self.feature_totals[features])) @ weights
        )
        lift: Floats = seen[listed] - expected
        return lift

    def _add_meaning(self, experts: list[int], vector: Floats, fit: Floats, nearness: Floats) -> None:
        runs = [slice(self.support_starts[each], self.support_starts[each + 1]) for each in experts]
        needed = np.zeros(len(self.vectors), dtype=bool)
        for run in runs:
            needed[self.support_examples[run]] = True
        rows = np.flatnonzero(needed)
        # Gathering rows costs more than multiplying them, so a small index is multiplied whole.
        if len(rows) * 2 > len(needed):
            cosines = self.vectors @ vector
        else:
            cosines = np.zeros(len(needed), dtype=np.float32)
            for start in range(0, len(rows), GATHERED_ROWS):
                some = rows[start : start + GATHERED_ROWS]
                cosines[some] = self.vectors.take(some, axis=0) @ vector
        for expert, run in zip(experts, runs, strict=True):
            own = cosines[self.support_examples[run]]
            fit[expert] += meaning_kernel(own) @ self.support_weights[run]
            nearness[expert] = own[: self.sizes[expert]].max()


def find(wanted: Hashes, among: Hashes) -> tuple[Positions, NDArray[np.bool_]]:
    positions = np.searchsorted(among, wanted)
    known = positions < len(among)
    known[known] = among[positions[known]] == wanted[known]
    return positions, known


def product(
    features: Positions,
    weights: Floats,
    starts: Integers,
    rows: NDArray[np.uint16],
    values: NDArray[np.floating],
    height: int,
) -> Floats:
    """A sparse matrix, stored by column, times a sparse vector. SciPy is too slow to import for this."""
    ends = starts[features + 1]
    lengths = ends - starts[features]
    runs = np.repeat(ends - np.cumsum(lengths), lengths) + np.arange(lengths.sum())
    return np.bincount(rows[runs], values[runs] * np.repeat(weights, lengths), height).astype(np.float32)


def _largest(values: Floats, count: int) -> Positions:
    return np.argsort(-values, kind="stable")[:count]
