"""A small outside agent. Try: evocard tournament 'exec:python3 examples/bot.py' random"""
import json
import sys


def appeal(move: str, hand: list[dict]) -> int:
    """Dear cards first, then blows at the enemy hero; nothing is aimed at our own side."""
    kind, *rest = move.split()
    if ">f" in move or kind == "mulligan":
        return -1
    if kind == "play":
        return 10 + hand[int(rest[0])]["cost"]
    return 0 if kind == "end" else 1 + move.endswith(">eh")


for line in sys.stdin:
    request = json.loads(line)
    me = request["position"]["players"][request["position"]["active"]]
    print(max(request["legal"], key=lambda move: appeal(move, me["hand"])), flush=True)
