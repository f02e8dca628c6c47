"""A loopback server that speaks the Hub's routes for one dataset repository, `team/steer`."""

import base64
import hashlib
import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, unquote, urlsplit

from huggingface_hub import constants

REPO = "team/steer"
TOKEN = "hf_dummy_secret"


def sha256(content):
    return hashlib.sha256(content).hexdigest()


def point_client_at(url, monkeypatch):
    """The client reads HF_ENDPOINT once, on import."""
    monkeypatch.setenv("HF_ENDPOINT", url)
    monkeypatch.setattr(constants, "ENDPOINT", url)
    monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", url + "/{repo_id}/resolve/{revision}/{filename}")


class Refusal(Exception):
    def __init__(self, status, message="", **headers):
        self.status, self.headers = status, {name.replace("_", "-"): value for name, value in headers.items()}
        self.headers |= {"X-Error-Message": message} if message else {}
        self.body = json.dumps({"error": message}).encode()


def refuse(status, message="", **headers):
    def fault(handle):
        raise Refusal(status, message, **headers)

    return fault


class Hub(ThreadingHTTPServer):
    """`faults` maps a route's name to what happens on its next calls: each is a function of the normal handling."""

    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.private = False  # before the repository exists, its owner's default
        self.tags = set()
        self.commits, self.refs, self.blobs, self.faults, self.writes = {}, {}, {}, {}, []
        self.stopping = threading.Event()

    def handle_error(self, request, client_address):
        """A client that gave up has closed its socket."""

    def files(self, revision="main"):
        return self.commits[self.resolve(revision)]

    def resolve(self, revision):
        if not self.refs:
            raise Refusal(404, X_Error_Code="RepoNotFound")
        if self.refs.get(revision, revision) not in self.commits:
            raise Refusal(404, X_Error_Code="RevisionNotFound")
        return self.refs.get(revision, revision)

    def add_commit(self, files, branch="main"):
        oid = f"{len(self.commits) + 1:040x}"
        self.commits[oid], self.refs[branch] = files, oid
        return oid

    def whoami(self, body):
        return {"name": "team", "type": "user", "auth": {}}

    def validate(self, body):
        return {"errors": [], "warnings": []}

    def create(self, body):
        if self.refs:
            raise Refusal(409)
        if visibility := json.loads(body).get("visibility"):
            self.private = visibility == "private"
        self.add_commit({".gitattributes": b""})
        return {"url": f"{self.url}/datasets/{REPO}"}

    def info(self, body, revision="main"):
        siblings = [{"rfilename": path, **self._entry(path, data)} for path, data in self.files(revision).items()]
        return {"id": REPO, "sha": self.resolve(revision), "private": self.private, "siblings": siblings}

    def _entry(self, path, data):
        lfs = {"size": len(data), "sha256": sha256(data), "oid": sha256(data), "pointerSize": 130}
        return {"size": len(data), "oid": sha256(data)[:40], "lfs": lfs if path.endswith(".parquet") else None}

    def _tree(self, revision):
        files = self.files(revision)
        folders = {path[: found.start()] for path in files for found in re.finditer("/", path)}
        entries = [{"type": "file", "path": path, **self._entry(path, data)} for path, data in files.items()]
        return entries + [{"type": "directory", "path": path, "oid": "0" * 40} for path in folders]

    def tree(self, body, revision, path=""):
        prefix = f"{path}/" if path else ""
        within = [entry for entry in self._tree(revision) if entry["path"].startswith(prefix)]
        if not within:
            raise Refusal(404, X_Error_Code="EntryNotFound")
        return [entry for entry in within if b"recursive" in body or "/" not in entry["path"].removeprefix(prefix)]

    def paths(self, body, revision):
        return [entry for entry in self._tree(revision) if entry["path"] in parse_qs(body.decode())["paths"]]

    def download(self, body, revision, path):
        if path not in self.files(revision):
            raise Refusal(404, X_Error_Code="EntryNotFound", X_Repo_Commit=self.resolve(revision))
        data = self.files(revision)[path]
        headers = {"ETag": f'"{sha256(data)}"', "X-Repo-Commit": self.resolve(revision)}
        # Xet is offered but not served, so a client that takes it up fails.
        xet = {"X-Xet-Hash": sha256(data), "X-Xet-Refresh-Route": f"{self.url}{API}/xet-read-token/main"}
        return data, headers | (xet if path.endswith(".parquet") else {})

    def preupload(self, body, revision):
        paths = [file["path"] for file in json.loads(body)["files"]]
        modes = {path: "lfs" if path.endswith(".parquet") else "regular" for path in paths}
        return {"files": [{"path": path, "uploadMode": mode, "shouldIgnore": False} for path, mode in modes.items()]}

    def batch(self, body):
        objects = json.loads(body)["objects"]
        return {"objects": [{**o, "actions": {"upload": {"href": f"{self.url}/blobs/{o['oid']}"}}} for o in objects]}

    def upload(self, body, oid):
        self.blobs[sha256(body)] = body
        return {}

    def commit(self, body, branch):
        header, *operations = map(json.loads, body.splitlines())
        if header["value"]["parentCommit"] != self.refs[branch]:
            raise Refusal(412)
        files = dict(self.files(branch))
        for kind, value in ((operation["key"], operation["value"]) for operation in operations):
            if kind == "deletedFile":
                del files[value["path"]]
            else:
                files[value["path"]] = (
                    self.blobs[value["oid"]] if "oid" in value else base64.b64decode(value["content"])
                )
        oid = self.add_commit(files, branch)
        return {"commitOid": oid, "commitUrl": f"{self.url}/datasets/{REPO}/commit/{oid}"}

    def branch(self, body, name):
        self.refs[name] = self.resolve(json.loads(body)["startingPoint"])
        return {}

    def tag(self, body, revision):
        name = json.loads(body)["tag"]
        self.refs[name] = self.resolve(revision)
        self.tags.add(name)
        return {}

    def list_refs(self, body):
        listed = {"branches": [], "tags": [], "converts": []}
        for name, commit in self.refs.items():
            kind = "tags" if name in self.tags else "branches"
            listed[kind].append({"name": name, "ref": f"refs/{kind}/{name}", "targetCommit": commit})
        return listed


API = f"/api/datasets/{REPO}"
ROUTES = {
    "/api/whoami-v2": "whoami",
    "/api/validate-yaml": "validate",
    "/api/repos/create": "create",
    f"{API}(?:/revision/(.+))?": "info",
    f"{API}/refs": "list_refs",
    f"{API}/tree/([^/]+)(?:/(.+))?": "tree",
    f"{API}/paths-info/(.+)": "paths",
    f"{API}/preupload/(.+)": "preupload",
    f"{API}/commit/(.+)": "commit",
    f"{API}/branch/(.+)": "branch",
    f"{API}/tag/(.+)": "tag",
    f"/datasets/{REPO}/resolve/([^/]+)/(.+)": "download",
    f"/datasets/{REPO}.git/info/lfs/objects/batch": "batch",
    "/blobs/(.+)": "upload",
}


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *arguments):
        pass

    def do_GET(self):
        try:
            result, status = self._handle(), 200
            data, headers = result if isinstance(result, tuple) else (json.dumps(result).encode(), {})
        except Refusal as refusal:
            data, headers, status = refusal.body, refusal.headers, refusal.status
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(data)}.items():
            self.send_header(name, str(value))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(data)

    do_HEAD = do_POST = do_PUT = do_GET

    def _handle(self):
        hub, url = self.server, urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if "recursive=true" in url.query.lower():
            body = b"recursive"
        if self.headers.get("Authorization", f"Bearer {TOKEN}") != f"Bearer {TOKEN}":
            raise Refusal(401)
        for pattern, name in ROUTES.items():
            if found := re.fullmatch(pattern, url.path):
                if self.command in ("POST", "PUT") and name != "paths":
                    hub.writes.append(name)
                arguments = [unquote(group) for group in found.groups() if group]
                fault = hub.faults[name].pop(0) if hub.faults.get(name) else lambda handle: handle()
                return fault(lambda name=name, arguments=arguments: getattr(hub, name)(body, *arguments))
        raise Refusal(404)
