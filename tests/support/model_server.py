"""A loopback server that speaks OpenAI's chat completions."""

import json
import math
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@contextmanager
def model_server(answer):
    """Yields the base URL. `answer` takes a request, and gives an HTTP status or the arguments of `chat`."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            outcome = answer(request) if self.path == "/v1/chat/completions" else 404
            status, body = (
                (outcome, {"error": {"message": "no"}}) if isinstance(outcome, int) else (200, chat(*outcome))
            )
            data = json.dumps(body).encode()
            self.send_response(status)
            for header in (("Content-Type", "application/json"), ("Content-Length", len(data)), ("retry-after-ms", 1)):
                self.send_header(*header)
            with suppress(ConnectionError):  # a client that was killed
                self.end_headers()
                self.wfile.write(data)

        def do_GET(self):
            self.send_error(404)

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1"
        finally:
            server.shutdown()


def chat(text, finish_reason, tokens=()):
    """Each token is its alternatives with their probabilities, the chosen one first."""
    choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": finish_reason}
    if tokens:
        listed = [[{"token": each, "logprob": math.log(p)} for each, p in token.items()] for token in tokens]
        choice["logprobs"] = {"content": [top[0] | {"top_logprobs": top} for top in listed]}
    usage = {"prompt_tokens": 7, "completion_tokens": 2, "total_tokens": 9}
    return {"id": "1", "object": "chat.completion", "created": 0, "model": "m", "choices": [choice], "usage": usage}
