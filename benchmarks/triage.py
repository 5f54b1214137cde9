"""How often requests and ordinary questions call staff, without the second look. `--write` refits the calibration.

`benchmarks.experience` does the same with it. The figures are cross-validated.
"""

import argparse
import json
from collections.abc import Sequence

import numpy as np

from benchmarks.posts import FOLDS, Post, read_posts
from bot import Bot, load_config
from bot.conversation.triage.recognising import CALIBRATIONS, calibration_name
from bot.faq.evaluation import Proportion
from bot.faq.experience import Experience

STAFF, ORDINARY = "tickets for staff", "ordinary questions"
CALLING_STAFF = 0.07  # of ordinary questions, at the threshold for telling staff
SURELY = 0.015  # and at the one for replying as to a request


def group_of(post: Post, bot: Bot) -> str | None:
    """Questions whose entry calls staff anyway, and those that no entry covers, belong to neither side."""
    if not post.file.startswith("posts/"):
        return ORDINARY if post.is_ordinary(bot) else None
    where = "help desks" if post.labels.get("tracker") == "desk" else "trackers"
    return {"staff": STAFF, "answer": f"answerable posts, {where}"}.get(post.labels["group"])


def fitted(rows: np.ndarray, is_request: np.ndarray) -> np.ndarray:
    """Logistic regression by Newton's method, with both sides counting alike."""
    emphasis = np.where(is_request, (~is_request).sum() / is_request.sum(), 1)
    weights, penalty = np.zeros(rows.shape[1]), np.diag([0.01] + [2] * (rows.shape[1] - 1))
    for _ in range(25):
        chance = 1 / (1 + np.exp(-rows @ weights))
        slope = rows.T @ (emphasis * (chance - is_request)) + penalty @ weights
        weights -= np.linalg.solve((rows.T * emphasis * chance * (1 - chance)) @ rows + penalty, slope)
    return weights


def calibrate(bot: Bot, by_fold: Sequence[Experience] = (), *, misses: bool = False) -> dict[str, object]:
    """Each message is judged with the experience, if any, that was fitted without it."""
    judged, signs = [], []
    for post in read_posts("posts/*.jsonl", "tuning-*.jsonl", "retold-*.jsonl"):
        bot.matcher.experience = by_fold[post.fold] if by_fold else None
        if (group := group_of(post, bot)) and (evidence := bot.triage.evidence(post.understood_by(bot))):
            judged.append((group, post.text, post.fold))
            signs.append(evidence.signs)
    groups, texts, folds = map(np.array, zip(*judged, strict=True))
    rows, is_request = np.array([list(each.values()) for each in signs]), groups == STAFF
    odds = np.zeros(len(rows))
    for fold in range(FOLDS):
        odds[folds == fold] = rows[folds == fold] @ fitted(rows[folds != fold], is_request[folds != fold])
    tell_at, sure_at = np.quantile(odds[groups == ORDINARY], [1 - CALLING_STAFF, 1 - SURELY])
    for verdict, threshold in (("staff are told", tell_at), ("surely a request", sure_at)):
        for group in dict.fromkeys(groups):
            flags = odds[groups == group] >= threshold
            print(Proportion(f"{group}: {verdict}", int(flags.sum()), len(flags)))
    for row in np.argsort(odds) if misses else ():
        if (odds[row] >= tell_at) != is_request[row]:
            print(f"{odds[row]:5.1f} {groups[row]}: {str(texts[row])[:200]!r}")
    weights = dict(zip(signs[0], fitted(rows, is_request).round(2).tolist(), strict=True))
    return {"weights": weights, "tell_at": round(float(tell_at), 2), "sure_at": round(float(sure_at), 2)}


def keep(bot: Bot, calibration: dict[str, object]) -> None:
    stored = json.loads(CALIBRATIONS.read_text()) | {calibration_name(bot.matcher): calibration}
    CALIBRATIONS.write_text(json.dumps(stored, indent=2) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lexical", action="store_true", help="without the encoder")
    parser.add_argument("--misses", action="store_true")
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()
    config = load_config()
    model = config.model.model_copy(update={"enabled": not options.lexical})
    bot = Bot(config.model_copy(update={"model": model}))
    calibration = calibrate(bot, misses=options.misses)
    print(json.dumps(calibration))
    if options.write:
        keep(bot, calibration)


if __name__ == "__main__":
    main()
