"""Libraries, commands, modules and packages that a job cannot find."""

import re
from collections.abc import Iterator, Sequence

from bot.diagnosis.advice import (
    explain,
    from_a_job,
    messages,
    quote,
    unknown_errors,
)
from bot.diagnosis.evidence import Evidence
from bot.diagnosis.records import LogMessage
from bot.diagnosis.rule import check
from bot.finding import Finding, Fix
from bot.tables import pattern, table
from bot.wording import quoted

LIBRARY = "library-missing"
COMMAND = "command-not-found"
NO_MODULE_COMMAND = "module-command-missing"
NO_CONDA = "conda-not-found"
_BY_COMMAND = {
    **dict.fromkeys(("module", "ml", "source"), NO_MODULE_COMMAND),
    **dict.fromkeys(("conda", "mamba", "activate"), NO_CONDA),
}
# Other rules know more about these, no module would bring them, or they are signs of a damaged script.
_OTHERS_COMMANDS = (
    r"nvidia-smi|nvcc|docker|s(?:batch|run|alloc|queue|info|acct|control)|.?SBATCH|\d+|-.*|\w*sh"
    r"|(?i:error|message|says?|said|gets?|got|output|this|following|with|is)"  # the user's word before a colon
)
_GPU_LIBRARIES = r"lib(?:cu(?:da|blas|dnn|solver|sparse|fft|rand|pti)|nvrtc|nvinfer|nccl-|nvidia-ml)"
# Optional libraries. JAX looks for the TPU's on every machine.
_DONE_WITHOUT = r"\(ignored\)|dlerror|NCCL INFO|[Ww]arn|libtpu\.so"


def _unrelated(missing: Sequence[LogMessage], evidence: Evidence) -> bool:
    """Whether the missing commands cannot be why the job failed."""
    errors = " ".join(each.message for each in unknown_errors(evidence))
    if any(each.values["command"] in errors for each in missing):
        return False
    at_login = all(re.search(r"\.(?:bashrc|(?:bash_)?profile|zshrc)\b", each.line) for each in missing)
    return at_login or bool(errors and not re.search(r"(?i)file|exist|exit status|empty|EOF", errors))


def _passed_over(missing: LogMessage, evidence: Evidence) -> Finding:
    return evidence.catalogue.rules[COMMAND].finding(
        f"The command {quoted(missing.values['command'])} was not found, but the shell carried on.",
        [quote(missing)],
        Fix("If the job needs it, load its module or environment first; otherwise remove that line."),
        severity="note",
    )


def _module_for(library: str) -> str:
    """What to search the modules for: `hdf5` for libhdf5_hl.so.310."""
    name = library.removeprefix("lib").partition(".so")[0]
    known = (module for module, names in table("libraries").items() if pattern(names).fullmatch(name))
    return next(known, re.split(r"[_.-]", name)[0] or name)


@check
def not_found(evidence: Evidence) -> Iterator[Finding]:
    commands = [
        each
        for each in messages(evidence, COMMAND)
        if not re.fullmatch(_OTHERS_COMMANDS, each.values["command"])
    ]
    for code in (NO_MODULE_COMMAND, NO_CONDA, COMMAND):
        found = [each for each in commands if _BY_COMMAND.get(each.values["command"], COMMAND) == code]
        if found := from_a_job(evidence, found) if code == COMMAND else found:
            finding = explain(evidence, code, found)
            yield (
                _passed_over(found[0], evidence)
                if code == COMMAND and _unrelated(found, evidence)
                else finding
            )
    libraries = [
        each
        for each in from_a_job(evidence, messages(evidence, LIBRARY))
        if not re.match(_GPU_LIBRARIES, each.values["library"]) and not re.search(_DONE_WITHOUT, each.line)
    ]
    if libraries:
        yield explain(evidence, LIBRARY, libraries, module=_module_for(libraries[0].values["library"]))
