"""Decides whether a mail's subject, or a mail that it quotes, is part of the question."""

import re
from collections.abc import Callable

from bot.conversation.signs import sign_pattern
from bot.faq.matcher import STORY
from bot.message import Message
from bot.reply import Reply

_JOB_NUMBER = re.compile(r"(?i)\bjob[ _-]?(?:id)?[ :=#]*\d")
_LEAST_SUPPORT = 0.15
_USEFULNESS = {"chat": 0, "handoff": 1, "clarify": 2, "answer": 3}


def best_reading(message: Message, reply_to_words: Callable[[str], Reply]) -> Reply:
    """The body is read first, since subjects are often vague or stale. The subject may then decide."""

    def read(*parts: str) -> Reply:
        return reply_to_words("\n\n".join(filter(None, parts)))

    text, quoted = message.text, message.quoted
    subject = "" if message.earlier or message.subject in text else message.subject
    if not text:
        return read(subject, quoted)
    if sign_pattern("stock_subject").fullmatch(subject):
        subject = ""
    if _JOB_NUMBER.search(subject):
        return read(subject, text)
    first = read(text)
    if first.kind == "answer" or not (subject or quoted):
        return first
    second = read(subject, "" if first.kind == "chat" else text, quoted)
    if second.needs_staff and not first.needs_staff:
        return second  # a request often stands in the subject alone
    if _USEFULNESS[second.kind] <= max(_USEFULNESS[first.kind], _USEFULNESS["handoff"]):
        return first
    if quoted or second.findings or not second.topics or len(text) > STORY:
        return second
    # Any further words can tip a close call on a short body. They count only if they point that way by themselves.
    suggested = [each.id for each in read(subject).candidates if each.score >= _LEAST_SUPPORT]
    return second if second.topics[0] in suggested else first
