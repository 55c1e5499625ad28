/** Milliseconds of loading after which the user is shown that something is on its way. */
const PATIENCE = 250;

/** A chunk that loads on first use. Callers get it in the order in which they asked, and a failed load is tried again. */
export function lazy<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () => {
    if (loading) return loading;
    const { classList } = document.body;
    const timer = setTimeout(() => classList.add("open-wounds-loading"), PATIENCE);
    loading = load().finally(() => (clearTimeout(timer), classList.remove("open-wounds-loading")));
    loading.catch(() => (loading = undefined));
    return loading;
  };
}

/** All that rolls, decides and writes. Until something happens, a client only watches. */
export const deciding = lazy(() => import("./deciding.ts"));
