"""Finds what a message asks, among its greetings, thanks and signature."""

import re
import unicodedata

MAX_CHARACTERS = 6000
_GREETING = re.compile(
    r"\A\W*(?:(?:hi|hello|hey|hiya|dear|greetings|g'?day|good (?:morning|afternoon|evening|day))\b"
    r"(?:(?: [\w.'-]+){1,3} ?(?:[,!:]\s*\n|\n\n)|(?: (?:all|there|team|everyone|folks|support|hpcbot|bot))?[ ,!.:-]*))",
    re.IGNORECASE,
)
_SIGN_OFF = re.compile(
    r"(?:(?:with )?(?:kind|best|warm|warmest|many|all the) )?"
    r"(?:regards|wishes|best|thanks|thank you|cheers|sincerely|yours(?: sincerely| faithfully)?)"
    r"(?: (?:in advance|a lot|so much|very much|again|and regards|for (?:your|any|the) (?:help|time)))*"
    r"(?:[,.!]* ?|, [\w. -]{1,25})|-- ?|sent from my .*",
    re.IGNORECASE,
)
_COURTESY = re.compile(
    r"(?:i )?hope (?:you|this|all)\b.{0,40}\bwell\W*"
    r"|(?:many )?thanks?(?: you)?(?: (?:in advance|a lot|so much|very much|for (?:your|any|the) \w+))*\W*"
    r"|any (?:help|advice|ideas?|suggestions?|pointers?|thoughts)(?: (?:would be|is) (?:\w+ )?appreciated)?\W*"
    r"|(?:sorry|apologies) (?:to bother|for bothering|if this is).{0,50}",
    re.IGNORECASE,
)
_SENTENCE_END = re.compile(r"(?<=[.?!])\s+(?=\S)|\n\s*\n|\n(?=\s*(?:\d[.)]|[-*•]) )")
_NEW_QUESTION = re.compile(
    r"(?:(?:and |oh,? )?also|secondly|second|thirdly|separately|unrelated|additionally|in addition|another \w+|one more"
    r"|on (?:a|an|another) (?:\w+ )?(?:note|topic|matter)|by the way|btw|p\.?s|while i|a second|my (?:second|other)"
    r"|and (?:how|what|where|why|can|is|which|when))\b|\(?[2-4][.)]",
    re.IGNORECASE,
)
_HEADING = re.compile(r"[^\n]{2,160}(?<![.\r])\r?\n[^\S\n]*\n\s*+(?:\S++\s++){8}")
_ASKS = re.compile(r"\?|\b(?:how|please|like to|need|want|wonder\w*|can'?t|cannot|unable)\b", re.IGNORECASE)
_JOINED_QUESTION = re.compile(
    r"(?:,| ,)? (?:and also|and|also|plus),? (?=(?:how (?:do|can|should)|where (?:do|can|should)|why (?:is|does)"
    r"|what is|what's|can i|is there)\b)",
    re.IGNORECASE,
)


def sentences(text: str) -> list[str]:
    """The sentences that say something. Of a very long text, those at its two ends."""
    if len(text) > MAX_CHARACTERS:
        text = f"{text[: MAX_CHARACTERS // 2]}\n\n{text[-MAX_CHARACTERS // 2 :]}"
    text = unicodedata.normalize("NFKC", text).replace("’", "'").replace("\r\n", "\n").strip()
    body = _without_signature(_GREETING.sub("", text))
    parts = [" ".join(part.split()) for part in _SENTENCE_END.split(body)]
    return [part for part in parts if part and not _COURTESY.fullmatch(part)] or [" ".join(text.split())]


def _without_signature(text: str) -> str:
    lines = text.split("\n")
    for index, line in enumerate(lines):
        if _SIGN_OFF.fullmatch(line.strip()) and sum(map(len, lines[:index])) > 15:
            after = lines[index + 1 :]
            postscripts = [each for each in after if re.match(r"\s*p\.?s\b", each, re.IGNORECASE)]
            # "Thanks." can also stand in the middle of a message.
            if not any(each.rstrip().endswith("?") for each in after if each not in postscripts):
                return "\n".join([*lines[:index], "", *postscripts])
    return text


def separate_questions(parts: list[str]) -> list[str]:
    """The sentences, grouped where a new question may begin. The matcher judges whether it does."""
    groups: list[list[str]] = [[]]
    for sentence in parts:
        for position, part in enumerate(_JOINED_QUESTION.split(sentence)):
            said = groups[-1]
            after_question = bool(said) and said[-1].endswith("?") and len(part.split()) > 3
            if sum(map(len, said)) > 12 and (position or after_question or _NEW_QUESTION.match(part)):
                groups.append([])
            groups[-1].append(part)
    return [" ".join(group) for group in groups]


def announces_new_question(text: str) -> bool:
    return _NEW_QUESTION.match(text) is not None


def has_heading(text: str) -> bool:
    """As a ticket has, or a mail that is read with its subject."""
    return _HEADING.match(text) is not None and not _GREETING.match(text)


def asks(text: str) -> bool:
    return _ASKS.search(text) is not None


def passages(parts: list[str], length: int) -> list[str]:
    """Overlapping runs of sentences, each just long enough to stand by itself."""
    found = []
    for start in range(len(parts)):
        end = start + 1
        while end < len(parts) and sum(map(len, parts[start : end + 1])) <= length:
            end += 1
        found.append(" ".join(parts[start:end]))
    return found
