// The process that is killed, or run short of room: `victim.ts SCENARIO FOLDER [USER]`.
import { writeSync } from 'node:fs';
import { SCENARIOS, takeSteps } from './scenarios.ts';

const [name, folder, user] = process.argv.slice(2);
const say = (message: object) => writeSync(1, `${JSON.stringify(message)}\n`);

// Only now, since that user may not be able to read the checkout.
if (user) process.setuid!(Number(user));

await takeSteps(SCENARIOS[name], folder, (acknowledged) => say({ acknowledged })).catch((error) =>
  say({ refused: error.code === 'internal' ? String(error.cause) : (error.code ?? String(error)) }),
);
