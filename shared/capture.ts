import type { CodeOf } from './messages/index.ts';

/** Eight bits a pixel, row after row. */
export interface GreyImage {
  width: number;
  height: number;
  pixels: Uint8Array;
}

/** What a sensor or a file delivers: an encoded image or ISO record, or bare pixels. */
export type Sample = ({ encoded: Uint8Array } | { image: GreyImage }) & {
  orientation?: Orientation;
};

/** How a sensor is mounted: its image is mirrored, then turned clockwise. */
export interface Orientation {
  turn: 0 | 90 | 180 | 270;
  mirrored: boolean;
}

/** Each has advice in the catalogue that an officer can say aloud. */
export type RetakeReason = CodeOf<'retake'>;

export interface Quality {
  /** From 0 to 1, for the meter and for choosing the best frame. */
  score: number;
  /** Set when the quality gate turns the sample away. */
  retake: RetakeReason | null;
  measures: Record<string, number>;
}

/** A found boundary. Points are fractions of the image's width and height. */
export interface Boundary {
  kind: 'pupil' | 'iris' | 'eyelid' | 'finger-edge';
  closed: boolean;
  points: [x: number, y: number][];
}

/** All that the window learns about a sample. */
export interface Inspection {
  quality: Quality;
  boundaries: Boundary[];
  preview: GreyImage;
}
