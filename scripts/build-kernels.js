// Compiles each AssemblyScript file to a module that carries its WebAssembly, so that
// biometrics/ reads no files. Subfolders hold what the kernels import.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root } from '../bin/launch.js';
import { isStale } from './checkout.js';

const SOURCE = 'main/biometrics/kernels/assembly';
const BUILT = 'main/biometrics/kernels/built';
const FLAGS =
  '-O3 --noAssert --uncheckedBehavior always --runtime stub --use abort= --enable simd,relaxed-simd';

mkdirSync(join(root, BUILT), { recursive: true });
for (const file of readdirSync(join(root, SOURCE)).filter((name) => name.endsWith('.ts'))) {
  const output = join(BUILT, file);
  if (!isStale(output, [SOURCE])) continue;

  const { default: asc } = await import('assemblyscript/asc');
  let wasm;
  const { error } = await asc.main(
    [file, '-o', 'kernel.wasm', ...FLAGS.split(' '), '--baseDir', join(root, SOURCE)],
    {
      stderr: process.stderr,
      writeFile: (_name, contents) => void (wasm = contents),
    },
  );
  if (error) throw new Error(`Kernel ${basename(file)} did not compile`, { cause: error });
  const base64 = Buffer.from(wasm).toString('base64');
  writeFileSync(join(root, output), `export default Buffer.from('${base64}', 'base64');\n`);
}
