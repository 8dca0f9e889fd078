"""What every later release must keep, as lines. `python -m tests.release.surface` pins them."""

import asyncio
import inspect
from dataclasses import asdict, fields
from pathlib import Path
from typing import get_args

from pydantic import AliasChoices, TypeAdapter
from typer.main import get_command

from campfire import agentplay, cli
from campfire.agentplay.gymnasium_env import MysteryEnv
from campfire.agentplay.mcp_server.server import create_server
from campfire.agentplay.pettingzoo_env import MysteryTable, SuspectRewards
from campfire.authoring.casefile.schema import json_schema
from campfire.config import Config
from campfire.stores import Collection, Counters
from campfire.web import pages
from campfire.web.app import create_app
from deploy.indexes import declared
from tests.release import outline, runs, source

SNAPSHOTS = Path(__file__).with_name("snapshots")


def leaves(command=None, words="campfire"):
    """Each command, by the words that run it."""
    command = command or get_command(cli.app)
    if not hasattr(command, "commands"):
        return {words: command}
    return {
        whole: leaf
        for name, inner in command.commands.items()
        for whole, leaf in leaves(inner, f"{words} {name}").items()
    }


def commands():
    for words, command in sorted(leaves().items()):
        yield words
        hints = inspect.signature(inspect.unwrap(command.callback), eval_str=True).parameters
        for it in command.params:
            name = "/".join(it.opts + it.secondary_opts)
            name = name.upper() if it.param_type_name == "argument" else name
            schema = TypeAdapter(_bare(hints[it.name].annotation)).json_schema()
            line = outline.field(name, schema | {"default": it.default}, it.required)
            yield f"{words} {line}" + (f", or ${it.envvar}" if it.envvar else "")


def _bare(annotation):
    return get_args(annotation)[0] if hasattr(annotation, "__metadata__") else annotation


def variables():
    """Each field of the configuration, by every variable that sets it."""
    for name, it in Config.model_fields.items():
        alias = it.validation_alias or f"CAMPFIRE_{name.upper()}"
        for variable in alias.choices if isinstance(alias, AliasChoices) else [alias]:
            yield variable, it


def settings():
    """Without their defaults, since models are retired and limits are tuned."""
    kinds = {name: TypeAdapter(it.annotation).json_schema() for name, it in variables()}
    return sorted(f"{name}: {outline.kind(schema)}" for name, schema in kinds.items())


def routes():
    """With what each takes and answers, events included. The studio's are private."""
    document = create_app(services=None).openapi()
    public = {path: it for path, it in document["paths"].items() if "/studio/" not in path}
    for path, methods in sorted(public.items()):
        for method, it in sorted(methods.items()):
            route, status = f"{method.upper()} {path}", min(it["responses"])
            yield f"{route} -> {status}"
            for content in it["responses"][status].get("content", {}).values():
                yield f"{route} answer: {outline.kind(content['schema'])}"
            for each in it.get("parameters", ()):
                if each["in"] != "path":
                    name = f"{route} {each['in']} {each['name']}"
                    yield outline.field(name, each["schema"], each["required"])
            if body := it.get("requestBody"):
                for content in body["content"].values():
                    yield outline.field(f"{route} body", content["schema"], body.get("required"))
    yield from (f"page {route.path}" for route in pages.router.routes if "." not in route.path)
    yield from outline.definitions(outline.reached(public, document["components"]["schemas"]))


def errors():
    return source.refusals()


def outputs():
    return sorted(set(runs.outputs()))


def openenv():
    return source.declared_fields("agentplay/openenv_server.py")


def tools():
    for tool in sorted(
        asyncio.run(create_server(services=None).list_tools()), key=lambda tool: tool.name
    ):
        yield from outline.fields(tool.name, tool.input_schema)


def files():
    for kind in ("case", "setting"):
        schema = json_schema(kind)
        yield from outline.fields(kind, schema)
        yield from (f"{kind} {line}" for line in outline.definitions(schema["$defs"]))


def python():
    yield from (f"campfire.agentplay.{name}" for name in agentplay.__all__)
    environment = agentplay.Environment()
    methods = [getattr(environment, name) for name in dir(environment) if name[0] != "_"]
    for it in (agentplay.Environment, *methods):
        yield it.__qualname__ + _parameters(it)
    for it in (MysteryEnv, MysteryTable, SuspectRewards):
        yield f"{it.__module__}.{it.__name__}{_parameters(it.__init__)}"
    step = environment.reset(0)
    yield from (f"Step.{name}" for name in (*(it.name for it in fields(step)), "reward"))
    yield from (f"Rewards.{name} = {it}" for name, it in asdict(agentplay.Rewards()).items())
    yield from (f"PLAYERS[{name!r}]" for name in agentplay.PLAYERS)


def _parameters(function):
    bare = (
        it.replace(annotation=it.empty) for it in inspect.signature(function).parameters.values()
    )
    return str(inspect.Signature(list(bare)))


def kept():
    """Every collection and set of counters that the application declares, by name."""
    found = {it.name: it for it in declared() if isinstance(it, Collection | Counters)}
    return dict(sorted(found.items()))


def stored():
    collections = [it for it in kept().values() if isinstance(it, Collection)]
    schemas, shared = TypeAdapter.json_schemas(
        [(it.name, "validation", TypeAdapter(it.type)) for it in collections]
    )
    for it in collections:
        line = f"{it.name}, format {it.format}: {outline.kind(schemas[it.name, 'validation'])}"
        yield line + "".join(f", by {name}" for name in it.indexed)
    yield from (f"{name}: counters" for name, it in kept().items() if isinstance(it, Counters))
    yield from outline.definitions(shared["$defs"])


PARTS = (
    commands,
    settings,
    routes,
    errors,
    outputs,
    tools,
    openenv,
    files,
    python,
    stored,
)


def snapshot(part):
    return SNAPSHOTS / f"{part.__name__}.txt"


if __name__ == "__main__":
    for part in PARTS:
        text = "".join(f"{line}\n" for line in part())
        if not snapshot(part).exists() or snapshot(part).read_text("utf-8") != text:
            snapshot(part).write_text(text, "utf-8")
            print(f"Rewrote {snapshot(part).name}")
