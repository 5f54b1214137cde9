"""Fits the weights on the tuning sets, writes them to bot/faq/calibration.json, and tries each threshold.

The fit also sees a site's entries with few examples, both beside the bundled knowledge and by themselves.
"""

import dataclasses
import functools
import json
import logging
from collections import Counter

import numpy as np
import yaml
from scipy.optimize import minimize

from benchmarks.posts import DATA, read_posts
from bot.config import Config
from bot.diagnosis.engine import diagnose
from bot.faq.confidence import CALIBRATIONS, FEATURES
from bot.faq.encoder import Encoder, load_encoder
from bot.faq.entry import Entry
from bot.faq.evaluation import read_cases
from bot.faq.knowledge import Knowledge
from bot.faq.loading import load_knowledge
from bot.faq.matcher import CHOICES, Matcher
from bot.faq.vectors import embed

WIDTH = 32  # more than any short list
# Too few tuning messages name a program to fit these.
FIXED_WEIGHTS = {"program named": 0.5, "program not named": -0.7}
# The tuning sets lack the rarer subjects, which the open posts have. But examples were written from those.
POST_WEIGHT = 0.5
NEAR_MISS_WEIGHT = 2  # a wrong answer is worse than a choice


@dataclasses.dataclass
class Sample:
    rows: np.ndarray  # message x short list x feature; the last of each list is "none"
    listed: np.ndarray
    right: np.ndarray
    in_scope: np.ndarray
    emphasis: np.ndarray

    def probabilities(self, weights: np.ndarray) -> np.ndarray:
        logits = np.where(self.listed, self.rows @ weights, -np.inf)
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        return odds / odds.sum(axis=1, keepdims=True)

    def loss(self, weights: np.ndarray) -> np.ndarray:
        """The loss, followed by its gradient."""
        probabilities = self.probabilities(weights)
        success = (probabilities * self.right).sum(axis=1, keepdims=True) + 1e-30
        excess = (probabilities - probabilities * self.right / success) * self.emphasis[:, np.newaxis]
        return np.append(-self.emphasis @ np.log(success), np.tensordot(excess, self.rows))


class Remembering(Encoder):
    """Keeps the messages' vectors in the cache, so that only the first run waits for them."""

    def __init__(self, encoder: Encoder) -> None:
        self.identity, self.knows = encoder.identity, encoder.knows
        self.encode = functools.cache(lambda text: embed([text], encoder, Config().cache_folder)[0])


def sample(matcher: Matcher, cases: list[dict]) -> Sample:
    rows = np.zeros((len(cases), WIDTH, len(FEATURES)))
    listed, right = np.zeros((2, len(cases), WIDTH), dtype=bool)
    for number, case in enumerate(cases):
        ids, features = matcher.evidence(case["text"])
        places = [*range(len(ids)), -1]
        rows[number, places], listed[number, places] = features, True
        if "anything but" in case:
            right[number, places] = [id_ not in case["anything but"] for id_ in (*ids, None)]
        else:
            hits = [id_ in case["topics"] for id_ in ids]
            right[number, places] = [*hits, not any(hits)]
    in_scope = np.array([bool(case["topics"]) for case in cases])
    return Sample(rows, listed, right, in_scope, np.array([case.get("weight", 1) for case in cases]))


def with_site(knowledge: Knowledge, site: list[dict], examples: int) -> Knowledge:
    added = {
        each["id"]: Entry(
            each["id"], each["title"], each["answer"], (), questions=tuple(each["questions"][:examples])
        )
        for each in site
    }
    return dataclasses.replace(knowledge, all_entries=knowledge.all_entries | added)


def thinned(knowledge: Knowledge) -> Knowledge:
    """Every other entry as a site might have written it."""
    entries = {
        id_: dataclasses.replace(
            entry, bundled=False, questions=entry.questions[:: 1 + len(entry.questions) // 45]
        )
        for id_, entry in list(knowledge.automatic.items())[::2]
    }
    return dataclasses.replace(knowledge, all_entries=knowledge.all_entries | entries)


def real_posts(knowledge: Knowledge) -> list[dict]:
    """Those whose subject is an entry's id, without their pastes."""
    return [
        {
            "text": diagnose(post.text, (), Config().thresholds).prose,
            "topics": [subject, *knowledge.automatic[subject].related[:1]],
            "weight": POST_WEIGHT,
        }
        for post in read_posts("posts/*.jsonl")
        if post.labels["group"] == "answer" and (subject := post.labels.get("subject")) in knowledge.automatic
    ]


def twins(site_entry: dict, bundled: Matcher) -> list[str]:
    """The bundled entries on the same subject, whose answers are as right as its own."""
    matches = map(bundled.match, site_entry["questions"])
    answers = Counter(match.topics[0] for match in matches if match.kind == "answer")
    return [id_ for id_, count in answers.items() if count > 1]


def trials(matcher: Matcher) -> dict[str, tuple[Knowledge, list[dict]]]:
    bundled = matcher.knowledge
    empty = Knowledge({}, (), (), bundled.site)
    cases = [case for path in sorted(DATA.glob("tuning-*.jsonl")) for case in read_cases(path)]
    cases += real_posts(bundled)
    site = yaml.safe_load((DATA / "tuning-site-entries.yaml").read_text())
    right = {each["id"]: [each["id"], *twins(each, matcher)] for each in site}
    asked = [{"text": text, "topics": right[each["id"]]} for each in site for text in each["asked"]]
    near = [{"text": text, "topics": [], "of": each["id"]} for each in site for text in each["near"]]
    # Beside the bundled knowledge, one of its entries may well answer these.
    shunned = [case | {"anything but": [case["of"]], "weight": NEAR_MISS_WEIGHT} for case in near]
    unrelated = [{"text": case["text"], "topics": []} for case in cases[::12]]

    def only(entries: list[dict]) -> tuple[Knowledge, list[dict]]:
        own = [case for case in asked if case["topics"][0] in {each["id"] for each in entries}]
        others = [case | {"topics": []} for case in asked if case not in own]
        return with_site(empty, entries, 5), own + (others[::8] + unrelated[::12])

    return {
        "bundled": (bundled, cases),
        "every other entry with fewer examples": (thinned(bundled), cases[::2]),
        "with a site's entries of five examples": (with_site(bundled, site, 5), asked + shunned + cases[::6]),
        "with a site's entries of one example": (with_site(bundled, site, 1), asked + shunned + cases[1::8]),
        "a site's entries alone": (with_site(empty, site, 5), asked + near + unrelated),
        "one entry alone": only(site[:1]),
        "two entries alone": only(site[1:3]),
        "three entries alone": only(site[3:6]),
        "six entries alone": only(site[6:12]),
    }


def show_thresholds(whole: Sample, weights: np.ndarray) -> None:
    probabilities = whole.probabilities(weights)[:, :-1]
    order = np.argsort(-probabilities, axis=1)[:, :CHOICES]
    best, right = np.take_along_axis(probabilities, order, 1), np.take_along_axis(whole.right, order, 1)
    inside, outside = whole.in_scope, ~whole.in_scope
    print("  threshold | as answer_at: right, answered, kept out | as clarify_at: offered, handed off")
    for threshold in (0.2, 0.3, 0.4, 0.5, 0.7, 0.8, 0.9):
        answered, offered = best[:, 0] >= threshold, best.sum(axis=1) >= threshold
        figures = [
            right[answered, 0],
            (answered & right[:, 0])[inside],
            ~answered[outside],
            (offered & right.any(axis=1))[inside],
            ~offered[outside],
        ]
        print(f"  {threshold:9.2f} |", *(f"{each.sum() / max(len(each), 1):12.1%}" for each in figures))


def fit(name: str, samples: dict[str, Sample], features: tuple[str, ...] = FEATURES) -> dict[str, float]:
    fixed = np.array([FIXED_WEIGHTS.get(feature, 0) for feature in FEATURES])
    used = np.isin(FEATURES, features) & (fixed == 0)

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        total = sum(each.loss(weights * used + fixed) for each in samples.values())
        return total[0] + 0.01 * weights @ weights, total[1:] * used + 0.02 * weights

    weights = minimize(loss, np.zeros(len(FEATURES)), method="BFGS", jac=True).x * used + fixed
    print(name)
    for title, each in samples.items():
        print(f" {title}")
        show_thresholds(each, weights)
    return {feature: each for feature, each in zip(FEATURES, weights.round(2).tolist(), strict=True) if each}


def main() -> None:
    logging.basicConfig(level=logging.INFO)
    encoder, cache = Remembering(load_encoder(Config())), Config().cache_folder
    bundled = Matcher(load_knowledge(Config()), encoder, cache)
    samples, lexical = {}, {}
    for title, (knowledge, cases) in trials(bundled).items():
        samples[title] = sample(Matcher(knowledge, encoder, cache), cases)
        if "one example" not in title:
            lexical[title] = sample(Matcher(knowledge, None, cache), cases)
    alone = {title: each for title, each in samples.items() if title.endswith("alone")}
    full = fit("with encoder", samples)
    few = fit("few examples", alone, ("fit", "nearness", "none", "narrow knowledge", "share of an entry"))
    # A site's entries alone have no patterns or out-of-scope examples to learn from.
    few |= {feature: full[feature] for feature in ("pattern", "out-of-scope fit")}
    fitted = {"with encoder": full, "few examples": few, "lexical only": fit("lexical only", lexical)}
    stored = json.loads(CALIBRATIONS.read_text())
    for name, weights in fitted.items():
        stored[name]["weights"] = weights
    CALIBRATIONS.write_text(json.dumps(stored, indent=2) + "\n")


if __name__ == "__main__":
    main()
