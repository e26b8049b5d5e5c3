import { programsNamed } from "../../cli/launcher/paths.js";

export function findProgram(...names) {
  const [found] = names.flatMap((name) => programsNamed(name, process.env));
  if (!found) throw new Error(`${names[0]} is missing. On Debian: apt-get install firefox-esr webkit2gtk-driver xvfb`);
  return found;
}
