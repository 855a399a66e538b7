import { startsWith } from "../input.ts";
import { Cursor, damaged } from "./cursor.ts";
import { readString, StringDecoder } from "./strings.ts";
import { Unserializer } from "./unserialize.ts";
import { itemsOf, NULL, type RString, type RValue } from "./values.ts";

const LONGEST_NAME = 200;
const NA_INTEGER = -(2 ** 31);

/** As R prints a double: to 15 digits, and with an exponent where that is shorter by more than the penalty. */
function numeral(value: number, penalty: number): string {
  const rounded = Number(value.toPrecision(15));
  const scientific = rounded.toExponential().replace(/(?<=e[+-])\d$/, "0$&");
  const plain = String(rounded);
  return !plain.includes("e") && plain.length <= scientific.length + penalty ? plain : scientific;
}

/** An `.rds` or `.RData` file, and the means to look into its values. Each gives nothing for a value of another shape. */
export class RFile {
  /** For a workspace, a pairlist of its variables. */
  readonly root: RValue;
  private readonly view: DataView;
  private readonly decoder: StringDecoder;

  constructor(bytes: Uint8Array, encoding?: string) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const cursor = new Cursor(this.view);
    cursor.skip((startsWith(bytes, "R".charCodeAt(0)) ? "RDX3\nX\n" : "X\n").length);
    const version = cursor.integer();
    if (version !== 2 && version !== 3) throw damaged(`its format has the unknown version ${version}`);
    // The version of R that wrote it, and the oldest that can read it.
    cursor.skip(8);
    const native = version === 3 ? new TextDecoder().decode(cursor.bytes(cursor.length())) : "";
    this.decoder = new StringDecoder(native, encoding);
    this.root = new Unserializer(cursor).item();
    if (cursor.at < bytes.length) throw damaged("more follows the end of what was saved");
  }

  /** A vector's numbers, by index. NA is NaN. */
  numbers(value: RValue = NULL): { length: number; at: (index: number) => number } | undefined {
    const { view } = this;
    switch (value.type) {
      case "doubles":
        return { length: value.length, at: (index) => view.getFloat64(value.start + 8 * index) };
      case "integers": {
        const at = (index: number): number => {
          const integer = view.getInt32(value.start + 4 * index);
          return integer === NA_INTEGER ? NaN : integer;
        };
        return { length: value.length, at };
      }
      case "sequence":
        return { length: value.length, at: (index) => value.first + value.step * index };
      default:
        return;
    }
  }

  /** The caller gives the length that it expects, since a compact vector can claim any. NA is undefined. */
  strings(
    value: RValue | undefined,
    length: number,
    decode = this.decoder.strictly,
  ): (string | undefined)[] | undefined {
    if (!value || !("length" in value) || value.length !== length) return;
    if (value.type === "strings") {
      const cursor = new Cursor(this.view, value.start);
      return Array.from({ length }, () => {
        const string = readString(cursor);
        return string && decode(string);
      });
    }
    // A factor's numbers are only codes.
    if (this.attribute(value, "levels")) return;
    const numbers = this.numbers(value.type === "numerals" ? value.numbers : value);
    const option = value.type === "numerals" ? this.numbers(value.penalty) : undefined;
    const penalty = option?.length === 1 ? option.at(0) : Infinity;
    return (
      numbers &&
      Array.from({ length }, (_, i) => (Number.isNaN(numbers.at(i)) ? undefined : numeral(numbers.at(i), penalty)))
    );
  }

  private nameOf(tag: RString | undefined): string | undefined {
    // A symbol is stored once and can be used millions of times, so only its start is decoded.
    return tag && this.decoder.loosely({ ...tag, bytes: tag.bytes.subarray(0, LONGEST_NAME) });
  }

  /** The names of a list's items, where they have any. */
  names(list: RValue): (string | undefined)[] {
    if (list.type !== "list") return [];
    if (list.tags) return list.tags.map((tag) => this.nameOf(tag));
    return this.strings(this.attribute(list, "names"), list.items.length, (name) => this.nameOf(name)!) ?? [];
  }

  /** R's `list$name`. */
  element(list: RValue | undefined, name: string): RValue | undefined {
    return list && itemsOf(list)[this.names(list).indexOf(name)];
  }

  /** R's `attr(value, name)`, and `object@name`. */
  attribute({ attributes = NULL }: RValue, name: string): RValue | undefined {
    if (attributes.type !== "list" || !attributes.tags) return;
    const isNamed = (tag?: RString): boolean => tag?.bytes.length === name.length && this.nameOf(tag) === name;
    return attributes.items[attributes.tags.findIndex(isNamed)];
  }

  classes(value: RValue): (string | undefined)[] {
    const classes = this.attribute(value, "class");
    return classes?.type === "strings" ? this.strings(classes, classes.length, this.decoder.loosely)! : [];
  }
}
