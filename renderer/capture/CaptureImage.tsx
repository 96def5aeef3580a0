import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Boundary, GreyImage, Inspection } from '../../shared/capture.ts';
import classes from './capture.module.css';

function draw(canvas: HTMLCanvasElement, { width, height, pixels }: GreyImage): void {
  const image = new ImageData(width, height);
  const colours = new Uint32Array(image.data.buffer);
  for (let at = 0; at < pixels.length; at++) colours[at] = 0xff000000 | (pixels[at] * 0x010101);
  canvas.getContext('2d')!.putImageData(image, 0, 0);
}

function outline({ points, closed }: Boundary, { width, height }: GreyImage): string {
  const corners = points.map(([x, y]) => `${x * width},${y * height}`);
  return `M${corners.join(' ')}${closed ? 'Z' : ''}`;
}

interface Props {
  inspection: Pick<Inspection, 'preview' | 'boundaries'>;
  label: string;
}

/** A sample with the boundaries that were found in it, in a 4:3 frame as wide as its parent. */
export function CaptureImage({ inspection: { preview, boundaries }, label }: Props): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => draw(canvas.current!, preview), [preview]);
  return (
    <div className={classes.image} role="img" aria-label={label}>
      <canvas ref={canvas} width={preview.width} height={preview.height} />
      <svg viewBox={`0 0 ${preview.width} ${preview.height}`}>
        {boundaries.map((boundary, index) => (
          <path key={index} d={outline(boundary, preview)} data-kind={boundary.kind} />
        ))}
      </svg>
    </div>
  );
}
