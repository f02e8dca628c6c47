"""Publishes a dataset to the Hub in one commit."""

import re
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import huggingface_hub as hub
from huggingface_hub.errors import RepositoryNotFoundError, RevisionNotFoundError
from huggingface_hub.utils import build_hf_headers, hf_raise_for_status  # type: ignore[attr-defined]

from autosteer.engine.errors import AutosteerError
from autosteer.engine.limits import expect_size
from autosteer.release.hub_client import with_retries
from autosteer.release.manifest import (
    CARD,
    DOCUMENTS,
    MANIFEST,
    ElementRecord,
    Manifest,
    data_files,
    dataset_digest,
    parse_manifest,
    read_manifest,
)
from autosteer.release.reading import data_file
from autosteer.release.sources import REPOSITORY_ID
from autosteer.release.stored_cards import Card, read_card


@dataclass(frozen=True)
class Remote:
    head: str | None  # None if there is no repository
    has_branch: bool  # if not, the rest describes the default branch, where it would start
    private: bool
    files: dict[str, str | None]  # with the SHA-256 where the Hub gives one
    manifest: Manifest
    card: Card | None


@dataclass(frozen=True)
class Changes:
    added: list[str]  # elements
    replaced: list[str]
    removed: list[str]
    missing_documents: list[str]
    changed_documents: list[str]

    def __bool__(self) -> bool:
        return any(vars(self).values())


def _tag_is_branch(name: str) -> AutosteerError:
    return AutosteerError(f"{name} is a branch, so it cannot also be a tag; give --tag another name")


class Push:
    def __init__(self, folder: Path, repo_id: str, revision: str | None, tag: str | None, private: bool) -> None:
        """Reads the folder and looks at the Hub. Nothing is sent before `send`."""
        if not re.fullmatch(REPOSITORY_ID, repo_id):
            raise AutosteerError(f"{repo_id!r} is not a repository id, which reads owner/name")
        if tag and tag in (revision, hub.constants.DEFAULT_REVISION):
            raise _tag_is_branch(tag)
        absent, card = [name for name in DOCUMENTS if not (folder / name).is_file()], read_card(folder)
        if absent or card is None:
            raise AutosteerError(f"{folder} has no {absent[0]}; make the dataset with `autosteer build`")
        self._folder, self._repo_id, self._revision, self._tag, self._private = folder, repo_id, revision, tag, private
        self._manifest, self._card = read_manifest(folder) or {}, card
        self._api = hub.HfApi()
        if hub.get_token():
            # The Hub answers a bad token and a missing repository alike, so ask about the token first.
            with_retries(self._api.whoami)
        self.remote = with_retries(self._look)
        self.changes = self._compare(self.remote)
        self._refuse_conflicts()

    def send(self) -> str:
        """Returns the commit that now holds the dataset."""
        if not hub.get_token():
            raise AutosteerError("no Hub token was found; run `hf auth login`, or set HF_TOKEN")
        head = with_retries(self._commit)
        if self._tag:
            with_retries(lambda: self._put_tag(head))
        return head

    def _look(self) -> Remote:
        has_branch = True
        try:
            try:
                info = self._api.dataset_info(self._repo_id, revision=self._revision, files_metadata=True)
            except RevisionNotFoundError:
                has_branch = False
                info = self._api.dataset_info(self._repo_id, files_metadata=True)
        except RepositoryNotFoundError:
            return Remote(head=None, has_branch=False, private=self._private, files={}, manifest={}, card=None)
        files = {file.rfilename: file.lfs.sha256 if file.lfs else None for file in info.siblings or ()}
        with TemporaryDirectory() as copy:
            for file in info.siblings or ():
                if file.rfilename in (MANIFEST, CARD, "elements.jsonl"):
                    expect_size(f"{self._repo_id}/{file.rfilename}", file.size or 0)
                    Path(copy, file.rfilename).write_bytes(self._fetch(file.rfilename, info.sha))
            stored = Path(copy, MANIFEST)
            manifest = parse_manifest(stored.read_bytes(), f"{self._repo_id}/{MANIFEST}") if stored.exists() else {}
            card = read_card(Path(copy), f"{self._repo_id}/{CARD}")
        return Remote(info.sha, has_branch, bool(info.private), files, manifest, card)

    def _fetch(self, name: str, revision: str | None) -> bytes:
        url = hub.hf_hub_url(self._repo_id, name, repo_type="dataset", revision=revision)
        response = hub.get_session().get(url, headers=build_hf_headers())
        hf_raise_for_status(response)
        return response.content

    def _compare(self, remote: Remote) -> Changes:
        """By the digests of the rows, so that a rebuild from a later commit is no change."""

        def is_current(name: str, record: ElementRecord) -> bool:
            intact = all(
                remote.files.get(data_file(name, split), "") in (stored.sha256, None)
                for split, stored in record.splits.items()
            )
            return intact and dataset_digest({name: record}) == dataset_digest({name: self._manifest[name]})

        return Changes(
            added=[name for name in self._manifest if name not in remote.manifest],
            replaced=[n for n, record in remote.manifest.items() if n in self._manifest and not is_current(n, record)],
            removed=[name for name in remote.manifest if name not in self._manifest],
            missing_documents=[name for name in DOCUMENTS if name not in remote.files],
            changed_documents=[CARD] if remote.card and self._card.over(remote.card).text != remote.card.text else [],
        )

    def _refuse_conflicts(self) -> None:
        remote = self.remote
        if self._private and not remote.private:
            raise AutosteerError(f"{self._repo_id} is already public, so --private would not keep this data private")
        strangers = set(data_files(self._manifest)) & remote.files.keys() - set(data_files(remote.manifest))
        if strangers:
            raise AutosteerError(
                f"{self._repo_id} has a {min(strangers)} that autosteer did not write; remove it first"
            )
        if remote.head and (self._tag or self._revision):
            # A revision's name alone doesn't tell a branch from a tag.
            refs = with_retries(lambda: self._api.list_repo_refs(self._repo_id, repo_type="dataset"))
            if self._tag and self._tag in {branch.name for branch in refs.branches}:
                raise _tag_is_branch(self._tag)
            if self._revision in {tag.name for tag in refs.tags}:
                raise AutosteerError(f"{self._revision} is a tag of {self._repo_id}, and --revision takes a branch")
        tagged = with_retries(self._tagged) if self._tag and remote.head else None
        if tagged and (self.changes or tagged != remote.head):
            raise AutosteerError(f"the tag {self._tag} already names another commit of {self._repo_id}")

    def _tagged(self) -> str | None:
        try:
            return self._api.dataset_info(self._repo_id, revision=self._tag).sha
        except RevisionNotFoundError:
            return None

    def _commit(self) -> str:
        remote = self._look()
        if remote.head is None:
            # False would override an organization's private default.
            self._api.create_repo(self._repo_id, repo_type="dataset", private=self._private or None)
            remote = self._look()
        if self._revision and not remote.has_branch:
            self._api.create_branch(self._repo_id, repo_type="dataset", branch=self._revision, revision=remote.head)
        if not self._compare(remote):
            return str(remote.head)
        moved = remote.head != self.remote.head if self.remote.head else remote.files.keys() - {".gitattributes"}
        if moved or (self._private and not remote.private):
            raise AutosteerError(
                f"someone else changed {self._repo_id} meanwhile; nothing was committed, so push again"
            )
        ours = [*data_files(self._manifest), *DOCUMENTS]
        stale = sorted(set(data_files(remote.manifest)) & remote.files.keys() - set(ours))
        commit = self._api.create_commit(
            self._repo_id,
            [
                *(hub.CommitOperationAdd(name, self._folder / name) for name in ours if name != CARD),
                hub.CommitOperationAdd(CARD, self._card.over(remote.card).text.encode()),
                *(hub.CommitOperationDelete(name) for name in stale),
            ],
            commit_message=f"Publish dataset {dataset_digest(self._manifest)}",
            repo_type="dataset",
            revision=self._revision,
            parent_commit=remote.head,
        )
        return commit.oid

    def _put_tag(self, head: str) -> None:
        if self._tagged() != head:
            self._api.create_tag(self._repo_id, repo_type="dataset", tag=str(self._tag), revision=head)
