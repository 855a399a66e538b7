const PAGE = 65_536;
/** That of a vector. */
const ALIGNMENT = 16;

const modules = new Map<string, WebAssembly.Module>();

/**
 * Lays out the memory of a module from src/wasm, whose own data fits in the first page. The memory is made at its full size
 * and never grows: growing detaches a buffer, after which V8 runs every loop over a typed array more slowly.
 */
export class WasmMemory {
  private used = PAGE;
  private readonly copies: [address: number, array: ArrayBufferView][] = [];

  /** The address of so many bytes. */
  take(bytes: number): number {
    const address = this.used;
    this.used += ALIGNMENT * Math.ceil(bytes / ALIGNMENT);
    return address;
  }

  /** The address of a copy. */
  put(array: ArrayBufferView): number {
    const address = this.take(array.byteLength);
    this.copies.push([address, array]);
    return address;
  }

  start<Code>(base64: string): { code: Code; buffer: ArrayBuffer } {
    if (!modules.has(base64))
      modules.set(base64, new WebAssembly.Module(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))));
    const memory = new WebAssembly.Memory({ initial: Math.ceil(this.used / PAGE) });
    for (const [address, { buffer, byteOffset, byteLength }] of this.copies)
      new Uint8Array(memory.buffer, address).set(new Uint8Array(buffer, byteOffset, byteLength));
    return {
      code: new WebAssembly.Instance(modules.get(base64)!, { env: { memory } }).exports as Code,
      buffer: memory.buffer,
    };
  }
}
