"""Adds to a reply what is for staff, and keeps the case's list of open requests."""

import dataclasses
from collections.abc import Iterator, Sequence

from bot.cluster.question import LiveAnswer
from bot.conversation.asides import ASIDE
from bot.conversation.continuity import FRAGMENT_WORDS, is_trouble, shows_its_cause
from bot.conversation.narrowing import ADJUSTED, TERM
from bot.conversation.planner import PLANNED
from bot.conversation.questions import SURE, is_caption, states_a_symptom
from bot.conversation.situation import Situation
from bot.conversation.triage.language import foreign_language
from bot.conversation.triage.nodes import Nodes
from bot.conversation.triage.request import QUESTION, Request, shortened
from bot.conversation.triage.several import with_each_question
from bot.conversation.triage.wording import say
from bot.facts.reading import read_facts
from bot.faq.matcher import Match
from bot.faq.request_kinds import Need, RequestKind
from bot.reply import Reply
from bot.tables import pattern, table
from bot.wording import quoted

REQUESTS_KEPT = 8
DETAILS_KEPT = 3
STANDS_BESIDE = 0.45  # the probability of an entry that is given though the message also reads as a request
NODE_FAULT, ANYTHING_ELSE = "node-fault", "other"


def ask_for_english(situation: Situation) -> Reply | None:
    """The matcher would only guess at the words, but pasted output reads the same in any language."""
    heard, composer = situation.heard, situation.composer
    language = foreign_language(heard.message.text)
    if language is None:
        return None
    own_words = table("languages")["languages"].get(language, {}).get("please")
    plea = " ".join(filter(None, [say("english"), own_words]))
    if heard.diagnosis.findings:
        reply = composer.reply(Match("handoff"), dataclasses.replace(heard.diagnosis, prose=""), LiveAnswer())
        return dataclasses.replace(reply, remarks=(plea, say("only_the_paste"), *reply.remarks))
    if situation.before.unanswered and foreign_language(heard.message.earlier[-1].text):
        return dataclasses.replace(composer.unreadable([say("still_not_english")]), needs_staff=True)
    return dataclasses.replace(composer.unreadable([plea, *heard.diagnosis.remarks]), kind="clarify")


def triaged(situation: Situation, reply: Reply) -> tuple[Reply, tuple[Request, ...]]:
    """The reply as it goes out, and the requests that are open after it."""
    heard, before = situation.heard, situation.before.requests
    if reply.kind == "chat" or heard.message.wants_person:
        return reply, before
    kept = before if situation.continues else ()
    if heard.diagnosis.refused or foreign_language(heard.message.text):
        return reply, kept
    # A short follow-up says too little to call staff on a doubt.
    found = [each for each in heard.requests if each.is_sure or not situation.continues]
    if _only_follows_up(situation, reply):
        found = []
    is_planned = any(PLANNED in each.parts for each in reply.answers)
    if found and (is_planned or _asks_the_cluster(situation, reply)):
        found = [each for each in found if each.is_sure and not _kind(situation, each).is_fault]
    found = [each for each in found if not _is_a_wrong_guess(situation, each)]
    sure = [each for each in found if each.is_sure]
    if _adds_detail(situation, sure):
        return _joined(situation, reply)
    if sure and not _fits(situation, reply, sure):
        reply = _without_answers(situation, reply)
    reply, questions = with_each_question(situation, reply, sure)
    if not (found or questions):
        return reply, kept
    requests, node_remarks = _with_nodes(situation, [*found, *questions], situation.case.words)
    if found and not sure and reply.kind == "handoff":
        reply = _without_answers(situation, reply)
    remarks = (*_acknowledgements(situation, reply, requests), *node_remarks)
    flagged = _for_staff(situation, reply, remarks)
    if reply.kind != "handoff" and not (reply.needs_staff or any(each.is_sure for each in requests)):
        help_desk = situation.knowledge.values["site.support_email"]
        flagged = dataclasses.replace(flagged, closing=reply.closing or say("if_not", help_desk=help_desk))
    return flagged, (*kept, *requests)[-REQUESTS_KEPT:]


def _kind(situation: Situation, request: Request) -> RequestKind:
    """A question has no kind in the knowledge, and neither has a request whose kind was removed since."""
    return situation.knowledge.requests.by_name.get(request.kind) or RequestKind(kind=QUESTION)


def _only_follows_up(situation: Situation, reply: Reply) -> bool:
    """As in "node17 and node18" or "which module is that?", which the last answer settles."""
    heard = situation.heard
    if not (situation.continues and heard.is_brief and len(heard.clauses) <= 1) or situation.before.requests:
        return False
    parts = (part for each in reply.answers for part in each.parts)
    made_for_them = any(part.startswith((ADJUSTED, TERM, ASIDE)) for part in parts)
    if made_for_them or shows_its_cause(heard, situation.before) or not heard.reads_as_a_request:
        return True
    appeals = pattern(table("triage")["questions"]["appeals"]).search(heard.words)
    if not (appeals or "node" in heard.facts) and _is_surely_on_subject(situation):
        return True
    return bool(reply.findings and heard.is_only_words and heard.sign("remedy"))


def _is_surely_on_subject(situation: Situation) -> bool:
    """After a how-to, a few words such as a path resemble a fault report by chance."""
    best = situation.match.candidates[:1]
    return not is_trouble(situation.before) and any(
        each.id in situation.before.topics and each.score >= SURE for each in best
    )


def _asks_the_cluster(situation: Situation, reply: Reply) -> bool:
    """As in "are any nodes down?", which a look-up has answered, and which reports nothing."""
    is_one_question = len(situation.heard.clauses) == 1 and situation.heard.sign("asks")
    return bool(is_one_question and reply.findings and situation.route.sure)


def _is_a_wrong_guess(situation: Situation, request: Request) -> bool:
    """As in "is the node broken?" beside a memory kill: it reports nothing, and the paste shows the cause."""
    heard = situation.heard
    findings = [each for each in heard.diagnosis.findings if each.severity != "ok"]
    if any(each.needs_staff for each in findings):
        return False
    blames_the_cluster = any(name in heard.facts for name in ("node", "others_too", "worked_before"))
    is_vague = request.kind == ANYTHING_ELSE or not (request.is_sure or blames_the_cluster)
    if is_vague and heard.diagnosis.findings and heard.only_points_to_output:
        return True
    if not (findings and _kind(situation, request).is_fault):
        return False
    if is_caption(heard.diagnosis.prose) and not (blames_the_cluster or heard.shows_fault):
        return True
    return heard.shows_fault and bool(pattern(table("triage")["questions"]["suspects"]).search(request.words))


def _fits(situation: Situation, reply: Reply, requests: Sequence[Request]) -> bool:
    """Whether the reply's entry speaks to the request. The best match for several matters at once seldom does."""
    if len(requests) > 1 or not (reply.kind == "answer" or reply.answers):
        return False
    bearing = _kind(situation, requests[0]).entries
    scores = {each.id: each.score for each in situation.heard.match.candidates}
    return all(
        each.id in bearing
        or (each.id in situation.before.topics and situation.before.unanswered)  # they were asked for this
        or situation.knowledge.automatic[each.id].needs_staff
        or scores.get(each.id, 0) >= STANDS_BESIDE
        for each in reply.answers
    )


def _without_answers(situation: Situation, reply: Reply) -> Reply:
    """Findings stay, as they rest on evidence."""
    if reply.findings or reply.private:
        topics = tuple(dict.fromkeys(each.topic for each in reply.findings if each.topic in reply.topics))
        return dataclasses.replace(reply, answers=(), topics=topics)
    handoff = situation.composer.unreadable(situation.heard.diagnosis.remarks)
    return dataclasses.replace(handoff, candidates=reply.candidates, search_result=reply.search_result)


def _for_staff(situation: Situation, reply: Reply, remarks: Sequence[str]) -> Reply:
    keeps_closing = reply.choices or (reply.needs_staff and reply.kind == "answer")
    closing = reply.closing if keeps_closing else situation.composer.sentence("for_staff")
    return dataclasses.replace(reply, needs_staff=True, remarks=(*remarks, *reply.remarks), closing=closing)


def _with_nodes(situation: Situation, requests: list[Request], words: str) -> tuple[list[Request], list[str]]:
    """Fault reports with the nodes that they blame, and what to say of those."""
    for position, request in enumerate(requests):
        if request.kind == NODE_FAULT or (request.is_sure and request.kind == "fault"):
            nodes = Nodes(situation)
            named = nodes.blamed_in(request.words if len(requests) > 1 else words) or nodes.blamed_in(words)
            if new := tuple(name for name in named if name not in request.nodes):
                request = dataclasses.replace(request, nodes=(*request.nodes, *new))
                return [*requests[:position], request, *requests[position + 1 :]], nodes.remarks(
                    request.nodes
                )
            if request.kind == NODE_FAULT and request.is_sure and not (request.nodes or request.details):
                return requests, [say("exclude_unnamed")]
    return requests, []


def _acknowledgements(situation: Situation, reply: Reply, requests: Sequence[Request]) -> Iterator[str]:
    entries = situation.knowledge.automatic
    entry_says_it = any(entries[each.id].needs_staff for each in reply.answers)
    for request in requests:
        kind = _kind(situation, request)
        if request.kind == QUESTION:
            yield say("question", words=quoted(request.words))
        elif not request.is_sure:
            yield from [] if reply.needs_staff else [say("unknown" if reply.kind == "handoff" else "perhaps")]
        elif len(requests) > 1:
            yield f"{quoted(request.words, 80)}: {kind.reply} {_asking(situation, [request])}".strip()
        elif not entry_says_it:
            yield f"{kind.reply} {_asking(situation, [request])}".strip()
        elif kind.is_fault:
            yield kind.reply


def _missing(situation: Situation, request: Request, words: str) -> list[Need]:
    signs, facts = table("triage")["given"], read_facts(words)
    stated = {name for name, sign in signs.items() if pattern(sign).search(words)}
    stated |= {fact.name for fact in facts.stated} - signs.keys()
    stated |= {"node"} if request.nodes else set()
    stated |= {"output"} if situation.case.paste else set()
    stated |= {"login"} if situation.heard.message.sender.login else set()
    return [need for need in _kind(situation, request).needs if need.given not in stated]


def _asking(situation: Situation, requests: Sequence[Request], *, again: bool = False) -> str:
    """Once the user has added details, only what can be seen to be missing is asked for."""
    asks = dict.fromkeys(
        need.ask
        for request in requests
        for need in _missing(
            situation, request, "\n".join([situation.case.words, request.words, *request.details])
        )
        if need.given or not again
    )
    return say("still_needs" if again else "needs", needs="; ".join(asks)) if asks else ""


def _adds_detail(situation: Situation, found: Sequence[Request]) -> bool:
    heard, before = situation.heard, situation.before
    waiting = [each for each in before.requests if each.is_sure and each.kind != QUESTION]
    if not waiting or heard.sign("new_subject") or heard.sign("more"):
        return False
    if found and len(heard.words.split()) > FRAGMENT_WORDS:
        faults = any(_kind(situation, each).is_fault for each in waiting)
        names = {each.kind for each in waiting}
        same = all(each.kind in names or (faults and _kind(situation, each).is_fault) for each in found)
        return same and len(heard.clauses) <= 2
    is_own_matter = (
        heard.match.kind == "answer" and states_a_symptom(heard.words) and not heard.sign("leans_back")
    )
    if is_own_matter or pattern(table("triage")["questions"]["asks"]).search(heard.diagnosis.prose.strip()):
        return False
    if heard.match.kind == "answer" and "?" in heard.diagnosis.prose:
        return False
    # After an entry's answer, a statement may as well follow that up.
    return not before.topics or any(
        _missing(situation, each, heard.words) != _missing(situation, each, "") for each in waiting
    )


def _joined(situation: Situation, reply: Reply) -> tuple[Reply, tuple[Request, ...]]:
    """The details go with the request whose needs they meet, or else with the last."""
    requests, detail = list(situation.before.requests), shortened(situation.heard.diagnosis.excerpt)
    named = {each.kind for each in situation.heard.requests if each.is_sure}

    def fit(position: int) -> tuple[bool, int, bool, int]:
        request = requests[position]
        met = len(_missing(situation, request, "")) - len(_missing(situation, request, detail))
        return request.is_sure and request.kind != QUESTION, met, request.kind in named, position

    position = max(range(len(requests)), key=fit)
    request = dataclasses.replace(
        requests[position], details=(*requests[position].details, detail)[-DETAILS_KEPT:]
    )
    [requests[position]], node_remarks = _with_nodes(situation, [request], situation.heard.words)
    added = f"{say('added', words=quoted(detail, 80))} {_asking(situation, [requests[position]], again=True)}"
    # The details of a fault may show a cause that the user can mend.
    if not (_kind(situation, request).is_fault and _fits(situation, reply, [request])):
        reply = _without_answers(situation, reply)
    return _for_staff(situation, reply, (added.strip(), *node_remarks)), tuple(requests)
