import { copyFileSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { parseLink } from "../../cli/online/link.ts";
import { Profile } from "../../cli/online/profile.ts";
import { scratch } from "./support/command.ts";

const temporary = scratch();
afterAll(temporary.remove);

describe("the identity file", () => {
  it("opens format 1", async () => {
    const folder = temporary.folder();
    copyFileSync(new URL("../fixtures/cli/identity-v1.json", import.meta.url), join(folder, "identity.json"));
    const profile = new Profile(folder);
    expect(await profile.tokenFor("https://turnpost.example")).toBe("ExampleExampleExampleExample0001");
    expect(profile.read()).toMatchObject({
      name: "Zoë",
      lastSite: "https://turnpost.example",
      unsent: { "https://turnpost.example/g/0123456789abcdefghijkl": { turn: "7.0", move: "h8" } },
    });
  });

  it("is private, and holds one token a site however many terminals ask at once", async () => {
    const folder = join(temporary.folder(), "turnpost");
    const sites = ["https://a.example", "https://b.example", "https://a.example"];
    const [a, b, aAgain] = await Promise.all(sites.map((site) => new Profile(folder).tokenFor(site)));
    expect(aAgain).toBe(a);
    expect(b).not.toBe(a);
    expect(Object.values(new Profile(folder).read().tokens)).toEqual([a, b]);
    expect([folder, join(folder, "identity.json")].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
  });

  it.each([
    ['{"format": 1, "tok', /damaged/],
    ['{"format": 2}', /newer turnpost/],
  ])("is never written over when it holds %s", async (text, cause) => {
    const folder = temporary.folder();
    writeFileSync(join(folder, "identity.json"), text);
    await expect(new Profile(folder).tokenFor("https://a.example")).rejects.toThrow(cause);
    expect(readFileSync(join(folder, "identity.json"), "utf8")).toBe(text);
  });
});

describe("a link", () => {
  const id = "0123456789abcdefghijkl";

  it.each([
    `https://turnpost.example/g/${id}`,
    ` HTTPS://Turnpost.example/g/${id}/?utm_source=chat#top\r`,
    `Your move (https://turnpost.example/g/${id}).`,
    `<https://turnpost.example/g/${id}>`,
    `turnpost.example/g/${id}`,
    `https://turnpost.example/api/games/${id}`,
  ])("is read from %j", (text) => {
    expect(parseLink(text)).toEqual({ origin: "https://turnpost.example", id });
  });

  it("is plain http on a local network", () => {
    expect(parseLink("192.168.1.5:8787")).toEqual({ origin: "http://192.168.1.5:8787", id: null });
  });

  it.each(["gomoku", "", id, "ftp://turnpost.example", "https://turnpost.example/g/0123"])("is not %j", (text) => {
    expect(() => parseLink(text)).toThrow(/not .*link/);
  });
});
