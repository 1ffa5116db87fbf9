"""A loopback server that speaks both providers' protocols, and does as each test tells it."""

import json
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec
from threading import Event, Thread

import pytest


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append({"path": self.path, "headers": dict(self.headers), "body": body})
        content = body["messages"][-1]["content"]
        self.facts = json.loads(content if isinstance(content, str) else content[-1]["text"])
        self.server.called.set()
        with suppress(OSError):
            self.server.conduct(self)

    def answer(self, content, finish=None):
        text = content if isinstance(content, str) else json.dumps(content)
        if self.path == "/v1/messages":
            blocks = [{"type": "thinking", "thinking": "x = 13", "signature": ""}, {"type": "text", "text": text}]
            usage = {"input_tokens": 100, "output_tokens": 10}
            body = {"type": "message", "content": blocks, "stop_reason": finish or "end_turn", "usage": usage}
        else:
            assert self.path == "/v1/chat/completions"
            choice = {"message": {"role": "assistant", "content": text}, "finish_reason": finish or "stop"}
            body = {"choices": [choice], "usage": {"prompt_tokens": 100, "completion_tokens": 10}}
        self.raw(json.dumps(body).encode())

    def raw(self, body, status=200, **headers):
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *args):
        pass


class Model(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests, self.called, self.over = [], Event(), Event()
        self.behave()

    def behave(self, wording="No rush. {}", reply="A", intent="unclear", maths="", operation=""):
        """In `wording`, {} stands for the kernel's own words."""

        def conduct(call):
            if replies := call.facts.get("replies"):
                call.answer({"reply": reply, "wording": wording.replace("{}", replies.get(reply, replies["A"]))})
            elif "question" in call.facts:
                call.answer({"is_about_maths": "no", "answer": ""})
            else:
                call.answer({"intent": intent, "maths": maths, "operation": operation})

        self.conduct = conduct

    def says(self, *answers):
        """Each in turn, and the last from then on. Requests to word or read a message are left as they were."""
        left, usual = list(answers), self.conduct
        self.conduct = lambda call: (
            usual(call) if "message" in call.facts else call.answer(left.pop(0) if len(left) > 1 else left[0])
        )

    def stall(self):
        self.conduct = lambda call: self.over.wait(60)

    @property
    def received(self):
        return json.dumps([request["body"]["messages"] for request in self.requests], ensure_ascii=False)


@pytest.fixture
def model(request, monkeypatch):
    """The model that the settings name. Parametrise it indirectly to choose the provider."""
    if not all(map(find_spec, ("anthropic", "openai"))):
        pytest.skip("needs the llm extra")
    with Model() as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        server.provider = getattr(request, "param", "openai")
        monkeypatch.setenv("TUTOROS_MODEL", f"{server.provider}:made-up")
        monkeypatch.setenv("TUTOROS_MODEL_URL", server.url)
        monkeypatch.setenv("TUTOROS_MODEL_SECONDS", "60")
        yield server
        server.over.set()
        server.shutdown()


@pytest.fixture
def unaided():
    """What the tutor says to the same messages with no model."""
    from tutoros_tui import Tutor
    from tutoros_tui.llm.assistant import Advice

    def last_reply(problem, *messages):
        tutor = Tutor.for_problem(problem)
        return [tutor.say(message, Advice()).text for message in messages][-1]

    return last_reply
