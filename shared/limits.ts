/** Past these, input is refused at once. They are stated in docs/commands.md. */
export const LIMITS = {
  idLength: 64,
  nameLength: 200,
  reasonLength: 1000,
  wordingLength: 20_000,
  passphraseLength: 1024,
  pathLength: 4096,
  samplesPerSite: 10,
  heldCaptures: 128,
  spares: 32,
  groups: 200,
  imageMegabytes: 64,
  /** Room for a 50-megapixel phone. */
  imageMegapixels: 52,
  imageSide: 16_000,
  /** All pairs of this many are 200 million scores, which take about a gigabyte. */
  labImages: 20_000,
  labFiles: 200_000,
  benchPeople: 5_000_000,
  auditPage: 100_000,
  recordsPerFinding: 1000,
  reportMegabytes: 64,
  rosterRows: 1_000_000,
  /** Of a CSV file, or of an xlsx file once unpacked. */
  rosterMegabytes: 400,
} as const;

export const MIN_PASSPHRASE_LENGTH = 12;
