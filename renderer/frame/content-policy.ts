// Tells the libraries what the content security policy allows. It must load before them.
import { config } from 'zod';

export const styleNonce = document.querySelector<HTMLElement>('meta[name=style-nonce]')!.nonce;

// The scroll lock behind dialogs looks for its nonce under this name.
Object.assign(globalThis, { __webpack_nonce__: styleNonce });
config({ jitless: true });
