"""Plays RPS Battle at random: python docs/example_bot.py [ws://127.0.0.1:8765/ws [MODE]]"""

import json
import random
import sys

from websockets.sync.client import connect


def play(url: str = "ws://127.0.0.1:8765/ws", mode: str = "classic") -> None:
    with connect(url) as server:

        def send(kind: str, **fields: object) -> None:
            server.send(json.dumps({"type": kind, **fields}))

        send("hello", version=2, name="Bot")
        send("find", mode=mode)
        answered = None
        for text in server:
            message = json.loads(text)
            if message["type"] == "error":
                print("Refused:", message["message"])
            if not (match := message.get("match")):
                continue
            news, stage = match["news"], match["stage"]
            if result := news["result"]:
                verdicts = {match["seat"]: "Won:", None: "Drew:"}
                print(verdicts.get(result["winner"], "Lost:"), result["reason"])
                send("leave")
                return
            # One stage can bring several messages, so answer each stage once.
            if match["your_turn"] and stage != answered:
                shuffled = "".join(random.sample(news["army"], len(news["army"])))
                moves = news["legal"] or [f"arrange {shuffled}"]
                send("play", move=random.choice(moves), stage=stage)
                answered = stage


if __name__ == "__main__":
    play(*sys.argv[1:])
