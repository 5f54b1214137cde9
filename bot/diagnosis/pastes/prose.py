"""Tells the user's own words from the output and scripts that no reader claimed."""

import re
from collections.abc import Sequence
from functools import cache

from bot.diagnosis.pastes.cleaning import Cleaned

MOST_CHARACTERS = 4_000

# Programs say "the" and "is" too, but seldom these.
_PERSONAL = frozenset({
    "i", "i'm", "i've", "i'd", "im", "my", "me", "we", "our", "why", "how", "what", "what's", "whats",
    "anyone", "anybody", "someone", "hi", "hello", "hey", "thanks", "thank", "pls",
})  # fmt: skip
_GRAMMAR = _PERSONAL | {
    "the", "a", "an", "is", "are", "was", "were", "it", "it's", "this", "that", "these", "to", "of", "and",
    "but", "or", "not", "with", "for", "in", "on", "can", "does", "do", "did", "has", "have", "when", "where",
    "which", "should", "would", "any", "please", "you", "keeps", "still", "here", "asked", "requested",
    "got", "tried",
}  # fmt: skip
_LOG_LINE = (
    r"(?:[\w./-]+(?:\[\d+\])?: ){0,2}(?:ERROR|WARNING|WARN|INFO|DEBUG|FATAL|CRITICAL)\b"
    r"|(?:[\w./-]+: ){1,2}(?:error|warning|fatal|note|line \d+):|[\w.]*(?:Error|Exception|Warning): "
    r"|Traceback \(|File \"|During handling of|The above exception|at [\w.$]+\(|[IWEF]\d{4} |[IWEF] \w+/"
    r"|\[[\w.-]+:\d+|\[ ?\d|\[\.\.\.\]|\S+:\d+(?::\d+)?: |(?:Epoch|Step|Iter\w*) \[?\d|[-=+*_#|~^]{4}|[|+] "
    r"|(?:srun|sbatch|salloc|slurmstepd|make(?:\[\d+\])?|-?bash): |\$ "
)
_CODE = (
    r"#|(?:module|ml|export|source|conda|cd|srun|mpirun|mpiexec|torchrun|python[\d.]*|echo|set|mkdir|cp|rm"
    r"|import|from|def|class|return|raise|for|if|fi|do|done|then|else|singularity|apptainer)\b|\.?/|\w+ ?="
)


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str], re.Pattern[str]]:
    return re.compile(_LOG_LINE), re.compile(_CODE), re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*|\d{1,3}")


def prose_lines(cleaned: Cleaned, claimed: set[int]) -> list[int]:
    """Beside output a line must read as a sentence. Without any, a few bare words are the question."""
    log_line, code, _ = _patterns()
    lines = cleaned.lines
    unclaimed = [index for index, line in enumerate(lines) if line and index not in claimed]
    noise = {index for index in unclaimed if index in cleaned.output or log_line.match(lines[index])}
    noise |= {index + 1 for index in noise if lines[index].startswith('File "')}  # the line of source
    noise |= {index for index in unclaimed if lines[index].startswith(("#!", "#SBATCH", "#PBS", "#BSUB"))}
    beside_output = bool(claimed or noise or cleaned.fenced) or len(unclaimed) > 12

    def is_prose(index: int) -> bool:
        line = lines[index]
        if index in noise or index in cleaned.fenced:
            return _asks(line) and not line.startswith("#")
        if not beside_output:
            return True
        if code.match(line):
            return not line.startswith("#") and is_personal(line)
        return _is_sentence(line) or (index == 0 and has_title(lines))

    return list(filter(is_prose, unclaimed))


def looks_typed(line: str) -> bool:
    """Whether it is a command, or has the small words of a sentence, which tables lack."""
    if line.startswith("$ ") or line.endswith("?") or re.search(r"\w --?[a-zA-Z]", line):
        return True
    return bool(_GRAMMAR.intersection(_words(line)) - {"on"})


def _words(line: str) -> list[str]:
    return [word.strip(".,;:!?()\"'`*") for word in line[:400].lower().replace("’", "'").split()]


def is_personal(line: str) -> bool:
    words = _words(line)
    return not _PERSONAL.isdisjoint(words) and len(_GRAMMAR.intersection(words)) > 1


def _asks(line: str) -> bool:
    """A question typed on the same line as an error."""
    return ("?" in line or not {"i", "my"}.isdisjoint(_words(line))) and is_personal(line)


def _is_sentence(line: str) -> bool:
    words = _words(line)
    plain = sum(1 for word in words if _patterns()[2].fullmatch(word))
    if line.endswith("?") or not _PERSONAL.isdisjoint(words):
        return plain >= 0.3 * len(words)
    return plain >= 0.7 * len(words) and not _GRAMMAR.isdisjoint(words)


def has_title(lines: Sequence[str]) -> bool:
    """A ticket's first line often lacks the small words of a sentence, but stands apart."""
    words = _words(lines[0]) if lines else []
    plain = sum(1 for word in words if _patterns()[2].fullmatch(word))
    return len(lines) > 1 and not lines[1] and 1 < len(words) < 15 and plain >= 0.7 * len(words)


def shortened(text: str) -> str:
    """People ask at the beginning or at the end."""
    half = MOST_CHARACTERS // 2
    return text if len(text) <= MOST_CHARACTERS else f"{text[: half - 1]}\n{text[-half:]}"


def looks_like_output(line: str) -> bool:
    """Whether it begins as a line of a log does."""
    return bool(_patterns()[0].match(line))
