// Times Nucleation, for tickscope-bench: node nucleation.js door|bb FILE
// For each line of input it runs the work once, and prints the seconds and the block writes.

import { readFileSync } from "node:fs";
import process from "node:process";
import { createInterface } from "node:readline";

import { TickSettleMode, TickSimulation } from "nucleation";

/** @type {Record<string, {origin: [number, number, number], run: (world: TickSimulation) => void}>} */
const WORKS = {
  door: {
    origin: [15, -64, 0],
    run(world) {
      for (let use = 0; use < 40; ++use) {
        world.useBlock(10, 4, 1);
        world.run(50);
      }
    },
  },
  bb: {
    origin: [0, 0, 0],
    run(world) {
      world.placeBlock(31, 7, 13, "minecraft:air");
      world.run(200);
    },
  },
};

const work = WORKS[process.argv[2]];
const text = readFileSync(process.argv[3], "utf8");
for await (const round of createInterface({ input: process.stdin })) {
  const world = TickSimulation.fromSnbt(text, TickSettleMode.InWorld, ...work.origin, "");
  const start = process.hrtime.bigint();
  work.run(world);
  const seconds = Number(process.hrtime.bigint() - start) / 1e9;
  process.stdout.write(`${seconds} ${world.changesCount()} after ${round}\n`);
}
