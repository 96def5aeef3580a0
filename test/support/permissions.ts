// Who may do what, written out apart from the contract so that a slip in either shows.

const ROLES = {
  administrator: ['administrator'],
  officer: ['administrator', 'officer'],
  verifier: ['administrator', 'officer', 'verifier'],
  auditor: ['administrator', 'auditor'],
  operator: ['administrator', 'officer', 'verifier', 'auditor'],
};

/** The least role, the kinds of registry, and the calls. */
const TABLE = [
  ['anyone', 'desk branch station', 'session.status session.create session.tryDemo session.unlock'],
  ['anyone', 'desk branch station', 'session.lock session.recover session.cancel station.init'],
  ['anyone', 'desk branch station', 'backup.check backup.plan backup.restore'],
  ['anyone', 'desk branch station', 'shell.preferences shell.setPreferences shell.print'],
  ['anyone', 'desk branch station', 'shell.openFile shell.saveFile shell.openFolder'],
  ['anyone', 'desk branch station', 'shell.fullScreen'],

  ['operator', 'desk branch station', 'operators.changePassphrase policy.get'],
  ['operator', 'desk branch', 'consent.wording groups.list'],
  ['operator', 'desk', 'keys.list backup.status'],

  ['auditor', 'desk branch station', 'operators.list audit.run audit.saveReport audit.log'],
  ['auditor', 'desk branch station', 'audit.templates audit.template'],
  ['auditor', 'desk branch station', 'lab.parameters lab.run lab.lastReport lab.saveReport'],

  ['verifier', 'desk branch station', 'people.find capture.fromFile capture.discard'],
  ['verifier', 'desk branch station', 'verify.check verify.person verify.identify sensors.list'],
  ['verifier', 'desk branch station', 'live.start live.next live.take live.stop'],
  ['verifier', 'desk branch', 'people.list people.counts'],
  ['verifier', 'branch station', 'station.status bundle.inspect bundle.import receipt.export'],
  ['verifier', 'station', 'station.authenticate station.clearLockout station.decide'],

  ['officer', 'desk branch station', 'verify.manual sensors.pilot'],
  ['officer', 'desk branch', 'people.page people.exportOne capture.check consent.refuse'],
  ['officer', 'desk branch', 'enroll.submit enroll.stopDuplicate'],
  ['officer', 'desk', 'people.update people.suspend people.resume consent.withdraw'],
  ['officer', 'desk', 'people.previewImport people.import revoke.person cards.issue cards.cancel'],
  ['officer', 'desk', 'stations.list stations.pending stations.log queue.list'],
  ['officer', 'desk', 'bundle.export receipt.import'],

  ['administrator', 'desk branch station', 'operators.replaceRecoveryKey people.unblock'],
  ['administrator', 'desk branch station', 'sensors.approve sensors.withdraw sensors.setSbiPorts'],
  ['administrator', 'desk branch', 'people.export'],
  ['administrator', 'branch station', 'station.writeRequest'],
  ['administrator', 'desk', 'operators.add operators.disable operators.reset backup.make'],
  ['administrator', 'desk', 'policy.set consent.setWording people.erase people.erasePastRetention'],
  ['administrator', 'desk', 'groups.add keys.addSpare'],
  ['administrator', 'desk', 'revoke.previewGroup revoke.group revoke.everything'],
  ['administrator', 'desk', 'stations.inspect stations.approve stations.retire queue.decide'],
  ['administrator', 'desk', 'stations.previewTheft stations.reportTheft stations.breachReport'],
];

export const mayAct = (role: string, least: string) => ROLES[least].includes(role);

/** No call takes this, so one that is open to the caller is refused as `invalid-input`, unrun. */
export const NONSENSE = 7;

/** Each call's answer to `NONSENSE`, from a role or while locked (null). */
export function expectedAnswers(role: string | null, kind: string) {
  const answer = (least, kinds) => {
    if (least === 'anyone') return 'invalid-input';
    if (!role) return 'locked';
    if (!mayAct(role, least)) return 'not-permitted';
    return kinds.includes(kind) ? 'invalid-input' : 'not-offered-here';
  };
  return Object.fromEntries(
    TABLE.flatMap(([least, kinds, calls]) =>
      calls.split(' ').map((call) => [call, answer(least, kinds)]),
    ),
  );
}
