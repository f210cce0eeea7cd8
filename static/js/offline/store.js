// One IndexedDB store, in a database of its own.

/**
 * Gives a function that makes one request of it. That gives undefined where storage is blocked or full.
 * @param {string} name The store's.
 * @param {(store: IDBObjectStore) => unknown} [prepare] Run once, as it is made.
 */
export function storeCalled(name, prepare) {
  /** @type {Promise<IDBDatabase> | undefined} */
  let database;

  /** @returns {Promise<IDBDatabase>} */
  const open = () =>
    new Promise((resolve, reject) => {
      const request = indexedDB.open(`megabattle-${name}`);
      request.onupgradeneeded = () => {
        const store = request.result.createObjectStore(name);
        prepare?.(store);
      };
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });

  /**
   * @template T
   * @param {(store: IDBObjectStore) => IDBRequest<T>} ask
   * @returns {Promise<T | undefined>}
   */
  async function use(ask) {
    try {
      database ??= open();
      const transaction = (await database).transaction(name, "readwrite");
      const request = ask(transaction.objectStore(name));
      // A full disk may be found only after the request has succeeded.
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = reject;
      });
      return request.result;
    } catch {
      // Safari drops the connection of a tab that has slept.
      database = undefined;
    }
  }

  return use;
}
