"""Slurm's ways of writing values. Each function gives None, or nothing, for text that it cannot read."""

import math
import re
from datetime import datetime
from functools import lru_cache

from bot.wording import KIB, MIB

MAX_HOSTS = 100_000
JOB_ID = r"\d{1,10}(?:_\d{1,10}|_\[[\d,:%.-]*\]?|\+\d{1,3})?"
_UNLIMITED = ("UNLIMITED", "INFINITE")
_NOT_SHOWN = frozenset(["", "(null)", "n/a", "none", "unknown", "none assigned"])
STATES = {
    "BF": "BOOT_FAIL",
    "CA": "CANCELLED",
    "CD": "COMPLETED",
    "CF": "CONFIGURING",
    "CG": "COMPLETING",
    "DL": "DEADLINE",
    "EXPEDITING": "PENDING",  # requeued at the head of the queue; its short form is PD
    "F": "FAILED",
    "NF": "NODE_FAIL",
    "OOM": "OUT_OF_MEMORY",
    "PD": "PENDING",
    "PR": "PREEMPTED",
    "R": "RUNNING",
    "RD": "RESV_DEL_HOLD",
    "RF": "REQUEUE_FED",
    "RH": "REQUEUE_HOLD",
    "RQ": "REQUEUED",
    "RS": "RESIZING",
    "RV": "REVOKED",
    "SE": "SPECIAL_EXIT",
    "SI": "SIGNALING",
    "SO": "STAGE_OUT",
    "ST": "STOPPED",
    "S": "SUSPENDED",
    "TO": "TIMEOUT",
}
_remembered = lru_cache(maxsize=512)  # a table's rows repeat most of their values


@_remembered
def shown(text: str | None) -> str | None:
    """The value, unless it is one of Slurm's words for "not set"."""
    return None if text is None or text.strip().lower() in _NOT_SHOWN else text.strip()


# Limits in minutes that few people choose, and that are usual in hours.
MEANT_AS_HOURS = (2, 3, 4, 6, 8, 12, 24, 36, 48, 72)


def is_discussed(before: str) -> bool:
    """Whether the words before a code make it something to configure or support, not a job's fate."""
    verbs = (
        r"(?i)\b(?:set(?:ting)?|configure|add|support|handle|implement|parse|detect)(?: for| the| an?)? \W?$"
    )
    return bool(re.search(verbs, before[-40:]))


@_remembered
def parse_count(text: str | None) -> int | None:
    """8, the lower end of 2-4, or an abbreviated 2K."""
    match = re.fullmatch(r"(\d{1,15}(?:\.\d{1,3})?)([KM]?)(?:-\d+)?", (text or "").strip())
    return round(float(match[1]) * {"": 1, "K": KIB, "M": MIB}[match[2]]) if match else None


@_remembered
def parse_duration(text: str | None) -> float | None:
    """Seconds in a time that Slurm printed: [days-][hours:]minutes:seconds[.fraction]."""
    text = (text or "").strip()
    if text.upper() in _UNLIMITED:
        return math.inf
    match = re.fullmatch(r"(?:(\d{1,6})-)?(?:(\d{1,9}):)?(\d{1,9}):(\d\d(?:\.\d{1,6})?)", text)
    if not match:
        return None
    days, hours, minutes, seconds = (float(part or 0) for part in match.groups())
    return ((days * 24 + hours) * 60 + minutes) * 60 + seconds


def parse_time_limit(text: str | None) -> float | None:
    """Seconds in a value of --time, where 2 is minutes, 2:30 is minutes and seconds, and 1-2 is 26 hours."""
    text = (text or "").strip()
    if text.upper() in (*_UNLIMITED, "-1"):
        return math.inf
    match = re.fullmatch(r"(?:(\d{1,6})-)?(\d{1,9}(?::\d{1,9}){0,2})", text)
    if not match:
        return None
    parts = [int(part) for part in match[2].split(":")]
    units = (3600, 60, 1) if match[1] or len(parts) == 3 else (60, 1)
    seconds = int(match[1] or 0) * 86400 + sum(part * unit for part, unit in zip(parts, units, strict=False))
    return float(seconds) or math.inf  # zero asks for no limit


@_remembered
def parse_memory(text: str | None, bare_unit: float = MIB) -> float | None:
    """Bytes in 4000, 8G, 1.50 GB or 4Gn. Requests without a unit are in MiB; sacct's MaxRSS is in bytes."""
    match = re.fullmatch(
        r"(?i)(\d{1,18}(?:\.\d{1,9})?) ?(?:([KMGTPE])(?:i?B)?|(B))?[nc?]?", (text or "").strip()
    )
    if not match:
        return None
    unit = KIB ** ("KMGTPE".index(match[2].upper()) + 1) if match[2] else 1 if match[3] else bare_unit
    return float(match[1]) * unit


def parse_tres(text: str | None) -> dict[str, float]:
    """cpu=4,mem=8G,gres/gpu=1 by name, with memory in bytes and CPU time in seconds."""
    amounts = {}
    for item in text.split(",") if text else ():
        name, _, value = item.strip().partition("=")
        amount = parse_duration(value) if ":" in value else parse_memory(value, MIB if name == "mem" else 1)
        if name and amount is not None and math.isfinite(amount):
            amounts[name] = amount
    return amounts


@_remembered
def parse_gpus(text: str | None) -> tuple[int | None, str | None]:
    """The number and type of GPUs in gpu:a40:2, gres:gpu:2, gpu:2(S:0-1) or gres/gpu=2,gres/gpu:a40=2."""
    untyped, typed = 0, dict[str, int]()
    found = False
    for item in re.sub(r"\([^()]*\)", "", text or "").split(","):
        name, *rest = re.split("[:=]", re.sub("^gres[/:]", "", item.strip()))
        if name != "gpu":
            continue
        found = True
        number = int(rest.pop()) if rest and re.fullmatch(r"\d{1,9}", rest[-1]) else 1
        if rest and shown(rest[0]):
            typed[rest[0]] = typed.get(rest[0], 0) + number
        else:
            untyped += number
    # A TRES string lists the same GPUs twice, with and without their type.
    return (max(untyped, sum(typed.values())), next(iter(typed), None)) if found else (None, None)


def expand_hosts(text: str | None) -> list[str]:
    """Every name in cpu[01-03,7],gpu1, up to MAX_HOSTS."""
    hosts: list[str] = []
    for pattern in re.findall(r"(?:[^,\[\]\s]|\[[^\[\]]*\])+", shown(text) or ""):
        names = [""]
        for index, part in enumerate(re.split(r"[\[\]]", pattern)[:9]):
            endings = _expand_ranges(part) if index % 2 else [part]
            names = [name + ending for name in names[: MAX_HOSTS // len(endings) or 1] for ending in endings]
        hosts.extend(names)
        if len(hosts) >= MAX_HOSTS:
            break
    return hosts[:MAX_HOSTS]


def _expand_ranges(text: str) -> list[str]:
    numbers: list[str] = []
    for item in text.split(","):
        if match := re.fullmatch(r"(\d{1,9})-(\d{1,9})", item):
            span = range(int(match[1]), int(match[2]) + 1)[: max(0, MAX_HOSTS - len(numbers))]
            numbers.extend(str(number).zfill(len(match[1])) for number in span)
        else:
            numbers.append(item)
    return numbers or [text]


@_remembered
def parse_state(text: str | None) -> str | None:
    """The long name for PD, PENDING, "CANCELLED by 1001", or a name cut short such as OUT_OF_ME+."""
    word = (text or "").strip().partition(" ")[0].upper()
    if word in STATES:
        return STATES[word]
    stem = word.rstrip("+")
    names = {name for key, name in STATES.items() if name.startswith(stem) or key.startswith(stem)}
    return names.pop() if len(names) == 1 and len(stem) >= 4 else None


def takes_whole_nodes(exclusive: str | None, over_subscribe: str | None) -> bool:
    """Until 26.05 added Exclusive, OverSubscribe=NO meant --exclusive. Since then it describes an ordinary job."""
    return exclusive in ("NODE", "TOPO") if exclusive else over_subscribe == "NO"


@_remembered
def parse_exit_code(text: str | None) -> tuple[int | None, int | None]:
    """The exit code and the signal in 0:9."""
    match = re.fullmatch(r"(\d{1,3}):(\d{1,3})", (text or "").strip())
    return (int(match[1]), int(match[2])) if match else (None, None)


@_remembered
def parse_timestamp(text: str | None) -> datetime | None:
    match = re.fullmatch(r"(\d{4}-\d\d-\d\dT\d\d:\d\d(?::\d\d)?)(?::?\d?\+?)", (text or "").strip())
    try:
        return datetime.fromisoformat(match[1]) if match else None
    except ValueError:
        return None


@_remembered
def split_reason(text: str | None) -> tuple[str | None, str | None]:
    """The code and its detail in "(ReqNodeNotAvail, UnavailableNodes:cpu3)". A sentence stays whole."""
    text = (text or "").strip()
    if text.startswith("("):
        text = text[1:].removesuffix(")")
    if match := re.fullmatch(r"([A-Z][A-Za-z]+)[,:(][ _]?(.*)", text):
        return match[1], match[2] or None
    return text or None, None
