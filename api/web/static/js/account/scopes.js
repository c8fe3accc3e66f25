/** @type {Record<string, string>} What each scope allows, to follow "It may". */
export const SCOPES = {
  play: "start, play and delete your games outside contests, ranked ones too",
  compete: "join contests and play your rounds, graded ones too",
  publish: "publish scenarios in your name, and change yours",
  organize: "create contests, and do and read all that their staff may",
  account: "rename or delete your account, make tokens and approve apps",
};

/** @param {{scopes?: string[], expires_at?: string}} token */
export const isLimited = ({ scopes = [], expires_at }) => expires_at !== undefined || !Object.keys(SCOPES).every((scope) => scopes.includes(scope));
