import { LeastcostError } from "../errors.js";
import type { ByteSource } from "../formats/bytes.js";
import { gunzipped } from "../formats/gzip.js";
import { isZipped, readZip } from "../formats/zip.js";
import { RemoteSource } from "./http/remote-source.js";
import { inFolder, isUrl, listAmong, type Storage } from "./storage.js";

export const isZip = (path: string): boolean => /\.zip$/i.test(path);

/** `base`, in which a URL is a file, a `.gz` file is what it holds, and a zip file is also a folder. */
export function anywhere(base: Storage): Storage {
  const zips = new Map<string, ReturnType<typeof readZip> | undefined>();
  const remotes = new Map<string, ByteSource>();
  const logins = new Map<string, string>();

  function membersOf(path: string) {
    if (!zips.has(path)) {
      const file = openPacked(path);
      zips.set(path, file && readZip(file));
    }
    return zips.get(path);
  }

  /** The innermost zip file on the way to `path`, and the rest of the way. */
  function enter(path: string) {
    const [way, query = ""] = isUrl(path) ? path.split(/(\?.*)/s) : [path];
    // A download's address need not say what it is.
    const zip =
      /^(.*\.zip)[/\\]/is.exec(way)?.[1] ??
      [...remotes].find(([name, file]) => way.startsWith(`${name}/`) && isZipped(file))?.[0];
    const members = zip === undefined ? undefined : membersOf(zip + query);
    return members && { members, rest: way.slice(`${zip}/`.length).replaceAll("\\", "/") };
  }

  /** The files that a VRT names on its own server take its password. */
  function signedIn(url: string): string {
    const [, scheme, login, host, rest] = /^(\w+:\/\/)([^/?#]*@)?([^/?#]*)(.*)$/s.exec(url) as string[];
    if (login) logins.set(scheme + host, login);
    return scheme + (logins.get(scheme + host) ?? "") + host + rest;
  }

  function openPacked(path: string): ByteSource | undefined {
    const known = remotes.get(path);
    if (known) return known;
    const inside = enter(path);
    if (inside) return inside.members.get(inside.rest)?.();
    const file = base.open(path);
    if (file || !isUrl(path)) return file;
    if (!base.mayFetch)
      throw new LeastcostError(
        `${path} is not fetched from here: download it and give the file, or in a program pass { fetch: true }.`,
      );
    // A remote file's members are named after its name, which lacks the query.
    const remote = new RemoteSource(signedIn(path), base);
    remotes.set(path, remote).set(remote.name, remote);
    return remote;
  }

  return {
    ...base,
    open(path) {
      const file = openPacked(path);
      return file && /\.gz$/i.test(file.name) ? gunzipped(file) : file;
    },
    list(folder) {
      const inside = enter(inFolder(folder, ""));
      return inside ? listAmong(inside.members.keys(), inside.rest) : isUrl(folder) ? undefined : base.list(folder);
    },
  };
}
