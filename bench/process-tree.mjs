// CPU and memory of a process together with its descendants, since Chromium is many processes.
// https://man7.org/linux/man-pages/man5/proc_pid_stat.5.html
import { readdirSync, readFileSync } from "node:fs";
import { sum } from "./statistics.mjs";

const MS_PER_TICK = 10;

/** Empty for a process that has ended since it was listed. */
function procFile(pid, name) {
  try {
    return readFileSync(`/proc/${pid}/${name}`, "utf8");
  } catch (error) {
    if (error.code === "ENOENT" || error.code === "ESRCH") return "";
    throw error;
  }
}

/** The CPU time includes that of children which have ended. */
export function parseStat(line) {
  // The command's name, in brackets, may itself hold brackets and spaces.
  const fields = line.slice(line.lastIndexOf(")") + 2).split(" ");
  return { pid: parseInt(line), parent: Number(fields[1]), cpuMs: sum(fields.slice(11, 15).map(Number)) * MS_PER_TICK };
}

function descendantsOf(root) {
  const pids = readdirSync("/proc").filter((name) => /^\d+$/.test(name));
  const all = pids.map((pid) => parseStat(procFile(pid, "stat")));
  const below = (pid) => all.filter(({ parent }) => parent === pid).flatMap((child) => [child, ...below(child.pid)]);
  return below(root);
}

export const descendantCpuMs = (root) => sum(descendantsOf(root).map(({ cpuMs }) => cpuMs));

/** The proportional set size, in which a page that several processes share is divided among them. */
export function treeMegabytes(root) {
  const pids = [root, ...descendantsOf(root).map(({ pid }) => pid)];
  return sum(pids.map((pid) => Number(/^Pss:\s+(\d+)/m.exec(procFile(pid, "smaps_rollup"))?.[1] ?? 0))) / 1024;
}
