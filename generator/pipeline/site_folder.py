"""The output folder: whether it is ours, and how to change it so that every page is whole at every moment.

Its `.callaudit/` folder is kept by users for good, and travels with the site into git and onto other machines:

    format    the number 1 and a newline
    files     the paths that we wrote and may therefore delete, sorted, one a line
    lock      empty; locked while a build runs
    staging/  there only while a build runs, or after one was killed
"""

import os
import posixpath
import shutil
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from generator.errors import CallauditError
from generator.pipeline.checksums import checksum_file
from generator.pipeline.site_files import CHECKSUMS, MARKER, could_be_ours, read_plain_file
from generator.pipeline.staging import Draft, Staged, Stager, writing_to

FORMAT = 1
_FORMAT_FILE = f"{MARKER}/format"
_LIST = f"{MARKER}/files"
_LOCK = f"{MARKER}/lock"
_STAGING = f"{MARKER}/staging"


@contextmanager
def claim(out: Path, inputs: Iterable[Path]) -> Iterator["SiteFolder"]:
    """Holds the folder for one build. If a first build comes to nothing, the folder is left as it was found."""
    root = Path(os.path.realpath(out))
    with writing_to(out):
        _refuse_if_it_holds(root, out, inputs)
        _refuse_if_foreign(root, out)
        made = [folder for folder in (root / MARKER, root, *root.parents) if not folder.exists()]
        (root / MARKER).mkdir(parents=True, exist_ok=True)
        lock = _lock(root, out)
    try:
        yield SiteFolder(root)
    finally:
        # Whatever stays behind, the next build clears.
        shutil.rmtree(root / _STAGING, ignore_errors=True)
        if made and not (root / _LIST).exists():
            _unmake(root, made)
        lock.release()


def _refuse_if_it_holds(root: Path, out: Path, inputs: Iterable[Path]) -> None:
    for path in inputs:
        if str(path) != "-" and Path(os.path.realpath(path)).is_relative_to(root):
            raise CallauditError(
                f"{out} holds the input, so publishing it would publish unmasked calls. Choose another folder with -o."
            )


def _refuse_if_foreign(root: Path, out: Path) -> None:
    if not root.exists():
        return
    if not root.is_dir():
        raise CallauditError(f"{out} is a file, and a site needs a folder. Choose another with -o.")
    names = [path.name for path in root.iterdir()]
    if names and (not (root / MARKER).is_dir() or (root / MARKER).is_symlink()):
        raise CallauditError(
            f"{out} is not empty and is not a callaudit site, so it was left alone. Choose a new or empty folder."
        )
    stated = read_plain_file(root / _FORMAT_FILE)
    # A build that was killed early leaves no format, and an unclean shutdown may leave an empty one.
    if stated and stated.strip() != b"%d" % FORMAT:
        raise CallauditError(
            f"{out} was built by a newer callaudit, in a format that this one does not know. "
            "Upgrade callaudit, or choose another folder."
        )


def _lock(root: Path, out: Path) -> FileLock:
    if (root / _LOCK).is_symlink():
        raise _linked(root / _LOCK)
    lock = FileLock(root / _LOCK)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise CallauditError(f"Another build is writing to {out}. Try again when it has finished.") from None
    return lock


def _unmake(root: Path, made: Sequence[Path]) -> None:
    # This is tidying only, and must not hide the error that led here.
    with suppress(OSError):
        for path in (_FORMAT_FILE, _LOCK):
            (root / path).unlink(missing_ok=True)
        for folder in made:
            folder.rmdir()


def _linked(path: Path) -> CallauditError:
    return CallauditError(f"{path} is a symbolic link, and callaudit writes through none. Remove it, and build again.")


class SiteFolder:
    """A folder that is ours, and locked."""

    def __init__(self, root: Path) -> None:
        self.root = root
        staging = root / _STAGING
        # A cluster's workers may outlive a killed build. Under a new name, they cannot write into this one.
        self.stager = Stager(root, staging / os.urandom(8).hex())
        with writing_to(root):
            if staging.is_symlink() or staging.is_file():
                staging.unlink()
            shutil.rmtree(staging, ignore_errors=True)
            self.stager.area.mkdir(parents=True)
            self._replace(self.stager.stage([(_FORMAT_FILE, b"%d\n" % FORMAT)]).drafts)

    def publish(self, *groups: Staged) -> None:
        """Makes the site hold exactly these files. A group may link to itself and to those before it."""
        digests = {path: digest for group in groups for path, digest in group.files}
        drafts = [draft for group in groups for draft in group.drafts]
        drafts += self.stager.stage([(CHECKSUMS, checksum_file(digests))]).drafts
        current = {*digests, CHECKSUMS}
        earlier = self._listed()
        # Everything that needs room on the disk comes before the first change that a reader could see.
        extended = [self._list_draft(earlier | current)] if current - earlier else []
        final = [self._list_draft(current)] if earlier - current else []
        with writing_to(self.root):
            self._refuse_obstacles(current, drafts)
            self._replace(extended)
            for folder in _folders_of(draft.path for draft in drafts):
                (self.root / folder).mkdir(exist_ok=True)
            self._replace(drafts)
            self._delete(earlier - current)
            self._replace(final)

    def _listed(self) -> set[str]:
        lines = (read_plain_file(self.root / _LIST) or b"").decode(errors="replace").splitlines()
        return set(filter(could_be_ours, lines))

    def _list_draft(self, paths: Collection[str]) -> Draft:
        # Any other file that a power cut spoils is found by its digest, but this one cannot be made again.
        return self.stager.draft(_LIST, "".join(f"{path}\n" for path in sorted(paths)).encode(), durable=True)

    def _refuse_obstacles(self, paths: Iterable[str], drafts: Iterable[Draft]) -> None:
        for folder in _folders_of(paths):
            if (self.root / folder).is_symlink():
                raise _linked(self.root / folder)
        for draft in drafts:
            target = f"{self.root}/{draft.path}"
            if os.path.isdir(target) and not os.path.islink(target):  # noqa: PTH112, PTH114 (once for every page)
                raise CallauditError(f"{target} is a folder, where the site needs a file. Move it, and build again.")

    def _replace(self, drafts: Iterable[Draft]) -> None:
        for draft in drafts:
            os.replace(f"{self.stager.area}/{draft.name}", f"{self.root}/{draft.path}")  # noqa: PTH105 (as above)

    def _delete(self, paths: Collection[str]) -> None:
        real_folders = {""}
        for folder in _folders_of(paths):
            if posixpath.dirname(folder) in real_folders and _is_real_folder(self.root / folder):
                real_folders.add(folder)
        # Pages go before the downloads that they link to.
        for path in sorted(paths):
            target = self.root / path
            if posixpath.dirname(path) in real_folders and os.path.lexists(target) and not _is_real_folder(target):
                target.unlink()
        for folder in sorted(real_folders - {""}, reverse=True):
            if not any((self.root / folder).iterdir()):
                (self.root / folder).rmdir()


def _is_real_folder(path: Path) -> bool:
    return os.path.isdir(path) and not path.is_symlink()  # noqa: PTH112 (Path.is_dir raises on a name that is too long)


def _folders_of(paths: Iterable[str]) -> list[str]:
    """Every folder on the way to these files, parents first."""
    folders: set[str] = set()
    for path in paths:
        while (path := path.rpartition("/")[0]) and path not in folders:
            folders.add(path)
    return sorted(folders)
