// What the game exports, and what miniquad's gl.js leaves in the page's scope.

type Game = {
  memory: WebAssembly.Memory;
  main(): void;
  focus(hasFocus: boolean): void;
  key_down(code: number, modifiers: number, isRepeat: boolean): void;
  key_up(code: number, modifiers: number): void;
  resize(width: number, height: number): void;
  mix_sound(frames: number): number;
  alloc_reply(length: number): number;
  reported_state(): number;
  digest_after_replay(level: number): bigint;
};

/** Functions for the game to call. WebAssembly passes only numbers. */
type Imports = Record<string, (...numbers: number[]) => number | void>;

/** What `tests/meter.js` has measured. */
interface Window {
  meter: { frames: number[]; firstFrameAt: number };
}

interface Navigator {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

declare const canvas: HTMLCanvasElement;
declare var gl: WebGLRenderingContext;
declare var importObject: { env: WebAssembly.ModuleImports };
declare var wasm_exports: Game;
declare var wasm_memory: WebAssembly.Memory;
declare var animation: () => void;
declare var dpi_scale: () => number;
declare function into_sapp_keycode(code: string): number;
declare function UTF8ToString(pointer: number): string;
declare function resize(canvas: HTMLCanvasElement, tell: Game["resize"]): void;
