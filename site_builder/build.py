"""A build, from start to finish: load, compute, render, write."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from site_builder.common.cache import CACHE_FOLDER, Cache
from site_builder.common.errors import Problem, SiteError
from site_builder.common.files import CODE_FOLDERS, stamp, walk
from site_builder.common.toolchain import open_cache
from site_builder.common.workers import Workers
from site_builder.compute import compute
from site_builder.content.config import load_config, require_site
from site_builder.content.links import Links
from site_builder.content.site import TIMINGS_FILE, Site, load_site
from site_builder.content.sources import Sources
from site_builder.content.theme import Templates, is_markup
from site_builder.output import outputs
from site_builder.output.destination import check_destination, sole_use_of
from site_builder.output.edition import Edition
from site_builder.output.writer import clashes, write


@dataclass(frozen=True)
class Built:
    site: Site
    files: int
    changed: int

    def warnings(self, folder: Path) -> str:
        """A line for each, with its path from that folder."""
        found = SiteError(*self.site.warnings).sorted_under(self.site.root).relative_to(folder)
        return found and f"{found}\n"


def build(
    root: Path,
    out: Path,
    *,
    base_url: str | None = None,
    drafts: bool = False,
    cache_folder: Path | None = None,
) -> Built:
    """Write the site, or raise a SiteError with all its problems and leave the output alone."""
    root, out = root.resolve(), out.resolve()
    require_site(root)
    cache_folder = cache_folder or root / CACHE_FOLDER
    check_destination(out, root, cache_folder)
    with sole_use_of(out), _cache_that_distrusts_edits(root, cache_folder) as cache:
        return _build(root, out, base_url, drafts, cache)


def _build(root: Path, out: Path, base_url: str | None, drafts: bool, cache: Cache) -> Built:
    problems: list[Problem] = []
    config = load_config(root, problems)
    config = replace(config, base_url=base_url or config.base_url)
    templates = Templates(root / "templates", cache)

    with Workers() as workers:
        site = load_site(root, config, drafts, cache, workers, problems)
        computed = compute(site, templates, cache, workers, problems)

    sources = Sources(site.code_root)
    links = Links(site, sources, computed.anchors)
    targets = {document: links.resolve(document, problems) for document in site.documents}
    files = outputs(Edition(site, templates, sources, computed, targets, cache))
    problems += clashes(files)
    try:
        if problems:
            raise SiteError(*problems, *site.warnings)
        return Built(site, len(files), write(files, out, cache))
    except SiteError as error:
        raise error.sorted_under(root) from None


@contextmanager
def _cache_that_distrusts_edits(root: Path, folder: Path) -> Iterator[Cache]:
    """Workers read these files after the keys are made from them.

    If one is saved in between, what comes of its new text is kept under the key of its old.
    """

    def stamps() -> dict[str, str]:
        files = [path for name in ("engines", *CODE_FOLDERS) for _, path in walk(root / name)]
        files += [path for name, path in walk(root / "templates") if is_markup(name)]
        return {path: stamp(path) for path in [*files, str(root / "content" / TIMINGS_FILE)]}

    cache, before = open_cache(folder), stamps()
    unfinished = f"the files that an unfinished build of {root.resolve()} began with"
    if cache.get(unfinished) not in (None, before):  # the last build was killed, and never looked
        cache.break_seal()
        cache = open_cache(folder)
    cache.put(unfinished, before)
    try:
        yield cache
    finally:
        if stamps() != before:
            cache.break_seal()
        cache.put(unfinished, None)
