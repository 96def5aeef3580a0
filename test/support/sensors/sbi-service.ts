import { createHash, createPrivateKey, sign, X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { generate } from 'selfsigned';
import { irisRecord } from '../iris-record.ts';
import { encode, framed, nobody } from './scene.ts';

const base64url = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
const sha256 = (...parts) => createHash('sha256').update(Buffer.concat(parts)).digest();
const status = (errorCode) => ({ errorCode, errorInfo: '' });

export async function deviceKey(name: string) {
  const pems = await generate([{ name: 'commonName', value: name }], { algorithm: 'sha256' });
  const certificate = new X509Certificate(pems.cert);
  const key = createPrivateKey(pems.private);
  const header = base64url({ alg: 'RS256', typ: 'JWT', x5c: [certificate.raw.toString('base64')] });
  return {
    fingerprint: certificate.fingerprint256,
    sign(payload) {
      const signed = `${header}.${base64url(payload)}`;
      return `${signed}.${sign('sha256', Buffer.from(signed), key).toString('base64url')}`;
    },
  };
}

let makersKey;

/** A MOSIP SBI 0.9.5 service with one iris scanner, on a loopback port that the system picks. */
export class SbiService {
  make = 'Emulated';
  scenes = { Left: nobody, Right: nobody };
  /** Fields that override the device's information and each capture's signed data. */
  info = {};
  data = {};
  /** An error code to answer captures with. */
  failure = null;
  /** Changes a capture's reply after signing. A string is sent as it is, and null never. */
  tamper = (reply) => reply;
  captureMs = 150;
  requests = [];
  #server = createServer((socket) => this.#accept(socket));
  #sockets = new Set();

  static async start() {
    const service = new SbiService();
    service.key = await (makersKey ??= deviceKey('Iris scanner 7'));
    await service.listen(0);
    return service;
  }

  async listen(port = this.ports.first) {
    await once(this.#server.listen(port, '127.0.0.1'), 'listening');
    const taken = this.#server.address().port;
    this.ports = { first: taken, last: taken };
  }

  async [Symbol.asyncDispose]() {
    for (const socket of this.#sockets) socket.destroy();
    await new Promise((closed) => this.#server.close(closed));
  }

  // Node's own HTTP server refuses these verbs.
  #accept(socket) {
    let text = '';
    this.#sockets.add(socket);
    socket.on('close', () => this.#sockets.delete(socket)).on('error', () => {});
    socket.on('data', async (chunk) => {
      const [head, body] = (text += chunk).split('\r\n\r\n');
      if (body?.length !== Number(/content-length: (\d+)/i.exec(head)?.[1])) return;
      const request = { line: head.split(' HTTP')[0], head, body: body && JSON.parse(body) };
      this.requests = [...this.requests.slice(-99), request];
      if (request.line === 'STREAM /stream') return this.#stream(socket, request.body);
      const reply = await this.#answer(request);
      if (reply === null) return;
      const json = typeof reply === 'string' ? reply : JSON.stringify(reply);
      socket.end(
        `HTTP/1.1 ${this.failure ? 405 : 200} OK\r\nContent-Length: ${Buffer.byteLength(json)}\r\n\r\n${json}`,
      );
    });
  }

  async #answer({ line, body }) {
    const digitalId = { serialNo: 'IS7-0042', make: this.make, model: 'IS7', type: 'Iris' };
    const device = {
      deviceId: '3',
      deviceSubId: ['1', '2', '3'],
      deviceStatus: 'Ready',
      purpose: 'Registration',
      callbackId: `http://127.0.0.1:${this.ports.first}/callback/`,
      ...this.info,
    };
    if (line === 'MOSIPDISC /device')
      return [{ ...device, digitalId: base64url(digitalId), error: status('0') }];
    if (line === 'RCAPTURE /capture') return this.tamper(await this.#capture(body));
    const wrap = device.deviceStatus === 'Not Registered' ? base64url : this.key.sign;
    const deviceInfo = wrap({ ...device, env: 'Staging', digitalId: wrap(digitalId) });
    return [{ deviceInfo, error: status('0') }];
  }

  async #capture({ transactionId, bio: [{ bioSubType, previousHash }] }) {
    await sleep(this.captureMs);
    let chain = Buffer.from(previousHash, 'hex');
    const biometrics = [];
    for (const side of bioSubType) {
      const image = this.scenes[side]();
      if (this.failure || !image) {
        biometrics.push({ data: '', hash: '', error: status(this.failure ?? '701') });
        continue;
      }
      const { width, height } = image;
      const eye = side.toLowerCase();
      const record = irisRecord({
        image: await encode(image, 'JP2'),
        eye,
        format: 10,
        width,
        height,
      });
      chain = sha256(chain, sha256(record));
      const data = { bioType: 'Iris', bioSubType: side, transactionId, ...this.data };
      biometrics.push({
        data: this.key.sign({ bioValue: record.toString('base64url'), ...data }),
        hash: chain.toString('hex').toUpperCase(),
        error: status('0'),
      });
    }
    return { biometrics };
  }

  async #stream(socket, { deviceSubId }) {
    const type = 'multipart/x-mixed-replace; boundary=--BoundaryString';
    socket.write(`HTTP/1.0 200 OK\r\nContent-Type: ${type}\r\n\r\n`);
    for (; !socket.destroyed; await sleep(200)) {
      const image = this.scenes[Number(deviceSubId) === 2 ? 'Right' : 'Left']();
      const jpeg = await encode(framed(image, 320, 280), 'JPEG');
      socket.write(
        `--BoundaryString\r\nContent-Type:image/jpeg\r\nContent-Length:${jpeg.length}\r\n\r\n`,
      );
      socket.write(Buffer.concat([jpeg, Buffer.from('\r\n\r\n')]));
    }
  }
}
