"""Summons two pigs, selects the nearer, and watches a piston extend. See ../README.md."""

import os
import sys
import uuid

import grpc
from tickscope.v1.command_service_pb2 import RunRequest
from tickscope.v1.command_service_pb2_grpc import CommandServiceStub
from tickscope.v1.event_pb2 import Event, Observe
from tickscope.v1.selector_service_pb2 import SelectRequest
from tickscope.v1.selector_service_pb2_grpc import SelectorServiceStub
from tickscope.v1.tick_service_pb2 import StepRequest, WatchEventsRequest
from tickscope.v1.tick_service_pb2_grpc import TickServiceStub
from tickscope.v1.world_service_pb2 import CreateWorldRequest, DeleteWorldRequest
from tickscope.v1.world_service_pb2_grpc import WorldServiceStub

COMMANDS = [
    'summon pig 8 -63 0 {CustomName:"Far"}',
    'summon pig 4 -63 0 {CustomName:"Near"}',
    "setblock 0 -63 4 piston[facing=east]",
    "setblock 0 -62 4 redstone_block",
]

world_service = grpc.insecure_channel(os.environ.get("TICKSCOPE_WORLD_ADDRESS", "127.0.0.1:25580"))
selector_service = grpc.insecure_channel(os.environ.get("TICKSCOPE_SELECTOR_ADDRESS", "127.0.0.1:25581"))
worlds = WorldServiceStub(world_service)
ticks = TickServiceStub(world_service)
commands = CommandServiceStub(selector_service)
selectors = SelectorServiceStub(selector_service)


def play(world: str) -> None:
    observe = Observe(kinds=[Event.BLOCK_EVENT_RUN])
    watch = ticks.WatchEvents(WatchEventsRequest(world=world, observe=observe))
    next(watch)  # The first message says that the watch has begun.

    for reply in commands.Run(iter([RunRequest(world=world, commands=COMMANDS)])):
        for result in reply.results:
            print("\n".join(result.output))

    for batch in selectors.Select(SelectRequest(world=world, selector="@e[type=pig,sort=nearest,limit=1]")):
        for entity in batch.entities:
            print(f"The nearest pig is {entity.name}, at x = {entity.position.x}")

    for step in ticks.Step(StepRequest(world=world, ticks=3)):
        if step.complete:
            print(f"Stepped to game time {step.game_time}")

    for event in next(watch).events:
        at = event.position
        print(f"Tick {event.game_time}: block event of {event.block_event.block} at {at.x} {at.y} {at.z}")
    watch.cancel()


def main() -> None:
    world = f"example-{uuid.uuid4()}"
    worlds.CreateWorld(CreateWorldRequest(world=world, layers=[CreateWorldRequest.Layer(state="stone")]))
    try:
        play(world)
    finally:
        worlds.DeleteWorld(DeleteWorldRequest(world=world))


try:
    main()
except grpc.RpcError as error:
    sys.exit(f"{error.code().name}: {error.details()}")
