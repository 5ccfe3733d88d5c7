# Calls a Python solution. See ../function-runner.ts.
import __future__
import ast
import json
import linecache
import os
import sys
import threading
import traceback
import types

STACK_BYTES = 2**29
RECURSION_LIMIT = 100_000

copy, path, mark, takes = sys.argv[1:]
folder, name = os.path.split(path)
calls, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w", encoding="utf-8")
for descriptor in (0, 1):
    os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
sys.argv, sys.path[0] = [path], folder
with open(copy, encoding="utf-8") as file:
    source = file.read()
linecache.cache[name] = (len(source), None, source.splitlines(True), name)
passed_over = []


def describe(error):
    trace = error.__traceback__
    while trace and trace.tb_frame.f_globals is globals():
        trace = trace.tb_next
    return "".join(traceback.format_exception(type(error), error, None if isinstance(error, SyntaxError) else trace))


def calls_solution(statement):
    """Whether it is a try-out at the top of the script, which may hang, and would leave its traces in the globals."""
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
        return False
    callees = [node.func for node in ast.walk(statement) if isinstance(node, ast.Call)]
    return any(getattr(callee, "id", None) == "solution" or getattr(callee, "attr", None) == "solution" for callee in callees)


def compile_statements():
    body = ast.parse(source, name).body
    futures = [alias.name for node in body if getattr(node, "module", None) == "__future__" for alias in node.names]
    flags = sum(getattr(__future__, future).compiler_flag for future in set(futures))
    return [compile(ast.Module([node], []), name, "exec", flags) for node in body if not calls_solution(node)]


def load(statements):
    """Gives a function that gives the solution. A statement that fails, such as input(), is passed over."""
    for key, module in list(sys.modules.items()):
        if os.path.dirname(getattr(module, "__file__", None) or "") == folder:
            del sys.modules[key]
    module = sys.modules["gridsolve_solution"] = types.ModuleType("gridsolve_solution")
    module.__file__ = path
    passed_over.clear()
    for statement in statements:
        try:
            exec(statement, vars(module))
        except BaseException as error:
            passed_over.append(describe(error))
    if callable(vars(module).get("solution")):
        return lambda: module.solution
    for holder in vars(module).values():
        if isinstance(holder, type) and callable(getattr(holder, "solution", None)):
            return lambda: holder().solution
    sys.exit("There is no function called solution.")


def as_json(answer):
    """NumPy's numbers and arrays have tolist()."""
    return json.dumps(answer, default=lambda value: value.tolist() if hasattr(value, "tolist") else {"python": repr(value)})


def serve():
    try:
        statements = compile_statements()
        solution = load(statements)
        print("\n" + mark, file=replies, flush=True)
        for line in calls:
            start, *boards = [word.split(",") for word in line.split()]
            if start == ["fresh"]:
                solution = load(statements)
            args = [boards] if takes == "list" else [len(boards[0]), len(boards[0][0]), boards[0]]
            print("\n" + mark + as_json(solution()(*args)), file=replies, flush=True)
    except BaseException as error:
        earlier = "".join("\nBefore that, at the top of the file:\n" + text for text in passed_over)
        os.write(2, (describe(error) + earlier).encode(errors="replace"))
        os._exit(1)
    os._exit(0)


sys.setrecursionlimit(RECURSION_LIMIT)
threading.stack_size(STACK_BYTES)
threading.Thread(target=serve).start()
