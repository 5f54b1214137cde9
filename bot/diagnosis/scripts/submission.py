"""Why Slurm refused a job or a command."""

import re
from collections.abc import Iterator

from bot.diagnosis.evidence import Evidence
from bot.diagnosis.jobs.figures import request_in
from bot.diagnosis.jobs.records import Job, SchedulerMessage
from bot.diagnosis.queue.fit import request_summary
from bot.diagnosis.queue.reasons import explain_reason
from bot.diagnosis.rule import Rule, check
from bot.diagnosis.scripts.records import Request
from bot.diagnosis.scripts.refusals import ASSOCIATIONS, REFUSALS, SITE_SUBJECTS
from bot.finding import Finding, Fix
from bot.wording import listed, quoted

BAD_OPTION = Rule(
    "submit-bad-option",
    "problem",
    "write-job-script",
    "Slurm cannot read an option or the script",
    tier="error",
)
CONFLICT = Rule(
    "submit-conflict",
    "problem",
    "request-memory",
    "Slurm refuses options that exclude each other",
    tier="error",
)
ACCOUNT = Rule(
    "submit-account", "problem", "invalid-account", "The account, partition or QOS is not valid", tier="error"
)
LIMIT = Rule(
    "submit-limit", "problem", "job-limits", "A job breaks a limit of its account or QOS", tier="error"
)
TIME = Rule("submit-time", "problem", "time-limit", "The time limit is missing or too long", tier="error")
IMPOSSIBLE = Rule(
    "submit-impossible", "problem", "impossible-request", "No node can satisfy the request", tier="error"
)
REFERENCE = Rule(
    "submit-bad-reference",
    "problem",
    "job-dependencies",
    "A dependency, array, reservation, licence or job id is not valid",
    tier="error",
)
CLOSED = Rule(
    "submit-closed", "problem", "downtime", "The partition or its nodes take no jobs at present", tier="error"
)
UNREACHABLE = Rule(
    "slurm-unreachable",
    "problem",
    "scheduler-unreachable",
    "Slurm's controller or database does not answer",
    True,
    tier="ending",
)
SITE = Rule(
    "submit-site-rule", "problem", "write-job-script", "The site's own rules refused a job", tier="error"
)
_BY_CODE = {
    rule.code: rule
    for rule in (BAD_OPTION, CONFLICT, ACCOUNT, LIMIT, TIME, IMPOSSIBLE, REFERENCE, CLOSED, UNREACHABLE, SITE)
}

# A general message that Slurm prints after an exact one.
_FOLLOWS = {
    "configuration": {"memory", "size", "gres"},
    "gres": {"exclusive-options"},
    "policy": {"limit-code"},
}


@check
def refusals(evidence: Evidence) -> Iterator[Finding]:
    messages = evidence.all(SchedulerMessage)
    first = {message.kind: message for message in reversed(messages)}
    request = request_in(evidence)
    site = [message for message in messages if message.kind == "site"]
    # A notice beside a standard refusal is not its cause.
    if first.keys() & REFUSALS.keys():
        site = [each for each in site if not re.match("(?i)note|warning", each.values.get("name", ""))]
    if site and not first.keys() & {
        "bad-option",
        "bad-value",
        "bad-directive",
        "unreachable",
        "state-disk",
        "no-shebang",
        "line-ends",
        "exclusive-options",
        "limit-code",
    }:
        yield _site_rule(site, messages)
        return
    if "limit-code" in first:
        yield _limit(first["limit-code"], request)
    if first.keys() - {"revoked"} == {"refused"}:
        yield SITE.finding(
            f"Slurm refused the job with {quoted(first['refused'].values['name'])}, which does not say "
            "why. Often a rule of this site is behind it.",
            fix=Fix(
                "Check that the request names an account, a partition and a time limit. If it does, send "
                "the script to the support staff, who can see the reason in Slurm's log."
            ),
        )
    for kind, message in first.items():
        gone = kind == "unknown-job" and bool(evidence.all(Job))
        if kind in REFUSALS and not first.keys() & _FOLLOWS.get(kind, set()) and not gone:
            yield _advice(message, request)


def _advice(message: SchedulerMessage, request: Request | None) -> Finding:
    code, topic, options, summary, text, command = REFUSALS[message.kind]
    rule = _BY_CODE[code]
    name = message.values.get("name", "")
    facts = [quoted(message.line, 200)]
    if request and (
        given := [
            quoted(f"--{each}={request.options[each]}") for each in options.split() if each in request.options
        ]
    ):
        facts.append(f"The request has {listed(given)}")
    if request and rule is IMPOSSIBLE and (asked := request_summary(request.job)):
        facts.append(f"In all it asks for {asked}")
    if message.kind == "exclusive-options" and "mem" not in message.line.lower():
        topic, summary = "tasks-vs-cpus", "The number of CPUs is set in two ways that are mutually exclusive."
    if meant := message.values.get("meant"):
        text = f"You probably meant {quoted(meant)}."
    if message.kind == "bad-value" and message.values.get("value") == "":
        summary = "The value given for {name} is empty."
        text = (
            "A variable, or a field of a tool's job template, was not filled in. Set it before you submit, or "
            "in the tool's resource settings."
        )
    if message.kind == "bad-value" and "mem" in name:
        topic = "request-memory"
    return rule.finding(
        summary.format(name=quoted(name)),
        facts,
        Fix(text, command),
        topic=topic,
        needs_staff=message.kind in ("unreachable", "state-disk"),
    )


def _limit(message: SchedulerMessage, request: Request | None) -> Finding:
    code = message.values["name"]
    reason = explain_reason(code)
    if not reason or not reason.limit:
        return _advice(SchedulerMessage("policy", message.line), request)
    asked = request_summary(request.job) if request else ""
    # A refused job is not in the queue, so it will not start by itself.
    step = re.sub(r"(?:Wait: it|It) starts by itself as", "Submit it again when", reason.next_step)
    return LIMIT.finding(
        f"Slurm refused the job with {quoted(code)}"
        f". {reason.meaning.replace(', so it will never start as it is', '')}",
        [f"It asks for {asked}"] if asked else [],
        Fix(step, reason.command),
        topic=reason.topic,
    )


def _site_rule(site: list[SchedulerMessage], messages: list[SchedulerMessage]) -> Finding:
    words = " ".join(message.values.get("name", "") for message in site[:12])
    standard = next((message for message in messages if message.kind in REFUSALS), None)
    subjects = ((topic, step) for pattern, topic, step in SITE_SUBJECTS if re.search(f"(?i){pattern}", words))
    topic, step = next(subjects, (None, "Change the request as it says."))
    command = ASSOCIATIONS if "`--account`" in step else None
    if standard and (not topic or (standard.kind == "account" and topic != "allocation-balance")):
        code, topic, _, _, step, command = REFUSALS[standard.kind]
        topic = topic or _BY_CODE[code].topic
    refused = standard or any(message.kind == "refused" for message in messages)
    warning = not refused and re.search(r"(?i)warning|\bnote\b|defaulting|setting|using", words)
    return SITE.finding(
        f"{'Slurm printed a notice' if warning else 'The job was refused'} with this message, which "
        f"usually comes from the site's own submit rules: {quoted(words, 400)}",
        [quoted(standard.line, 200)] if standard else [],
        Fix(
            f"{'If the job was submitted, nothing more is needed.' if warning else step} If the message is "
            "unclear, the support staff can explain the rule.",
            None if warning else command,
        ),
        topic=topic,
        severity="note" if warning else None,
    )
