"""Words that the shell, or Slurm, reads otherwise than their author meant, judged by the rest of the script."""

import re
from collections.abc import Iterator

from bot.diagnosis.evidence import Evidence
from bot.diagnosis.scripts.commands import Program
from bot.diagnosis.scripts.records import Request
from bot.diagnosis.scripts.shell import without_here_documents
from bot.diagnosis.scripts.symptoms import complains
from bot.finding import Finding
from bot.wording import quoted

_MOST_LINES = 500
_WORD = re.compile(r"""(?:"[^"]*"|'[^']*'|[^\s"';|&<>])+""")
_TILDE = re.compile(r"""(?P<start>(?:[\w-]+=)?)(?P<quote>["']?)~(?P<rest>(?:/[^"']*)?)(?P=quote)""")
# These print their words, or hand them to another shell, which expands them.
_PASSES_ON = re.compile(r"\b(?:echo|printf|eval|ssh|trap|alias|parallel|grep|sed|awk)\b|sh -\w*c\b|--wrap")
_TAKES_PATHS = re.compile(
    r"""(?:cd|source|\.|mkdir|cp|mv|rm|ls|cat|ln|tar|touch) |["']~|(?:export )?(?!PATH=)\w+=|.*[<>] ?["']~"""
)
_SPACED = re.compile(r"(?P<export>export )?(?P<name>[A-Za-z_]\w*)(?: = ?(?=[^\s=])|= (?=\S+$))")


def slips(request: Request, program: Program, evidence: Evidence) -> Iterator[Finding]:
    body = [line.partition(" #")[0] for line in without_here_documents(request.body[:_MOST_LINES])]
    for finding in (
        _tilde(body, evidence),
        _spaced_assignment(body, evidence),
        _joined_name(body, evidence),
        _unsent_signal(request, program, evidence),
        _detached(program, body, evidence),
    ):
        if finding:
            yield finding


def _with_home(word: re.Match[str]) -> str:
    tilde = _TILDE.fullmatch(word[0])
    # A bare ~ is expanded at the start of a word and in an assignment, but not after an option's =.
    if not tilde or not (tilde["quote"] or tilde["start"].startswith("-")):
        return word[0]
    is_path = tilde["rest"] or word.string.startswith("cd ")
    return f'{tilde["start"]}"$HOME{tilde["rest"]}"' if is_path else word[0]


def _tilde(body: list[str], evidence: Evidence) -> Finding | None:
    lines = [
        line
        for line in body
        if "~" in line and not _PASSES_ON.search(line) and _WORD.sub(_with_home, line) != line
    ]
    if not lines:
        return None
    # R and many Python programs expand it themselves.
    line = next(filter(_TAKES_PATHS.match, lines), lines[0])
    is_sure = _TAKES_PATHS.match(line) or complains("no_path", evidence.prose)
    return evidence.finding(
        "script-literal-tilde",
        [quoted(line)],
        variant="" if is_sure else "program",
        line=_WORD.sub(_with_home, line),
    )


def _spaced_assignment(body: list[str], evidence: Evidence) -> Finding | None:
    """Python or a configuration pasted below a script looks the same, so the shell must use the name."""
    used = set(re.findall(r"\$\{?(\w+)", "\n".join(body)))
    for line in body:
        found = _SPACED.match(line)
        if found and (found["export"] or found["name"] in used):
            mended = f"{found['export'] or ''}{found['name']}={line[found.end() :]}"
            return evidence.finding(
                "script-assignment", [quoted(line)], name=quoted(found["name"]), line=mended
            )
    return None


def _joined_name(body: list[str], evidence: Evidence) -> Finding | None:
    """As in `$i_R1.fq`, where the script sets `i`. Names in capitals may come from the environment."""
    text = "\n".join(body)
    if re.search(r"(?m)^(?:source|\.) (?!\S*(?:activate|conda))", text):
        return None
    assigned = set(re.findall(r"(?m)^(?:export )?([a-z]\w*)=", text)) | set(
        re.findall(r"\bfor ([a-z]\w*) in ", text)
    )
    bare = set(re.findall(r"(?<![\w${])\w+", text))
    for line in body:
        for name in re.findall(r"\$(\w{1,60})", re.sub("'[^']*'", "", line)):
            starts = (name[:at] for at in range(len(name) - 1, 0, -1) if name[at] == "_")
            meant = next((each for each in starts if each in assigned), None)
            if meant and name not in bare:
                return evidence.finding(
                    "script-unknown-variable",
                    [quoted(line)],
                    variant="joined",
                    name=quoted(name),
                    meant=quoted(meant),
                    line=re.sub(rf"\${name}\b", f"${{{meant}}}{name[len(meant) :]}", line),
                )
    return None


def _unsent_signal(request: Request, program: Program, evidence: Evidence) -> Finding | None:
    """A wrapper script may have its own srun, and mpirun starts a step."""
    signal = request.intended.get("signal", "")
    if (
        re.fullmatch(r"(?:R:)?\w+(?:@\d+)?", signal)
        and program.commands
        and not program.launcher
        and not any(re.match(r"trap |(?:ba)?sh |\S+\.sh\b", line) for line in request.body)
    ):
        return evidence.finding("script-signal-missed", variant="no-step", line=f"srun {program.main}")
    return None


def _detached(program: Program, body: list[str], evidence: Evidence) -> Finding | None:
    last = program.commands[-1] if program.commands else None
    waits = any(re.search(r"\b(?:wait|sleep)\b", line) for line in body)
    if last and last.name == "nextflow" and "-bg" in last.text.split() and not waits:
        line = re.sub(r" -bg(?!\S)", "", last.line)
        return evidence.finding("script-no-wait", [quoted(last.line)], variant="nextflow", line=line)
    return None
