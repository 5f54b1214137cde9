"""Second thoughts on the matcher's decision, from the signs of causes."""

import dataclasses

from bot.conversation.case import Case
from bot.conversation.causes import Causes
from bot.conversation.slowness import likeliest
from bot.faq.knowledge import Knowledge
from bot.faq.matcher import STORY, Match

SETTLED_AT = 0.35  # an entry's probability, for a sign to settle on it


def weighed(match: Match, knowledge: Knowledge, text: str) -> Match:
    """Where the matcher doubts, the sign of a cause in just one of its likely entries decides."""
    if on_speed := likeliest(match, knowledge, text):
        return on_speed
    if match.kind == "answer" or len(text) > STORY:  # some sign shows in any story
        return match
    likely = [knowledge.automatic[each.id] for each in match.candidates if each.score >= SETTLED_AT]
    signed = [
        each.id for each in likely if not each.ask_first and Causes(each, knowledge, Case(), text).shown()
    ]
    if len(signed) != 1:
        return match
    return dataclasses.replace(match, kind="answer", topics=(signed[0],))
