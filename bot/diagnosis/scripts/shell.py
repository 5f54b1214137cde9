"""Takes shell lines apart: which program each command runs, under which launcher, and with which numbers."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from bot.diagnosis.layout.records import Count
from bot.diagnosis.scripts.options import read_options
from bot.tables import table

_MOST_LINES, _MOST_PARTS = 300, 8
_PARTS = re.compile(r"""(?:"[^"]*"|\(\([^()]*\)\)|'[^']*'|\$\([^()]*\)|[<>]&|&>|[^|;&])+(?:&(?!&))?""")
_WORDS = re.compile(r"""(?:"[^"]*"|'[^']*'|\$\([^()]*\)|\S)+""")
_PREFIX = re.compile(
    r"""(?:(?:do|then|else|nohup|exec|env|(?:/usr/bin/)?time(?: -[vp])?|timeout \S+|\w+=(?:"[^"]*"|\S*)) |[({] ?)*"""
)
_CONTAINER = re.compile(r"(?:apptainer|singularity) (?:exec|run)\b")
_VARIABLE = re.compile(r"""(["']?)\$(?:\{(\w+)(?::-(\d+))?\}|(\w+))\1""")
_SETTING = re.compile(r"""(?<!\S)(\w+)=["']?([^\s"';]*)""")
_THREAD_VARIABLE = re.compile(r"\w+_NUM_THREADS")


@dataclass(frozen=True)
class Launcher:
    kind: str  # as in knowledge/tables/tools.yaml
    text: str  # its name and options
    ranks: Count | None
    per_node: Count | None

    @property
    def name(self) -> str:
        return "torchrun" if self.text.startswith("python") else self.text.split()[0]


@dataclass(frozen=True)
class Command:
    line: str  # the whole line as written
    text: str  # from the program's name on, with numbers for the variables that are known
    launchers: tuple[Launcher, ...] = ()  # the outermost first
    container: str = ""  # the runtime and its options
    tool: Mapping[str, Any] = field(default_factory=dict)  # its entry in knowledge/tables/tools.yaml
    threads: Count | None = None
    workers: Count | None = None
    loop: str = ""  # the head of the loop round it
    in_background: bool = False

    @property
    def name(self) -> str:
        return self.text.partition(" ")[0]

    def launcher(self, *kinds: str) -> Launcher | None:
        return next((each for each in self.launchers if each.kind in kinds), None)


def read_commands(lines: Sequence[str], known: Mapping[str, int]) -> Iterator[Command]:
    """`known` has the variables that Slurm would set."""
    values = {name: str(number) for name, number in known.items()}
    inherited: dict[str, Count] = {}
    loops: list[str] = []
    for line in islice(without_here_documents(lines), _MOST_LINES):
        for part in map(str.strip, _PARTS.findall(line)[:_MOST_PARTS]):
            text = _expanded(part, values)
            if re.match(r"(?:do )?(?:for|while|until) ", text):
                loops.append(text)
            elif re.match(r"done\b", text):
                loops = loops[:-1]
            elif re.match(r"export |\w+=(?:\S*|\$\(.*\)|\(.*\)|\".*\")$", text):
                for name, value in _SETTING.findall(text):
                    values[name] = value if re.fullmatch(r"[0-9]{1,6}[GgMm]?", value) else ""
                inherited = _thread_variables(text, line, inherited)
            elif text:
                yield _command(text, line, loops[-1] if loops else "", inherited)


def without_here_documents(lines: Sequence[str]) -> Iterator[str]:
    end = ""
    for line in lines:
        if end:
            end = "" if line == end else end
        else:
            end = found[1] if (found := re.search(r"(?<!<)<<-? ?['\"]?(\w+)", line)) else ""
            yield line


def _expanded(text: str, values: Mapping[str, str]) -> str:
    return _VARIABLE.sub(lambda found: values.get(found[2] or found[4], found[3]) or found[0], text)


def _thread_variables(text: str, line: str, before: Mapping[str, Count]) -> dict[str, Count]:
    after = dict(before)
    for name, value in _SETTING.findall(text):
        if _THREAD_VARIABLE.fullmatch(name):
            after.pop(name, None)
            after |= {name: Count(int(value), name, line)} if re.fullmatch("[0-9]{1,5}", value) else {}
    return after


def _command(text: str, line: str, loop: str, inherited: Mapping[str, Count]) -> Command:
    in_background, text = text.endswith("&"), text.rstrip("& ")
    launchers, container = [], ""
    for _ in range(4):
        prefix = _PREFIX.match(text)
        inherited = _thread_variables(prefix[0] if prefix else "", line, inherited)
        text = re.sub(r"^[\"']?(?:\S*/)?", "", text[prefix.end() if prefix else 0 :])
        if runtime := _CONTAINER.match(text):
            rest = _after_options(text[runtime.end() :])
            container, text = text.removesuffix(rest).strip(), rest.partition(" ")[2] or rest
        elif found := _launcher(text, line):
            launchers.append(found[0])
            text = found[1]
        else:
            break
    tools = table("tools")
    tool: Mapping[str, Any] = next(
        (each for each in tools["tools"] if re.match(f"(?:{each['command']})(?!\\S)", text)), {}
    )
    options = [*tool.get("threads", ()), *tools["threads"]]
    threads = option_count(text, options, line)
    if not threads and tool.get("unasked") != "one" and not has_option(text, options):
        threads = max(inherited.values(), key=lambda each: each.number, default=None)
    workers = option_count(text, tools["workers"], line)
    if tool.get("spans") == "self":  # its counts are for the jobs or nodes that it starts
        threads = workers = None
    return Command(line, text, tuple(launchers), container, tool, threads, workers, loop, in_background)


def _launcher(text: str, line: str) -> tuple[Launcher, str] | None:
    """The launcher that a command starts with, and the command that it launches."""
    for each in table("tools")["launchers"]:
        if name := re.match(f"(?:{each['command']})(?!\\S)", text):
            options = text[name.end() :]
            rest = " ".join(read_options(options).rest) if each["kind"] == "srun" else _after_options(options)
            own = text.removesuffix(rest).strip()
            ranks, per_node = (option_count(own, each.get(key, ()), line) for key in ("ranks", "per_node"))
            return Launcher(each["kind"], own, ranks, per_node), rest
    return None


def _after_options(text: str) -> str:
    words, tools = _WORDS.findall(text), table("tools")
    while words and words[0].startswith("-"):
        option = words.pop(0)
        if re.fullmatch(tools["with_two_values"], option):
            words = words[2:]
        elif words and "=" not in option:
            is_number = re.fullmatch(r"""\d+|auto|gpu|["']?\$[^/]*""", words[0]) and len(words) > 1
            words = words[bool(is_number or re.fullmatch(tools["with_value"].replace("\n", ""), option)) :]
    return " ".join(words)


def has_option(text: str, options: Sequence[str]) -> bool:
    return any(re.search(rf"(?<!\S){re.escape(each)}(?![A-Za-z_-])", text) for each in options)


def option_count(text: str, options: Sequence[str], line: str) -> Count | None:
    for option in options:
        if found := re.search(rf"(?<!\S){re.escape(option)}[ =]?([0-9]{{1,6}})(?![\w.%:])", text):
            return Count(int(found[1]), option, line)
    return None
