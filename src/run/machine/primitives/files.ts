import type { Machine } from "../machine.ts";
import { raise } from "../signals.ts";
import { blockOf, bytesOf, charactersOf } from "../values.ts";
import { Contents, FOLDER } from "../world.ts";
import { itemsOfList } from "./arrays.ts";
import type { Primitives } from "./primitive.ts";

// Files that live in one machine's memory, with the messages of Linux.

const MISSING = "No such file or directory";
const LONGEST_PATH = 4096;

interface Place {
  path: string;
  entry: Contents | typeof FOLDER | undefined;
  fail(why: string): never;
}

const parentOf = (path: string): string => path.slice(0, path.lastIndexOf("/")) || "/";

function placeOf(machine: Machine, name: Uint8Array): Place {
  if (name.length > LONGEST_PATH) raise("Sys_error", "File name too long");
  machine.allocate(64 + name.length);
  const written = charactersOf(name);
  const parts: string[] = [];
  for (const part of (written.startsWith("/") ? written : `${machine.world.folder}/${written}`).split("/")) {
    if (part === "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  const path = `/${parts.join("/")}`;
  const fail = (why: string): never => raise("Sys_error", `${written}: ${why}`);
  if (path.length > LONGEST_PATH) fail("File name too long");
  return { path, entry: written ? machine.world.files.get(path) : undefined, fail };
}

function create<Entry extends Contents | typeof FOLDER>(
  { world }: Machine,
  place: Place,
  entry: Entry,
): Entry {
  if (world.files.get(parentOf(place.path)) !== FOLDER || place.path === world.folder) place.fail(MISSING);
  world.files.set(place.path, entry);
  return entry;
}

function existing(machine: Machine, name: Uint8Array): Place {
  const place = placeOf(machine, name);
  return place.entry ? place : place.fail(MISSING);
}

function folderAt(machine: Machine, name: Uint8Array): Place {
  const place = existing(machine, name);
  return place.entry === FOLDER ? place : place.fail("Not a directory");
}

function pathsUnder(machine: Machine, folder: string): string[] {
  machine.spend(8 * machine.world.files.size);
  const start = folder === "/" ? folder : `${folder}/`;
  return [...machine.world.files.keys()].filter((path) => path !== folder && path.startsWith(start));
}

/** The constructors of `open_flag`. */
const [APPEND, CREATE, TRUNCATE, EXCLUSIVE] = [2, 3, 4, 5];

export const files: Primitives = {
  caml_sys_open(machine, name, flagList) {
    const { world } = machine;
    const flags = itemsOfList(machine, flagList);
    const place = placeOf(machine, name);
    if (place.entry && flags.includes(EXCLUSIVE)) place.fail("File exists");
    const isNull = place.path === "/dev/null";
    const entry = isNull
      ? new Contents()
      : (place.entry ??
        (flags.includes(CREATE) ? create(machine, place, new Contents()) : place.fail(MISSING)));
    if (entry === FOLDER) return place.fail("Is a directory");
    if (flags.includes(TRUNCATE)) entry.size = 0;
    world.descriptors.set(++world.lastDescriptor, { contents: entry, isAppending: flags.includes(APPEND) });
    return world.lastDescriptor;
  },
  caml_sys_close: ({ world }, descriptor) => Number(!world.descriptors.delete(descriptor)),
  caml_sys_file_exists: (machine, name) => Number(placeOf(machine, name).entry !== undefined),
  caml_sys_is_directory: (machine, name) => Number(existing(machine, name).entry === FOLDER),
  caml_sys_is_regular_file: (machine, name) => Number(existing(machine, name).entry !== FOLDER),
  caml_sys_remove(machine, name) {
    const { path, entry, fail } = existing(machine, name);
    if (entry === FOLDER) fail("Is a directory");
    machine.world.files.delete(path);
    return 0;
  },
  caml_sys_rename(machine, from, to) {
    const { files: all } = machine.world;
    const [source, target] = [placeOf(machine, from), placeOf(machine, to)];
    if (!source.entry || all.get(parentOf(target.path)) !== FOLDER) raise("Sys_error", MISSING);
    if (target.entry === FOLDER) raise("Sys_error", "Is a directory");
    if (source.path === "/" || target.path.startsWith(`${source.path}/`))
      raise("Sys_error", "Invalid argument");
    for (const path of [source.path, ...pathsUnder(machine, source.path)]) {
      const entry = all.get(path) ?? FOLDER;
      all.delete(path);
      all.set(target.path + path.slice(source.path.length), entry);
    }
    return 0;
  },
  caml_sys_mkdir(machine, name) {
    const place = placeOf(machine, name);
    if (place.entry) place.fail("File exists");
    create(machine, place, FOLDER);
    return 0;
  },
  caml_sys_rmdir(machine, name) {
    const { path, fail } = folderAt(machine, name);
    if (pathsUnder(machine, path).length > 0) fail("Directory not empty");
    machine.world.files.delete(path);
    return 0;
  },
  caml_sys_chdir(machine, name) {
    machine.world.folder = folderAt(machine, name).path;
    return 0;
  },
  caml_sys_getcwd: ({ world }) => bytesOf(world.folder),
  caml_sys_read_directory(machine, name) {
    const folder = folderAt(machine, name).path;
    const paths = pathsUnder(machine, folder).filter((path) => parentOf(path) === folder);
    machine.allocate(paths.reduce((words, path) => words + 32 + path.length, 0));
    return blockOf(
      0,
      paths.map((path) => bytesOf(path.slice(path.lastIndexOf("/") + 1))),
    );
  },
};
