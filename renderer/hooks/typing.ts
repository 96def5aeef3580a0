interface KeyPress {
  key: string;
  ctrlKey: boolean;
  metaKey: boolean;
}

/** Whether a key could begin an ID or a card, from a keyboard or a scanner. */
export const isTyping = ({ key, ctrlKey, metaKey }: KeyPress): boolean =>
  /^\S$/u.test(key) && !ctrlKey && !metaKey;
