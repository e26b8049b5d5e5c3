// Importing this stops the process once its parent has gone. It covers what passing signals on cannot: a parent killed
// outright, and the shell between npm and a script, which dies of a signal without handing it down.
const firstParent = process.ppid;

const watch = setInterval(() => {
  if (process.ppid === firstParent) return;
  clearInterval(watch);
  process.kill(process.pid, "SIGTERM");
}, 250).unref();
export {};
