// The replicas that are alive. Each keeps a record in the store that lapses unless it is renewed, and holds its count of sessions.
import { randomBytes } from "node:crypto";
import type { Store } from "./store.ts";

export interface Member {
  id: string;
  address: string;
  /** What another replica shows when it passes a call on to this one. */
  key: string;
  isDraining: boolean;
}

export const ID_CHARS = 8;
const BEAT_MS = 1500;
const LAPSE_MS = 7000;
const [ALL, NEWS] = ["lectern:replicas", "lectern:joined"];
export const RECORD_PREFIX = "lectern:replica:";

/** Writes the whole record anew, so that it mends whatever a store that was down has missed or lost. Gives every living member. */
const BEAT = `
  redis.call("DEL", KEYS[2])
  for at = 3, #ARGV, 2 do redis.call("HSET", KEYS[2], ARGV[at], ARGV[at + 1]) end
  redis.call("PEXPIRE", KEYS[2], ARGV[2])
  redis.call("SADD", KEYS[1], ARGV[1])
  local living = {}
  for _, id in ipairs(redis.call("SMEMBERS", KEYS[1])) do
    local member = redis.call("HGET", "${RECORD_PREFIX}" .. id, "member")
    if member then table.insert(living, member) else redis.call("SREM", KEYS[1], id) end
  end
  return living`;

const HOLD = `
  local total = tonumber(ARGV[3])
  for _, id in ipairs(redis.call("SMEMBERS", KEYS[1])) do
    if id ~= ARGV[1] then total = total + (redis.call("HGET", "${RECORD_PREFIX}" .. id, ARGV[2]) or 0) end
  end
  if ARGV[4] ~= "" and total > tonumber(ARGV[4]) then return 0 end
  redis.call("HSET", KEYS[2], ARGV[2], ARGV[3])
  redis.call("PEXPIRE", KEYS[2], ${LAPSE_MS})
  return 1`;

export class Members {
  readonly self: Member;
  readonly #store: Store;
  readonly #onChange: (members: Member[]) => Promise<void>;
  readonly #places = new Map<string, number>();
  /** As last heard. They are kept while the store is down, so that open sessions go on. */
  #others = new Map<string, Member>();
  #timer: NodeJS.Timeout | undefined;

  constructor(store: Store, address: string, onChange: (members: Member[]) => Promise<void>) {
    this.#store = store;
    this.#onChange = onChange;
    this.self = { id: randomBytes(ID_CHARS / 2).toString("hex"), address, key: randomBytes(24).toString("base64url"), isDraining: false };
  }

  get others(): Member[] {
    return [...this.#others.values()];
  }

  /** The others hear of it at once, so that their guards know its address before it listens. */
  async join(): Promise<void> {
    await this.#store.listen(NEWS, () => void this.beat().catch(() => {}));
    await this.announce();
    this.#timer = setInterval(() => this.beat().catch(() => {}), BEAT_MS);
  }

  async announce(): Promise<void> {
    await this.beat();
    await this.#store.send("PUBLISH", NEWS, this.self.id);
  }

  async beat(): Promise<void> {
    const { id } = this.self;
    const fields = [["member", JSON.stringify(this.self)], ...this.#places].flat();
    const living: Member[] = (await this.#store.run<string[]>(BEAT, [ALL, RECORD_PREFIX + id], id, LAPSE_MS, ...fields)).map((text) =>
      JSON.parse(text),
    );
    this.#others = new Map(living.flatMap((member) => (member.id === id ? [] : [[member.id, member]])));
    await this.#onChange(living);
  }

  /** Undefined for this replica, and for one that has gone. */
  async other(id: string): Promise<Member | undefined> {
    if (id === this.self.id || !/^[\da-f]+$/.test(id)) return undefined;
    if (this.#others.has(id)) return this.#others.get(id);
    const text = await this.#store.send<string | null>("HGET", RECORD_PREFIX + id, "member").catch(() => null);
    return text ? JSON.parse(text) : undefined;
  }

  async holdPlaces(pool: string, count: number, limit?: number): Promise<boolean> {
    const field = `places:${pool}`;
    const keep = () => (count > 0 ? this.#places.set(field, count) : this.#places.delete(field));
    // A beat that is sent meanwhile must not undo it. If it is refused, the next count mends this.
    keep();
    return (await this.#store.run(HOLD, [ALL, RECORD_PREFIX + this.self.id], this.self.id, field, count, limit ?? "")) === 1;
  }

  async leave(): Promise<void> {
    clearInterval(this.#timer);
    await this.#store.send("DEL", RECORD_PREFIX + this.self.id).catch(() => {});
  }
}
