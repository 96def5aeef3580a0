import { createTheme, type CSSVariablesResolver, type MantineColorsTuple } from '@mantine/core';

const shades = (list: string): MantineColorsTuple =>
  list.split(' ').map((shade) => `#${shade}`) as unknown as MantineColorsTuple;

// Shade 7 of each carries white text, and shade 9 reads on shade 1, at WCAG AA contrast.
const teal = shades('eef9f8 d7f0ee aee0dc 7fccc7 55b6b1 2f9c98 178381 0e6f6f 0c595b 0b4547');
const green = shades('effaf2 d9f3e0 b2e5c1 84d39d 56bd78 31a359 1f8a47 17753b 145f32 104a28');
const red = shades('fef3f2 fde3e1 fbc8c4 f8a39c f2786f e5524a d13830 b92b25 99241f 7a1f1b');
const yellow = shades('fff9eb fdefc8 fbdf94 f8ca5c f2b12f d9930f b0720a 8f5a09 74480c 5c390d');
const blue = shades('f0f6fe dfebfc c0d8f9 96bdf4 6a9eec 447fdf 2d68cb 2357b0 1f4890 1b3a71');
const gray = shades('f4f6f7 edf0f2 e2e7ea d6dde1 c2cbd1 9aa6af 66737e 4d5963 343e46 1e262c');
const dark = shades('e3e8ec c3ccd3 a3afb9 6f7d89 3a4650 2e3942 232d35 1a2229 12181d 0c1114');

export const theme = createTheme({
  colors: { teal, green, red, yellow, orange: yellow, blue, gray, dark },
  primaryColor: 'teal',
  primaryShade: 7,
  black: gray[9],
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  fontFamily: '"Inter Variable", "Noto Sans Arabic Variable", system-ui, sans-serif',
  headings: {
    fontWeight: '650',
    sizes: {
      h1: { fontSize: '1.5rem', lineHeight: '1.3' },
      h2: { fontSize: '1.0625rem', lineHeight: '1.4' },
      h3: { fontSize: '0.9375rem', lineHeight: '1.4' },
    },
  },
  components: {
    Badge: { defaultProps: { variant: 'light', tt: 'none', fw: 600, fz: 'xs', radius: 'sm' } },
    InputWrapper: {
      defaultProps: { inputWrapperOrder: ['label', 'input', 'description', 'error'] },
    },
    Table: { defaultProps: { verticalSpacing: 'xs' } },
  },
});

// Mantine's own are nearly black, and would sink into the page.
const darkTints = Object.fromEntries(
  Object.entries({ teal, green, red, yellow, blue, gray }).flatMap(([name, colour]) => [
    [`--mantine-color-${name}-light`, name === 'gray' ? dark[5] : colour[9]],
    [`--mantine-color-${name}-light-hover`, name === 'gray' ? dark[4] : colour[8]],
  ]),
);

export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    '--canvas': gray[0],
    '--line': gray[3],
    '--mantine-color-dimmed': '#56636e',
    '--mantine-color-placeholder': gray[6],
    '--mantine-color-error': red[7],
  },
  dark: {
    ...darkTints,
    '--canvas': dark[8],
    '--line': dark[4],
    '--mantine-color-placeholder': '#94a1ac',
    '--mantine-color-error': red[3],
  },
});
