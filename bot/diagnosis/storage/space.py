"""Quotas and file systems that are out of bytes or of files."""

import re
from collections.abc import Iterator

from bot.diagnosis.advice import messages
from bot.diagnosis.evidence import Evidence
from bot.diagnosis.rule import Rule, check
from bot.diagnosis.storage.records import FileSystem, Quota, WriteError
from bot.finding import Finding, Fix
from bot.wording import TIB, listed, quoted, size

_ERRORS = ("disk-quota-error", "disk-space-error")
QUOTA_FULL = Rule(
    "quota-full",
    "problem",
    "disk-quota",
    "A hard limit is reached, or grace is over",
    tier="root",
    explains=_ERRORS,
)
QUOTA_GRACE = Rule(
    "quota-in-grace", "problem", "disk-quota", "A soft limit is passed, and grace runs", tier="slowdown"
)
QUOTA_NEAR = Rule("quota-nearly-full", "note", "disk-quota", "A quota is nearly used up")
QUOTA_FINE = Rule("quota-fine", "ok", "disk-quota", "Every quota shown has room")
DISK_FULL = Rule(
    "disk-full",
    "problem",
    "disk-quota",
    "A file system has no bytes or inodes left",
    tier="root",
    explains=_ERRORS,
)
DISK_NEAR = Rule("disk-nearly-full", "note", "disk-quota", "A file system is nearly full")
DISK_FINE = Rule("disk-fine", "ok", "disk-quota", "Every file system shown has room")
QUOTA_ERROR = Rule(
    "disk-quota-error", "problem", "disk-quota", "A write failed with Disk quota exceeded", tier="root"
)
SPACE_ERROR = Rule(
    "disk-space-error", "problem", "disk-quota", "A write failed with No space left", tier="root"
)

_MOST = 4  # findings of one kind
_ALWAYS_FULL = re.compile(r"/dev/loop|/dev/sr|squash|iso9660|cvmfs|/snap/|/\.singularity")
_TEMPORARY = re.compile(r"/(?:var/)?tmp\b|/local")
_PRINTED = re.compile(r"[:\]] (?:No space left|Disk quota)")
_FREE_BYTES = Fix(
    "Find what is large, then delete it or move it to project storage (scratch is often purged). In a home "
    "directory it is often caches: try `conda clean --all` and `pip cache purge`. If you need it all, ask "
    "support for a larger quota.",
    "du -h -d 1 DIR | sort -h | tail",
)
_FREE_FILES = Fix(
    "Find the directories with the most files, usually conda environments and data sets, and delete what "
    "you do not need. Deleting a few large files will not help. To keep a directory, pack it onto another "
    "file system, as an archive may not fit here. This deletes it only once the archive is verified: "
    "`tar -cf ELSEWHERE/NAME.tar NAME && tar -df ELSEWHERE/NAME.tar && rm -r NAME`.",
    "du --inodes -d 1 DIR | sort -n | tail",
)
_MOVE_TMPDIR = Fix(
    "Delete your own files there, and point `TMPDIR` at scratch storage with room. If other people's files "
    "fill it, tell support the node's name.",
    "export TMPDIR=SCRATCH_DIR",
)
_SHARED_MEMORY = Fix(
    "Delete your leftover files in `/dev/shm`, which is held in memory. In Docker, enlarge it with "
    "`--shm-size=8g`."
)
_CONTAINED = Fix(
    "With `--contain` or `--containall`, the container's `/tmp` and home are small folders in memory (64 MB by "
    "default), which is the likely cause. Add `--workdir DIR`, naming a folder on scratch, or drop that option. "
    "If it still fails, check the folders that you bind with `df -h`."
)
_CACHES = {
    r"huggingface": "`HF_HOME`",
    r"conda|mamba": "`CONDA_PKGS_DIRS` and `CONDA_ENVS_PATH`",
    r"\.cache/pip": "`PIP_CACHE_DIR`",
    r"apptainer|singularity": "`APPTAINER_CACHEDIR` and `APPTAINER_TMPDIR` (`SINGULARITY_` for Singularity)",
    r"\.cache/torch": "`TORCH_HOME`",
    r"\.triton": "`TRITON_CACHE_DIR`",
    r"\.cache": "`XDG_CACHE_HOME`",
}


def _amount(value: float, counts_files: bool) -> str:
    return f"{value:,.0f} files" if counts_files else size(value)


def _in(place: str, fix: Fix) -> Fix:
    """The command for the user's own directory, where the place shows which that is."""
    return Fix(fix.text, fix.command and fix.command.replace("DIR", "~")) if "home" in place else fix


def _share(quota: Quota) -> float:
    limit = quota.soft or quota.hard
    return 100 * quota.used / limit if limit else 0


def _use(quota: Quota) -> str:
    limit = _amount(quota.soft or quota.hard, quota.counts_files)
    return (
        f"{_amount(quota.used, quota.counts_files).removesuffix(' files')} of {limit} ({_share(quota):.0f}%)"
    )


@check
def quotas(evidence: Evidence) -> Iterator[Finding]:
    rows = sorted(evidence.all(Quota), key=_share, reverse=True)
    findings = [finding for quota in rows if (finding := _judge_quota(evidence, quota))]
    yield from sorted(findings, key=lambda finding: finding.code != QUOTA_FULL.code)[:_MOST]
    if rows and not findings and not evidence.first(WriteError):
        limited = [_use(quota) for quota in rows if quota.soft or quota.hard]
        yield QUOTA_FINE.finding(
            f"Usage is within every quota shown, at {listed(limited[:2])}."
            if limited
            else "The limits shown are 0, which means that none is set here."
        )


def _judge_quota(evidence: Evidence, quota: Quota) -> Finding | None:
    files = quota.counts_files
    name = f" {quoted(quota.owner)}" if quota.owner else ""
    who = "You are" if quota.owner_kind == "user" else f"The {quota.owner_kind}{name} is"
    what = "quota on the number of files (inodes)" if files else "quota on disk space"
    what += f" on {quoted(quota.filesystem)}" if quota.filesystem else ""
    limits = {"used": quota.used, "soft limit": quota.soft, "hard limit": quota.hard}
    shown = [", ".join(f"{label} {_amount(value, files)}" for label, value in limits.items() if value)]
    fix = _in(quota.filesystem, _FREE_FILES if files else _FREE_BYTES)
    if quota.owner_kind != "user":
        fix = Fix(
            f"Everyone in the {quota.owner_kind} shares this quota, whatever their own. {fix.text}",
            fix.command,
        )
    over_soft = bool(quota.soft) and (
        quota.used > quota.soft or (quota.used == quota.soft and bool(quota.grace))
    )
    excess = f"Free more than {_amount(quota.used - quota.soft, files)} to get under the soft limit. "
    if over_soft:
        fix = Fix(excess + fix.text, fix.command)
    if quota.hard and quota.used + quota.in_doubt >= quota.hard:
        doubt = (
            f" GPFS also counts {_amount(quota.in_doubt, files)} in doubt." if quota.used < quota.hard else ""
        )
        expired = " The grace period has expired too." if over_soft and quota.grace == "expired" else ""
        return QUOTA_FULL.finding(
            f"{who} at the hard limit of the {what}: {_use(quota)}.{doubt}{expired} "
            f"{'New files' if files else 'Writes'} fail with `Disk quota exceeded`.",
            shown,
            fix,
        )
    if over_soft and quota.grace == "expired":
        return QUOTA_FULL.finding(
            f"{who} over the {what}, at {_use(quota)}, and the grace period has expired. The soft limit is "
            f"now enforced, so {'new files' if files else 'writes'} fail with `Disk quota exceeded`.",
            shown,
            fix,
        )
    if over_soft:
        left = f", in {quoted(quota.grace)}" if quota.grace else ""
        return QUOTA_GRACE.finding(
            f"{who} over the soft limit of the {what}: {_use(quota)}. Writes still work, but will fail when "
            f"the grace period ends{left}.",
            shown,
            fix,
        )
    if _share(quota) and _share(quota) >= evidence.thresholds.quota_note_percent:
        return QUOTA_NEAR.finding(f"{who} close to the {what}: {_use(quota)}.", shown, fix)
    return None


@check
def file_systems(evidence: Evidence) -> Iterator[Finding]:
    rows = [
        each for each in evidence.all(FileSystem) if not _ALWAYS_FULL.search(f"{each.device} {each.mount}")
    ]
    rows.sort(key=lambda each: -each.used_percent)
    tight = [each for each in rows if each.used_percent >= evidence.thresholds.disk_note_percent]
    for row in tight[:_MOST]:
        yield _tight(row, row.used_percent >= evidence.thresholds.disk_problem_percent)
    if rows and not tight and not evidence.first(WriteError):
        fullest = rows[0]
        yield DISK_FINE.finding(
            f"No file system shown is full: the fullest, {quoted(fullest.mount)}, is at "
            f"{fullest.used_percent:.0f}% with room for {_amount(fullest.free, fullest.counts_files)}. `df` "
            "does not show your own quota."
        )


def _tight(row: FileSystem, full: bool) -> Finding:
    # A small network mount is usually one person's or project's quota, shown as a file system.
    huge = not row.device.startswith("/dev/") and row.total >= (1e8 if row.counts_files else 50 * TIB)
    everyones = huge or row.mount in ("/", "/var") or bool(re.search(r"\[(?:OST|MDT)", row.mount))
    if everyones:
        fix = Fix(
            "Everyone shares it, so staff need to know. Meanwhile delete what you can, and write elsewhere."
        )
        if "[OST" in row.mount:
            fix = Fix(
                f"{fix.text} To spread new large files over several OSTs, use `lfs setstripe -c 8 DIR`."
            )
    elif row.mount == "/dev/shm":
        fix = _SHARED_MEMORY
    else:
        fix = (
            _FREE_FILES if row.counts_files else _MOVE_TMPDIR if _TEMPORARY.match(row.mount) else _FREE_BYTES
        )
    if row.mount == "/":
        fix = Fix(f"{fix.text} `/tmp` is often part of it, so set `TMPDIR` to scratch storage.")
    state = (
        ("out of inodes" if full else "short of inodes")
        if row.counts_files
        else ("full" if full else "nearly full")
    )
    effect = " No new file can be made, however many bytes are free." if row.counts_files and full else ""
    return (DISK_FULL if full else DISK_NEAR).finding(
        f"The file system at {quoted(row.mount)} is {state}: {row.used_percent:.0f}% used, with "
        f"{_amount(row.free, row.counts_files).removesuffix(' files')} of "
        f"{_amount(row.total, row.counts_files)} left.{effect}"
        + (" Writes fail with `No space left on device`." if full and not row.free else ""),
        fix=fix,
        needs_staff=full and everyones,
    )


@check
def write_errors(evidence: Evidence) -> Iterator[Finding]:
    errors = evidence.all(WriteError)
    if not errors:
        return
    # A subject line often repeats the error, without the program's name before it.
    error = max(errors, key=lambda each: (bool(each.path), bool(_PRINTED.search(each.line))))
    here_document = "temp file for here-document" in error.line  # bash keeps these in TMPDIR
    unnamed = "A write to the temporary directory" if here_document else "A write"
    target = f"Writing {quoted(error.path)}" if error.path else unnamed
    context = error.path or error.line
    variable = next((name for pattern, name in _CACHES.items() if re.search(pattern, context, re.I)), None)
    move = (
        f" To keep this cache out of your home directory, point {variable} at scratch storage."
        if variable
        else ""
    )
    shown = [quoted(error.line, 200)]
    if error.over_quota:
        others = (
            " The figures that you pasted have room, so look at your group's or project's quota, and at "
            "inodes."
            if evidence.first(Quota) or evidence.first(FileSystem)
            else ""
        )
        if not error.path and not variable:
            move = (
                " If your project has room, suspect your home: programs cache downloads there, mostly in "
                "`~/.cache`. Move that folder and leave a link to it (`ln -s`)."
            )
        yield QUOTA_ERROR.finding(
            f"{target} failed because a disk quota is used up: yours or your group's, on space or on the "
            f"number of files (inodes).{others}",
            shown,
            Fix(
                "See which limit it is with `quota -s` (`lfs quota -h -u $USER DIR` on Lustre, `mmlsquota` "
                f"on GPFS). Then delete files or move them to project storage (scratch is often purged).{move}",
                _in(error.path, _FREE_BYTES).command,
            ),
        )
        return
    fix = Fix(
        "Check both space and inodes, then delete files or write elsewhere. If it is full and others share "
        "it, your own files may be a small part: send staff this output. If it has room, the program may "
        f"have been filling `/tmp`: point `TMPDIR` at scratch storage.{move}",
        "df -h DIR /tmp; df -i DIR /tmp",
    )
    if _TEMPORARY.match(error.path) or here_document:
        fix = Fix(_MOVE_TMPDIR.text + (f" Also set {variable}." if variable else ""), _MOVE_TMPDIR.command)
    if messages(evidence, "contained-detail") and re.match(r"$|/(?:tmp|var/tmp|home)\b", error.path):
        fix = _CONTAINED
    yield SPACE_ERROR.finding(
        f"{target} failed with no space left on the device: that file system is full, or out of inodes.",
        shown,
        _SHARED_MEMORY if error.path.startswith("/dev/shm") else fix,
    )
