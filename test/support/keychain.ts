/** Gives a browser a keychain, which may start with the passkeys of another. */
export async function keychain(page, credentials = []) {
  const session = await page.context().newCDPSession(page);
  await session.send("WebAuthn.enable");
  const { authenticatorId } = await session.send("WebAuthn.addVirtualAuthenticator", {
    options: {
      protocol: "ctap2",
      transport: "internal",
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
  for (const credential of credentials) await session.send("WebAuthn.addCredential", { authenticatorId, credential });
  return async () => (await session.send("WebAuthn.getCredentials", { authenticatorId })).credentials;
}
