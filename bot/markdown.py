"""A reply as Markdown. Only entries, which staff write, may carry markup of their own."""

import re
from collections.abc import Iterator, Sequence

from bot.finding import Finding
from bot.reply import Answer, Reply

FROM_GUIDE = "From our guide: "
_CODE_SPAN = re.compile(r"(`[^`\n]+`)")
_MARKUP = re.compile(
    r"[\\`*]|<(?=[\w/!?@#])|\](?=[(\[:])|&(?=#?\w+;)|(?<!\w)_|_(?!\w)|~(?=~)|\A[#>+-](?=[ #])"
)


def as_markdown(reply: Reply) -> str:
    return "\n\n".join(_paragraphs(reply))


def inline(text: str) -> str:
    """Plain text with `code spans`, as findings and remarks are written."""
    parts = _CODE_SPAN.split(" ".join(text.splitlines()))
    return "".join(part if index % 2 else _MARKUP.sub(r"\\\g<0>", part) for index, part in enumerate(parts))


def code_block(code: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    return f"{fence}\n{code.rstrip()}\n{fence}"


def _paragraphs(reply: Reply) -> Iterator[str]:
    yield from (f"> {inline(notice)}" for notice in reply.notices)
    result = reply.search_result
    if result and result.quotation:
        yield f"{FROM_GUIDE}{inline(result.title)} <{result.url}>"
        yield result.quotation
    yield from map(inline, reply.remarks)
    for finding in reply.findings:
        yield from _finding(finding)
    given = {answer.id for answer in reply.answers}
    further = (each for each in reply.background if each.sources and each.id not in given)
    if links := dict.fromkeys(_best_source(each, reply.findings) for each in further):
        yield "More: " + ", ".join(f"<{link}>" for link in links)
    for answer in reply.answers:
        yield from _answer(answer)
    if reply.choices:
        yield "\n".join(f"{number}. {choice.title}" for number, choice in enumerate(reply.choices, 1))
    if result and not result.quotation:
        yield f"Search result from the documentation, which may not answer it: {inline(result.title)} <{result.url}>"
        yield f"> {inline(result.excerpt)}"
    if reply.closing:
        yield inline(reply.closing)


def _best_source(answer: Answer, findings: Sequence[Finding]) -> str:
    """An entry on several programs has a link for each, so one whose host a finding names comes first."""
    names = {name.lower() for each in findings for name in re.findall(r"(?<= )[A-Z]\w{3,}", each.summary)}
    named = (each for each in answer.sources if not names.isdisjoint(re.split(r"[./]", each)[:5]))
    return next(named, answer.sources[0])


def _finding(finding: Finding) -> Iterator[str]:
    yield inline(finding.summary)
    if finding.evidence:
        yield "\n".join(f"- {inline(line)}" for line in finding.evidence)
    if finding.fix:
        yield inline(finding.fix.text)
        if finding.fix.command:
            yield code_block(finding.fix.command)


def _answer(answer: Answer) -> Iterator[str]:
    yield f"**{answer.title}**"
    yield answer.text
    if answer.sources:
        yield "More: " + ", ".join(f"<{link}>" for link in answer.sources)
