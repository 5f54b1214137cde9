"""The layout that a user states in words. Where a number can be read two ways, it takes the harmless one."""

import re
from collections.abc import Iterator

from bot.diagnosis.layout.launch_lines import in_sentences
from bot.diagnosis.layout.records import Placement
from bot.facts import Fact, Facts
from bot.facts.reading import read_facts
from bot.tables import pattern, table


def says(name: str, prose: str) -> re.Match[str] | None:
    return pattern(table("layout")[name]).search(prose)


def placements_in(prose: str) -> Iterator[Placement]:
    if not (says("concern", prose) or says("copies", prose)):
        return
    yield from in_sentences(prose)
    if (words := in_words(prose)) != Placement("words"):
        yield words


def in_words(prose: str) -> Placement:
    # Numbers after a mention of another machine may be its own.
    here = " ".join(each for each in re.split(r"(?<=[.?!])\s", prose) if not says("other_machine", each))
    here = pattern(table("layout")["share_of_cores"]).sub("", here)
    facts = read_facts(re.sub(r"\bother \w+ (?:nodes|cores|gpus)", "", here))
    nodes = _only(facts, "nodes")
    ranks = (
        _total(facts, "tasks", nodes)
        if all(says("processes", each.source) for each in facts.all("tasks"))
        else None
    )
    gpus = _total(facts, "gpus", nodes)
    pools = {int(each) for each in pattern(table("layout")["pool"]).findall(here)}
    workers = _only(facts, "workers_per_task") or _only(facts, "workers_per_gpu")
    if workers and not ranks:
        ranks = gpus if "workers_per_gpu" in facts else None
    if not workers and (workers := _only(facts, "workers") or (min(pools) if len(pools) == 1 else None)):
        each_rank = says("loader", here) and all(map(_is_setting, facts.all("workers")))
        ranks = ranks if each_rank or says("multiplied", here) else None
    threads = _only(facts, "threads_per_task") or _only(facts, "threads_per_worker")
    are_each = all(map(_is_setting, facts.all("threads"))) or says("multiplied", here)
    if not threads and (are_each or not (ranks or workers)):
        threads = _only(facts, "threads")
    if says("waiting_work", here) or "at_once" in facts:
        ranks = threads = workers = None
    cores = _cores(facts, here, nodes, ranks)
    return Placement(
        "words", ranks=ranks, threads=threads, workers=workers, nodes=nodes, cores=cores, gpus=gpus
    )


def _is_setting(fact: Fact) -> bool:
    """The words of `num_workers=8` are only its number."""
    return fact.source.isdigit()


def _only(facts: Facts, name: str) -> int | None:
    """Several values are a comparison, and no one layout."""
    values = {fact.value for fact in facts.all(name)}
    return facts.count(name) if len(values) == 1 else None


def _total(facts: Facts, name: str, nodes: int | None) -> int | None:
    each_node = _only(facts, f"{name}_per_node")
    return each_node * (nodes or 1) if each_node else _only(facts, name)


def _cores(facts: Facts, prose: str, nodes: int | None, ranks: int | None) -> int | None:
    if per_task := _only(facts, "cores_per_task"):
        tasks = ranks or _only(facts, "tasks")
        return per_task * (tasks or nodes or 1)
    if not nodes and ("nodes" in facts or re.search(r"(?i)\bnodes\b|\bper node\b", prose)):
        return _only(facts, "cores_per_node") if "tasks_per_node" in facts else None
    cores = _only(facts, "cores_per_node") or _only(facts, "cores")
    if cores == 1 and not says("requested", prose):  # as in "it uses one core"
        return None
    return cores and cores * (nodes or 1)
