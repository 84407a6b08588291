// Runs Luau states one after another and connects each to the JVM, by lines on stdin and stdout.
// What the lines mean is up to the state's driver; see wire.luau.
import { readSync, writeSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { Worker, isMainThread } from 'node:worker_threads';

// luau-web copies each string through a small stack, so long lines cross in pieces.
const PIECE = 32768;
const OLDEST_NODE = 20;
const VIRTUAL_EPOCH = Date.UTC(2025, 0, 1);
// In milliseconds. A crossing from Luau to here that takes longer was interrupted.
const LONGEST_CROSSING = 0.05;
const PROCESSOR_CLOCK_STEP = process.platform === 'win32' ? 16 : 0;

let unread = '';
const input = Buffer.alloc(65536);

function readLine() {
  const parts = [];
  let end;
  while ((end = unread.indexOf('\n')) < 0) {
    parts.push(unread);
    const count = readSync(0, input);
    if (count === 0) process.exit(0);
    unread = input.latin1Slice(0, count);
  }
  const line = parts.join('') + unread.slice(0, end);
  unread = unread.slice(end + 1);
  if (!line.startsWith('@')) return line;
  setClock(Number(line.slice(1)));
  return readLine();
}

function writeLine(line) {
  const bytes = Buffer.from(line + '\n', 'latin1');
  for (let done = 0; done < bytes.length; ) done += writeSync(1, bytes, done);
}

function die(why) {
  writeLine('!' + String(why).slice(0, 500).replace(/[^ -~]/g, ' '));
  process.exit(1);
}

// These two are all that the VM knows of time, also for pacing its garbage collector.
function setClock(millis) {
  performance.now = () => millis;
  Date.now = () => VIRTUAL_EPOCH + Math.floor(millis);
}

// Real time, less what the process spent waiting for a busy processor. The processor's time alone
// would not do, since it includes the threads that optimise the VM.
function newStopwatch() {
  let millis = 0;
  let readied = 0;
  let started = null;
  const realMillis = () => Number(process.hrtime.bigint()) / 1e6;
  const processorMillis = () => {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1e3;
  };
  return {
    ready(from) {
      millis = Number(from);
      readied = realMillis();
      return true;
    },
    start() {
      const crossing = Math.min(realMillis() - readied, LONGEST_CROSSING);
      started = { processor: processorMillis(), real: realMillis() + crossing };
      return true;
    },
    stop() {
      if (started) {
        const real = Math.max(0, realMillis() - started.real);
        millis += Math.min(real, processorMillis() - started.processor + PROCESSOR_CLOCK_STEP);
        started = null;
      }
      return millis;
    },
  };
}

// Gives a maker of states. luau-web's own LuauState puts them all in one fixed heap, and confuses
// the values of a closed state with those of the next, so here each has an instance of its own.
async function loadLuau() {
  // luau-web would choose its other build on a newer Node, and in that one pcall catches nothing.
  const { default: instantiate } = await import('luau-web/src/lib/Luau.Web.Asyncify.js');
  let module;
  const link = ({ env, ...imports }) => {
    const __cxa_throw = (at) => {
      throw new CompilerLimit(instance.exports.memory.buffer, at);
    };
    const instance = new WebAssembly.Instance(module, { ...imports, env: { ...env, __cxa_throw } });
    return instance;
  };
  WebAssembly.instantiate = async (bytes, imports) => {
    module = new WebAssembly.Module(withTheGamesHeap(bytes));
    return { instance: link(imports) };
  };
  // Later states share the module, which spares decoding it and keeps what the JIT has made of it.
  const instantiateWasm = (imports, receive) => receive(link(imports), module);
  return () =>
    openState((options) => instantiate(module ? { ...options, instantiateWasm } : options));
}

// The module declares a fixed memory of 274 pages: 16 MiB of heap, and 18 pages of stack and data.
// The game gives a plugin 64 MiB.
function withTheGamesHeap(bytes) {
  const declaration = (pages) => {
    const size = [0x80 | (pages & 0x7f), pages >> 7];
    return Buffer.from([5, 6, 1, 1, ...size, ...size]);
  };
  const module = Buffer.from(bytes);
  module.set(declaration(1024 + 18), module.indexOf(declaration(274)));
  return module;
}

// Luau's compiler reports a limit, such as on locals, by a C++ exception, at which this build would
// abort without a word. The exception holds a vtable, four numbers for the place, and a std::string.
class CompilerLimit extends Error {
  constructor(heap, at) {
    const memory = Buffer.from(heap);
    const text = at + 20;
    const inPlace = memory[text + 11] < 0x80;
    const start = inPlace ? text : memory.readUInt32LE(text);
    const length = inPlace ? memory[text + 11] : memory.readUInt32LE(text + 4);
    super(`${memory.readUInt32LE(at + 4) + 1}: ${memory.toString('utf8', start, start + length)}`);
  }
}

async function openState(instantiate) {
  const books = {
    luaValueCache: new Map(),
    jsValueCache: new Map(),
    jsValueReverse: new Map(),
    transactionData: [],
    nextJSRef: -1,
    nextTXKey: 0,
  };
  const luau = await instantiate({
    LUA_VALUE: Symbol(),
    JS_VALUE: Symbol(),
    JS_MUTABLE: Symbol(),
    states: [null, books],
    onAbort: (why) => die(/OOM/.test(why) ? 'memory' : why),
  });
  const state = await luau._makeLuaState(1);
  const hand = (text) => {
    books.transactionData[books.nextTXKey] = text;
    return books.nextTXKey++;
  };
  return {
    define: (name, value) => books.env.set(name, value, true),
    // Gives a function, or the text of a syntax error. luau-web takes no empty source.
    compile(line) {
      const [name, source] = line.split(' ').map(decodeURIComponent);
      try {
        luau._luauLoad(state, hand(source || ' '), hand('=' + name));
      } catch (error) {
        if (error instanceof CompilerLimit) return `${name}:${error.message}`;
        throw error;
      }
      const top = books.transactionData[luau._getLuaValue(state, -1)];
      return luau.luauToJsValue(1, state, JSON.parse(top));
    },
  };
}

// Luau talks by indexing this object: unlike a call, luau-web does that without suspending the VM.
function openPort(state) {
  let outgoing = '';
  let incoming = '';
  const write = (piece) => {
    writeLine(outgoing + piece);
    outgoing = '';
  };
  const nextPiece = () => {
    const piece = incoming.slice(0, PIECE);
    incoming = incoming.slice(PIECE);
    return piece;
  };
  const stopwatch = newStopwatch();
  const operations = {
    '(': stopwatch.ready,
    '[': stopwatch.start,
    ']': stopwatch.stop,
    '+': (piece) => (outgoing += piece).length,
    '.': (piece) => {
      write(piece);
      return true;
    },
    '?': (piece) => {
      write(piece);
      incoming = readLine();
      return nextPiece();
    },
    '>': nextPiece,
    c: (piece) => {
      write(piece);
      return state.compile(readLine());
    },
  };
  const get = (_, key) => typeof key === 'string' && operations[key[0]](key.slice(1));
  return new Proxy({}, { get });
}

async function serve() {
  if (parseInt(process.versions.node) < OLDEST_NODE) {
    die(`it is version ${process.versions.node}`);
  }
  const freshState = await loadLuau();
  await freshState(); // A fault in the installation shows here.
  writeLine('ready');
  for (;;) {
    const driver = readLine(); // This may set the clock, which a state reads as it starts.
    const state = await freshState();
    const [globals, main] = await state.compile(driver)(openPort(state), PIECE);
    for (const [name, value] of globals) state.define(name, value);
    await main();
  }
}

// The VM has a thread of its own, so this one can notice that the JVM is gone even while a script
// never returns.
function watch(jvm) {
  // By default V8 starts optimising at once, which costs a short run more than the run itself.
  setFlagsFromString('--wasm-tiering-budget=100000000');
  const parent = process.ppid;
  const end = () => process.kill(process.pid, 'SIGKILL');
  // Forwarding the worker's output would make stdout non-blocking.
  const options = { stdout: true, stderr: true, resourceLimits: { stackSizeMb: 16 } };
  new Worker(new URL(import.meta.url), options).on('error', die).on('exit', end);
  setInterval(() => {
    try {
      process.kill(jvm, 0);
      if (process.ppid !== parent) end();
    } catch {
      end();
    }
  }, 200);
}

if (isMainThread) watch(Number(process.argv[2]));
else serve().catch(die);
