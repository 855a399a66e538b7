// Both ends of the message port between a sampler and a host of its shards on another thread.
import { expose, transfer, wrap, type Endpoint } from "comlink";
import type { Helper } from "./sampler.ts";
import { ShardHost, type Passed } from "./shard.ts";

const handedOver = <Block extends Passed>(block: Block): Block => transfer(block, [block.topics.buffer]);

export function helpAt(port: Endpoint): void {
  const host = new ShardHost();
  const helper: Helper = {
    hold: (shard, job) => host.hold(shard, job),
    sweep: (shard, turn) => handedOver(host.sweep(shard, turn)),
    sort: (shard) => host.sort(shard),
    tallies: (shard, topics) => host.tallies(shard, topics),
    counts(shard) {
      const counts = host.counts(shard);
      return transfer(counts, [counts.buffer]);
    },
  };
  expose(helper, port);
}

export function helperAt(port: Endpoint): Helper {
  const host = wrap<ShardHost>(port);
  return {
    hold: (shard, job) => host.hold(shard, job),
    sweep: (shard, turn) => host.sweep(shard, handedOver(turn)),
    sort: (shard) => host.sort(shard),
    tallies: (shard, topics) => host.tallies(shard, topics),
    counts: (shard) => host.counts(shard),
  };
}
