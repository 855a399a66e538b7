import { checkLimit } from "../../model/limits.ts";
import { CODE, codeOf, HAS_ATTRIBUTES, HAS_TAG } from "./codes.ts";
import { damaged, type Cursor } from "./cursor.ts";
import { readString, skipStrings } from "./strings.ts";
import { itemsOf, NULL, OTHER, type RValue } from "./values.ts";

const LONGEST_CLASS_NAME = 32;

/** One of R's compact vectors, which is never expanded here. `info` begins with the name of its class. */
function fromAltrep(view: DataView, info: RValue, state: RValue, attributes: RValue): RValue {
  const [symbol = NULL] = itemsOf(info);
  if (symbol.type !== "symbol") return OTHER;
  const name = String.fromCharCode(...symbol.name.bytes.subarray(0, LONGEST_CLASS_NAME));
  const [inner = NULL, penalty = NULL] = itemsOf(state);

  if (name.startsWith("wrap_")) return { ...inner, attributes };
  if (name === "deferred_string" && "length" in inner) {
    const isInteger = inner.type === "integers" || (inner.type === "sequence" && inner.isInteger);
    const scipen = isInteger ? undefined : penalty;
    return { type: "numerals", length: inner.length, numbers: inner, penalty: scipen, attributes };
  }
  if (/^compact_(int|real)seq$/.test(name) && state.type === "doubles" && state.length === 3) {
    const [length, first, step] = [0, 8, 16].map((place) => view.getFloat64(state.start + place));
    return { type: "sequence", length, first, step, isInteger: name === "compact_intseq", attributes };
  }
  // Classes that packages define are of no use to us.
  return OTHER;
}

const CELLS = new Set<number>([CODE.pairlist, CODE.call, CODE.closure, CODE.promise, CODE.dots]);
const ATTRIBUTED_CODE_CELLS = new Set<number>([CODE.pairlistWithAttributes, CODE.callWithAttributes]);
const CODE_CELLS = new Set<number>([CODE.pairlist, CODE.call, CODE.sharedCell, ...ATTRIBUTED_CODE_CELLS]);

/** Reads R's serialization. Items do not state their size, so even those that are of no use must be understood. */
export class Unserializer {
  /** Symbols, environments and pointers are written once, and later referred to by their number, from 1. */
  private readonly references: RValue[] = [];
  private count = 0;
  private depth = 0;

  constructor(private readonly cursor: Cursor) {}

  item(flags = this.cursor.integer()): RValue {
    this.enter();
    const value = CELLS.has(codeOf(flags)) ? this.cells(flags) : this.single(flags);
    this.depth--;
    return value;
  }

  private enter(): void {
    checkLimit("rObjects", ++this.count);
    checkLimit("rNesting", ++this.depth);
  }

  private remember(value: RValue): RValue {
    this.references.push(value);
    return value;
  }

  /** A chain of cells is read in a loop, so that its length does not count as nesting. */
  private cells(first: number): RValue {
    const list: RValue = { type: "list", items: [], tags: [] };
    let flags = first;
    for (; CELLS.has(codeOf(flags)); flags = this.cursor.integer()) {
      if (flags & HAS_ATTRIBUTES) this.item();
      const tag = flags & HAS_TAG ? this.item() : NULL;
      list.tags!.push(tag.type === "symbol" ? tag.name : undefined);
      list.items.push(this.item());
    }
    const end = this.item(flags);
    if (end !== NULL) list.items.push(end);
    return codeOf(first) === CODE.pairlist ? list : OTHER;
  }

  private single(flags: number): RValue {
    const { cursor } = this;
    switch (codeOf(flags)) {
      case CODE.null:
        return NULL;
      case CODE.baseEnvironment:
      case CODE.emptyEnvironment:
      case CODE.globalEnvironment:
      case CODE.baseNamespace:
      case CODE.missingArgument:
      case CODE.unbound:
        return OTHER;
      case CODE.reference: {
        const value = this.references[(flags >>> 8 || cursor.integer()) - 1];
        if (!value) throw damaged("it refers to an object that it does not hold");
        return value;
      }
      case CODE.symbol: {
        const name = readString(cursor);
        return this.remember(name ? { type: "symbol", name } : OTHER);
      }
      case CODE.persistent:
      case CODE.package:
      case CODE.namespace:
        cursor.skip(4);
        skipStrings(cursor, cursor.length());
        return this.remember(OTHER);
      case CODE.environment:
        return this.environment();
      case CODE.altrep:
        return fromAltrep(cursor.view, this.item(), this.item(), this.item());
      default: {
        const value = this.body(codeOf(flags));
        const attributes = flags & HAS_ATTRIBUTES ? this.item() : undefined;
        if (value !== OTHER) value.attributes = attributes;
        return value;
      }
    }
  }

  private environment(): RValue {
    const frames: RValue[] = [];
    const environment = this.remember({ type: "environment", frames });
    // Whether it is locked, and the environment that encloses it.
    this.cursor.skip(4);
    this.item();
    // Its variables are in one pairlist, or in a hash table of them.
    frames.push(this.item());
    for (const bucket of itemsOf(this.item())) frames.push(bucket);
    // Its attributes.
    this.item();
    return environment;
  }

  /** What stands between an item's flags and its attributes. */
  private body(code: number): RValue {
    const { cursor } = this;
    switch (code) {
      case CODE.integers:
      case CODE.doubles: {
        const length = cursor.length();
        const isInteger = code === CODE.integers;
        return { type: isInteger ? "integers" : "doubles", length, start: cursor.skip(length * (isInteger ? 4 : 8)) };
      }
      case CODE.strings: {
        const length = cursor.length();
        const start = cursor.at;
        skipStrings(cursor, length);
        return { type: "strings", length, start };
      }
      case CODE.list:
      case CODE.expressions: {
        const items: RValue[] = [];
        for (let left = cursor.length(); left > 0; left--) items.push(this.item());
        return { type: "list", items };
      }
      case CODE.object:
        return { type: "object" };
      default:
        this.skipBody(code);
        return OTHER;
    }
  }

  private skipBody(code: number): void {
    const { cursor } = this;
    switch (code) {
      case CODE.logicals:
        cursor.skip(4 * cursor.length());
        break;
      case CODE.complexes:
        cursor.skip(16 * cursor.length());
        break;
      case CODE.raw:
      case CODE.special:
      case CODE.builtin:
        cursor.skip(cursor.length());
        break;
      case CODE.string:
        cursor.skip(Math.max(0, cursor.integer()));
        break;
      case CODE.pointer:
        // What it protects, and its tag.
        this.remember(OTHER);
        this.item();
        this.item();
        break;
      case CODE.weakReference:
        this.remember(OTHER);
        break;
      case CODE.byteCode:
        // The number of shared cells comes first.
        cursor.skip(4);
        this.skipByteCode();
        break;
      default:
        throw damaged(`it holds an object of unknown type ${code}`);
    }
  }

  /** The instructions, and then the constants, each after its type. */
  private skipByteCode(): void {
    this.enter();
    this.item();
    for (let left = this.cursor.length(); left > 0; left--) {
      const code = this.cursor.integer();
      if (code === CODE.byteCode) this.skipByteCode();
      else this.skipConstant(code);
    }
    this.depth--;
  }

  /** Within byte code, calls and pairlists have a form of their own, in which cells can be shared. */
  private skipConstant(first: number): void {
    const { cursor } = this;
    this.enter();
    let code = first;
    for (; CODE_CELLS.has(code); code = cursor.integer()) {
      if (code === CODE.sharedCell) {
        cursor.skip(4);
        code = cursor.integer();
      }
      if (ATTRIBUTED_CODE_CELLS.has(code)) this.item();
      // The cell's tag, and its value.
      this.item();
      this.skipConstant(cursor.integer());
    }
    if (code === CODE.sharedCellUse) cursor.skip(4);
    else this.item();
    this.depth--;
  }
}
