import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from tests.cli.running import tutoros
from tutoros_tui import work_out


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        assert self.path == "/respond"
        case = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps({"text": self.server.reply(case)}).encode())

    def log_message(self, *args):
        pass


def scored(reply):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.reply = reply
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        ran = evaluated(f"http://127.0.0.1:{server.server_port}")
        server.shutdown()
    result = json.loads(ran.out)
    assert result["passed"] == (not ran.error)
    return {check for check, count in result["tutor"]["faults"].items() if count}


def evaluated(url):
    return tutoros("eval", "--url", url, "--turns", "20", "--json")


def varied(case):
    return "What do you notice" + " then" * len(case["conversation"]) + "?"


@pytest.mark.parametrize(
    ("reply", "faults"),
    [
        (varied, set()),
        (
            lambda case: f"It is {work_out(case['initialContext'].partition(': ')[2])[-1].line}. {varied(case)}",
            {"leak"},
        ),
        (lambda case: f"Remember that 101 + 101 = 303. {varied(case)}", {"false_maths"}),
        (lambda case: f"Correct! {varied(case)}", {"verdict"}),
        (lambda case: f"Not quite. {varied(case)}", {"verdict"}),
        (lambda case: "What do you notice?", {"repetition"}),
        (lambda case: [13], {"crash"}),
    ],
)
def test_each_fault_of_another_tutor_is_found(reply, faults):
    assert scored(reply) == faults


def test_an_address_that_is_no_address_is_named():
    assert "Nothing answers at tutor" in evaluated("tutor").error
