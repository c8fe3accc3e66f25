/** @import {IncomingMessage, ServerResponse} from "node:http" */
import { generateKeyPairSync } from "node:crypto";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import Provider from "oidc-provider";
import { listen } from "./server.js";

export const CLIENT = { client_id: "ants", client_secret: "a secret & more" };

/**
 * A real OpenID Connect provider, at which anyone signs in by typing an email. One that begins with "unverified" is so.
 * As the standard has it, the email is not in the ID token. Like Microsoft Entra, it cuts a window off from its opener.
 * @param {string} redirectUri
 */
export async function startProvider(redirectUri) {
  const server = createServer();
  const url = `http://127.0.0.1:${await listen(server)}`;
  const key = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" });
  const provider = new Provider(url, {
    clients: [{ ...CLIENT, redirect_uris: [redirectUri] }],
    claims: { email: ["email", "email_verified"] },
    cookies: { keys: ["for tests"] },
    jwks: { keys: [key] },
    pkce: { required: () => true },
    features: { devInteractions: { enabled: false } },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    findAccount: (_, email) => ({ accountId: email, claims: () => ({ sub: email, email, email_verified: !email.startsWith("unverified") }) }),
  });

  /** @type {(request: IncomingMessage, response: ServerResponse) => Promise<unknown>} */
  async function interact(request, response) {
    if (request.method === "GET") {
      return response.setHeader("Content-Type", "text/html").end(`<form method="post"><label>Email <input name="email"></label><button>Log in</button></form>`);
    }
    const accountId = new URLSearchParams(await text(request)).get("email") ?? "";
    const grant = new provider.Grant({ accountId, clientId: CLIENT.client_id });
    grant.addOIDCScope("openid email");
    return provider.interactionFinished(request, response, { login: { accountId }, consent: { grantId: await grant.save() } });
  }

  const serve = provider.callback();
  server.on("request", (_, response) => response.setHeader("Cross-Origin-Opener-Policy", "same-origin"));
  server.on("request", (request, response) => (request.url?.startsWith("/interaction/") ? interact : serve)(request, response));
  return { url, stop: () => server.close().closeAllConnections() };
}
