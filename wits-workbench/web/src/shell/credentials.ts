import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";

// Whichever program has this port next gets the page's requests and, after a reload, its storage. So both hold only a
// session, which ends with its server. The server's AccessControl has the other half.

const SESSION_KEY = `wits.session ${location.pathname}`;

/** Only ever in memory. */
let key: string | undefined;
let session = "";

const sign = (secret: string, text: string) => bytesToHex(hmac(sha256, utf8ToBytes(secret), utf8ToBytes(text)));

export const authorization = (credential = session) => ({ Authorization: `Bearer ${credential}` });

/** Gets a session from the server that is there now. Resolves to false if that is not this page's workbench. */
export async function signIn(ask: (path: string, init?: RequestInit) => Promise<Response>): Promise<boolean> {
  if (key === undefined) {
    const token = new URLSearchParams(location.search).get("token");
    try {
      ({ key, session } = await (
        await ask("pass", { headers: authorization(token ?? localStorage.getItem(SESSION_KEY) ?? "") })
      ).json());
    } finally {
      // The token is tried once, and need not show in a screenshot.
      history.replaceState(null, "", location.pathname);
    }
  } else {
    const nonce = bytesToHex(randomBytes(16));
    const proof = await ask(`proof?nonce=${nonce}`)
      .then((response) => response.json())
      .catch(() => undefined);
    if (proof?.signature !== sign(key, `server ${proof?.run} ${nonce}`)) return false;
    session = sign(key, `session ${proof.run}`);
  }
  localStorage.setItem(SESSION_KEY, session);
  return true;
}
