# Calls a Python solution, in a new namespace each time so that nothing carries over. See ../driven.ts.
import os
import sys

mark, takes_list = sys.argv[1:3]
calls, replies = sys.stdin, os.fdopen(os.dup(1), "w", encoding="utf-8")
sys.stdin, sys.stdout = open(os.devnull), open(os.devnull, "w", encoding="utf-8")
with open("solution.py", encoding="utf-8") as file:
    code = compile(file.read(), "solution.py", "exec")


def load():
    names = {"__name__": "solution"}
    exec(code, names)
    return names["solution"] if "solution" in names else sys.exit("There is no function called solution.")


load()
print("\n" + mark, file=replies, flush=True)
for line in calls:
    boards = [board.split(",") for board in line.split()]
    args = [boards] if takes_list else [len(boards[0]), len(boards[0][0]), boards[0]]
    print("\n" + mark + str(load()(*args)), file=replies, flush=True)
