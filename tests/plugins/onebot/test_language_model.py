"""The real process, with the three settings pointing at a stand-in for a language model."""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from tests.support.language_model import PREFIX, completion, reworded

KEY = "sk-not-for-the-log"


class Model(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        asked = (self.path, self.headers["Authorization"], request["model"])
        self.send_response(200 if asked == ("/v1/chat/completions", f"Bearer {KEY}", "small") else 400)
        self.end_headers()
        self.wfile.write(json.dumps(completion(reworded(request["messages"][-1]["content"]))).encode())


@pytest.fixture
def model_url():
    with ThreadingHTTPServer(("127.0.0.1", 0), Model) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/v1"
        server.shutdown()


async def test_a_computers_speech_reaches_the_group_in_the_models_words(venue, model_url):
    club = await venue(FAGUAN_MODEL_URL=model_url, FAGUAN_MODEL="small", FAGUAN_MODEL_KEY=KEY)
    people = club.recruit(3)
    await club.say(club.judge, "/开局 2.0 人数=12")
    for person in people:
        await club.say(person, "/报名")
    for line in ("/补位", "/开始", "/下一阶段"):
        await club.say(club.judge, line)
    for person in people:
        await club.say(person, "我是警察，12号查杀，今天投12号")
    await club.qq.expect(club.group, PREFIX, since=0)
    assert KEY not in club.bot.log
    await club.say(club.judge, "/暂停")
    await club.assert_export_replays()
