"""The open, labelled messages in tests/data, for the benchmarks that fit something on them."""

import json
import zlib
from dataclasses import dataclass
from pathlib import Path

from bot import Bot, Message
from bot.conversation.understanding import Understanding
from bot.diagnosis.engine import diagnose

DATA = Path(__file__).resolve().parents[1] / "tests" / "data"
# The entries' and the requests' examples were written with the other posts in view.
UNSEEN = "posts/recent.jsonl"
FOLDS = 4


@dataclass(frozen=True)
class Post:
    file: str
    labels: dict

    @property
    def text(self) -> str:
        return self.labels["turns"][0]["text"] if "turns" in self.labels else self.labels["text"]

    @property
    def fold(self) -> int:
        """Retellings of one thread share theirs."""
        return zlib.crc32(self.labels.get("source", self.text).encode()) % FOLDS

    def is_ordinary(self, bot: Bot) -> bool:
        """An entry answers it, and staff are not needed."""
        entries = [bot.knowledge.automatic[each] for each in self.labels["topics"]]
        return (
            self.labels.get("group") != "staff"
            and bool(entries)
            and not any(each.needs_staff for each in entries)
        )

    def understood_by(self, bot: Bot) -> Understanding:
        diagnosis = diagnose(self.text, (), bot.config.thresholds, bot.catalogue)
        return Understanding(Message(self.text), diagnosis, bot.triage, False)


def read_posts(*globs: str) -> list[Post]:
    return [
        Post(str(path.relative_to(DATA)), json.loads(line))
        for path in sorted(path for each in globs for path in DATA.glob(each))
        for line in path.read_text(encoding="utf-8").splitlines()
    ]
