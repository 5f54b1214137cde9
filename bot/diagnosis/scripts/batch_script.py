"""Batch scripts, and sbatch, srun and salloc command lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from bot.diagnosis.pastes.paste import Paste
from bot.diagnosis.scripts.options import LONG, Reading, read_options, requested_job, straighten
from bot.diagnosis.scripts.records import Flaw, FlawKind, Request
from bot.wording import quoted

TRIGGERS = ("sbatch", "sbacth", "sbtach", "#sbath", "#batch", "srun ", "salloc ")
MAX_REQUESTS = 20

_DIRECTIVE = re.compile(
    r"(?i)(#[ !$]?(?:sbatch|sbacth|sbtach|sbath|batch)|(?-i:SBATCH)):? ?([-–—−].*|hetjob)"
)
_SHEBANG = re.compile(
    r"(?:#! ?/?|# ?!? ?/|! ?#? ?/)(?:usr/|bin/)\S*(?:sh|env|python\S*|perl)\b.*|#!\S+|#! \S*(?:sh|env)\b.*"
)
_COMMAND_LINE = re.compile(
    r"(?:^|(?<=[ `(]))(sbatch|srun|salloc) ((?:[-–—]|\S+\.(?:sh|slurm|sbatch|sl|job) -)[^`]*)"
)
_PROMPT = re.compile(r"(?:\(\S+\) )?(?:\[[^\]]*\]|\S+@\S+(?: \S+)?)? ?[$%❯>] ")
_OUTPUT = re.compile(
    r"(?i)(?:sbatch|srun|salloc|slurmstepd\S*|error|\S*bash|\S*slurm_script|\w+Error|Job ID|State):"
    r"|JobID\b|Submitted batch|Traceback|-{10}|\+-{5}|PARTITION "
)
_SENTENCE = re.compile(
    r"[A-Z][a-z']*,?(?: [\w'(),]+){2}|(?:[A-Za-z][a-z']* ){0,8}[A-Za-z]+[:?!]$|(?:Thanks|Cheers"
    r"|Regards|Best)\b"
    r"|(?!Rscript)[A-Z][a-z']+(?:,? [a-z']+)+[,.]?$|(?:i|it|but|and|why|what|how|is|does|can|my|the|this"
    r"|when|any|so|seff) "
    # An aside in brackets, and a sentence that begins with a name
    r"|\((?!Rscript)[A-Z][a-z']*,? [a-z]+\b[ ,]"
    r"|(?!echo |printf? )[\w$`.-]+ (?:is|are|was|were|has|does|gets|comes|seems|looks|works|fails)(?:n't)? [a-z]"
)


@dataclass
class _Draft:
    options: dict[str, str] = field(default_factory=dict)
    intended: dict[str, str] = field(default_factory=dict)
    flaws: list[Flaw] = field(default_factory=list)
    overridden: list[tuple[str, str]] = field(default_factory=list)
    comments: dict[str, str] = field(default_factory=dict)
    body: list[str] = field(default_factory=list)
    disabled: list[str] = field(default_factory=list)

    def add(self, reading: Reading, *, in_effect: bool) -> None:
        for name, value in reading.options:
            if in_effect and self.options.get(name, value) != value:
                self.overridden.append((name, self.options[name]))
            if in_effect:
                self.options[name] = value
            self.intended[name] = value
            self.comments[name] = reading.comment

    def request(self, command: str, *, is_file: bool = False) -> Request:
        return Request(
            self.options,
            command,
            self.intended,
            requested_job(self.intended),
            tuple(self.flaws),
            tuple(self.overridden),
            self.comments,
            tuple(self.body),
            is_file,
            tuple(self.disabled),
        )


def parse(paste: Paste) -> list[Request]:
    requests = list(_requests(paste))
    scripts = [request for request in requests if request.command == "script"]
    submissions = [request for request in requests if request.command == "sbatch"]
    if len(scripts) != 1 or len(submissions) != 1:
        return requests
    # The command line overrides the script that it submits.
    script, line = scripts[0], submissions[0]
    intended = script.intended | line.intended
    script = replace(
        script, options=script.options | line.options, intended=intended, job=requested_job(intended)
    )
    others = [request for request in requests if request.command not in ("script", "sbatch")]
    return [script, *others, *([Request({}, "sbatch", flaws=line.flaws)] if line.flaws else [])]


def _requests(paste: Paste) -> Iterator[Request]:
    index = floor = found = 0
    while index < len(paste.lines) and found < MAX_REQUESTS:
        line = paste.lines[index]
        if _DIRECTIVE.match(line):
            first, last = _first_line(paste, index, floor), _last_line(paste, index)
            paste.claim(first, last)
            yield _script(paste, first, last)
            index, floor, found = last, last + 1, found + 1
        elif (match := _COMMAND_LINE.search(line[:2000])) and not _before_directives(paste, index):
            text, last = match[2], index
            while text.endswith("\\") and last + 1 < min(len(paste.lines), index + 30):
                last += 1
                text = text[:-1] + paste.lines[last]
            alone = not match.start() or bool(_PROMPT.fullmatch(line[: match.start()]))
            if request := _command_line(match[1], text, alone=alone):
                if alone and not re.search(r"\?$| (is|but|and|does|gives|says|the) ", text):
                    paste.claim(index, last)
                yield request
                found += 1
            index = last
        index += 1


def _before_directives(paste: Paste, index: int) -> bool:
    """Whether this line stands in a script, between its #! line and a directive."""
    below = any(_DIRECTIVE.match(line) for line in paste.lines[index : index + 3])
    return below and _first_line(paste, index, 0) < index


def _ends_script(paste: Paste, index: int) -> bool:
    line = paste.lines[index]
    if ("```" in paste.raw_lines[index] and not line) or (
        paste.raw_lines[index - 1].rstrip().endswith("```") and paste.lines[index - 1]
    ):
        return True
    if line.startswith("#") or _DIRECTIVE.match(line) or paste.lines[index - 1].endswith("\\"):
        return False
    return any(pattern.match(line[:200]) for pattern in (_OUTPUT, _PROMPT, _SENTENCE))


def _first_line(paste: Paste, directive: int, floor: int) -> int:
    """A sound #! line wins over a comment below it that looks like a miswritten one."""
    miswritten = None
    for index in range(directive - 1, max(floor, directive - 40) - 1, -1):
        line = paste.lines[index]
        if re.match(r"#! ?/", line) or re.search(r": #!/\S+$", line):
            return index
        if _SHEBANG.match(line):
            miswritten = index if miswritten is None else miswritten
        elif _ends_script(paste, index):
            break
    return directive if miswritten is None else miswritten


def _last_line(paste: Paste, directive: int) -> int:
    last, here_document = directive, ""
    for index in range(directive + 1, len(paste.lines)):
        line = paste.lines[index]
        if here_document:
            here_document = "" if line == here_document else here_document
        elif _ends_script(paste, index) or (
            line.startswith("#!/") and _has_commands(paste, directive, index)
        ):
            break
        elif match := re.search(r"<<-? ?['\"]?(\w+)", line):
            here_document = match[1] if match[1] in paste.lines[index : index + 200] else ""
        last = index if line else last
    return last


def _has_commands(paste: Paste, first: int, end: int) -> bool:
    return end - first > 3 or any(line and not line.startswith("#") for line in paste.lines[first:end])


def _script(paste: Paste, first: int, last: int) -> Request:
    draft = _Draft()
    lines = [
        line.removesuffix("$").removesuffix("^M") if "^M" in line else line
        for line in paste.lines[first : last + 1]
    ]
    indents = [_indent(raw) for raw in paste.raw_lines[first : last + 1]]
    # The first line of a message often loses its indentation, so it does not count.
    margin = min((indent for indent, line in zip(indents[1:], lines[1:], strict=True) if line), default=0)
    nested = False  # in a here-document, whose directives belong to another job
    for index, line in enumerate(lines):
        if (match := _DIRECTIVE.match(line)) and not nested:
            if match[2] == "hetjob":
                draft.intended["hetjob"] = ""
            else:
                _directive(draft, match, indented=indents[index] > margin)
                # Chat and mail add no-break spaces of their own, so they count only in a file.
                if paste.name and "\u00a0" in paste.raw_lines[first + index].partition(" #")[0]:
                    draft.flaws.append(Flaw("typography", line, line, "space"))
        elif re.match("##+ ?SBATCH ", line):
            draft.disabled.append(line[:200])
        elif draft.body and draft.body[-1].endswith("\\"):
            draft.body[-1] = draft.body[-1][:2000].removesuffix("\\") + line
        elif line.strip(".…[]") and not line.startswith("#") and (index or "/" not in line):
            draft.body.append(line[:2000])
            nested = nested or "<<" in line
    draft.flaws += [*_line_ends(paste, first, last), *_shebang(lines)]
    printed = first > 0 and paste.lines[first - 1].startswith("$ cat ")
    request = draft.request("script", is_file=bool(paste.name) or printed)
    return replace(request, shebang=lines[0][:200] if lines[0].startswith("#!") else "")


def _indent(raw: str) -> int:
    unquoted = re.sub(r"^(?: ?>)+ ?", "", raw[:200])
    return len(unquoted) - len(unquoted.lstrip(" \t\u00a0"))


def _directive(draft: _Draft, match: re.Match[str], *, indented: bool) -> None:
    line, text = match[0], match[2]
    reading = read_options(straighten(text))
    slips = list(reading.slips)
    name = reading.options[-1][0] if reading.options else ""
    if reading.rest and name in ("job-name", "comment"):
        reading.words[-1] = "_".join([reading.words[-1], *reading.rest])
        slips.append((name, "a value cannot contain spaces unless it is in quotes"))
    elif reading.rest and name and not re.search(r"[<\[$…]|\.\.\.", text):
        slips.append(
            (name, f"the stray word {quoted(reading.rest[0])} is no option, and a comment needs `#`")
        )
    corrected = " ".join(["#SBATCH", *reading.words]) if reading.mended else ""
    flaws: list[tuple[FlawKind, str, str]] = []
    if match[1] != "#SBATCH":
        flaws.append(("marker", f"it starts with {quoted(match[1])}", name))
    elif draft.body:
        flaws.append(("late", draft.body[0], name))
    elif indented:
        flaws.append(("marker", "it is indented", name))
    in_effect = not flaws
    if straighten(code := text.partition(" #")[0]) != code:
        flaws.append(("typography", "dash" if re.search("[‐‑–—−]", code) else "quotes", name))
    for option, value in reading.options:
        if variable := re.search(r"\$\{?\w+\}?|\$\(\(?[^()]*\)+|^~(?=/)", value):
            flaws.append(("variable", variable[0], option))
    flaws += [("syntax", slip, option) for option, slip in slips]
    flaws += [("unknown", word.partition("=")[0], "") for word in reading.unknown]
    draft.flaws += [Flaw(kind, line, corrected, detail, option) for kind, detail, option in flaws]
    draft.add(reading, in_effect=in_effect)


def _line_ends(paste: Paste, first: int, last: int) -> Iterator[Flaw]:
    """Mail turns every line end into CRLF, so in a message it counts only where other lines differ."""
    ends = [
        raw.endswith("\r") or not line for raw, line in zip(paste.raw_lines[:-1], paste.lines, strict=False)
    ]
    carriage_returns = (
        paste.raw_lines[first].endswith("\r")
        and all(ends[first:last])
        and (bool(paste.name) or not all(ends))
    )
    if carriage_returns or paste.lines[first].endswith(("^M", "^M$")):
        yield Flaw("line-ends", paste.lines[first])


def _shebang(lines: list[str]) -> Iterator[Flaw]:
    first = re.sub(r".*: (?=#!/)", "", lines[0])
    if any(line.startswith("#!/") for line in lines[1:]) and not first.startswith("#!"):
        yield Flaw("shebang", first, "#!/bin/bash", "the `#!` line must be the very first line")
    elif _DIRECTIVE.match(first):
        yield Flaw("no-shebang", first, "#!/bin/bash")
    elif not re.match("#! ?/", first):
        yield Flaw("shebang", first, "#!/bin/bash", "it must start with `#!` and the interpreter's full path")


def _command_line(command: str, text: str, *, alone: bool) -> Request | None:
    """`alone` is false for a command inside a sentence, where the words after it are not its own."""
    if not alone:
        text = re.split(r"""[.,?!;)"'”]+(?: |$)""", text)[0]
    reading = read_options(straighten(text))
    draft = _Draft()
    draft.add(reading, in_effect=True)
    line = f"{command} {text}"
    corrected = (
        " ".join([command, *reading.words, *reading.rest[: None if alone else 1]]) if reading.mended else ""
    )
    if alone and straighten(text) != text:
        draft.flaws.append(
            Flaw("typography", line, corrected, "dash" if re.search("[‐‑–—−]", text) else "quotes")
        )
    if alone:
        draft.flaws += [Flaw("syntax", line, corrected, slip, option) for option, slip in reading.slips]
    trailing = read_options(" ".join(reading.rest[1:]))
    long_options = [word[2:].partition("=")[0] for word in trailing.words if word.startswith("--")]
    if command == "sbatch" and set(long_options) & LONG - {"input", "output", "threads", "verbose"}:
        words = [command, *reading.words, *trailing.words, reading.rest[0], *(trailing.rest if alone else [])]
        draft.flaws.append(Flaw("after-script", line, " ".join(words), " ".join(trailing.words)))
        draft.add(trailing, in_effect=False)
    if "wrap" in draft.options:
        draft.body.append(draft.options["wrap"])
    return draft.request(command) if draft.intended else None
