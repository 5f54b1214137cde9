"""How well a program scales, which size to use, and what probably limits it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from bot.diagnosis.evidence import Evidence
from bot.diagnosis.jobs.records import Job
from bot.diagnosis.parallel.records import Throughput
from bot.diagnosis.rule import check
from bot.diagnosis.scaling.curve import Curve, Point, curve_of
from bot.diagnosis.scaling.quantities import words
from bot.diagnosis.scaling.records import Result, Run, Series, Unit
from bot.finding import Finding, Plot
from bot.wording import count, duration

_NOUNS = {
    "nodes": "node",
    "gpus": "GPU",
    "cores": "core",
    "tasks": "process",
    "threads": "thread",
    "workers": "worker",
}
_OPTIONS = {"nodes": "nodes", "gpus": "gpus", "tasks": "ntasks", "threads": "cpus-per-task"}
_MOST_LINES = 8
_MOST_PLOTTED = 40
_NO_GAIN = 0.06  # timings differ by this much from run to run
_WEAK_STEP = 0.62  # doubling the size gains less than a quarter
_SHARP_DROP = 0.15  # in a step's efficiency, against the step before
_COLLAPSE = 0.4  # of the speed of the size before
_SLOWER = 0.8  # of the speed of the smallest size
_RECOVERS = 1.25  # a step this efficient after a weak one is no ordinary curve
_TOO_GOOD = 2.0
_NODE_GPUS = (4, 8)


@check
def scaling(evidence: Evidence) -> Iterator[Finding]:
    if evidence.first(Throughput) and words("horovod").search(evidence.prose):
        return  # its own rule knows its options
    for series in _candidates(evidence):
        if curve := curve_of(series.runs, f"{evidence.prose}\n{series.caption}"):
            yield _judged(curve, evidence)
            return


def _candidates(evidence: Evidence) -> Iterator[Series]:
    yield from evidence.all(Series)
    jobs = [job for job in evidence.all(Job) if job.elapsed_seconds and job.state in (None, "COMPLETED")]
    # Any jobs have sizes and times, so the user must say that these are one case.
    if len(jobs) > 1 and words("asks").search(evidence.prose):
        yield Series(tuple(map(_run_of, jobs)))


def _run_of(job: Job) -> Run:
    sizes = {"nodes": job.node_count, "cores": job.cpus, "gpus": job.gpus}
    seconds = job.elapsed_seconds or 0
    result = Result(seconds, Unit("time", seconds=1), duration(seconds))
    return Run({name: each for name, each in sizes.items() if each}, result)


def _judged(curve: Curve, evidence: Evidence) -> Finding:
    limits, noun = evidence.thresholds, _NOUNS[curve.axis]
    base, top = curve.points[0], curve.points[-1]
    best = _best(curve, limits.scaling_problem_percent / 100)
    fastest = max(curve.points, key=lambda point: point.speed_up)
    code, variant, edge = _verdict(curve, best)
    past = next((point for point in curve.points if point.size > best.size), top)
    # Processes may be a pool's, which need CPUs in one task.
    is_pool = curve.axis == "tasks" and words("pool").search(evidence.prose)
    option = _OPTIONS.get("threads" if is_pool else curve.axis)
    finding = evidence.finding(
        code,
        [_line(point, curve) for point in _shown(curve, best)],
        variant=variant,
        base=_counted(base, noun),
        top=_counted(top, noun),
        top_speed_up=_times(top.speed_up),
        top_slow_down=_times(1 / top.speed_up),
        top_efficiency=f"{top.efficiency:.0%}",
        best=_counted(best, noun),
        best_efficiency=f"{best.efficiency:.0%}" if best is not base else None,
        past=_counted(past, noun),
        past_efficiency=f"{past.efficiency:.0%}",
        fastest=_counted(fastest, noun) if fastest.size > best.size else None,
        fastest_gain=_times(fastest.speed_up / best.speed_up),
        fastest_cost=_times(best.efficiency / fastest.efficiency),
        slower=_counted(top, noun) if top.speed_up < fastest.speed_up and not curve.is_weak else None,
        peak=_counted(fastest, noun),
        before=_counted(edge[0], noun),
        after=_counted(edge[1], noun),
        step=f"{edge[1].step:.0%}",
        presumably="presumably" if not edge[0].nodes else None,
        gain=_times(edge[1].speed_up / edge[0].speed_up),
        directive=f"#SBATCH --{option}={best.size}"
        if option and (curve.is_training or not curve.is_weak)
        else None,
    )
    if finding.severity == "problem" and 100 * top.efficiency >= limits.scaling_problem_percent:
        finding = replace(finding, severity="note")
    points = tuple((point.size, point.speed_up) for point in _spread(curve.points, _MOST_PLOTTED, best))
    return replace(finding, plot=Plot(_plural(noun), points, best.size))


def _best(curve: Curve, enough: float) -> Point:
    """The largest size that is efficient enough, both in all and against the last such size."""
    best = curve.points[0]
    for point in curve.points[1:]:
        if round(point.efficiency, 2) >= enough and point.efficiency / best.efficiency >= _WEAK_STEP:
            best = point if point.speed_up > best.speed_up else best
    return best


def _verdict(curve: Curve, best: Point) -> tuple[str, str, tuple[Point, Point]]:
    """The code, its variant, and the step that shows it."""
    steps = list(pairwise(curve.points))
    if jump := next((step for step in steps if step[1].step > _TOO_GOOD), None):
        return "scaling-irregular", "", jump
    if best is curve.points[-1]:
        if dip := next((step for step in steps if step[1].step < _WEAK_STEP), None):
            return "scaling-irregular", "dip", dip
        return "scaling-good", "weak" if curve.is_weak else "", steps[-1]
    if not curve.is_weak and all(abs(point.speed_up - 1) <= _NO_GAIN for point in curve.points):
        return "scaling-none", curve.axis if curve.axis in ("nodes", "gpus") else "", steps[0]
    for before, after in steps:
        if _leaves_node(before, after, curve) and _drops(before, after, curve):
            return "scaling-node-boundary", "training" if curve.is_training else "", (before, after)
        if after.speed_up < _COLLAPSE * before.speed_up and curve.axis in ("tasks", "threads", "workers"):
            return "scaling-poor", "collapse", (before, after)
    if curve.is_weak and not curve.is_training:
        return "scaling-poor", "weak", steps[-1]
    for step, following in pairwise(steps):
        if step[1].step < _WEAK_STEP and following[1].step > _RECOVERS:
            return "scaling-irregular", "dip", step
    return "scaling-poor", _kind(curve), steps[-1]


def _leaves_node(before: Point, after: Point, curve: Curve) -> bool:
    """Unless the user has said otherwise, a node has four or eight GPUs, if the curve breaks just there."""
    if before.nodes or curve.axis != "gpus":
        return before.nodes == 1 < (after.nodes or 0)
    return (
        before.size in _NODE_GPUS
        and before.step - after.step >= 2 * _SHARP_DROP
        and before is not curve.points[0]
    )


def _drops(before: Point, after: Point, curve: Curve) -> bool:
    """Whether leaving one node costs more than the curve's own bend explains."""
    if before is not curve.points[0]:
        return after.step <= before.step - _SHARP_DROP
    later = curve.points[2:3]
    return after.speed_up < 1 or bool(later and after.step <= later[0].step - _SHARP_DROP)


def _kind(curve: Curve) -> str:
    if curve.is_training:
        return "training"
    if curve.axis == "gpus":
        return "gpus"
    if (curve.points[-1].nodes or 0) > 1:
        return "nodes"
    if curve.points[-1].speed_up < _SLOWER and all(point.speed_up <= 1 + _NO_GAIN for point in curve.points):
        return "slower"
    return "one-node" if curve.axis in ("threads", "workers") or curve.points[-1].nodes else ""


def _shown(curve: Curve, best: Point) -> list[Point]:
    return _spread(curve.points, _MOST_LINES, best)


def _spread(points: Sequence[Point], most: int, best: Point) -> list[Point]:
    if len(points) <= most:
        return list(points)
    kept = {round(number * (len(points) - 1) / (most - 2)) for number in range(most - 1)}
    return [point for index, point in enumerate(points) if index in kept or point is best]


def _plural(noun: str) -> str:
    return f"{noun}es" if noun.endswith("s") else f"{noun}s"


def _counted(point: Point, noun: str) -> str:
    return count(point.size, noun, _plural(noun))


def _times(ratio: float) -> str:
    return f"{ratio:.2f}" if ratio < 1.2 else f"{ratio:.1f}"


def _line(point: Point, curve: Curve) -> str:
    noun, result = _NOUNS[curve.axis], point.result
    where = f" ({point.nodes} nodes)" if curve.axis != "nodes" and (point.nodes or 0) > 1 else ""
    parts = [result.written] if result.unit.measure != "speed-up" else []
    if point is curve.points[0]:
        parts.append("the baseline")
    else:
        parts += [] if curve.is_weak else [f"speed-up {_times(point.speed_up)}"]
        step = f" (this step {point.step:.0%})" if point is not curve.points[1] else ""
        parts.append(f"{point.efficiency:.0%} efficiency{step}")
    hours = point.size * result.amount * (result.unit.seconds or 0) / 3600
    if hours >= 0.1 and not (result.unit.per or curve.is_weak):
        parts.append(
            count(
                round(hours, 1 if hours < 100 else 0), f"{noun if noun in ('node', 'GPU') else 'core'}-hour"
            )
        )
    elif point is not curve.points[0]:
        parts.append(f"{_times(1 / point.efficiency)} times the cost")
    return f"{_counted(point, noun)}{where}: {', '.join(parts)}"
