// Summons two pigs, selects the nearer, and watches a piston extend. See ../README.md.

import { randomUUID } from "node:crypto";
import process from "node:process";
import { promisify } from "node:util";

import grpc from "@grpc/grpc-js";
import { loadSync } from "@grpc/proto-loader";

/** @import { ProtoGrpcType as WorldApi } from "./types/world_service.js" */
/** @import { ProtoGrpcType as TickApi } from "./types/tick_service.js" */
/** @import { ProtoGrpcType as CommandApi } from "./types/command_service.js" */
/** @import { ProtoGrpcType as SelectorApi } from "./types/selector_service.js" */

const COMMANDS = [
  'summon pig 8 -63 0 {CustomName:"Far"}',
  'summon pig 4 -63 0 {CustomName:"Near"}',
  "setblock 0 -63 4 piston[facing=east]",
  "setblock 0 -62 4 redstone_block",
];

const files = ["world", "tick", "command", "selector"].map((name) => `tickscope/v1/${name}_service.proto`);
const includeDirs = [process.argv[2] ?? "../../proto"];
const definition = loadSync(files, { includeDirs, longs: String, enums: String, defaults: true });
const api = /** @type {WorldApi & TickApi & CommandApi & SelectorApi} */ (
  /** @type {unknown} */ (grpc.loadPackageDefinition(definition))
).tickscope.v1;

const worldAddress = process.env.TICKSCOPE_WORLD_ADDRESS ?? "127.0.0.1:25580";
const selectorAddress = process.env.TICKSCOPE_SELECTOR_ADDRESS ?? "127.0.0.1:25581";
const plaintext = grpc.credentials.createInsecure();
const worlds = new api.WorldService(worldAddress, plaintext);
const ticks = new api.TickService(worldAddress, plaintext);
const commands = new api.CommandService(selectorAddress, plaintext);
const selectors = new api.SelectorService(selectorAddress, plaintext);

/** @param {string} world */
async function play(world) {
  const watch = ticks.watchEvents({ world, observe: { kinds: ["BLOCK_EVENT_RUN"] } });
  const watched = watch[Symbol.asyncIterator]();
  await watched.next(); // The first message says that the watch has begun.

  for await (const reply of commands.run().end({ world, commands: COMMANDS })) {
    for (const result of reply.results) console.log(result.output.join("\n"));
  }

  for await (const batch of selectors.select({ world, selector: "@e[type=pig,sort=nearest,limit=1]" })) {
    for (const { name, position } of batch.entities) {
      console.log(`The nearest pig is ${name}, at x = ${position.x}`);
    }
  }

  for await (const step of ticks.step({ world, ticks: 3 })) {
    if (step.complete) console.log(`Stepped to game time ${step.gameTime}`);
  }

  for (const { gameTime, blockEvent, position: at } of (await watched.next()).value.events) {
    console.log(`Tick ${gameTime}: block event of ${blockEvent.block} at ${at.x} ${at.y} ${at.z}`);
  }
  watch.cancel();
}

async function main() {
  const world = `example-${randomUUID()}`;
  await promisify(worlds.createWorld).call(worlds, { world, layers: [{ state: "stone" }] });
  try {
    await play(world);
  } finally {
    await promisify(worlds.deleteWorld).call(worlds, { world });
  }
}

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
