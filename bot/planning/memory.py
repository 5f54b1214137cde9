"""Works out whether a model or an array fits in memory, and shows the sum."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.facts import Fact, Facts
from bot.faq.templates import fill
from bot.planning import sizes
from bot.planning.sizes import first_row
from bot.tables import pattern, table
from bot.wording import GIB, count, size, slurm_memory

GB = 1e9
ADAM_BYTES = 16  # a parameter, in 32-bit and in mixed precision alike
ADAPTER_SHARE = 0.01
COMFORTABLE = 0.85  # of the memory; above it, what the sum leaves out may not fit
REQUESTABLE = 0.9  # Slurm offers less than a node's nominal memory
USABLE = 0.98  # the system and the program itself need the rest


@dataclass(frozen=True)
class Room:
    """Memory to compare with."""

    name: str  # "one A100 of 40 GB"
    each: float
    gpus: int = 0  # none: a node's RAM


@dataclass(frozen=True)
class Hardware:
    """What the site has, for when the user names nothing."""

    gpus: Sequence[str] = ()
    largest_memory: float = 0


def estimate(messages: Sequence[str], facts: Facts, site: Hardware) -> str:
    """In Markdown. `messages` has the latest first."""
    messages = list(map(_without_denied_lora, messages))
    facts = Facts(tuple(each for each in facts.stated if not _is_in_use(each, messages)))
    parameters = sizes.parameters(messages)
    lines = _model(parameters, messages, facts, site) if parameters else _array(messages, facts, site)
    return "\n\n".join(filter(None, lines))


def _without_denied_lora(text: str) -> str:
    """Who rules it out means full training, unless they only run the model."""
    words = table("memory")
    return pattern(words["no_lora"]).sub("" if pattern(words["only_runs"]).search(text) else "training", text)


def _is_in_use(fact: Fact, messages: Sequence[str]) -> bool:
    """Memory that something was seen to take says nothing of how much there is."""
    if "memory" not in fact.name:
        return False
    text, written = " ".join(" ".join(messages).split()), re.escape(fact.source)
    uses = pattern(table("memory")["is_in_use"].replace("SIZE", written)).findall(text)
    # "It takes 24 GB of my 24 GB card" states the size as well.
    return bool(uses) and len(uses) >= len(re.findall(rf"(?<![\d.]){written}", text))


def _say(name: str, **values: object) -> str:
    return fill(table("memory")["wording"][name], {key: str(value) for key, value in values.items()})


def _gb(amount: float) -> str:
    value, unit = (
        (amount / 1e12, "TB")
        if amount >= 1e13
        else (amount / GB, "GB")
        if amount >= 1e8
        else (amount / 1e6, "MB")
    )
    return f"{value:,.{0 if value >= 100 else 1}f}".removesuffix(".0") + f" {unit}"


def _model(parameters: float, messages: Sequence[str], facts: Facts, site: Hardware) -> Iterator[str]:
    words = table("memory")
    use = (first_row(words["uses"], messages) or {"name": "inference"})["name"]
    stated = first_row(words["model_types"], messages)
    kind = stated or words["model_types"][2]
    values = {
        "parameters": f"{parameters / 1e9:g} billion"
        if parameters >= 1e9
        else f"{parameters / 1e6:g} million",
        "bytes": count(float(kind["bytes"]), "byte"),
        "type": kind["name"],
        "assumed": "" if stated else _say("assumed"),
    }
    rooms = _gpu_rooms(messages, facts, site)
    gpus = max((room.gpus for room in rooms), default=facts.count("gpus") or 1)
    spread = ""
    if use == "training":
        per_parameter = int((first_row(words["optimisers"], messages) or {"bytes": ADAM_BYTES})["bytes"])
        need, plain = parameters * per_parameter, parameters * (4 if kind["name"] == "32-bit" else 2)
        the_sum = _say(
            use if per_parameter == ADAM_BYTES else "sgd",
            need=_gb(need),
            each=per_parameter,
            weights=_gb(plain),
            gradients=_gb(plain),
            state=_gb(need - 2 * plain),
            master=_say("master") * (kind["name"] != "32-bit"),
            **values,
        )
        sharding = first_row(words["sharding"], messages)
        whole = min(need, parameters * float(sharding["whole"])) if sharding else 0
        each = whole + (need - whole) / gpus
        if gpus > 1:
            name, how = sharding and sharding["name"], "sharded" if sharding else "unsharded"
            spread = _say(how, sharding=name, gpus=count(gpus, "GPU"), each=_gb(each))
    else:
        weights = parameters * float(kind["bytes"])
        adapters = parameters * ADAPTER_SHARE * ADAM_BYTES if use == "lora" else 0
        need = weights + adapters
        each = need / gpus
        the_sum = _say(use, need=_gb(need), weights=_gb(weights), adapters=_gb(adapters), **values)

    yield " ".join(_verdict(each * room.gpus, room) for room in rooms)
    yield from (the_sum, spread, _say("inference_omits" if use == "inference" else "training_omits"))
    best = max(rooms, key=lambda room: room.each, default=None)
    if best is None:
        yield _say("which_gpus")
    elif each > best.each * COMFORTABLE:
        yield " ".join(_ways_out(parameters, need, use, best))
    elif use != "training" and gpus > 1 and need > best.each * COMFORTABLE:
        yield _say("split")


def _ways_out(parameters: float, need: float, use: str, room: Room) -> Iterator[str]:
    usable = room.each * COMFORTABLE
    enough = count(math.ceil(need / usable), "GPU")
    yield _say("more_shards" if use == "training" else "more_gpus", gpus=enough)
    adapters = parameters * ADAPTER_SHARE * ADAM_BYTES * (use != "inference")
    for kind in table("memory")["model_types"][2::-1]:
        if (less := parameters * float(kind["bytes"]) + adapters) <= usable * room.gpus:
            yield _say(
                "smaller_type" if use == "inference" else "try_lora", type=kind["name"], need=_gb(less)
            )
            return


def _gpu_rooms(messages: Sequence[str], facts: Facts, site: Hardware) -> list[Room]:
    gpus, known = _gpu_count(messages, facts), table("memory")["gpus"]

    def room(kind: str, gigabytes: float) -> Room:
        name = f"{gpus} {kind}s of {gigabytes:g} GB each" if gpus > 1 else f"one {kind} of {gigabytes:g} GB"
        return Room(name, gigabytes * GB, gpus)

    named = facts.text("gpu_type")
    stated = _gpu_memory(messages, facts)
    if stated:
        return [room(named.upper() if named else "GPU", round(stated / GIB, 1))]
    rooms = []
    for kind in [named] if named else site.gpus:
        model = next(
            (each for each in known if re.search(rf"(?<![a-z]){each}(?![\da-z])", kind.lower())), None
        )
        written = re.search(r"(\d{2,3})gb?\b", kind.lower())  # as in nvidia_a100_80gb
        rooms += (
            [room(model.upper(), float(each)) for each in ([written[1]] if written else known[model])]
            if model
            else []
        )
    return list(dict.fromkeys(rooms))[:5]


def _gpu_count(messages: Sequence[str], facts: Facts) -> int:
    counts = [each for each in facts.stated if each.name in ("gpus", "gpus_per_node")]
    for text in messages:
        if bare := pattern(table("memory")["bare_count"]).search(text):
            return int(bare[1]) or 1
        if sized := pattern(table("memory")["sized_count"]).search(text):  # 4x80GB
            return (int(sized[1]) or 1) * (facts.count("nodes") or 1)
        if any(each.source in text for each in counts):
            break
    if "gpus" in facts and (counts[-1].name == "gpus" or "nodes" not in facts):
        return facts.count("gpus") or 1
    return (facts.count("gpus_per_node") or 1) * (facts.count("nodes") or 1)


def _gpu_memory(messages: Sequence[str], facts: Facts) -> float | None:
    """The size that was stated last, unless it is the node's RAM, or another GPU has been named since."""
    words = table("memory")
    for text in messages:
        for fact in facts.stated[::-1]:
            is_ram = pattern(words["is_ram"].replace("SIZE", re.escape(fact.source))).search(text)
            is_size = fact.name in ("gpu_memory", "memory_per_gpu") or (fact.name == "memory" and not is_ram)
            if is_size and fact.source in text:
                return float(fact.value)
        if any(each.source in text for each in facts.all("gpu_type")):
            break
    return None


def _verdict(need: float, room: Room) -> str:
    total = room.each * (room.gpus or 1)
    name = "fits" if need <= total * COMFORTABLE else "tight" if need <= total * USABLE else "too_large"
    return _say(name, room=room.name, spare=(_gb if room.gpus else size)(max(0, total - need)))


def _array(messages: Sequence[str], facts: Facts, site: Hardware) -> Iterator[str]:
    shape, kinds = sizes.shape(messages), table("memory")["array_types"]
    stated = first_row(kinds, messages)
    kind = stated or kinds[-1]
    need = math.prod(shape) * float(kind["bytes"])
    on_gpus = "gpu_type" in facts or "gpu_memory" in facts
    rooms = _gpu_rooms(messages, facts, site) if on_gpus else _node_rooms(facts, site)
    yield " ".join(_verdict(need, room) for room in rooms)
    yield _say(
        "array",
        need=_gb(need),
        binary=size(need),
        shape=" × ".join(f"{each:,.0f}" for each in shape),
        bytes=count(float(kind["bytes"]), "byte"),
        type=kind["name"],
        assumed="" if stated else _say("assumed"),
    )
    yield _say(
        "sparse" if pattern(table("memory")["is_sparse"]).search(" ".join(messages)) else "array_omits"
    )
    most = rooms[0].each if rooms else math.inf
    if need > most * USABLE and not on_gpus:
        yield _say("larger")
    elif need <= most * COMFORTABLE and not on_gpus:
        yield _say("request", memory=slurm_memory(min(2 * need, most * REQUESTABLE)))


def _node_rooms(facts: Facts, site: Hardware) -> list[Room]:
    if memory := facts.number("memory") or facts.number("memory_per_node"):
        return [Room(f"{size(memory)} of RAM", memory)]
    largest = site.largest_memory
    return [Room(f"the largest node here, of {size(largest)}", largest)] if largest else []
