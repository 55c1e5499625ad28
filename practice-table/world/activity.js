/** Counts outstanding work, so that tests can wait until every client is quiet without sleeping. */

const channel = new MessageChannel();
const tasks = [];
channel.port1.onmessage = () => tasks.shift()();
const nextTask = () => new Promise((resolve) => channel.port2.postMessage(tasks.push(resolve)));

/** The table is quiet once this many tasks in a row have begun no work, which covers the browser's own short waits. */
const QUIET_TASKS = 4;
const open = new Set();
let begun = 0;

/** Marks work as outstanding until the returned function is called, or its owner is abandoned. */
export function begin(owner) {
  const work = { owner };
  work.done = new Promise((resolve) => {
    work.end = () => resolve(open.delete(work));
  });
  open.add(work);
  begun++;
  return work.end;
}

/** Ends all the work of a client that has been disconnected. */
export function abandon(owner) {
  for (const work of open) if (work.owner === owner) work.end();
}

/** Runs `job` in a later task. Jobs with the same delay keep their order. */
export function later(job, delay) {
  const end = begin();
  const wait = delay ? new Promise((resolve) => setTimeout(resolve, delay)) : nextTask();
  void wait.then(job).finally(end);
}

/** Resolves once no work is outstanding on the server or on any client. */
export async function settle() {
  for (let quiet = 0; quiet < QUIET_TASKS;) {
    while (open.size) await open.values().next().value.done;
    const before = begun;
    await nextTask();
    quiet = begun === before ? quiet + 1 : 0;
  }
}
