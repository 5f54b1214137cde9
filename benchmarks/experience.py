"""Fits bot/faq/experience.npz on the open posts, and gives its cross-validated figures. `--write` keeps it.

Besides what the posts teach, a message is weighed by its likeness to all that the knowledge says under each entry.
Both are linear in its words, so they fold into one table, of which the weightiest part is kept.
"""

import argparse
import dataclasses
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

import numpy as np
import scipy.linalg
import scipy.sparse
from scipy.optimize import minimize
from scipy.special import log_softmax

from benchmarks import triage
from benchmarks.posts import FOLDS, UNSEEN, Post, read_posts
from bot import Bot
from bot.faq import lexical
from bot.faq.asides import asides_of
from bot.faq.evaluation import Proportion
from bot.faq.examples import as_asked
from bot.faq.experience import FILE, Experience, first_look_signs, weighted_words
from bot.faq.vectors import embed

# Files by how much a message of theirs counts, in groups that each have their own trust in the first look.
GROUPS = (
    {UNSEEN: 1.0, "retold-questions.jsonl": 0.7},
    dict.fromkeys(
        [f"posts/{each}.jsonl" for each in ("desks", "later", "performance", "tickets", "trackers")], 0.7
    ),
    {"tuning-posts.jsonl": 0.7, "tuning-questions.jsonl": 0.7},
    {"written-tickets.jsonl": 0.5, "written-captions.jsonl": 0.5},
)
EMPHASIS = {file: emphasis for group in GROUPS for file, emphasis in group.items()}
MEANING_SHARE = 0.5  # beside 1 for the words
PENALTY, KIND_PENALTY = 0.05, 0.7
NEAR_CREDIT = 0.2  # for an entry that is on the subject, and does not solve the post
WEIGHTS_KEPT = 400_000


class Trainer:
    def __init__(self, bot: Bot, posts: list[Post]) -> None:
        self.bot, self.posts = bot, posts
        self.entries = bot.knowledge.automatic
        self.kinds = list(bot.knowledge.requests.by_name)
        heard = (post.understood_by(bot) for post in posts)
        self.looks = [bot.matcher.first_look(each.matched_text, each.diagnosis.excerpt) for each in heard]
        texts = [*(look.shown for look in self.looks), *(each for page in self.pages for each in page)]
        hashes, counts = np.unique(
            np.concatenate([lexical.word_features(each)[0] for each in texts]), return_counts=True
        )
        self.hashes, self.uses = hashes[counts > 1], counts[counts > 1]
        self.rarity = lexical.rarity(self.uses, len(texts)).astype(np.float16)
        self.words = self.rows(weighted_words(look.shown, self.hashes, self.rarity) for look in self.looks)
        self.meanings = np.array([[*look.vector, 1] for look in self.looks], dtype=np.float32)

    @cached_property
    def pages(self) -> list[list[str]]:
        """For each entry its examples; then, for each, all that is said under it."""
        findings = defaultdict(list)
        for rule in self.bot.catalogue.rules.values():
            findings[rule.topic].append(f"{rule.about} {rule.summary} {rule.fix or ''}")
        said = [
            [
                entry.title,
                entry.template,
                *(cause.template for cause in entry.causes),
                *(" ".join([*aside.said, aside.answers[-1]]) for aside in asides_of(entry)),
                *findings[entry.id],
            ]
            for entry in self.entries.values()
        ]
        return [*(list(entry.questions) for entry in self.entries.values()), *said]

    def rows(self, features: Iterable[tuple[np.ndarray, np.ndarray]]) -> scipy.sparse.csr_array:
        columns, weights = zip(*features, strict=True)
        ends = np.cumsum([0, *map(len, columns)])
        shape = len(columns), len(self.hashes)
        return scipy.sparse.csr_array((np.concatenate(weights), np.concatenate(columns), ends), shape=shape)

    @cached_property
    def likenesses(self) -> list[scipy.sparse.csr_array]:
        """Two tables of words by entry. A word counts by how few entries have it."""
        tables = []
        for pages in (self.pages[: len(self.entries)], self.pages[len(self.entries) :]):
            table = self.rows(self._known(" . ".join(page)) for page in pages)
            table.data *= np.log(1.1 * len(pages) / np.bincount(table.indices)[table.indices])
            tables.append((table / scipy.sparse.linalg.norm(table, axis=1)[:, np.newaxis]).T.tocsr() * 10)
        return tables

    def _known(self, text: str) -> tuple[np.ndarray, np.ndarray]:
        hashes, counts = lexical.word_features(text)
        known = np.isin(hashes, self.hashes, assume_unique=True)
        return np.searchsorted(self.hashes, hashes[known]), counts[known]

    @cached_property
    def centres(self) -> np.ndarray:
        """Of each entry's examples, a column each."""
        encoder, cache = self.bot.encoder, self.bot.config.cache_folder
        sums = [
            embed([*map(as_asked, each.questions)], encoder, cache).sum(axis=0)
            for each in self.entries.values()
        ]
        return (sums / np.linalg.norm(sums, axis=1, keepdims=True)).T * 5

    @cached_property
    def signs(self) -> np.ndarray:
        """Post by column by sign: the first look's, the likenesses, and the first again for each further group."""
        chances = np.array([[look.scores.get(id_, 0) for id_ in self.entries] for look in self.looks])
        first = np.array([*map(first_look_signs, chances)])
        alike = [
            *((self.words @ each).toarray() for each in self.likenesses),
            self.meanings[:, :-1] @ self.centres,
        ]
        alike = np.pad(np.stack(alike, axis=-1), [(0, 0), (0, 1), (0, 0)])
        members = np.array([[post.file in group for post in self.posts] for group in GROUPS[1:]])
        apart = first * members[..., np.newaxis, np.newaxis]
        return np.dstack([first, alike, *apart]).astype(np.float32)

    def marks(self, key: str) -> np.ndarray:
        return np.array([[id_ in post.labels.get(key, ()) for id_ in self.entries] for post in self.posts])

    def fit(self, chosen: np.ndarray) -> Experience:
        words, meanings = self.words[chosen], self.meanings[chosen] * MEANING_SHARE**0.5
        emphasis = np.array([EMPHASIS[post.file] for post in self.posts], dtype=np.float32)[chosen]
        kernel = (words @ words.T).toarray() + meanings @ meanings.T
        entries, sign_weights = self._fit_entries(chosen, kernel, emphasis)
        by_post = np.hstack([entries, self._fit_kinds(chosen, kernel, emphasis)]).astype(np.float32)

        trust, (examples, said, centre) = sign_weights[:4], sign_weights[4:7]
        by_word, by_meaning = words.T @ by_post, meanings.T @ by_post * MEANING_SHARE**0.5
        count = len(self.entries)
        by_word[:, :count] += (examples * self.likenesses[0] + said * self.likenesses[1]).toarray()
        by_meaning[:-1, :count] += centre * self.centres
        table = self._weightiest(by_word)
        return Experience(
            encoder=np.array(self.bot.encoder.identity),
            ids=np.array(list(self.entries)),
            kinds=np.array(self.kinds),
            hashes=self.hashes,
            rarity=self.rarity,
            starts=table.indptr.astype(np.int32),
            columns=table.indices.astype(np.uint16),
            word_weights=table.data.astype(np.float16),
            meaning_weights=by_meaning.astype(np.float32),
            trust=trust.astype(np.float32),
        )

    def _fit_entries(
        self, chosen: np.ndarray, kernel: np.ndarray, emphasis: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """A softmax regression: each post's weight for each column, and each sign's weight."""
        right = self.marks("topics")[chosen]
        right = np.hstack([right, ~right.any(axis=1, keepdims=True)]).astype(np.float32)
        spread = right + NEAR_CREDIT * np.pad(self.marks("near")[chosen], [(0, 0), (0, 1)])
        spread = (spread / spread.sum(axis=1, keepdims=True)).astype(np.float32)
        # The kernel's root stands in for the words, and is far narrower.
        root = np.linalg.cholesky(kernel + 1e-3 * np.eye(len(kernel))).astype(np.float32)
        signs, scale = self.signs[chosen], 0.1

        def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
            weights, sign_weights = np.split(flat.astype(np.float32), [right.size])
            weights = weights.reshape(right.shape)
            logs = log_softmax(root @ weights + signs @ sign_weights * scale, axis=1)
            chances = np.exp(logs)
            success = (chances * right).sum(axis=1, keepdims=True) + 1e-20
            # Half asks for any right entry, and half for all of them.
            total = -emphasis @ (np.log(success[:, 0]) + (spread * logs).sum(axis=1)) / 2
            excess = (chances - (chances * right / success + spread) / 2) * emphasis[:, np.newaxis]
            slopes = (root.T @ excess + 2 * PENALTY * weights).ravel(), np.tensordot(excess, signs) * scale
            return total + PENALTY * np.square(weights).sum(), np.concatenate(slopes, dtype=float)

        start = np.zeros(right.size + signs.shape[-1])
        flat = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 50, "maxcor": 6}).x
        weights = flat[: right.size].reshape(right.shape)
        return scipy.linalg.solve_triangular(root.T, weights), flat[right.size :] * scale

    def _fit_kinds(self, chosen: np.ndarray, kernel: np.ndarray, emphasis: np.ndarray) -> np.ndarray:
        """A ridge regression: each post's weight for each kind of request."""
        is_kind = np.equal.outer([post.labels.get("request", "") for post in self.posts], self.kinds)
        # The tuning sets hold requests too, with no such label.
        is_known = np.array(["group" in post.labels or post.is_ordinary(self.bot) for post in self.posts])
        slack = np.where(is_known[chosen], KIND_PENALTY / emphasis, 1e4)
        return scipy.linalg.solve(kernel + np.diag(slack), is_kind[chosen], assume_a="pos")

    def _weightiest(self, by_word: np.ndarray) -> scipy.sparse.csr_array:
        weight = np.abs(by_word) * (np.sqrt(self.uses) * self.rarity)[:, np.newaxis]
        weight[:, len(self.entries) + 1 :] *= 20  # the kinds' scores are small beside log-odds
        least = np.partition(weight.ravel(), -WEIGHTS_KEPT)[-WEIGHTS_KEPT]
        return scipy.sparse.csr_array(by_word * (weight >= least))


def show_ranking(trainer: Trainer, by_fold: list[Experience]) -> None:
    first, second = [], []
    for post, look in zip(trainer.posts, trainer.looks, strict=True):
        if post.file == UNSEEN and post.is_ordinary(trainer.bot):
            experience = by_fold[post.fold]
            impression = experience.impression(look.shown, look.vector)
            again = experience.second_look(look.scores, impression, list(trainer.entries), say=1)
            for hits, scores in ((first, look.scores), (second, again)):
                hits.append(max(scores, key=scores.get) in post.labels["topics"])
    print(Proportion("Right entry first, at the first look", sum(first), len(first)))
    print(Proportion("At the second", sum(second), len(second)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()
    bot = Bot()
    trainer = Trainer(bot, read_posts(*EMPHASIS))
    folds = np.array([post.fold for post in trainer.posts])
    by_fold = [trainer.fit(folds != fold) for fold in range(FOLDS)]
    show_ranking(trainer, by_fold)
    calibration = triage.calibrate(bot, by_fold)
    if options.write:
        np.savez_compressed(FILE, **dataclasses.asdict(trainer.fit(folds >= 0)))
        triage.keep(bot, calibration)


if __name__ == "__main__":
    main()
