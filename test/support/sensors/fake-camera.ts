import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { framed, nobody, type Scene } from './scene.ts';

const [WIDTH, HEIGHT, FRAMES] = [640, 480, 52];

/** Chromium's fake capture device, for an application that is started with `args`. */
export class FakeCamera {
  #folder = mkdtempSync(join(tmpdir(), 'veilmark-camera-'));
  /** Chromium names the camera after its film. */
  name = join(this.#folder, 'film.y4m');
  args = ['--use-fake-device-for-media-stream', `--use-file-for-fake-video-capture=${this.name}`];

  constructor() {
    this.show(nobody);
  }

  /** Records a film, which plays in a loop from when the camera is next opened. */
  show(scene: Scene) {
    const colourless = Buffer.alloc((WIDTH * HEIGHT) / 2, 128);
    const frames = Array.from({ length: FRAMES }, () => [
      Buffer.from('FRAME\n'),
      // Video keeps its grey levels between 16 and 235.
      framed(scene(), WIDTH, HEIGHT).pixels.map((grey) => 16.5 + (grey * 219) / 255),
      colourless,
    ]);
    const header = Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F30:1 Ip A1:1 C420jpeg\n`);
    writeFileAtomic.sync(this.name, Buffer.concat([header, ...frames.flat()]), { fsync: false });
  }

  [Symbol.dispose]() {
    rmSync(this.#folder, { recursive: true });
  }
}
